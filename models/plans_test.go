package models

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
)

// plansOf returns SQLite's plans for all the statements that an operation runs.
func (f *fixture) plansOf(operation func() error) string {
	type statement struct {
		sql  string
		args []any
	}
	var ran []statement
	note := func(db *gorm.DB) { ran = append(ran, statement{db.Statement.SQL.String(), db.Statement.Vars}) }
	for _, db := range []*gorm.DB{f.reader, f.writer} {
		require.NoError(f.t, db.Callback().Row().After("*").Register("note", note))
		require.NoError(f.t, db.Callback().Raw().After("*").Register("note", note))
		require.NoError(f.t, db.Callback().Query().After("*").Register("note", note))
	}
	require.NoError(f.t, operation())

	pool, err := f.reader.DB()
	require.NoError(f.t, err)
	var plans strings.Builder
	for _, s := range ran {
		rows, err := pool.QueryContext(f.t.Context(), "EXPLAIN QUERY PLAN "+s.sql, s.args...)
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

func failure[T any](_ T, err error) error { return err }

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
		"a move":       {func(f *fixture, g table) error { return f.Write(ctx, playing(g.id, g.goats, "c3")) }, []string{"(id=?)", "(rowid=?)"}},
		"moves":        {func(f *fixture, g table) error { return failure(f.Moves(ctx, g.id, page)) }, []string{"(game_seq=? AND ply>?)"}},
		"my games":     {myGames(Filter{}), bySeat},
		"my turn":      {myGames(Filter{MyTurn: true}), bySeat},
		"needs me":     {myGames(Filter{NeedsMe: true}), bySeat},
		"lobby":        {func(f *fixture, _ table) error { return failure(f.Lobby(ctx, page)) }, []string{"games_in_lobby (seq<?)"}},
		"a sweep":      {func(f *fixture, _ table) error { return failure(f.Due(ctx, 100)) }, []string{"games_by_due (", "games_by_expiry ("}},
		"the computer": {func(f *fixture, _ table) error { return failure(f.AwaitingComputer(ctx, 100)) }, []string{"games_by_computer_due ("}},
		"clean-up":     {func(f *fixture, _ table) error { return f.CleanUp(ctx) }, []string{"kept_answers_by_expiry (", "games_by_status (status=? AND finished_at<?)"}},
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
			assert.NotRegexp(t, `SCAN (games|moves|events|tokens|players|kept_answers)|games_by_status \(status=\?\)`, plans)
		})
	}
}
