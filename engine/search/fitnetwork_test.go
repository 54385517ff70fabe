package search

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/enginetest"
	"github.com/tigergoat/tigergoat/engine/search/internal/network"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

var (
	lessonsFolder = flag.String("lessons", "", "the folder that TestGatherLessons adds to and TestFitNetwork reads")
	lessonsSeed   = flag.Int("seed", 0, "another seed has TestGatherLessons play other games")
	networkSteps  = flag.Int("steps", 0, "steps a network in TestFitNetwork, which 0 skips")
	networkAnew   = flag.Bool("anew", false, "TestFitNetwork starts from random weights, as it must when the facts have changed")
)

// lesson is a position and its value.
type lesson struct {
	Key uint64
	// RuleSet is an index into the variant's.
	RuleSet uint8
	// Wins says whether the tigers win, and whether the goats do.
	Wins [2]bool
	// Plies is how far the winner is from the next capture or the end.
	Plies uint8
}

// anyCount gives the lesson a no-capture count, if its network is told that, and returns who wins then.
func (l lesson) anyCount(ruleSet *engine.RuleSet, p engine.Position, random *rand.Rand) (quiet int, wins [2]bool) {
	limit := ruleSet.Variant().NoCaptureLimit()
	if !huntsAll(ruleSet) || p.GoatsInHand() > 0 || random.IntN(4) == 0 {
		return 0, l.Wins
	}
	if quiet = random.IntN(limit); quiet+int(l.Plies) > limit {
		return quiet, [2]bool{}
	}
	return quiet, l.Wins
}

// TestGatherLessons writes a file of lessons for each rule set that has tables.
func TestGatherLessons(t *testing.T) {
	tables := openTables(t)
	require.NoError(t, os.MkdirAll(*lessonsFolder, 0o755), "needs -lessons")
	for _, variant := range engine.Variants() {
		for index, ruleSet := range variant.RuleSets() {
			t.Run(enginetest.Name(ruleSet), func(t *testing.T) {
				if !tables.Covers(ruleSet) {
					t.Skip("no tables")
				}
				data, err := binary.Append(nil, binary.LittleEndian, gather(t, tables, ruleSet, index))
				require.NoError(t, err)
				name := fmt.Sprintf("%s,%d.lessons", enginetest.Name(ruleSet), *lessonsSeed)
				require.NoError(t, os.WriteFile(filepath.Join(*lessonsFolder, name), data, 0o644))
			})
		}
	}
}

// gather looks up positions near games among all levels.
func gather(t *testing.T, tables *tablebase.Tables, ruleSet *engine.RuleSet, index int) (all []lesson) {
	const gameNodes = 200
	s, e := New(), newEvaluator(ruleSet)
	e.network = networkFor(ruleSet)
	random, levels := seeded(*lessonsSeed<<8|index), []Level{Easy, Medium, Hard}
	for games := 0; len(all) < *fitSamples; games++ {
		game, players := ruleSet.NewGame(ruleSet.Start()), [2]Level{levels[games%3], levels[games/3%3]}
		// The shuffling of long endings would crowd out the rest.
		for ply := 0; (ply < 4*e.goats || game.MovesWithoutCapture() < 2*e.goats) && len(game.LegalMoves()) > 0; ply++ {
			for _, p := range stray(&e, ruleSet, game.Position(), random) {
				result, err := tables.Probe(ruleSet.NewGame(p))
				require.NoError(t, err)
				wins := func(side engine.Side) bool { return !result.Draw && result.Winner == side }
				all = append(all, lesson{p.Key(), uint8(index), [2]bool{wins(engine.Tigers), wins(engine.Goats)}, uint8(result.Plies)})
			}
			move, _ := s.Choose(t.Context(), game, players[game.Position().Turn()], gameNodes, random)
			game, _ = game.Play(move)
		}
	}
	return all
}

// stray plays on by the best of a few random moves, as a search does on the way to its leaves.
// Of the positions that it tries, it mostly returns those of which the present network is unsure.
func stray(e *evaluator, ruleSet *engine.RuleSet, p engine.Position, random *rand.Rand) (met []engine.Position) {
	const plies, tries = 8, 6
	for range plies {
		from, moves, highest := p, ruleSet.AppendMoves(make([]engine.Move, 0, usualMoves), p), -infinity
		for _, i := range random.Perm(len(moves))[:min(tries, len(moves))] {
			next := from.After(moves[i])
			if e.hasLost(next) {
				return met
			}
			score, doubt := opinion(e, next)
			if random.Float64() < doubt {
				met = append(met, next)
			}
			if score = forSide(from.Turn(), score); score > highest {
				p, highest = next, score
			}
		}
	}
	return met
}

// opinion's doubt is near 1 if the network gives a side an even chance to win, and never quite 0.
func opinion(e *evaluator, p engine.Position) (score int, doubt float64) {
	var m measures
	e.measure(p, &m)
	logOdds, doubt := e.network.Answer(e.describe(p, 0, &m)), 0.04
	for _, x := range logOdds {
		doubt += 1 / math.Cosh(0.7*float64(x)/network.One)
	}
	return withNetwork(e.sum(p, &m)/weightsPerPoint, logOdds), doubt
}

// TestFitNetwork fits each network further, to all lessons of the rule sets that use it.
func TestFitNetwork(t *testing.T) {
	if *networkSteps == 0 {
		t.Skip("needs -lessons and -steps")
	}
	for _, f := range allFitted() {
		for file := range f.networks {
			t.Run(path.Base(file), func(t *testing.T) {
				earlier, err := fittedFiles.ReadFile(file)
				require.NoError(t, err)
				if *networkAnew {
					earlier = nil
				}
				data, err := fitNetwork(t, earlier, f.variant.RuleSets(), readLessons(t, f.variant, file))
				require.NoError(t, err)
				require.NoError(t, os.WriteFile(file, data, 0o644))
			})
		}
	}
}

func fitNetwork(t *testing.T, earlier []byte, ruleSets []*engine.RuleSet, all []lesson) ([]byte, error) {
	var evaluators []evaluator
	for _, ruleSet := range ruleSets {
		evaluators = append(evaluators, newEvaluator(ruleSet))
	}
	random, step := seeded(0), 0
	return network.Fit(earlier, *networkSteps, random, func() (network.Input, [2]bool) {
		if step%len(all) == 0 {
			random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		}
		l := all[step%len(all)]
		step++
		p, err := ruleSets[l.RuleSet].PositionOf(l.Key)
		if err != nil {
			t.Fatal(err)
		}
		var m measures
		evaluators[l.RuleSet].measure(p, &m)
		quiet, wins := l.anyCount(ruleSets[l.RuleSet], p, random)
		return evaluators[l.RuleSet].describe(p, quiet, &m), wins
	})
}

func readLessons(t *testing.T, variant *engine.Variant, forNetwork string) (all []lesson) {
	files, err := filepath.Glob(filepath.Join(*lessonsFolder, variant.ID()+",*.lessons"))
	require.NoError(t, err)
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		lessons := make([]lesson, len(data)/binary.Size(lesson{}))
		_, err = binary.Decode(data, binary.LittleEndian, lessons)
		require.NoError(t, err)
		if networkFile(variant.RuleSets()[lessons[0].RuleSet]) == forNetwork {
			all = append(all, lessons...)
		}
	}
	require.NotEmpty(t, all, "no lessons in -lessons")
	t.Logf("%d lessons", len(all))
	return all
}
