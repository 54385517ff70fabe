package tablebase

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

var tablesFolder = flag.String("tables", "", "a folder with all tables, for the proofs that need them")

func realTables(t *testing.T) *Tables {
	if *tablesFolder == "" {
		t.Skip("needs -tables")
	}
	t.Parallel()
	tables, err := Open(*tablesFolder, engine.Variants())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, tables.Close()) })
	return tables
}

func builtIn(t *testing.T, id string) *engine.Variant {
	variant, err := engine.LookupVariant(id)
	require.NoError(t, err)
	return variant
}

func probe(t *testing.T, tables *Tables, game engine.Game) Result {
	result, err := tables.Probe(game)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Boards count once for each class of mirror images, as in Lim and Nievergelt's tables.
func TestBaghChalsMovingPhaseHasTheKnownCounts(t *testing.T) {
	tables, rules := realTables(t), builtIn(t, "bagh-chal").DefaultRuleSet()
	s := tables.games[keyOf(rules)]
	// By goats captured, then by the side to move (goats, tigers): its wins, draws and losses.
	for captured, want := range [][2][3]int{
		{{30_609, 2_812, 60}, {146, 9_468, 23_867}},
		{{252_381, 80_706, 88}, {6_452, 197_537, 129_186}},
		{{882_523, 1_199_231, 23_941}, {465_721, 1_353_969, 286_005}},
		{{1_315_111, 6_226_358, 1_928_496}, {6_260_219, 2_918_104, 291_642}},
		{{913_153, 8_045_787, 23_229_230}, {30_469_634, 1_569_409, 149_127}},
	} {
		var got [2][3]int
		s.eachBoard(s.goats-captured, func(tigers, goats engine.Set) {
			for turn := range engine.Side(2) {
				switch result := probe(t, tables, rules.NewGame(position(t, rules, tigers, goats, captured, turn))); {
				case result.Draw:
					got[turn][1]++
				case result.Winner == turn:
					got[turn][0]++
				default:
					got[turn][2]++
				}
			}
		})
		assert.Equal(t, want, got, "%d captured", captured)
	}
}

// eachBoard visits one of each class of mirror images among the boards with so many goats.
func (s *space) eachBoard(count int, visit func(tigers, goats engine.Set)) {
	for _, h := range s.homes {
		pointOf := make([]engine.Point, s.slots)
		for point := range s.free(h.tigers).All() {
			pointOf[h.slot[point]] = point
		}
		var keepTigers [][]engine.Point
		for _, symmetry := range s.symmetries[1:] {
			if image(h.tigers, symmetry) == h.tigers {
				keepTigers = append(keepTigers, symmetry)
			}
		}
		for slots := engine.Set(1)<<count - 1; slots < 1<<s.slots; slots = nextOfSameSize(slots) {
			goats, least := image(slots, pointOf), true
			for _, symmetry := range keepTigers {
				least = least && image(goats, symmetry) >= goats
			}
			if least {
				visit(h.tigers, goats)
			}
		}
	}
}

func TestPuliMekaAgreesWithAnIndependentSolver(t *testing.T) {
	tables, variant := realTables(t), builtIn(t, "puli-meka")
	for name, count := range map[string]int{"values": 400, "options": 600} {
		file, err := os.ReadFile("testdata/puli-meka-" + name + ".tsv")
		require.NoError(t, err)
		lines := strings.Split(strings.TrimSpace(string(file)), "\n")
		require.Len(t, lines, count)
		for _, line := range lines {
			choice, fields := variant.DefaultRules(), strings.Split(line, "\t")
			if name == "options" {
				_, err := fmt.Sscan(line, &choice.CapturesToWin, &choice.CompulsoryCapture)
				require.NoError(t, err)
				fields = fields[2:]
			}
			rules, err := variant.With(choice)
			require.NoError(t, err)
			p, err := rules.ParsePosition(fields[0])
			require.NoError(t, err)
			assert.Equal(t, fields[1], probe(t, tables, rules.NewGame(p)).String(), line)
		}
	}
}

func TestEveryRuleSetAgreesWithItsSuccessors(t *testing.T) {
	tables := realTables(t)
	tables.cache.Resize(200_000) // or else most of the time goes into unpacking the same blocks again
	for i, rules := range ruleSets(engine.Variants()) {
		t.Run(fmt.Sprint(rules.Variant().ID(), rules.Rules()), func(t *testing.T) {
			t.Parallel()
			checkAgainstSuccessors(t, tables, rules, 100_000, uint64(i))
		})
	}
}

func TestDistancesOnASmallBoardAgreeWithTheirSuccessors(t *testing.T) {
	t.Parallel()
	variant := grid(t, 4, 4, "a1 d4", 12, 3, 12, withOptions)
	tables, _ := solve(t, variant)
	for i, rules := range variant.RuleSets() {
		checkAgainstSuccessors(t, tables, rules, 2000, uint64(i))
	}
}

// checkAgainstSuccessors holds the value and the distance of random positions against the engine's own moves.
func checkAgainstSuccessors(t *testing.T, tables *Tables, rules *engine.RuleSet, count int, seed uint64) {
	random := rand.New(rand.NewPCG(1, seed))
	var games []engine.Game
	for len(games) < count {
		if game := randomGame(t, rules, random); len(game.LegalMoves()) > 0 {
			games = append(games, game)
		}
	}
	// Each is drawn on its own. In this order, neighbours share blocks of the tables.
	order := func(game engine.Game) uint64 {
		p := game.Position()
		return uint64(p.GoatsCaptured())<<32 | uint64(p.Tigers())
	}
	slices.SortFunc(games, func(a, b engine.Game) int { return cmp.Compare(order(a), order(b)) })
	for _, game := range games {
		if got, best := probe(t, tables, game), bestSuccessor(t, tables, game); got != best {
			require.Failf(t, "wrong result", "%s after %d quiet moves is %#v, but its best move gives %#v",
				rules.FormatPosition(game.Position()), game.MovesWithoutCapture(), got, best)
		}
	}
}

func bestSuccessor(t *testing.T, tables *Tables, game engine.Game) (best Result) {
	p := game.Position()
	for i, move := range game.LegalMoves() {
		next, err := game.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		result := probe(t, tables, next)
		if result.Plies++; result.Draw || p.GoatsInHand()+p.TigersInHand() > 0 {
			result.Plies = 0
		} else if move.Captured() != 0 {
			result.Plies = 1
		}
		if gain := result.worthToGoats() - best.worthToGoats(); i == 0 || (p.Turn() == engine.Goats) == (gain > 0) {
			best = result
		}
	}
	return best
}

// randomGame has all goats placed half of the time, and then any no-capture count. Where tigers may be in hand, a quarter has some.
func randomGame(t *testing.T, rules *engine.RuleSet, random *rand.Rand) engine.Game {
	variant := rules.Variant()
	onBoard, captured := variant.Tigers(), random.IntN(rules.Rules().CapturesToWin)
	if rules.Rules().TigersStart == engine.OneAtATime && random.IntN(4) == 0 {
		onBoard, captured = random.IntN(onBoard), 0
	}
	placed := variant.Goats() - captured
	if random.IntN(2) == 0 {
		placed = random.IntN(placed)
	}
	var tigers, goats engine.Set
	for i, point := range random.Perm(variant.Board().Size())[:onBoard+placed] {
		if i < onBoard {
			tigers |= 1 << point
		} else {
			goats |= 1 << point
		}
	}
	return after(rules, position(t, rules, tigers, goats, captured, engine.Side(random.IntN(2))), random.IntN(max(variant.NoCaptureLimit(), 1)))
}
