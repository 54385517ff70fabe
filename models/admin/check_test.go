package admin

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

// fixture is a store on a SQLite file, with a clock that the test moves.
type fixture struct {
	*models.Store
	t       *testing.T
	path    string
	elapsed atomic.Int64
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{t: t, path: dbtest.SQLite(t)}
	now := func() time.Time {
		return time.Date(2027, 1, 4, 10, 0, 0, 0, time.UTC).Add(time.Duration(f.elapsed.Load()))
	}
	var err error
	f.Store, err = models.Open(t.Context(), f.path, models.Options{Now: now})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, f.Close()) })
	return f
}

func (f *fixture) write(run func(*models.Tx) error) {
	require.NoError(f.t, f.Write(f.t.Context(), run))
}

func (f *fixture) count(table string) (n int64) {
	require.NoError(f.t, inspectFile(f.t, f.path).pool.Table(table).Count(&n).Error)
	return n
}

func baghChal(t *testing.T, control match.TimeControl) match.Terms {
	variant, err := engine.LookupVariant("bagh-chal")
	require.NoError(t, err)
	rules, err := variant.With(variant.DefaultRules())
	require.NoError(t, err)
	return match.Terms{Rules: rules, Side: match.PlayGoats, Time: control, Listed: true, AutoStart: true}
}

func inspectFile(t *testing.T, path string) *Inspector {
	t.Helper()
	in, err := Inspect(path)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, in.Close()) })
	return in
}

func checkFile(t *testing.T, path string) (summary CheckSummary, found []Damage) {
	t.Helper()
	summary, err := inspectFile(t, path).Check(t.Context(), CheckObserver{
		Damage:   func(d Damage) { found = append(found, d) },
		Progress: func(int64, int64) {},
	})
	require.NoError(t, err)
	return summary, found
}

// copyOf returns the path of a backup, after running some SQL on it with foreign keys off.
func copyOf(t *testing.T, path, statements string) string {
	t.Helper()
	target := filepath.Join(t.TempDir(), "copy.db")
	_, err := inspectFile(t, path).Backup(t.Context(), target, false)
	require.NoError(t, err)
	if statements != "" {
		direct, err := sql.Open(dbtest.Driver(target), target+"?_synchronous=OFF")
		require.NoError(t, err)
		_, err = direct.Exec(statements)
		require.NoError(t, errors.Join(err, direct.Close()))
	}
	return target
}

// playOut starts a game, plays the moves and then whatever ending is given.
func (f *fixture) playOut(terms match.Terms, moves string, ending ...func(goats, tigers match.Actor) match.Command) (id string) {
	f.write(func(tx *models.Tx) error {
		g, err := tx.CreateGame(models.NewGuest(""), terms)
		if err != nil {
			return err
		}
		id = g.ID
		if g, err = tx.Join(models.NewGuest(""), id, "", nil); err != nil {
			return err
		}
		playerOf := func(side engine.Side) match.Actor { return match.Actor{Player: g.Players[g.SeatPlaying(side)]} }
		for move := range strings.FieldsSeq(moves) {
			if g, err = tx.Play(id, match.Move{Actor: playerOf(g.Game.Position().Turn()), Text: move}); err != nil {
				return err
			}
		}
		for _, command := range ending {
			if _, err := tx.Act(id, command(playerOf(engine.Goats), playerOf(engine.Tigers))); err != nil {
				return err
			}
		}
		return nil
	})
	return id
}

// playEveryBoardEnding plays one of the engine's test games for each way to end, and returns their ids by reason.
func (f *fixture) playEveryBoardEnding() map[string]string {
	data, err := os.ReadFile("../../engine/testdata/games.jsonl")
	require.NoError(f.t, err)
	ids := map[string]string{}
	for line := range bytes.Lines(data) {
		var game struct {
			Variant, Moves, Reason string
			Rules                  struct {
				Captures   int                `json:"captures_to_win"`
				Start      engine.TigersStart `json:"tigers_start"`
				Compulsory bool               `json:"compulsory_capture"`
				MultiJump  bool               `json:"multi_jump"`
			}
		}
		require.NoError(f.t, json.Unmarshal(line, &game))
		if ids[game.Reason] != "" {
			continue
		}
		variant, err := engine.LookupVariant(game.Variant)
		require.NoError(f.t, err)
		terms, rules := baghChal(f.t, match.TimeControl{}), variant.DefaultRules()
		terms.Rules, err = variant.With(engine.Rules{
			CapturesToWin: cmp.Or(game.Rules.Captures, rules.CapturesToWin), TigersStart: cmp.Or(game.Rules.Start, rules.TigersStart),
			CompulsoryCapture: game.Rules.Compulsory, MultiJump: game.Rules.MultiJump,
		})
		require.NoError(f.t, err)
		ids[game.Reason] = f.playOut(terms, game.Moves)
	}
	require.Len(f.t, ids, 5)
	return ids
}

func ruling(result match.Verdict) func(_, _ match.Actor) match.Command {
	return func(_, _ match.Actor) match.Command {
		return match.Rule{Result: result, Note: "After a look at the moves"}
	}
}

// playEveryKind stores a game with each ending and of each status, and returns their ids by kind.
func (f *fixture) playEveryKind() map[string]string {
	const opening = "b1 a1xc1 c3"
	ids := f.playEveryBoardEnding()
	slow := baghChal(f.t, match.TimeControl{Turn: time.Hour})
	offer := func(goats, _ match.Actor) match.Command { return match.Draw{Actor: goats, Action: match.Propose} }
	ids["active"] = f.playOut(slow, opening, offer)
	ids["resignation"] = f.playOut(slow, opening, func(goats, _ match.Actor) match.Command { return match.Resign{Actor: goats} })
	ids["agreement"] = f.playOut(slow, opening, offer, func(_, tigers match.Actor) match.Command { return match.Draw{Actor: tigers, Action: match.Accept} })
	ids["timeout"] = f.playOut(baghChal(f.t, match.TimeControl{Turn: time.Second}), opening)
	f.elapsed.Add(int64(time.Second))
	require.NoError(f.t, f.Settle(f.t.Context(), ids["timeout"]))
	overdue, err := f.Game(f.t.Context(), ids["timeout"])
	require.NoError(f.t, err)
	require.Equal(f.t, referee.Timeout, overdue.Result.Reason)
	ids["forfeit"] = f.playOut(slow, opening, func(goats, _ match.Actor) match.Command { return match.Forfeit{Player: goats.Player} })
	ids["aborted"] = f.playOut(slow, "c3", func(goats, _ match.Actor) match.Command { return match.Abort{Actor: goats} })
	ids["overruled"] = f.playOut(slow, opening, ruling(match.GoatsWin), ruling(match.Drawn))
	ids["void"] = f.playOut(slow, opening, ruling(match.TigersWin), ruling(match.Void))
	ids["untimed"] = f.playOut(baghChal(f.t, match.TimeControl{}), opening)
	slow.AutoStart = false
	ids["waiting"] = f.playOut(slow, "")
	ids["cancelled"] = f.playOut(slow, "", func(creator, _ match.Actor) match.Command { return match.Leave{Actor: creator} })
	return ids
}

func TestCheckPassesEveryKindOfGame(t *testing.T) {
	f := newFixture(t)
	f.playEveryKind()
	for _, path := range []string{f.path, copyOf(t, f.path, "UPDATE heartbeat SET credit = credit + 60000, outages = outages + 1, resumed_at = committed_at + 60000")} {
		summary, found := checkFile(t, path)
		assert.Empty(t, found)
		assert.Equal(t, CheckSummary{Games: f.count("games"), Moves: f.count("moves")}, summary)
	}
}

func TestCheckNamesTheDamagedGame(t *testing.T) {
	f := newFixture(t)
	ids := f.playEveryKind()
	game := func(set string) string { return "UPDATE games SET " + set + " WHERE seq = $game" }
	move := func(set string) string { return "UPDATE moves SET " + set + " WHERE game_seq = $game AND ply = 2" }
	for _, damage := range []struct{ kind, sql, want string }{
		{"active", "DELETE FROM moves WHERE game_seq = $game AND ply = 2", "move 2 is missing"},
		{"active", "DELETE FROM moves WHERE game_seq = $game AND ply = 3", "ply is 3, but 2 moves"},
		{"active", "DELETE FROM players WHERE id = (SELECT creator_id FROM games WHERE seq = $game)", "cannot be read"},
		{"active", move("move = 'a1-e4'"), "is illegal"},
		{"active", move("side = 'goats'"), "in move 2, side"},
		{"active", move("captured = ''"), "in move 2, captured"},
		{"active", move("position = ''"), "in move 2, position"},
		{"active", game("variant = 'chess'"), "chess"},
		{"active", game("position = 'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0'"), "position is"},
		{"active", game("last_move = 'b1'"), `last_move is "b1" but should be "c3"`},
		{"active", game("status = 'paused'"), "no such status"},
		{"active", game("status = 'waiting'"), "it has moves"},
		{"active", game("joined = 0"), "second seat"},
		{"active", game("side = 'random'"), "side is"},
		{"active", game("deadline = NULL, due_at = NULL"), "deadline"},
		{"active", game("due_at = NULL"), "due_at is 0"},
		{"active", game("due_at = deadline + 1"), "due_at is 1"},
		{"active", "INSERT INTO game_histories VALUES ($game, x'0102030405060708')", "earlier is"},
		{"agreement", game("reason = 'move-limit'"), "its result"},
		{"active", game("to_move = 0"), "to_move is 0"},
		{"active", game("needs = 0"), "needs is 0"},
		{"active", game("in_lobby = 1"), "in_lobby is true"},
		{"waiting", game("expires_at = NULL"), "expires_at"},
		{"cancelled", game("finished_at = NULL"), "finished_at"},
		{"repetition", game("earlier = substr(earlier, 9)"), "earlier is"},
		{"captures", game("status = 'active'"), "its moves end the game"},
		{"captures", game("winner = 'goats'"), "winner is"},
		{"captures", game("reason = 'resignation'"), "reason is"},
		{"resignation", game("reason = 'captures'"), "its result"},
		{"resignation", game("winner = NULL"), "its result"},
		{"resignation", game("draw_offer = 'creator'"), "draw is on offer"},
		{"agreement", game("winner = 'goats'"), "its result"},
		{"timeout", game("winner = 'tigers'"), "its result"},
		{"forfeit", game("winner = NULL"), "its result"},
		{"overruled", game("ruling_note = NULL"), "ruling_note"},
		{"void", game("reason = 'aborted', ruling_note = NULL"), "both players have moved"},
		{"untimed", game("turn_began_at = NULL"), "turn_began_at"},
	} {
		t.Run(damage.kind+" "+damage.want, func(t *testing.T) {
			id := ids[damage.kind]
			summary, found := checkFile(t, copyOf(t, f.path, strings.ReplaceAll(damage.sql, "$game", "(SELECT seq FROM games WHERE id = '"+id+"')")))
			require.EqualValues(t, 1, summary.DamagedGames, found)
			assert.Equal(t, id, found[len(found)-1].GameID)
			assert.Contains(t, found[len(found)-1].Cause, damage.want)
			assert.EqualValues(t, len(ids), summary.Games, "it carries on")
		})
	}
}

func TestCheckFindsMissingRows(t *testing.T) {
	f := newFixture(t)
	f.playOut(baghChal(t, match.TimeControl{}), "c3")
	for sql, want := range map[string]string{"DELETE FROM games": "moves refer to missing games", "DELETE FROM heartbeat": "heartbeat"} {
		summary, found := checkFile(t, copyOf(t, f.path, sql))
		assert.False(t, summary.Sound())
		assert.Contains(t, fmt.Sprint(found), want)
	}
}

func TestCheckHoldsDerivedTablesAgainstTheirSources(t *testing.T) {
	f := newFixture(t)
	g, err := f.Game(t.Context(), f.playOut(baghChal(t, match.TimeControl{}), "c3", ruling(match.GoatsWin)))
	require.NoError(t, err)
	f.write(func(tx *models.Tx) error {
		_, err := tx.UpdatePlayer(g.Players[0], models.PlayerChange{Handle: new("asha"), Bot: new(true)})
		return err
	})
	_, found := checkFile(t, f.path)
	require.Empty(t, found)
	for sql, want := range map[string]string{
		"UPDATE player_results SET draws = 1":              "player_results differ",
		"UPDATE opponents SET wins = 0":                    "results in opponents differ",
		"DELETE FROM opponents WHERE wins = 0":             "lack a row in opponents",
		"DELETE FROM player_search":                        "found by their handle",
		"DELETE FROM player_search WHERE suffix LIKE 'b%'": "among the bots",
		"UPDATE players SET handle = ''":                   "outdated rows",
		"UPDATE players SET deleted = 1":                   "deleted players",
		"UPDATE players SET online_until = 1":              "players who are online",
	} {
		_, found := checkFile(t, copyOf(t, f.path, sql))
		assert.Contains(t, fmt.Sprint(found), want)
	}
}

func TestCheckFindsAnyScribbledPage(t *testing.T) {
	f := newFixture(t)
	f.playEveryKind()
	path := copyOf(t, f.path, "")
	sound, err := os.ReadFile(path)
	require.NoError(t, err)
	pageSize := int(binary.BigEndian.Uint16(sound[16:]))
	spoiled := map[string][]byte{"cut by a page": sound[:len(sound)-pageSize], "cut in half": sound[:len(sound)/2]}
	for start := 0; start < len(sound); start += pageSize {
		spoiled[fmt.Sprint("page at ", start)] = slices.Concat(sound[:start], bytes.Repeat([]byte{0xa5}, pageSize), sound[start+pageSize:])
	}
	for name, content := range spoiled {
		require.NoError(t, os.WriteFile(path, content, 0o600))
		in, err := Inspect(path)
		if err != nil {
			continue // too damaged to open
		}
		summary, err := in.Check(t.Context(), CheckObserver{Damage: func(Damage) {}, Progress: func(int64, int64) {}})
		require.NoError(t, err, name)
		assert.False(t, summary.Sound(), name)
		require.NoError(t, in.Close())
	}
}

func TestCheckKeepsOneSnapshotAcrossBatches(t *testing.T) {
	const games = checkBatch + 1
	f, terms := newFixture(t), baghChal(t, match.TimeControl{})
	f.write(func(tx *models.Tx) (err error) {
		for i := 0; i < games && err == nil; i++ {
			_, err = tx.CreateGame(models.NewGuest(""), terms)
		}
		return err
	})
	in := inspectFile(t, f.path)
	observer := CheckObserver{Damage: func(Damage) {}, Progress: func(int64, int64) { f.playOut(terms, "c3") }}
	summary, err := in.Check(t.Context(), observer)
	require.NoError(t, err)
	assert.Equal(t, CheckSummary{Games: games}, summary)

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	observer.Progress = func(int64, int64) { interrupt() }
	_, err = in.Check(ctx, observer)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestOtherVersionsAreNotChecked(t *testing.T) {
	f := newFixture(t)
	_, err := Inspect(copyOf(t, f.path, "UPDATE schema_versions SET version_id = 9999"))
	assert.ErrorContains(t, err, "a newer tigergoat")

	older := copyOf(t, f.path, "UPDATE schema_versions SET version_id = 0")
	_, err = inspectFile(t, older).Check(t.Context(), CheckObserver{})
	assert.ErrorContains(t, err, "an older tigergoat")
	assert.FileExists(t, copyOf(t, older, ""), "a backup is wanted most just before an upgrade")

	_, err = Inspect(copyOf(t, f.path, "DROP TABLE schema_versions"))
	assert.ErrorContains(t, err, "not a tigergoat database")
}
