package tablebase

import (
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

var tablesFolder = flag.String("tables", "", "a folder with both games' tables, for the proofs that need them")

func realTables(t *testing.T, id string) (*Tables, *engine.RuleSet) {
	if *tablesFolder == "" {
		t.Skip("needs -tables")
	}
	t.Parallel()
	variant, err := engine.LookupVariant(id)
	require.NoError(t, err)
	tables, err := Open(*tablesFolder, engine.Variants())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, tables.Close()) })
	return tables, defaultRules(variant)
}

func probe(t *testing.T, tables *Tables, game engine.Game) Result {
	result, err := tables.Probe(game)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestBothGamesAreDraws(t *testing.T) {
	for _, variant := range engine.Variants() {
		t.Run(variant.ID(), func(t *testing.T) {
			tables, rules := realTables(t, variant.ID())
			start := rules.NewGame(rules.Start())
			assert.True(t, probe(t, tables, start).Draw)
			byValue := map[string][]string{}
			for _, move := range start.LegalMoves() {
				value := probe(t, tables, rules.NewGame(start.Position().After(move))).String()
				byValue[value] = append(byValue[value], rules.FormatMove(move))
			}
			assert.Len(t, byValue["draw"], len(start.LegalMoves()), byValue)
		})
	}
}

// Boards count once for each class of mirror images, as in Lim and Nievergelt's tables.
func TestBaghChalsMovingPhaseHasTheKnownCounts(t *testing.T) {
	tables, rules := realTables(t, "bagh-chal")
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
	tables, rules := realTables(t, "puli-meka")
	file, err := os.ReadFile("testdata/puli-meka-values.tsv")
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(string(file)), "\n")
	require.Len(t, lines, 400)
	for _, line := range lines {
		text, want, _ := strings.Cut(line, "\t")
		p, err := rules.ParsePosition(text)
		require.NoError(t, err)
		assert.Equal(t, want, probe(t, tables, rules.NewGame(p)).String(), text)
	}
}

func TestAMillionPositionsAgreeWithTheirSuccessors(t *testing.T) {
	for _, variant := range engine.Variants() {
		t.Run(variant.ID(), func(t *testing.T) {
			tables, rules := realTables(t, variant.ID())
			checkAgainstSuccessors(t, tables, rules, 1_000_000)
		})
	}
}

func TestDistancesOnASmallBoardAgreeWithTheirSuccessors(t *testing.T) {
	t.Parallel()
	variant := grid(t, 4, 4, "a1 d4", 12, 3, 12)
	tables, _ := solve(t, variant)
	checkAgainstSuccessors(t, tables, defaultRules(variant), 20_000)
}

// checkAgainstSuccessors holds the value and the distance of random positions against the engine's own moves.
func checkAgainstSuccessors(t *testing.T, tables *Tables, rules *engine.RuleSet, count int) {
	random := rand.New(rand.NewPCG(1, 2))
	var points []int
	var captured int
	for checked := 0; checked < count; {
		// Runs of positions share their tigers and captures, and so their blocks: ten times as quick.
		if variant := rules.Variant(); checked%500 == 0 {
			points, captured = random.Perm(variant.Board().Size()), random.IntN(rules.Rules().CapturesToWin)
		}
		game := randomGame(t, rules, random, points, captured)
		mover, moves := game.Position().Turn(), game.LegalMoves()
		if len(moves) == 0 {
			continue
		}
		var best Result
		for i, move := range moves {
			next, err := game.Play(move)
			require.NoError(t, err)
			result := probe(t, tables, next)
			if result.Plies++; result.Draw || game.Position().GoatsInHand() > 0 {
				result.Plies = 0
			} else if move.Captured() != 0 {
				result.Plies = 1
			}
			gain := result.worthToGoats() - best.worthToGoats()
			if i == 0 || (mover == engine.Goats) == (gain > 0) {
				best = result
			}
		}
		if got := probe(t, tables, game); got != best {
			require.Failf(t, "wrong result", "%s after %d quiet moves is %#v, but its best move gives %#v",
				rules.FormatPosition(game.Position()), game.MovesWithoutCapture(), got, best)
		}
		checked++
	}
}

// randomGame has its tigers on the first points, and goats on any others. It has all goats placed half of the time, and then any no-capture count.
func randomGame(t *testing.T, rules *engine.RuleSet, random *rand.Rand, points []int, captured int) engine.Game {
	variant := rules.Variant()
	free := points[variant.Tigers():]
	random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	placed := variant.Goats() - captured
	if random.IntN(2) == 0 {
		placed = random.IntN(placed)
	}
	var tigers, goats engine.Set
	for i, point := range points[:variant.Tigers()+placed] {
		if i < variant.Tigers() {
			tigers |= 1 << point
		} else {
			goats |= 1 << point
		}
	}
	return after(rules, position(t, rules, tigers, goats, captured, engine.Side(random.IntN(2))), random.IntN(max(variant.NoCaptureLimit(), 1)))
}
