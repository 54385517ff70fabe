package match

import (
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// Invite says whether a joiner gave the game's invite.
type Invite int

// The kinds of invite.
const (
	NoInvite Invite = iota
	RightInvite
	WrongInvite
)

// Opening holds the inputs for starting a game that Apply, being pure, can't get itself.
type Opening struct {
	Coin      engine.Side  // the creator's side, if that was left to chance
	AwayUntil [2]time.Time // by seat, for a player who is on vacation
}

// Join takes the second seat.
type Join struct {
	Actor
	Invite  Invite
	Opening Opening
}

func (c Join) apply(s *step) error {
	seat, expected := s.SeatOf(c.Player)
	switch {
	case expected && s.Taken(seat):
		return nil
	case s.Over():
		return s.requireStatus(Waiting)
	case s.Joined:
		return cause.GameFull.New("both seats are taken; you can watch this game, or create one of your own")
	case s.Reserved && !expected:
		return cause.SeatReserved.New("this seat is kept for one player")
	case !s.Reserved && c.Invite == WrongInvite:
		return cause.InviteWrong.New("that is not this game's invite; copy all that follows the # in the invite link")
	case !s.Reserved && c.Invite == NoInvite && !s.Listed:
		return cause.InviteMissing.New("this game needs its invite")
	}
	if err := s.requireVersion(c.Actor); err != nil {
		return err
	}
	s.Players[Joiner], s.Joined = c.Player, true
	s.emitPublic(s.playerEvent(PlayerJoined, Joiner))
	if s.AutoStart {
		s.start(Joiner, c.Opening)
	}
	return nil
}

// Start begins the game in a full waiting room.
type Start struct {
	Actor
	Opening Opening
}

func (c Start) apply(s *step) error {
	if err := s.requireCreator(c.Actor); err != nil {
		return err
	}
	if !s.Joined {
		return s.requireStatus(Active)
	}
	s.start(Creator, c.Opening)
	return nil
}

func (s *step) start(by Seat, opening Opening) {
	if s.Side == Random {
		s.Side = sideChoice(opening.Coin)
	}
	s.Status, s.ExpiresAt = Active, time.Time{}
	s.Clock.Left = [2]time.Duration{s.Clock.initialTime(), s.Clock.initialTime()}
	if s.Computer() != "" {
		s.Clock.Left[Joiner] = 0 // so that a busy server never makes it lose on time
	}
	if s.Pausable() {
		s.Clock.AwayUntil = opening.AwayUntil
	}
	s.emitPublic(s.playerEvent(GameStarted, by))
	s.startTurn()
}

// requireCreator refuses unless the actor created the game and it is still waiting.
func (s *step) requireCreator(by Actor) error {
	if by.Player != s.Players[Creator] {
		return cause.NotTheCreator.New("only the player who created this game can do that")
	}
	if err := s.requireVersion(by); err != nil {
		return err
	}
	return s.requireStatus(Waiting)
}

// Leave cancels a waiting room, frees a joiner's seat in it, or resigns a running game.
type Leave struct {
	Actor
	Reason string // for declining a challenge, and refused with anything else
}

func (c Leave) apply(s *step) error {
	seat, err := s.requirePlayer(c.Actor)
	switch {
	case err != nil:
		return err
	case c.Reason != "" && !s.Over() && (s.Status != Waiting || seat == Creator || !s.Reserved):
		return cause.NothingToDecline.At("/reason", "reason is for declining a challenge, and this game holds none for you; leave it out")
	case s.Status != Waiting:
		return Resign{c.Actor}.apply(s)
	case seat == Creator:
		s.cancel(Event{Player: c.Player, Reason: withdrawn}, s.now)
	case s.Reserved:
		s.cancel(Event{Player: c.Player, Reason: declined, DeclineReason: c.Reason}, s.now)
	default:
		s.emitPublic(s.playerEvent(PlayerLeft, Joiner))
		s.Players[Joiner], s.Joined, s.Unread[Joiner] = "", false, 0
	}
	return nil
}

// The reasons for which a game is cancelled.
const (
	withdrawn = "withdrawn"
	declined  = "declined"
	expired   = "expired"
	aborted   = "aborted"
)

func (m *Match) whyCancelled() error {
	const neverBegan = "this game was cancelled before it began; create a new one"
	switch m.CancelReason {
	case withdrawn:
		return cause.GameWithdrawn.New(neverBegan)
	case declined:
		return cause.GameDeclined.New(neverBegan)
	case expired:
		return cause.GameExpired.New(neverBegan)
	case aborted:
		return cause.GameAborted.New("this game was aborted; create a new one")
	case string(referee.Ruling):
		return cause.GameVoided.New("a ruling has made this game void; create a new one")
	default:
		return cause.GameCancelled.New(neverBegan)
	}
}

func (s *step) cancel(why Event, at time.Time) {
	s.Status, s.ExpiresAt, s.FinishedAt = Cancelled, time.Time{}, at
	why.Type, s.CancelReason, s.DeclineReason = GameCancelled, why.Reason, why.DeclineReason
	s.stopPlay()
	s.emitPublic(why)
}
