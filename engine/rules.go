package engine

import (
	"fmt"
	"slices"
	"strconv"
)

// Rules holds the choices that players make before a game. The zero value is not
// valid: start from [Variant.DefaultRules].
type Rules struct {
	// CapturesToWin is how many goats the tigers must capture.
	CapturesToWin int
	// TigersStart says how the tigers come onto the board.
	TigersStart TigersStart
	// CompulsoryCapture obliges the tigers to jump whenever one of them can.
	CompulsoryCapture bool
	// MultiJump lets a tiger that has captured jump on in the same move.
	MultiJump bool
}

// TigersStart says how the tigers come onto the board.
type TigersStart string

const (
	// OnBoard starts the tigers on the variant's own points.
	OnBoard TigersStart = "on-board"
	// OneAtATime has the tigers spend their first turns placing one tiger each.
	OneAtATime TigersStart = "one-at-a-time"
)

// Option describes a field of [Rules] that a variant leaves to the players.
type Option struct {
	// Name is the field in snake case, such as "captures_to_win".
	Name string
	// Description is a sentence for people.
	Description string
	// Values lists what may be chosen, the default first.
	Values []string
}

// RulesError is the error of [Variant.With] for a value that the variant refuses.
type RulesError struct {
	// Option is the refused field, named as in [Option].
	Option string
	// Detail says what is allowed instead.
	Detail string
}

// Error returns Detail.
func (e *RulesError) Error() string { return e.Detail }

// DefaultRules returns the rules that hold when the players choose nothing.
func (v *Variant) DefaultRules() Rules {
	return Rules{CapturesToWin: v.targets[0], TigersStart: OnBoard}
}

// Options returns what the players may choose. It is empty if the rules are fixed.
func (v *Variant) Options() []Option {
	var options []Option
	for _, s := range v.settings(v.DefaultRules()) {
		if len(s.Values) > 1 {
			options = append(options, s.Option)
		}
	}
	return options
}

// With returns the variant played by the given rules, or a [*RulesError]. Equal
// rules give the same pointer, and the call allocates nothing.
func (v *Variant) With(rules Rules) (*RuleSet, error) {
	if target := slices.Index(v.targets, rules.CapturesToWin); target >= 0 {
		each := len(v.ruleSets) / len(v.targets)
		for i := target * each; i < (target+1)*each; i++ {
			if v.ruleSets[i].rules == rules {
				return &v.ruleSets[i], nil
			}
		}
	}
	settings := v.settings(rules)
	refused := settings[slices.IndexFunc(settings, setting.refused)]
	detail := fmt.Sprintf("%s must be %s, not %s", refused.Name, list(refused.Values, "or"), quote(refused.chosen))
	switch {
	case v.base != nil && !slices.Contains(v.targets, rules.CapturesToWin):
		detail = fmt.Sprintf("%s must be from 1 to the number of goats, %d, not %s", refused.Name, v.goats, refused.chosen)
	case len(refused.Values) == 1:
		detail = fmt.Sprintf("%s is fixed at %s in %s, so it cannot be %s",
			refused.Name, refused.Values[0], v.id, quote(refused.chosen))
	}
	return nil, &RulesError{Option: refused.Name, Detail: detail}
}

// setting is one field of Rules as text, beside what the variant allows there.
type setting struct {
	Option
	chosen string
}

func (s setting) refused() bool { return !slices.Contains(s.Values, s.chosen) }

func (v *Variant) settings(rules Rules) []setting {
	starts, switches := v.tigerChoices()
	startText := func(start TigersStart) string { return string(start) }
	return []setting{
		{Option{
			"captures_to_win", "How many goats the tigers must capture to win.",
			texts(v.targets, strconv.Itoa),
		}, strconv.Itoa(rules.CapturesToWin)},
		{Option{
			"tigers_start", "Whether the tigers start on the board or are placed one a turn.",
			texts(starts, startText),
		}, startText(rules.TigersStart)},
		{Option{
			"compulsory_capture", "Whether the tigers must jump when one of them can.",
			texts(switches, strconv.FormatBool),
		}, strconv.FormatBool(rules.CompulsoryCapture)},
		{Option{
			"multi_jump", "Whether a tiger that has captured may jump on in the same move.",
			texts(switches, strconv.FormatBool),
		}, strconv.FormatBool(rules.MultiJump)},
	}
}

func (v *Variant) tigerChoices() (starts []TigersStart, switches []bool) {
	if v.tigerOptions {
		return []TigersStart{OnBoard, OneAtATime}, []bool{false, true}
	}
	return []TigersStart{OnBoard}, []bool{false}
}

// RuleSets returns every way to play the variant, in the order of its [Variant.Options]: the default is first.
func (v *Variant) RuleSets() []*RuleSet {
	ruleSets := make([]*RuleSet, len(v.ruleSets))
	for i := range ruleSets {
		ruleSets[i] = &v.ruleSets[i]
	}
	return ruleSets
}

// DefaultRuleSet returns the variant with its [Variant.DefaultRules].
func (v *Variant) DefaultRuleSet() *RuleSet { return &v.ruleSets[0] }

// everyRuleSet takes one allocation, since a stored game with a setup derives its variant at each read.
func (v *Variant) everyRuleSet() []RuleSet {
	starts, switches := v.tigerChoices()
	all := make([]RuleSet, 0, len(v.targets)*len(starts)*len(switches)*len(switches))
	for _, target := range v.targets {
		for _, start := range starts {
			for _, compulsory := range switches {
				for _, multiJump := range switches {
					all = append(all, RuleSet{variant: v, board: v.board, rules: Rules{target, start, compulsory, multiJump}})
				}
			}
		}
	}
	return all
}
