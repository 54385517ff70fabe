package admin

import (
	"fmt"
	"slices"

	"github.com/tigergoat/tigergoat/models/outbox"
)

const (
	enabledChannels = "SELECT id FROM channels WHERE NOT disabled"
	subscriptions   = "SELECT id FROM outbox WHERE lane <> '" + string(outbox.AuthMail) + "'"

	// seats has a row for each side of each running or finished game between people.
	seats = `(SELECT creator_id AS player_id, joiner_id AS opponent_id, variant, side, status, winner FROM games WHERE ` + betweenPeople + `
		UNION ALL SELECT joiner_id, creator_id, variant, CASE side WHEN 'goats' THEN 'tigers' ELSE 'goats' END, status, winner
		FROM games WHERE ` + betweenPeople + `) AS seats`
	betweenPeople = "status IN ('active', 'finished') AND joiner_id NOT LIKE 'computer-%'"
)

// wrongTotals selects the players whose rows in a table of results differ from their finished games, grouped by a key.
func wrongTotals(table, key string) string {
	return fmt.Sprintf(`SELECT DISTINCT player_id AS id FROM (
			SELECT player_id, %[2]s, wins, draws, losses FROM %[1]s
			UNION ALL SELECT player_id, %[2]s, -count(*) FILTER (WHERE winner = side), -count(*) FILTER (WHERE winner IS NULL),
				-count(*) FILTER (WHERE winner <> side)
			FROM %[3]s WHERE status = 'finished' GROUP BY player_id, %[2]s
		) AS terms GROUP BY player_id, %[2]s HAVING sum(wins) <> 0 OR sum(draws) <> 0 OR sum(losses) <> 0`, table, key, seats)
}

// tableFault is a way in which tables can disagree although no foreign key objects. Its query selects the ids at fault.
type tableFault struct{ name, ids string }

var tableFaults = []tableFault{
	{"enabled channels that have no row in the outbox, and so are sent nothing", enabledChannels + " EXCEPT " + subscriptions},
	{"rows in the outbox that belong to no enabled channel", subscriptions + " EXCEPT " + enabledChannels},
	{"push subscriptions that have outlived their token", `SELECT id FROM channels WHERE format = 'push'
		AND NOT EXISTS (SELECT 1 FROM tokens WHERE tokens.player_id = channels.player_id AND tokens.id = channels.token_id)`},

	{"players whose player_results differ from their games", wrongTotals("player_results", "variant, side")},
	{"players whose results in opponents differ from their games", wrongTotals("opponents", "opponent_id")},
	// A row may have no game, as an aborted one is cleaned up.
	{"players who lack a row in opponents", `SELECT DISTINCT player_id AS id FROM (
		SELECT player_id, opponent_id FROM ` + seats + ` UNION SELECT opponent_id, player_id FROM opponents
		EXCEPT SELECT player_id, opponent_id FROM opponents) AS missing`},

	// A key begins with its group, "a" for everyone or "b" for bots, and its rank, "0" for a whole handle.
	{"players who can't be found by their handle", `SELECT id FROM players WHERE handle <> ''
		AND NOT EXISTS (SELECT 1 FROM player_search WHERE suffix = 'a0' || handle AND player_id = players.id)`},
	{"bots who can't be found among the bots", `SELECT DISTINCT id FROM player_search s JOIN players ON id = s.player_id WHERE bot
		AND NOT EXISTS (SELECT 1 FROM player_search WHERE suffix = 'b' || substr(s.suffix, 2) AND player_id = s.player_id)`},
	{"players who have outdated rows in player_search", `SELECT DISTINCT id FROM player_search JOIN players ON id = player_id
		WHERE handle = '' OR (substr(suffix, 2, 1) = '0' AND substr(suffix, 3) <> handle) OR (substr(suffix, 1, 1) = 'b' AND NOT bot)`},
	{"players who are online, but are deleted or no bots", "SELECT id FROM players WHERE online_until <> 0 AND (deleted OR NOT bot)"},

	{"deleted players who still have a handle, a token or a block", `SELECT id FROM players WHERE deleted
		AND (handle <> '' OR EXISTS (SELECT 1 FROM tokens WHERE player_id = players.id)
			OR EXISTS (SELECT 1 FROM blocks WHERE player_id = players.id) OR EXISTS (SELECT 1 FROM blocks WHERE blocked_id = players.id))`},
}

func (c *checker) checkTables() {
	for _, fault := range slices.Concat(tableFaults, ratingFaults, tournamentFaults) {
		var count int64
		var first string
		switch err := c.pool.Raw("SELECT count(*), coalesce(min(id), '') FROM ("+fault.ids+") AS faulty").Row().Scan(&count, &first); {
		case err != nil:
			c.report(Damage{Cause: fmt.Sprintf("cannot look for %s: %v", fault.name, err)})
			return
		case count > 0:
			c.report(Damage{Cause: fmt.Sprintf("%s: %d, such as %.40q", fault.name, count, first)})
		}
	}
}
