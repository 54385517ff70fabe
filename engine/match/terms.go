package match

import (
	"cmp"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// SideChoice is the side that the creator asks for.
type SideChoice string

// The choices of side.
const (
	Random     SideChoice = "random"
	PlayTigers SideChoice = "tigers"
	PlayGoats  SideChoice = "goats"
)

func sideChoice(side engine.Side) SideChoice { return SideChoice(side.String()) }

// Terms are the creator's choices for a new game.
type Terms struct {
	Rules       *engine.RuleSet
	Side        SideChoice
	Time        TimeControl
	Listed      bool
	AutoStart   bool
	NoVacation  bool
	NoTakebacks bool
	Public      bool
	Rated       bool
	Pair        bool
	Opponent    string // the player for whom the seat is kept, if any
	Computer    string // the level at which the computer takes that seat, if it does
	Position    string // where the game begins, unless at the usual start

	rematchOf string
}

// New opens a waiting room.
func New(id, creator string, terms Terms, now time.Time) (Change, error) {
	if err := terms.checkSeat(creator); err != nil {
		return Change{}, err
	}
	game, err := referee.PlayableFrom(terms.Rules, terms.Position)
	if err != nil {
		return Change{}, err
	}
	if err := cmp.Or(terms.checkPair(game.Position()), terms.checkRated(game.Position())); err != nil {
		return Change{}, err
	}
	s := &step{now: now, Match: Match{
		ID: id, Status: Waiting,
		Players: [2]string{creator, terms.Opponent}, Reserved: terms.Opponent != "",
		Side: terms.Side, Listed: terms.Listed, AutoStart: terms.AutoStart, NoVacation: terms.NoVacation,
		NoTakebacks: terms.NoTakebacks || terms.Rated, Public: terms.Public || terms.Rated, Rated: terms.Rated, Pair: terms.Pair,
		Game: game, Start: game.Position(),
		Clock:     Clock{TimeControl: terms.Time},
		RematchOf: terms.rematchOf,
		CreatedAt: now, ExpiresAt: now.Add(roomTimeout(terms.Time)),
	}}
	if terms.Computer != "" {
		s.Players[Joiner], s.Joined = computerID(terms.Computer), true
	}
	s.emitPublicTo(s.playerEvent(GameCreated, Creator), Creator)
	if s.Reserved && s.RematchOf == "" {
		s.emitPublic(s.playerEvent(ChallengeCreated, Creator))
	}
	s.bumpVersion()
	return Change{Match: s.Match, Events: s.events, Changed: true}, nil
}

// roomTimeout is how long a room stays open. It is short for a live game,
// whose creator would lose on time if somebody joined after they had left.
func roomTimeout(control TimeControl) time.Duration {
	if control.Live() {
		return 30 * time.Minute
	}
	return 30 * 24 * time.Hour
}

// Edit changes the terms of a waiting room. Nil fields stay as they are.
type Edit struct {
	Actor
	Side       *SideChoice
	Rules      referee.RulesChoice
	Time       *TimeControl
	NoVacation *bool
}

func (c Edit) apply(s *step) error {
	if err := s.requireCreator(c.Actor); err != nil {
		return err
	}
	if s.RematchOf != "" {
		return cause.RematchTermsFixed.New("a rematch keeps the terms of the game before it; for other terms, leave it and create a game")
	}
	if s.Pair { // or two rooms could come to wait on the same terms
		return cause.PairTermsFixed.New("this game waits to be paired on its terms; for other terms, leave it and ask again")
	}
	current := s.Game.RuleSet()
	rules, err := c.Rules.Over(current.Variant(), current.Rules())
	if err != nil {
		return err
	}
	game, err := referee.PlayableFrom(rules, referee.StartText(current, s.Start))
	if err != nil {
		return err
	}
	side, control, noVacation := *cmp.Or(c.Side, &s.Side), *cmp.Or(c.Time, &s.Clock.TimeControl), *cmp.Or(c.NoVacation, &s.NoVacation)
	if s.Rated {
		if err := CheckRated(rules, control); err != nil {
			return err
		}
	}

	sameGame := referee.SameRules(rules, current) && control == s.Clock.TimeControl && noVacation == s.NoVacation
	if !sameGame && s.Joined {
		return cause.TermsFixedByJoin.New("somebody has joined on these rules and this clock, so only the side can still change")
	}
	if sameGame && side == s.Side {
		return nil
	}
	if control.Live() != s.Clock.Live() {
		s.ExpiresAt = s.now.Add(roomTimeout(control))
	}
	s.Side, s.Clock.TimeControl, s.NoVacation = side, control, noVacation
	s.Game, s.Start = game, game.Position()
	s.emitPublic(s.playerEvent(GameUpdated, Creator))
	return nil
}
