package engine

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Variant is a game: a board, its pieces, and the rules that may be chosen for it.
type Variant struct {
	id, name       string
	aliases        []string
	board          *Board
	tigers         Set
	goats          int
	targets        []int
	noCaptureLimit int
	tigerOptions   bool
	maxTigers      int
	ruleSets       []RuleSet // in the order of RuleSets
	base           *Variant  // nil unless WithSetup made this one
}

var builtIn = []*Variant{mustBuild(baghChal()), mustBuild(puliMeka())}

func mustBuild(def Definition) *Variant {
	v, err := NewVariant(def)
	if err != nil {
		panic(err)
	}
	return v
}

// Variants returns the built-in variants: Bagh-Chal, then Puli Meka.
func Variants() []*Variant { return slices.Clone(builtIn) }

// LookupVariant finds a built-in variant by its ID or an alias, in any letter case,
// with its words apart or together. The error lists the choices.
func LookupVariant(name string) (*Variant, error) {
	if v, known := builtInByName[lettersOf(name)]; known {
		return v, nil
	}
	return nil, fmt.Errorf("there is no variant %s: choose %s", quote(name), list(texts(builtIn, (*Variant).ID), "or"))
}

var builtInByName = func() map[string]*Variant {
	byName := map[string]*Variant{}
	for _, v := range builtIn {
		for _, name := range append(v.Aliases(), v.id) {
			byName[lettersOf(name)] = v
		}
	}
	return byName
}()

// lettersOf drops what may stand between words, and the invisible joiners that Indic keyboards type.
func lettersOf(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'a' && r <= 'z':
			return r
		case r == '-', r == '_', unicode.IsSpace(r), unicode.In(r, unicode.Dash, unicode.Join_Control):
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// ID returns the name for programs, such as "bagh-chal".
func (v *Variant) ID() string { return v.id }

// Name returns the name for people, such as "Bagh-Chal".
func (v *Variant) Name() string { return v.name }

// Aliases returns the variant's other names.
func (v *Variant) Aliases() []string { return slices.Clone(v.aliases) }

// Board returns the board that the variant is played on.
func (v *Variant) Board() *Board { return v.board }

// Tigers returns the number of tigers.
func (v *Variant) Tigers() int { return v.tigers.Len() }

// Goats returns the number of goats at the start.
func (v *Variant) Goats() int { return v.goats }

// NoCaptureLimit returns how many moves without a capture draw the game, counting
// both sides' moves, or 0 if there is no such limit.
func (v *Variant) NoCaptureLimit() int { return v.noCaptureLimit }
