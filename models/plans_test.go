package models

import (
	"cmp"
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// plansOf returns SQLite's plans for all the statements that an operation runs.
func (f *fixture) plansOf(operation func() error) string {
	var ran []db.Statement
	var mu sync.Mutex
	note := func(statements ...db.Statement) {
		mu.Lock()
		defer mu.Unlock()
		ran = append(ran, statements...)
	}
	noteRead := func(q *gorm.DB) { note(db.Statement{SQL: q.Statement.SQL.String(), Args: q.Statement.Vars}) }
	require.NoError(f.t, f.reader.Callback().Row().After("*").Register("note", noteRead))
	require.NoError(f.t, f.reader.Callback().Query().After("*").Register("note", noteRead))
	f.beforeCommit(func(batch db.Batch) error {
		for _, write := range batch.Writes {
			note(append(write.Statements, db.Statement{SQL: "SELECT " + cmp.Or(write.Condition.SQL, "1"), Args: write.Condition.Args})...)
		}
		return nil
	})
	require.NoError(f.t, operation())

	pool, err := f.reader.DB()
	require.NoError(f.t, err)
	var plans strings.Builder
	for _, s := range ran {
		rows, err := pool.QueryContext(f.t.Context(), "EXPLAIN QUERY PLAN "+s.SQL, s.Args...)
		require.NoError(f.t, err)
		for rows.Next() {
			var step string
			require.NoError(f.t, rows.Scan(new(int), new(int), new(int), &step))
			plans.WriteString(step + "\n")
		}
		require.NoError(f.t, rows.Err())
	}
	return plans.String()
}

func TestHotQueriesUseTheirIndexes(t *testing.T) {
	t.Parallel()
	ctx, page := t.Context(), Page{Limit: 50}
	bySeat := []string{"games_by_creator (creator_id=? AND status=?", "games_by_joiner (joiner_id=? AND status=?"}
	myGames := func(filter Filter) func(*fixture, table) error {
		return func(f *fixture, g table) error { return failure(f.GamesOf(ctx, g.goats.PlayerID, filter, page)) }
	}
	for name, test := range map[string]struct {
		run  func(*fixture, table) error
		uses []string
	}{
		"a token":      {func(f *fixture, g table) error { return failure(f.Authenticate(ctx, g.goats.token)) }, []string{"(hash=?)"}},
		"a move":       {func(f *fixture, g table) error { return f.Write(ctx, playing(g.id, g.goats, "c3")) }, []string{"(id=?)", "outbox_by_player"}},
		"moves":        {func(f *fixture, g table) error { return failure(f.Moves(ctx, g.id, page)) }, []string{"(game_seq=? AND ply>?)"}},
		"my games":     {myGames(Filter{}), bySeat},
		"my turn":      {myGames(Filter{MyTurn: true}), bySeat},
		"needs me":     {myGames(Filter{NeedsMe: true}), bySeat},
		"lobby":        {func(f *fixture, _ table) error { return failure(f.Lobby(ctx, LobbyFilter{}, page)) }, []string{"games_in_lobby (seq<?)"}},
		"a sweep":      {func(f *fixture, _ table) error { return failure(f.Due(ctx, 100)) }, []string{"games_by_due (", "games_by_expiry ("}},
		"the computer": {func(f *fixture, _ table) error { return failure(f.AwaitingComputer(ctx, 100)) }, []string{"games_by_computer_due ("}},
		"clean-up":     {func(f *fixture, _ table) error { return f.CleanUp(ctx) }, []string{"stored_responses_by_expiry (", "games_by_status (status=? AND finished_at<?)"}},
		"my games with one opponent": {func(f *fixture, g table) error { return myGames(Filter{Opponent: g.tigers.PlayerID})(f, g) },
			[]string{"games_by_pair (creator_id=? AND joiner_id=? AND seq<?)"}},
		"a narrowed lobby": {func(f *fixture, g table) error {
			return failure(f.Lobby(ctx, LobbyFilter{ViewerID: g.goats.PlayerID, PerCreator: 3}, page))
		}, []string{"games_in_lobby (seq<?)", "games_in_lobby_by_creator (creator_id=? AND seq>?)", "(player_id=? AND blocked_id=?)"}},
		"a search": {func(f *fixture, _ table) error { return failure(f.SearchPlayers(ctx, Search{Text: "sha"}, page)) },
			[]string{"SEARCH s USING PRIMARY KEY ((suffix,player_id)>(?,?) AND suffix<?)", "player_search_by_player (player_id=? AND suffix>? AND suffix<?)"}},
		"a profile": {func(f *fixture, g table) error {
			f.write(func(tx *Tx) error {
				return failure(tx.UpdatePlayer(g.goats.PlayerID, PlayerChange{Handle: new("asha")}))
			})
			return errors.Join(failure(f.Profile(ctx, "@asha", g.tigers.PlayerID)), failure(f.PublicGames(ctx, "@asha", page)))
		}, []string{"players_by_handle (handle=?)", "games_public_by_creator (creator_id=? AND seq<?)", "games_public_by_joiner (joiner_id=? AND seq<?)"}},
		"recent opponents": {func(f *fixture, g table) error { return failure(f.Opponents(ctx, g.goats.PlayerID, page)) },
			[]string{"opponents_by_time (player_id=? AND (met_at,opponent_id)<(?,?))"}},
		"bots online": {func(f *fixture, g table) error { return failure(f.OnlineBots(ctx, g.goats.PlayerID, page)) },
			[]string{"players_online (online_until>?)"}},
		"my events": {func(f *fixture, g table) error {
			log, err := f.PlayerLog(ctx, g.goats, "1")
			return errors.Join(err, failure(log.Read(ctx, page)))
		}, []string{"MERGE (UNION ALL)", "events_by_creator (creator_id=? AND seq>?)", "events_by_joiner (joiner_id=? AND seq>?)"}},
		"a game's events": {func(f *fixture, g table) error {
			log, err := f.GameLog(ctx, g.id, g.goats, "now")
			return errors.Join(err, failure(log.Read(ctx, page)))
		}, []string{"events_by_game (game_seq=? AND seq>?)"}},
		"a challenge": {func(f *fixture, g table) error {
			terms := baghChal(f.t, match.TimeControl{})
			terms.Listed, terms.Opponent = false, g.tigers.PlayerID
			return f.Write(ctx, func(tx *Tx) error { return failure(tx.CreateGame(g.goats, terms)) })
		}, bySeat},
		"the outbox": {func(f *fixture, g table) error {
			hook := f.webhook(g.tigers)
			f.write(playing(g.id, g.goats, "c3"))
			delivery, err := f.ClaimChannel(ctx, f.due()[0])
			require.Equal(f.t, hook.ID, delivery.ID)
			return errors.Join(err, f.Report(ctx, delivery, Progress{Release: true}))
		}, []string{"outbox_by_due (lane=?", "events_by_creator (creator_id=? AND seq>?)"}},
		"a push subscription": {func(f *fixture, g table) error {
			return f.Write(ctx, func(tx *Tx) error {
				_, _, err := tx.SubscribeToPush(g.goats, "https://push.test/1", Browser{})
				return err
			})
		}, []string{"channels_by_endpoint (endpoint_hash=?)", "channels_by_player (player_id=?"}},
		"a push's badge": {func(f *fixture, g table) error { return failure(f.CountAwaiting(ctx, g.goats.PlayerID)) }, bySeat},
		"a message": {func(f *fixture, g table) error {
			return f.Write(ctx, func(tx *Tx) error {
				return failure(tx.Say(g.id, match.Say{Actor: match.Actor{Player: g.goats.PlayerID}, Text: "Hello"}))
			})
		}, []string{"events_messages (game_seq=?)"}},
		"leaving for good": {func(f *fixture, g table) error {
			return f.Write(ctx, func(tx *Tx) error { return tx.DeletePlayer(g.goats) })
		}, bySeat},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newSQLiteFixture(t)
			game := f.start(halfMinute)
			plans := f.plansOf(func() error { return test.run(f, game) })
			for _, index := range test.uses {
				assert.Contains(t, plans, index)
			}
			assert.NotRegexp(t, `SCAN (games|moves|events|tokens|players|stored_responses|outbox|channels|blocks|player_|opponents|resting_)|games_by_status \(status=\?\)`, plans)
		})
	}
}
