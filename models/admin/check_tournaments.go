package admin

import "fmt"

// fixtures has a row for each of a match's two games, whether or not it has begun, with its players by side and
// the results that mean a win for each side.
const fixtures = `(
	SELECT tournament_id, round, first_game_id AS game_id, first_result AS result,
		first_id AS goats_id, second_id AS tigers_id, 'first' AS goats_win, 'second' AS tigers_win FROM matches
	UNION ALL SELECT tournament_id, round, second_game_id, second_result, second_id, first_id, 'second', 'first' FROM matches) AS f`

// tournamentsWith selects the tournaments of the rows in a FROM clause.
func tournamentsWith(column, rows string) string {
	return fmt.Sprintf("SELECT DISTINCT %s AS id FROM %s", column, rows)
}

// tournamentFaults are the tableFaults of tournaments. Standings are not stored but added up from entrants and matches,
// so they are right if those agree with the games.
var tournamentFaults = []tableFault{
	{"tournaments with a match whose game is missing or is another's", tournamentsWith("f.tournament_id", fixtures+`
		WHERE game_id <> '' AND NOT EXISTS (SELECT 1 FROM games g WHERE g.id = game_id AND g.tournament_id = f.tournament_id
			AND coalesce(g.round, 0) = f.round AND g.side = 'goats' AND g.creator_id = goats_id AND g.joiner_id = tigers_id)`)},
	{"tournaments whose results, and so standings, differ from their games", tournamentsWith("f.tournament_id", fixtures+`
		JOIN games g ON g.id = game_id WHERE f.result <> CASE
			WHEN g.status = 'cancelled' THEN 'void' WHEN g.status <> 'finished' THEN ''
			WHEN g.winner = 'goats' THEN goats_win WHEN g.winner = 'tigers' THEN tigers_win ELSE 'draw' END`)},
	{"tournaments with a game that is not in exactly one match", tournamentsWith("tournament_id", `(
		SELECT tournament_id, id, 1 AS n FROM games WHERE tournament_id IS NOT NULL
		UNION ALL SELECT tournament_id, game_id, -1 FROM `+fixtures+` WHERE game_id <> ''
		) AS counted GROUP BY tournament_id, counted.id HAVING max(n) = 1 AND sum(n) <> 0`)},
	{"tournaments with a game by other rules than their own", tournamentsWith("g.tournament_id", `games g JOIN tournaments t ON t.id = g.tournament_id
		WHERE (g.variant, g.captures_to_win, g.tigers_start, g.compulsory_capture, g.multi_jump, g.setup_tigers, g.setup_goats)
			<> (t.variant, t.captures_to_win, t.tigers_start, t.compulsory_capture, t.multi_jump, t.setup_tigers, t.setup_goats)`)},
	// A match without two games has none: it is yet to begin, a walkover or a bye.
	{"tournaments with results that no game, walkover or bye explains", tournamentsWith("tournament_id", `matches
		WHERE (first_game_id = '' OR second_game_id = '') AND (first_game_id <> second_game_id OR first_result <> second_result
			OR first_result NOT IN ('', 'first', 'second', 'void') OR (second_id = '' AND first_result <> 'first'))`)},
	// On a ladder, a defender with no room for two more games loses by walkover and stays. Cancelling voids what has not begun.
	{"tournaments with a walkover against a player who is still in", tournamentsWith("f.tournament_id", fixtures+`
		JOIN entrants e ON e.tournament_id = f.tournament_id AND e.player_id = goats_id JOIN tournaments t ON t.id = f.tournament_id
		WHERE f.round > 0 AND game_id = '' AND e.status = 'playing' AND (result = tigers_win OR result = 'void' AND t.status <> 'cancelled')`)},
	{"tournaments that finished before their matches did", tournamentsWith("tournament_id", fixtures+`
		JOIN tournaments t ON t.id = tournament_id WHERE t.status = 'finished' AND f.round > 0 AND result = ''`)},
	{"tournaments with a match of a player who never joined", tournamentsWith("tournament_id", fixtures+`
		WHERE goats_id <> '' AND NOT EXISTS (SELECT 1 FROM entrants e WHERE e.tournament_id = f.tournament_id AND e.player_id = goats_id)`)},
	{"tournaments in which a round was paired twice", tournamentsWith("tournament_id", fixtures+`
		WHERE round > 0 GROUP BY tournament_id, round, goats_id, tigers_id HAVING count(*) > 1`)},
	{"tournaments that gave a player two byes", tournamentsWith("tournament_id", `matches
		WHERE second_id = '' GROUP BY tournament_id, first_id HAVING count(*) > 1`)},
	{"ladders whose places don't run from 1 without a gap or a repeat", tournamentsWith("tournament_id", `entrants e
		JOIN tournaments t ON t.id = tournament_id WHERE format = 'ladder' AND e.status = 'playing'
		GROUP BY tournament_id HAVING min(place) <> 1 OR max(place) <> count(*) OR count(DISTINCT place) <> count(*)`)},
}
