package match_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

func TestNewRefusesTermsThatContradictEachOther(t *testing.T) {
	against := func(id string) option { return func(t *match.Terms) { t.Opponent = id } }
	for _, test := range []struct {
		pointer string
		terms   match.Terms
	}{
		{"/opponent", terms(against("ann"))},
		{"/opponent", terms(against("computer-easy"))},
		{"/listed", terms(forBob, listed)},
		{"/computer", terms(computer, listed)},
		{"/computer", terms(computer, forBob)},
		{"/computer", terms(computer, manualStart)},
		{"/position", terms(from("nonsense"))},
		{"/position", terms(from("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @15 c5"))},
	} {
		_, err := match.New("game", "ann", test.terms, epoch)
		refused, ok := errors.AsType[*refusal.Error](err)
		require.True(t, ok, "%+v", test)
		assert.Equal(t, test.pointer, refused.Fields[0].Pointer)
	}
}

func TestJoining(t *testing.T) {
	f := room(t)
	f.refuses(match.Join{Actor: bob}, refusal.BadInvite)
	f.refuses(match.Join{Actor: bob, Invite: match.WrongInvite}, refusal.BadInvite)
	f.refuses(match.Join{Actor: saw(bob, 0), Invite: match.RightInvite}, refusal.StaleVersion)
	f.emits(match.Join{Actor: ann})
	f.emits(match.Join{Actor: bob, Invite: match.RightInvite}, match.PlayerJoined, match.GameStarted, match.TurnStarted)
	f.emits(match.Join{Actor: bob})
	f.refuses(match.Join{Actor: eve, Invite: match.RightInvite}, refusal.GameFull)
	f.do(match.Resign{Actor: ann})
	f.refuses(match.Join{Actor: eve, Invite: match.RightInvite}, refusal.GameOver)

	open := room(t, listed)
	open.refuses(match.Join{Actor: eve, Invite: match.WrongInvite}, refusal.BadInvite)
	open.do(match.Join{Actor: eve})
	assert.Equal(t, [2]string{"ann", "eve"}, open.Players)

	challenge := room(t, forBob)
	assert.True(t, challenge.Needs(match.Joiner))
	challenge.refuses(match.Join{Actor: eve, Invite: match.RightInvite}, refusal.BadInvite)
	challenge.do(match.Join{Actor: bob})
	assert.Equal(t, match.Active, challenge.Status)
}

func TestStartingByHand(t *testing.T) {
	f := room(t, manualStart, func(t *match.Terms) { t.Side = match.Random })
	f.refuses(match.Start{Actor: ann}, refusal.GameNotStarted)
	f.emits(match.Join{Actor: bob, Invite: match.RightInvite}, match.PlayerJoined)
	assert.Equal(t, refusal.Params{"game": "game"}, f.refuses(match.Move{Actor: ann, Text: "c3"}, refusal.GameNotStarted).Params)
	f.refuses(match.Start{Actor: bob}, refusal.NotTheCreator)
	f.emits(match.Start{Actor: ann, Opening: match.Opening{Coin: engine.Tigers}}, match.GameStarted, match.TurnStarted)
	assert.Equal(t, bob, f.mover())
	f.refuses(match.Start{Actor: ann}, refusal.AlreadyStarted)
}

func TestLeaving(t *testing.T) {
	f := joined(t, manualStart)
	f.refuses(match.Leave{Actor: eve}, refusal.NotAPlayer)
	f.emits(match.Leave{Actor: bob}, match.PlayerLeft)
	assert.True(t, f.HasFreeSeat())
	assert.Equal(t, "withdrawn", f.emits(match.Leave{Actor: ann}, match.GameCancelled)[0].Reason)
	f.refuses(match.Leave{Actor: ann}, refusal.GameOver)

	assert.Equal(t, "declined", room(t, forBob).emits(match.Leave{Actor: bob}, match.GameCancelled)[0].Reason)

	running := joined(t)
	running.emits(match.Leave{Actor: bob}, match.GameFinished)
	assert.Equal(t, engine.Outcome{Reason: referee.Resignation, Winner: engine.Goats}, running.Result)
}

func TestARoomExpires(t *testing.T) {
	for turn, timeout := range map[time.Duration]time.Duration{time.Minute: 30 * time.Minute, time.Hour: 30 * day, 0: 30 * day} {
		f := room(t, turnTime(turn))
		f.wait(timeout - time.Millisecond)
		f.emits(match.Settle{})
		f.wait(time.Millisecond)
		assert.Equal(t, "expired", f.emits(match.Settle{}, match.GameCancelled)[0].Reason)
	}
}

func TestEditing(t *testing.T) {
	puliMeka, err := engine.LookupVariant("puli-meka")
	require.NoError(t, err)
	rules, err := puliMeka.With(puliMeka.DefaultRules())
	require.NoError(t, err)
	f, live := room(t, manualStart, func(t *match.Terms) { t.Rules = rules }), &match.TimeControl{Turn: time.Minute}
	f.refuses(match.Edit{Actor: bob, Time: live}, refusal.NotTheCreator)
	f.refuses(match.Edit{Actor: ann, Rules: referee.RulesChoice{CapturesToWin: new(99)}}, refusal.InvalidRequest)
	f.emits(match.Edit{Actor: ann})
	f.wait(day)
	f.emits(match.Edit{Actor: ann, Time: live, Rules: referee.RulesChoice{MultiJump: new(true)}}, match.GameUpdated)
	assert.Equal(t, f.now.Add(30*time.Minute), f.ExpiresAt)
	assert.True(t, f.Game.RuleSet().Rules().MultiJump)

	f.do(match.Join{Actor: bob, Invite: match.RightInvite})
	f.refuses(match.Edit{Actor: ann, NoVacation: new(true)}, refusal.GameFull)
	f.emits(match.Edit{Actor: ann, Side: new(match.PlayTigers)}, match.GameUpdated)
	f.do(match.Start{Actor: ann})
	assert.Equal(t, bob, f.mover())
	f.refuses(match.Edit{Actor: ann}, refusal.AlreadyStarted)
}

func TestARematchKeepsTheTermsAndSwapsTheSides(t *testing.T) {
	f := joined(t, turnTime(day))
	_, err := f.RematchTerms(ann)
	assert.Equal(t, refusal.GameNotOver, refusal.CodeOf(err))
	f.do(match.Resign{Actor: ann})
	_, err = f.RematchTerms(eve)
	assert.Equal(t, refusal.NotAPlayer, refusal.CodeOf(err))
	_, err = f.RematchTerms(saw(bob, 1))
	assert.Equal(t, refusal.StaleVersion, refusal.CodeOf(err))

	again, err := f.RematchTerms(bob)
	require.NoError(t, err)
	change, err := match.New("next", "bob", again, f.now)
	require.NoError(t, err)
	next := &fixture{Match: change.Match, t: t, now: f.now}
	assert.Equal(t, []any{"game", [2]string{"bob", "ann"}, match.PlayGoats, day}, []any{next.RematchOf, next.Players, next.Side, next.Clock.Turn})
	next.refuses(match.Edit{Actor: bob, Side: new(match.Random)}, refusal.InvalidRequest)

	f.emits(match.LinkRematch{Player: "bob", ID: "next"}, match.RematchOffered)
	assert.Equal(t, "next", f.RematchID)
	assert.Equal(t, "next", f.emits(match.UnlinkRematch{ID: f.RematchID}, match.RematchCancelled)[0].RematchID)
	assert.Empty(t, f.RematchID)
}

func TestMessagesArePrivateAndNeedTwoPeople(t *testing.T) {
	room(t).refuses(match.Say{Actor: ann, Text: "hello"}, refusal.GameNotStarted)
	joined(t, computer).refuses(match.Say{Actor: ann, Text: "hello"}, refusal.InvalidRequest)

	f := joined(t)
	f.refuses(match.Say{Actor: eve, Text: "hello"}, refusal.NotAPlayer)
	f.do(match.Resign{Actor: ann})
	version := f.Version
	assert.Equal(t, []match.Event{{Type: match.MessageSent, At: f.now, Readers: f.Players, Player: "bob", Side: "tigers", Text: "thanks"}},
		f.do(match.Say{Actor: bob, Text: "thanks"}))
	assert.Equal(t, version, f.Version)
}
