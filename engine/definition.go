package engine

import (
	"errors"
	"fmt"
	"slices"
)

// Definition describes a variant as data, for [NewVariant].
type Definition struct {
	// ID is the name for programs, such as "bagh-chal". It is required.
	ID string
	// Name is the name for people, such as "Bagh-Chal".
	Name string
	// Aliases are other spellings and names of the game.
	Aliases []string
	// Points lists at most 25 points in reading order.
	Points []PointDefinition
	// Lines gives each line as its points from end to end, such as "a1 b2 c3".
	Lines []string
	// Tigers names the points where the tigers start, such as "a1 e1".
	Tigers string
	// Goats is the number of goats, at most 31. All start in hand.
	Goats int
	// CapturesToWin lists the targets that may be chosen, the default first.
	CapturesToWin []int
	// NoCaptureLimit is how many moves without a capture draw the game; 0 is no limit.
	NoCaptureLimit int
	// TigerOptions opens the other fields of [Rules] to choice: TigersStart,
	// CompulsoryCapture and MultiJump. A [Move] holds 18 jumps, so a higher target
	// is refused if the lines might allow a longer chain. The built-in boards' do not.
	TigerOptions bool
	// MaxTigers opens the variant to a [Setup] with up to so many tigers; 0 fixes the pieces.
	MaxTigers int
}

// PointDefinition describes one point of a [Definition].
type PointDefinition struct {
	// Name is a column letter from a to l and a row digit, such as "c3".
	Name string
	// Aliases are other names of that form which input accepts.
	Aliases []string
	// X and Y place the point in a square from 0 to 1, with Y growing downwards.
	X, Y float64
}

// NewVariant checks a definition and builds its variant. It does not add the
// variant to those that [Variants] and [LookupVariant] know.
func NewVariant(def Definition) (*Variant, error) {
	v, err := buildVariant(def)
	if err != nil {
		return nil, fmt.Errorf("variant %q: %w", def.ID, err)
	}
	return v, nil
}

func buildVariant(def Definition) (*Variant, error) {
	if err := def.check(); err != nil {
		return nil, err
	}
	board, err := newBoard(def.Points, def.Lines)
	if err != nil {
		return nil, err
	}
	tigers, err := board.distinctPoints(def.Tigers)
	if err != nil {
		return nil, fmt.Errorf("tigers: %w", err)
	}
	if len(tigers) == 0 {
		return nil, errors.New("there must be at least one tiger")
	}
	v := &Variant{
		id:             def.ID,
		name:           def.Name,
		aliases:        slices.Clone(def.Aliases),
		board:          board,
		goats:          def.Goats,
		targets:        slices.Clone(def.CapturesToWin),
		noCaptureLimit: def.NoCaptureLimit,
		tigerOptions:   def.TigerOptions,
		maxTigers:      def.MaxTigers,
	}
	if err := v.checkChains(); err != nil {
		return nil, err
	}
	for _, point := range tigers {
		v.tigers |= only(point)
	}
	v.ruleSets = v.everyRuleSet()
	return v, nil
}

func (def Definition) check() error {
	switch {
	case def.ID == "":
		return errors.New("an ID is required")
	case def.Goats < 1 || def.Goats > maxGoats:
		return fmt.Errorf("there must be 1 to %d goats, not %d", maxGoats, def.Goats)
	case len(def.CapturesToWin) == 0:
		return errors.New("a number of captures to win is required")
	case def.NoCaptureLimit < 0:
		return errors.New("the no-capture limit cannot be negative")
	case def.MaxTigers < 0:
		return errors.New("the most tigers of a setup cannot be negative")
	}
	for i, target := range def.CapturesToWin {
		if target < 1 || target > def.Goats {
			return fmt.Errorf("captures to win must be from 1 to %d, not %d", def.Goats, target)
		}
		if slices.Contains(def.CapturesToWin[:i], target) {
			return fmt.Errorf("%d captures to win is listed twice", target)
		}
	}
	return nil
}

// checkChains makes sure that every chain fits a Move. A chain ends at the target, or when the board runs out.
func (v *Variant) checkChains() error {
	highest := slices.Max(v.targets)
	if limits, open := v.SetupLimits(); open {
		highest = max(highest, limits.MaxPieces-1)
	}
	if longest := min(highest, v.board.chainBound()); v.tigerOptions && longest > maxJumps {
		return fmt.Errorf("a chain might have %d jumps, and a move holds %d", longest, maxJumps)
	}
	return nil
}
