package match_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/enginetest"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

const day = 24 * time.Hour

// Ann creates each game and plays the goats. Bob joins it, and Eve only watches.
var (
	ann = match.Actor{Player: "ann"}
	bob = match.Actor{Player: "bob"}
	eve = match.Actor{Player: "eve"}

	epoch    = time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	baghChal = enginetest.Replay(nil).RuleSet()
)

// fixture is a match with the time and the list of moves that a store would keep for it.
type fixture struct {
	match.Match
	t     testing.TB
	now   time.Time
	moves []string

	claimed bool // as the events tell
}

type option func(*match.Terms)

func turnTime(d time.Duration) option { return func(t *match.Terms) { t.Time.Turn = d } }
func bank(b match.Bank) option        { return func(t *match.Terms) { t.Time.Bank = b } }
func from(position string) option     { return func(t *match.Terms) { t.Position = position } }
func manualStart(t *match.Terms)      { t.AutoStart = false }
func listed(t *match.Terms)           { t.Listed = true }
func forBob(t *match.Terms)           { t.Opponent = bob.Player }
func computer(t *match.Terms)         { t.Computer = "easy" }

func terms(options ...option) match.Terms {
	terms := match.Terms{Rules: baghChal, Side: match.PlayGoats, AutoStart: true}
	for _, adjust := range options {
		adjust(&terms)
	}
	return terms
}

func room(t testing.TB, options ...option) *fixture {
	t.Helper()
	change, err := match.New("game", ann.Player, terms(options...), epoch)
	require.NoError(t, err)
	return &fixture{Match: change.Match, t: t, now: epoch}
}

// joined is a room with both seats taken, which has started unless manualStart is among the options.
func joined(t testing.TB, options ...option) *fixture {
	t.Helper()
	f := room(t, options...)
	if f.Computer() != "" {
		f.do(match.Start{Actor: ann})
	} else {
		f.do(match.Join{Actor: bob, Invite: match.RightInvite})
	}
	return f
}

// resumed is a running game as a store would load it after some moves.
func resumed(t testing.TB, moves []string) *fixture {
	f := joined(t)
	f.Game, f.Ply, f.LastMove, f.moves = enginetest.Replay(moves), len(moves), moves[len(moves)-1], moves
	return f
}

func (f *fixture) apply(cmd match.Command) (match.Change, error) {
	change, err := match.Apply(f.Match, cmd, f.now)
	f.Match = change.Match
	for _, e := range change.Events {
		switch e.Type {
		case match.MovePlayed:
			f.moves = append(f.moves[:len(f.moves):len(f.moves)], e.Move)
		case match.TakebackAccepted:
			f.moves = f.moves[:*e.Ply]
		}
	}
	return change, err
}

func (f *fixture) do(cmd match.Command) []match.Event {
	f.t.Helper()
	change, err := f.apply(cmd)
	require.NoError(f.t, err)
	return change.Events
}

// emits carries out a command, and checks the types of its events.
func (f *fixture) emits(cmd match.Command, want ...string) []match.Event {
	f.t.Helper()
	events := f.do(cmd)
	require.Equal(f.t, want, typesOf(events))
	return events
}

// refuses checks that a command is refused and changes nothing.
func (f *fixture) refuses(cmd match.Command, want refusal.Code) refusal.Error {
	f.t.Helper()
	before := f.Match
	change, err := f.apply(cmd)
	assert.Equal(f.t, match.Change{Match: before}, change)
	refused, _ := errors.AsType[*refusal.Error](err)
	require.Equal(f.t, want, refusal.CodeOf(err), "%#v: %v", cmd, err)
	return *refused
}

func (f *fixture) mover() match.Actor {
	return match.Actor{Player: f.Players[f.SeatPlaying(f.Game.Position().Turn())]}
}

func (f *fixture) play(moves ...string) {
	f.t.Helper()
	for _, move := range moves {
		f.do(match.Move{Actor: f.mover(), Text: move})
	}
}

func (f *fixture) takeback(by match.Actor, action match.OfferAction) match.Takeback {
	return match.Takeback{Actor: by, Action: action, Moves: f.moves}
}

func (f *fixture) wait(d time.Duration) { f.now = f.now.Add(d) }

func (f *fixture) timeLeft() time.Duration { return f.Clock.Deadline.Sub(f.now) }

func typesOf(events []match.Event) (types []string) {
	for _, e := range events {
		types = append(types, e.Type)
	}
	return types
}

func saw(by match.Actor, version int) match.Actor {
	by.Version = &version
	return by
}

func draw(reason engine.Reason) engine.Outcome { return engine.Outcome{Reason: reason, Draw: true} }
