package search

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/tablebase"
)

var (
	tablesFolder = flag.String("tables", "", "a folder of tables, for TestFitWeights and TestGatherLessons")
	fitSamples   = flag.Int("samples", 0, "positions a rule set in those tests, which 0 skips")
)

// example is a position's features and its value.
type example struct {
	features features
	shares   [terms]float64
	// reached says whether the tigers win, and whether they at least draw.
	reached [2]bool
}

// examples strays from seeded games by a few careless moves, as a search does on the way to its leaves.
func examples(t *testing.T, tables *tablebase.Tables, ruleSet *engine.RuleSet) (all []example) {
	s, e, random := New(), newEvaluator(ruleSet), seeded(0)
	levels := []Level{Easy, Medium, Hard}
	for seed := 0; len(all) < *fitSamples; seed++ {
		states := playGame(t, s, ruleSet, [2]Level{levels[seed%3], levels[seed/3%3]}, 1000, seed)
		// The shuffling of long endings would crowd out the rest.
		for _, game := range states[:min(len(states), 5*e.goats)] {
			for range 4 {
				moves := game.LegalMoves()
				if len(moves) == 0 {
					break
				}
				move := moves[random.IntN(len(moves))]
				if moves[0].Captured() != 0 {
					move = moves[0]
				}
				game, _ = game.Play(move)
				p := game.Position()
				var m measures
				if e.measure(p, &m); m.danger.prey != 0 && p.Turn() == engine.Tigers || e.hasLost(p) {
					continue
				}
				x := example{features: m.features}
				result, err := tables.Probe(ruleSet.NewGame(p))
				require.NoError(t, err)
				won := !result.Draw && result.Winner == engine.Tigers
				x.reached = [2]bool{won, won || result.Draw}
				for term, share := range blend(p.GoatsInHand(), p.GoatsCaptured(), e.goats) {
					x.shares[term] = float64(share) / float64(e.goats)
				}
				all = append(all, x)
			}
		}
	}
	return all
}

// fit is an ordinal logistic regression, by Adam. The last row is half the width of the band of draws.
func fit(all []example) (w [featureCount + 1][terms]float64) {
	const steps, batch, smoothing = 12_000, 500, 3e-4
	var mean, square [featureCount + 1][terms]float64
	random := seeded(0)
	for step := range steps {
		var gradient [featureCount + 1][terms]float64
		for range batch {
			x := &all[random.IntN(len(all))]
			var score, band float64
			for term, share := range x.shares {
				band += share * w[featureCount][term]
				for i, f := range &x.features {
					score += share * w[i][term] * float64(f)
				}
			}
			win, hold := miss(score-band, x.reached[0]), miss(score+band, x.reached[1])
			for term, share := range x.shares {
				gradient[featureCount][term] += share * (hold - win)
				for i, f := range &x.features {
					gradient[i][term] += share * (win + hold) * float64(f)
				}
			}
		}
		rate := 0.03 * (1 - float64(step)/steps)
		for i := range w {
			for term := range terms {
				g := gradient[i][term] / batch
				if term < phases && i != always && i != featureCount {
					// A phase that says little about a feature takes after the others.
					g += smoothing * (phases*w[i][term] - w[i][0] - w[i][1] - w[i][2])
				}
				mean[i][term] += 0.1 * (g - mean[i][term])
				square[i][term] += 0.01 * (g*g - square[i][term])
				w[i][term] -= rate * mean[i][term] / (math.Sqrt(square[i][term]) + 1e-9)
			}
		}
	}
	return w
}

// captureWorth is what the first capture adds to the score, on average.
func captureWorth(all []example, w *[featureCount + 1][terms]float64) (sum float64) {
	for _, x := range all {
		x.features[capturedGoats], x.features[anyCapture] = 1, 1
		for i, f := range x.features {
			sum += w[i][phases] * float64(f)
		}
		for phase := range phases {
			sum += x.shares[phase] * (w[capturedGoats][phase] + w[anyCapture][phase])
		}
	}
	return sum / float64(len(all))
}

func miss(logOdds float64, happened bool) float64 {
	chance := 1 / (1 + math.Exp(-logOdds))
	if happened {
		return chance - 1
	}
	return chance
}

func openTables(t *testing.T) *tablebase.Tables {
	if *tablesFolder == "" || *fitSamples == 0 {
		t.Skip("needs -tables and -samples")
	}
	tables, err := tablebase.Open(*tablesFolder, engine.Variants())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, tables.Close()) })
	return tables
}

// TestFitWeights writes each variant's weights. The games are played with the present ones, so each round differs a little.
func TestFitWeights(t *testing.T) {
	tables := openTables(t)
	for _, variant := range engine.Variants() {
		t.Run(variant.ID(), func(t *testing.T) {
			all := examples(t, tables, variant.DefaultRuleSet())
			w := fit(all)
			worth := captureWorth(all, &w)
			require.Positive(t, worth, "a capture must favour the tigers")
			scale := goatWorth * weightsPerPoint / worth
			var rounded weights
			for i := range rounded {
				for term := range terms {
					rounded[i][term] = int(math.Round(scale * w[i][term]))
				}
			}
			data, err := json.Marshal(rounded)
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(weightsFile(variant), data, 0o644))
		})
	}
}
