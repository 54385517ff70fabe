package match

import (
	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// CheckRated refuses the rules or the clock of a rated game, unless its result can be compared with others.
func CheckRated(rules *engine.RuleSet, control TimeControl) error {
	switch {
	case !control.Timed():
		return cause.RatedNeedsClock.At("/turn_time", "a rated game needs a clock; give turn_time or time_bank")
	case rules.Variant() != rules.Variant().Base():
		return cause.RatedNeedsDefaultRules.At("/setup", "a game by house rules can't be rated, as its result compares with no other; leave out rated or setup")
	case rules.Rules() != rules.Variant().DefaultRules():
		return cause.RatedNeedsDefaultRules.At("/rules", "a rated game is played by the default rules; leave out rules")
	}
	return nil
}

func (t Terms) checkRated(start engine.Position) error {
	switch {
	case !t.Rated:
		return nil
	case t.Computer != "":
		return cause.RatedAgainstComputer.At("/computer", "a game against the computer can't be rated; leave out rated or computer")
	case start != t.Rules.Start():
		return cause.RatedNeedsUsualStart.At("/position", "a rated game begins at the usual start; leave out position")
	}
	return CheckRated(t.Rules, t.Time)
}

func (t Terms) checkPair(start engine.Position) error {
	refuse := func(option, why string) error {
		return cause.PairWithOption(option).At("/"+option, "%s; leave out pair or %s", why, option)
	}
	switch {
	case !t.Pair:
		return nil
	case t.Opponent != "":
		return refuse("opponent", "pair chooses the opponent")
	case t.Computer != "":
		return refuse("computer", "pair looks for another player")
	case start != t.Rules.Start():
		return refuse("position", "a paired game begins at the usual start")
	case !t.AutoStart:
		return refuse("auto_start", "a paired game starts as soon as it has two players")
	}
	return nil
}
