package match_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/enginetest"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

func TestRandomCommandsKeepTheInvariants(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(200) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			clock := pick(random, turnTime(0), turnTime(time.Hour), turnTime(2*day), bank(match.Bank{Initial: 3 * day, Increment: time.Hour, Max: 4 * day}))
			f := room(t, clock, pick[option](random, listed, forBob, manualStart, computer))
			for afterTheEnd := 0; afterTheEnd < 5 && f.Ply < 60; {
				f.wait(pick(random, 0, time.Second, time.Minute))
				if !f.Clock.Timed() && random.IntN(4) == 0 {
					f.wait(day)
				}
				if due := cmp.Or(f.DueAt(), f.ExpiresAt); random.IntN(40) == 0 && due.After(f.now) {
					f.now = due
				}
				for _, e := range f.checkedApply(f.randomCommand(random)) {
					seen[e.Type] = true
				}
				if f.Over() {
					afterTheEnd++
				}
			}
			require.Equal(t, enginetest.Replay(f.moves), f.Game, "the events must add up to the game")
		})
	}
	assert.Len(t, seen, 19, "every type of event but those of New, rematches and rulings should come up: %v", seen)
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomCommand mostly returns a command that keeps the game going, and now and then anything from anybody.
func (f *fixture) randomCommand(random *rand.Rand) match.Command {
	by := match.Actor{Player: pick(random, "ann", "ann", cmp.Or(f.Players[match.Joiner], "bob"), cmp.Or(f.Players[match.Joiner], "bob"), "eve")}
	if random.IntN(4) == 0 {
		by = saw(by, f.Version-random.IntN(2))
	}
	var line []string
	for game := f.Game; len(line) < 2+random.IntN(3) && len(game.LegalMoves()) > 0; {
		line = append(line, pick(random, referee.LegalMoves(game)...))
		game, _, _ = referee.PlayText(game, line[len(line)-1])
	}
	line = append(line, "a1") // often illegal
	switch n := random.IntN(100); {
	case n < 2:
		return pick[match.Command](random, match.Resign{Actor: by}, match.Leave{Actor: by}, match.Abort{Actor: by}, match.Forfeit{Player: by.Player}, match.Draw{Actor: by, Action: match.Accept})
	case f.Status == match.Waiting:
		return pick[match.Command](random,
			match.Join{Actor: by, Invite: match.Invite(random.IntN(3))}, match.Start{Actor: by}, match.Move{Actor: by, Text: line[0]},
			match.Edit{Actor: by, Side: new(pick(random, match.Random, match.PlayTigers))}, match.Leave{Actor: bob},
		)
	case n < 40 && f.TakebackOffer.Open:
		return f.takeback(by, pick(random, match.Propose, match.Accept, match.Decline))
	case n < 50:
		return match.Move{Actor: by, Text: line[0]}
	}
	return pick[match.Command](random,
		match.Move{Actor: by, Text: pick(random, line...), Ply: new(f.Ply - random.IntN(2))},
		match.Draw{Actor: by, Action: pick(random, match.Propose, match.Decline, match.Decline)},
		f.takeback(by, pick(random, match.Propose, match.Accept, match.Decline)),
		match.SetLines{Actor: by, Ply: f.Ply, Lines: [][]string{line[:len(line)-1]}},
		match.Extend{Actor: by, Time: pick(random, time.Hour, 50*day)},
		match.SetAway{Player: pick(random, "ann", "bob", "eve"), Until: pick(random, time.Time{}, f.now.Add(day))},
		match.Say{Actor: by, Text: "hello"}, match.Claim{Actor: by}, match.Join{Actor: by}, match.Settle{}, match.Touch{},
	)
}

// checkedApply applies a command, and checks all that must hold for any command.
func (f *fixture) checkedApply(cmd match.Command) []match.Event {
	t, before, snapshot := f.t, f.Match, fmt.Sprint(f.Match, f.Game.Earlier())
	settled, _ := match.Apply(before, match.Resign{}, f.now) // nobody's command, so only time acts
	again, againErr := match.Apply(before, cmd, f.now)
	change, err := f.apply(cmd)

	require.Equal(t, snapshot, fmt.Sprint(before, before.Game.Earlier()), "%#v changed its input", cmd)
	require.Equal(t, []any{again, againErr}, []any{change, err}, "%#v gave two answers", cmd)
	if err != nil {
		require.NotEmpty(t, refusal.CodeOf(err), "%#v: %v", cmd, err)
		require.Equal(t, settled, change, "%#v was refused, but changed something", cmd)
	}
	if !change.Changed {
		require.Equal(t, match.Change{Match: before}, change, "%#v made a change that won't be saved", cmd)
	}
	if before.Over() {
		require.Equal(t, []any{before.Status, before.Result, before.Ply}, []any{f.Status, f.Result, f.Ply})
	}
	if move, is := cmd.(match.Move); is && err == nil {
		seat, _ := before.SeatOf(move.Player)
		require.Contains(t, settled.Match.Actions(seat, f.now), "move")
	}
	f.checkVersion(before, cmd, change.Events)
	f.checkEvents(before, change.Events)
	f.checkState()
	return change.Events
}

// checkVersion checks that the version grows exactly when spectators have something new to see.
func (f *fixture) checkVersion(before match.Match, cmd match.Command, events []match.Event) {
	_, touched := cmd.(match.Touch)
	if touched || slices.ContainsFunc(events, func(e match.Event) bool { return e.Public }) {
		require.Contains(f.t, []int{1, 2}, f.Version-before.Version, "one for what time did, one for the command")
		require.Equal(f.t, f.now, f.UpdatedAt)
		return
	}
	before.Lines, before.Clock.Reminded, before.Unread = f.Lines, f.Clock.Reminded, f.Unread // these are private
	require.Equal(f.t, before, f.Match, "%#v made a visible change without an event", cmd)
}

func (f *fixture) checkEvents(before match.Match, events []match.Event) {
	t, ply, ended := f.t, before.Ply, false
	for _, e := range events {
		require.Equal(t, f.now, e.At)
		require.Equal(t, e.Type != match.MessageSent && e.Type != match.TurnReminder, e.Public, e.Type)
		require.NotContains(t, e.Readers, "computer-easy")
		switch e.Type {
		case match.GameClaimed, match.TurnStarted:
			f.claimed = e.Type == match.GameClaimed
		case match.MovePlayed:
			ply++
			require.Equal(t, ply, *e.Ply)
		case match.TakebackAccepted:
			require.Contains(t, []int{1, 2}, ply-*e.Ply)
			ply = *e.Ply
		case match.GameFinished, match.GameCancelled:
			require.False(t, ended)
			ended = true
		}
	}
	require.Equal(t, ply, f.Ply)
	require.Equal(t, f.Over() && !before.Over(), ended)
	if f.Status == match.Active && (f.Ply != before.Ply || before.Status == match.Waiting) {
		last := events[len(events)-1]
		require.Equal(t, []any{match.TurnStarted, f.mover().Player, f.Clock.Deadline}, []any{last.Type, last.Player, last.Deadline})
	}
}

func (f *fixture) checkState() {
	t := f.t
	require.Equal(t, f.Status == match.Waiting, f.ExpiresAt.After(f.now))
	require.Equal(t, f.Over(), !f.FinishedAt.IsZero())
	require.Equal(t, f.Status == match.Finished, f.Result.Reason != "")
	if f.Status != match.Active {
		require.Equal(t, match.Clock{TimeControl: f.Clock.TimeControl}, f.Clock)
		require.Equal(t, []any{match.Offer{}, match.Offer{}, [2]match.Lines{}}, []any{f.DrawOffer, f.TakebackOffer, f.Lines})
		return
	}
	require.NotEmpty(t, f.LegalMoves())
	clockRuns := f.claimed || f.Clock.Timed() && f.mover().Player != "computer-easy"
	require.Equal(t, clockRuns, !f.Clock.Deadline.IsZero())
	require.Equal(t, clockRuns, f.Clock.Deadline.After(f.now))
	require.False(t, f.DueAt().After(f.Clock.Deadline))
	require.LessOrEqual(t, max(f.Clock.Left[0], f.Clock.Left[1]), match.MaxTimeLeft)
	for _, line := range slices.Concat(f.Lines[0], f.Lines[1]) {
		require.Contains(t, f.LegalMoves(), line[0], "a conditional line must go on from the present position")
	}
}
