// Package options has the flags with which `play` and `bot` choose the rules of a new game.
package options

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
)

// Flags are the options and the setup. The zero value asks for the default rules.
type Flags struct {
	CapturesToWin     *int    `env:"-" placeholder:"N" suggest:"5,6,7,15" help:"The tigers' target, from 1 to the number of goats (default: 6)."`
	TigersStart       string  `env:"-" placeholder:"HOW" suggest:"on-board,one-at-a-time" help:"on-board (the default), or one-at-a-time on any points."`
	CompulsoryCapture bool    `env:"-" help:"A tiger that can jump must."`
	MultiJump         bool    `env:"-" help:"A tiger may jump on in the same turn."`
	SetupTigers       *string `env:"-" placeholder:"POINTS" help:"Where 1 to 4 tigers start, with commas (default: c0,c1,d1)."`
	SetupGoats        *int    `env:"-" placeholder:"N" help:"How many goats there are, from 3 up (default: 15)."`
}

// flagNames turns the fields that a refusal names into flags.
var flagNames = strings.NewReplacer(
	"setup.tigers", "--setup-tigers", "setup.goats", "--setup-goats", "captures_to_win", "--captures-to-win",
	"tigers_start", "--tigers-start", "compulsory_capture", "--compulsory-capture", "multi_jump", "--multi-jump",
)

// InFlags words a refusal of rules for the command line.
func InFlags(refusal error) error { return errors.New(flagNames.Replace(refusal.Error())) }

// Rulebook applies the flags to a variant. For "", that is the first variant which takes them.
func (f Flags) Rulebook(name string) (client.Rulebook, error) {
	variant, err := f.variant(name)
	if err != nil {
		return client.Rulebook{}, fmt.Errorf("--variant: %w", err)
	}
	rules, err := f.choice(variant).Over(variant, variant.DefaultRules())
	if err != nil {
		return client.Rulebook{}, InFlags(err)
	}
	return client.RulebookOf(rules), nil
}

func (f Flags) variant(name string) (*engine.Variant, error) {
	if name != "" {
		return engine.LookupVariant(name)
	}
	variants := engine.Variants()
	return variants[slices.IndexFunc(variants, func(v *engine.Variant) bool { return f == Flags{} || len(v.Options()) > 0 })], nil
}

func (f Flags) choice(variant *engine.Variant) referee.RulesChoice {
	choice := referee.RulesChoice{CapturesToWin: f.CapturesToWin, CompulsoryCapture: &f.CompulsoryCapture, MultiJump: &f.MultiJump}
	if f.TigersStart != "" {
		choice.TigersStart = new(engine.TigersStart(strings.ToLower(f.TigersStart)))
	}
	// An unusual target alone needs a setup too. One that isn't needed is dropped again.
	if _, open := variant.SetupLimits(); open || f.SetupTigers != nil || f.SetupGoats != nil {
		choice.Setup = &referee.SetupChoice{Goats: f.SetupGoats}
	}
	if f.SetupTigers != nil {
		choice.Setup.Tigers = strings.FieldsFunc(*f.SetupTigers, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	}
	return choice
}
