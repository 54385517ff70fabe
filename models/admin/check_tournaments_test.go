package admin

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

// startTournament starts one between five new players, of whom the first organises it. The leavers, given by index,
// leave after the start and before any game begins.
func (f *fixture) startTournament(format tournament.Format, turn time.Duration, leavers ...int) (id string, players []*models.Caller) {
	for range 5 {
		guest := models.NewGuest("")
		f.write(func(tx *models.Tx) error { return errorOf(tx.Enrol(guest)) })
		player, err := f.Authenticate(f.t.Context(), guest.GuestToken())
		require.NoError(f.t, err)
		players = append(players, player)
	}
	name, listed := "Winter cup", true
	f.write(func(tx *models.Tx) error {
		terms := models.TournamentTerms{Format: format, Games: baghChal(f.t, match.TimeControl{Turn: turn})}
		created, err := tx.CreateTournament(players[0], terms, models.TournamentSettings{Name: &name, Listed: &listed})
		if err == nil {
			id = created.ID
		}
		return err
	})
	for _, player := range players {
		f.write(func(tx *models.Tx) error { return errorOf(tx.JoinTournament(player, id, "")) })
	}
	f.write(func(tx *models.Tx) error { return errorOf(tx.StartTournament(players[0], id)) })
	for _, i := range leavers {
		f.write(func(tx *models.Tx) error { return errorOf(tx.LeaveTournament(players[i], id)) })
	}
	require.NoError(f.t, f.Direct(f.t.Context(), id))
	return id, players
}

func errorOf[T any](_ T, err error) error { return err }

// ruleOnRunningGames ends a tournament's running games with the verdicts in turn, and reports whether it had any.
func (f *fixture) ruleOnRunningGames(id string, verdicts ...match.Verdict) bool {
	running, err := f.TournamentGames(f.t.Context(), id, 0, match.Active, models.Page{Limit: 100})
	require.NoError(f.t, err)
	for i, g := range running.Items {
		f.write(func(tx *models.Tx) error {
			return errorOf(tx.Act(g.ID, match.Rule{Result: verdicts[i%len(verdicts)], Note: "Seen"}))
		})
	}
	require.NoError(f.t, f.Direct(f.t.Context(), id))
	return len(running.Items) > 0
}

// playTournaments stores a finished Swiss with byes and every result, a running round robin with walkovers,
// a Swiss cancelled while its round was announced, and a ladder that a player has left, with one match over and one running.
func (f *fixture) playTournaments() (ids map[tournament.Format]string) {
	const day = 24 * time.Hour
	swiss, _ := f.startTournament(tournament.Swiss, day)
	for f.ruleOnRunningGames(swiss, match.GoatsWin, match.TigersWin, match.Drawn, match.Void) {
	}
	roundRobin, _ := f.startTournament(tournament.RoundRobin, day, 1)
	cancelled, players := f.startTournament(tournament.Swiss, time.Minute)
	f.write(func(tx *models.Tx) error { return tx.CancelTournament(players[0], cancelled) })
	ladder, players := f.startTournament(tournament.Ladder, day, 2)
	f.write(func(tx *models.Tx) error {
		return errorOf(tx.ChallengeOnLadder(players[3], ladder, players[0].PlayerID))
	})
	f.ruleOnRunningGames(ladder, match.Drawn)
	f.write(func(tx *models.Tx) error {
		return errorOf(tx.ChallengeOnLadder(players[4], ladder, players[0].PlayerID))
	})
	return map[tournament.Format]string{tournament.Swiss: swiss, tournament.RoundRobin: roundRobin, tournament.Ladder: ladder}
}

// plantedFaults has statements that damage what playTournaments stores. $t is the tournament's id, and $m its first match with games.
var plantedFaults = []struct {
	in        tournament.Format
	sql, want string
}{
	{tournament.Swiss, "UPDATE matches SET second_result = 'first' WHERE tournament_id = $t AND second_result = 'draw'", "differ from their games"},
	{tournament.Swiss, "UPDATE matches SET first_result = 'draw' WHERE tournament_id = $t AND first_result = 'void'", "differ from their games"},
	{tournament.Swiss, "UPDATE games SET winner = 'tigers' WHERE tournament_id = $t AND winner = 'goats'", "differ from their games"},
	{tournament.RoundRobin, "UPDATE matches SET second_result = 'first' WHERE seq = $m", "differ from their games"},
	{tournament.Ladder, "UPDATE matches SET first_result = '' WHERE seq = $m", "differ from their games"},
	{tournament.Swiss, "UPDATE matches SET first_id = second_id, second_id = first_id WHERE seq = $m", "missing or is another's"},
	{tournament.RoundRobin, "UPDATE games SET round = 9 WHERE tournament_id = $t", "missing or is another's"},
	{tournament.Swiss, "UPDATE tournaments SET setup_tigers = 'a1', setup_goats = 9 WHERE id = $t", "by other rules"},
	{tournament.Ladder, "DELETE FROM matches WHERE seq = $m", "not in exactly one match"},
	{tournament.Swiss, "UPDATE matches SET first_result = 'draw', second_result = 'draw' WHERE tournament_id = $t AND second_id = ''", "no game, walkover or bye explains"},
	{tournament.RoundRobin, "UPDATE entrants SET status = 'playing' WHERE tournament_id = $t", "walkover against a player who is still in"},
	{tournament.RoundRobin, "UPDATE tournaments SET status = 'finished' WHERE id = $t", "finished before their matches"},
	{tournament.Swiss, "DELETE FROM entrants WHERE tournament_id = $t AND place = 2", "never joined"},
	{tournament.RoundRobin, `INSERT INTO matches SELECT NULL, tournament_id, round, stage, group_number, second_id, first_id, '', '', '', '', created_at
		FROM matches WHERE seq = $m`, "paired twice"},
	{tournament.Swiss, "UPDATE matches SET first_id = (SELECT organiser_id FROM tournaments WHERE id = $t) WHERE tournament_id = $t AND second_id = ''", "two byes"},
	{tournament.Ladder, "UPDATE entrants SET place = 2 WHERE tournament_id = $t AND place = 3", "places"},
	{tournament.Ladder, "UPDATE entrants SET place = place + 1 WHERE tournament_id = $t AND place > 2", "places"},
}

func aimedAt(id, sql string) string {
	sql = strings.ReplaceAll(sql, "$m", "(SELECT min(seq) FROM matches WHERE tournament_id = $t AND first_game_id <> '')")
	return strings.ReplaceAll(sql, "$t", "'"+id+"'")
}

func TestCheckHoldsTournamentsAgainstTheirGames(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	ids := f.playTournaments()
	_, found := checkFile(t, f.path)
	require.Empty(t, found)

	var all []string
	for _, fault := range plantedFaults {
		sql := aimedAt(ids[fault.in], fault.sql)
		_, found := checkFile(t, copyOf(t, f.path, sql))
		assert.Regexp(t, fault.want+`[^:]*: 1, such as "`+ids[fault.in], fmt.Sprint(found), fault.sql)
		all = append(all, sql)
	}

	t.Run("PostgreSQL finds the same", func(t *testing.T) {
		for _, source := range []string{copyOf(t, f.path, ""), copyOf(t, f.path, strings.Join(all, ";"))} {
			target := dbtest.Postgres(t)
			require.NoError(t, errorOf(Copy(t.Context(), source, target, unobserved)))
			_, want := checkFile(t, source)
			_, found := checkFile(t, target)
			assert.Equal(t, want, found)
		}
	})
}
