// Package leaders says who belongs on a leaderboard, for the server that lists them and for the check of that list.
package leaders

import (
	"fmt"
	"time"
)

// maxIdle is how long after their last rated game in a variant a player stays on its leaderboard.
const maxIdle = 90 * 24 * time.Hour

// Columns are those of the table leaders, without its key.
const Columns = "player_id, variant, name, handle, bot, score, goats, tigers, games, expires_at"

// Select returns SQL for the rows of leaders that follow from the ratings that meet a condition, expired or not.
func Select(condition string) string {
	return fmt.Sprintf(`SELECT player_id, variant, name, handle, bot, CAST(round(avg(rating) * 100) AS BIGINT) AS score,
			max(rating) FILTER (WHERE side = 'goats') AS goats, max(rating) FILTER (WHERE side = 'tigers') AS tigers,
			CAST(sum(games) AS BIGINT) AS games,
			CASE WHEN min(established_until) < max(played_at) + %[1]d THEN min(established_until) ELSE max(played_at) + %[1]d END AS expires_at
		FROM ratings JOIN players ON id = player_id
		WHERE %[2]s AND established_until > played_at AND handle <> '' AND NOT banned
		GROUP BY player_id, variant, name, handle, bot HAVING count(*) = 2`, maxIdle.Milliseconds(), condition)
}
