package puzzle

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// mined is the output of `tigergoat mine`.
//
//go:embed puzzles.tsv
var mined string

// The lengths of a daily puzzle: more than a glance, less than an evening.
const shortestDaily, longestDaily = 2, 5

type collection struct {
	all   []*Puzzle
	place map[string]int       // in all, by id
	daily map[string][]*Puzzle // by variant
}

// load panics on a broken file, which is compiled in and so can't get past any test.
var load = sync.OnceValue(func() collection {
	all, err := Parse(mined)
	if err != nil {
		panic(err)
	}
	slices.SortFunc(all, Compare)
	c := collection{all: all, place: map[string]int{}, daily: map[string][]*Puzzle{}}
	for i, p := range all {
		c.place[p.ID] = i
		if variant := p.Rules.Variant().ID(); shortestDaily <= p.WinIn() && p.WinIn() <= longestDaily {
			c.daily[variant] = append(c.daily[variant], p)
		}
	}
	for _, puzzles := range c.daily {
		slices.SortFunc(puzzles, func(a, b *Puzzle) int { return strings.Compare(a.ID, b.ID) }) // as good as shuffled
	}
	return c
})

// All returns every puzzle, easiest first. They are shared, and must not be changed.
func All() []*Puzzle { return load().all }

// From returns the end of [All] that begins with the puzzle of this id, or nothing if there is none.
func From(id string) []*Puzzle {
	if i, known := load().place[strings.ToLower(id)]; known {
		return All()[i:]
	}
	return nil
}

// Find returns the puzzle that has an id.
func Find(id string) (*Puzzle, error) {
	if from := From(id); len(from) > 0 {
		return from[0], nil
	}
	return nil, cause.NoSuchPuzzle.New("no puzzle has the id %.40q; check that you copied all of it", id)
}

// After returns the puzzle of the same game that follows one of [All], or nil if that is the last.
func After(p *Puzzle) *Puzzle {
	for _, later := range From(p.ID)[1:] {
		if later.Rules == p.Rules {
			return later
		}
	}
	return nil
}

// Daily returns a variant's puzzle for the day in UTC that holds now. With no variant's id, the games take turns.
func Daily(variant string, now time.Time) *Puzzle {
	day := uint64(now.Unix()) / (24 * 60 * 60)
	if variant == "" {
		variants := engine.Variants()
		variant = variants[day%uint64(len(variants))].ID()
	}
	puzzles := load().daily[variant]
	// With an even cycle, a game that has every other day would never reach half of its puzzles.
	cycle := len(puzzles) - 1 + len(puzzles)%2
	return puzzles[day%uint64(cycle)]
}
