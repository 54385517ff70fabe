package engine_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
)

var (
	naiveRows   = []string{"c0", "a1 b1 c1 d1 e1 f1", "a2 b2 c2 d2 e2 f2", "a3 b3 c3 d3 e3 f3", "b4 c4 d4 e4"}
	naivePoints = strings.Fields(strings.Join(naiveRows, " "))
	// naiveRays has, for each point, what lies ahead of it in every direction.
	naiveRays = func() map[string][][]string {
		rays := map[string][][]string{}
		for _, text := range append([]string{"a1 a2 a3", "f1 f2 f3", "c0 b1 b2 b3 b4", "c0 c1 c2 c3 c4", "c0 d1 d2 d3 d4", "c0 e1 e2 e3 e4"}, naiveRows...) {
			back := strings.Fields(text)
			slices.Reverse(back)
			for _, line := range [][]string{strings.Fields(text), back} {
				for i := range len(line) - 1 {
					rays[line[i]] = append(rays[line[i]], line[i+1:])
				}
			}
		}
		return rays
	}()
)

// naive is Puli Meka as the written rules have it, on names and maps. It shares no code or data with the engine.
type naive struct {
	rules    engine.Rules
	board    map[string]string // "T" or "G"
	inHand   map[string]int
	turn     string
	captured int
	quiet    int
	seen     map[string]int
}

func newNaive(setup engine.Setup, rules engine.Rules) *naive {
	n := &naive{rules: rules, board: map[string]string{}, inHand: map[string]int{"G": setup.Goats}, turn: "G", seen: map[string]int{}}
	for _, point := range setup.Tigers {
		if rules.TigersStart == engine.OneAtATime {
			n.inHand["T"]++
		} else {
			n.board[point] = "T"
		}
	}
	return n
}

func (n *naive) String() string {
	rows := strings.Join(naiveRows, " / ")
	var text strings.Builder
	for word := range strings.FieldsSeq(rows) {
		switch {
		case word == "/":
			text.WriteString(word)
		case n.board[word] == "":
			text.WriteString("X")
		default:
			text.WriteString(n.board[word])
		}
	}
	return fmt.Sprintf("%s %s @%d c%d", &text, strings.ToLower(n.turn), n.inHand["G"], n.captured)
}

// moves returns each move's text with the board that it leads to.
func (n *naive) moves() map[string]map[string]string {
	quiet, jumps := map[string]map[string]string{}, map[string]map[string]string{}
	for _, from := range naivePoints {
		if n.inHand[n.turn] > 0 && n.board[from] == "" {
			quiet[from] = moved(n.board, n.turn, from)
		}
		if n.inHand[n.turn] > 0 || n.board[from] != n.turn {
			continue
		}
		for _, ray := range naiveRays[from] {
			if n.board[ray[0]] == "" {
				quiet[from+"-"+ray[0]] = moved(n.board, n.turn, ray[0], from)
			}
		}
		if n.turn == "T" {
			n.jump(jumps, n.board, from, n.captured)
		}
	}
	if len(jumps) == 0 || !n.rules.CompulsoryCapture {
		maps.Copy(jumps, quiet)
	}
	return jumps
}

func (n *naive) jump(found map[string]map[string]string, board map[string]string, path string, captured int) (jumped bool) {
	from := path[len(path)-2:]
	for _, ray := range naiveRays[from] {
		if len(ray) < 2 || board[ray[0]] != "G" || board[ray[1]] != "" {
			continue
		}
		longer, after := path+"x"+ray[1], moved(board, "T", ray[1], from, ray[0])
		canGoOn := n.rules.MultiJump && captured+1 < n.rules.CapturesToWin && n.jump(found, after, longer, captured+1)
		if !canGoOn || !n.rules.CompulsoryCapture {
			found[longer] = after
		}
		jumped = true
	}
	return jumped
}

func moved(board map[string]string, piece, to string, emptied ...string) map[string]string {
	after := maps.Clone(board)
	for _, point := range emptied {
		delete(after, point)
	}
	after[to] = piece
	return after
}

func (n *naive) play(move string, after map[string]string) {
	placing := n.inHand["G"]+n.inHand["T"] > 0
	if len(move) == 2 {
		n.inHand[n.turn]--
	}
	n.captured += strings.Count(move, "x")
	if n.quiet++; placing || strings.Contains(move, "x") {
		n.quiet = 0
	}
	n.board, n.turn = after, map[string]string{"G": "T", "T": "G"}[n.turn]
	n.seen[n.String()]++
}

func (n *naive) ending(stuck bool) engine.Reason {
	switch {
	case n.captured == n.rules.CapturesToWin:
		return "captures"
	case stuck && n.turn == "T":
		return "tigers-trapped"
	case stuck:
		return "goats-blocked"
	case n.seen[n.String()] == 3:
		return "repetition"
	case n.quiet == 50:
		return "no-capture"
	}
	return ""
}

func randomHouseRules(random *rand.Rand) (engine.Setup, engine.Rules) {
	var setup engine.Setup
	for _, i := range random.Perm(len(naivePoints))[:1+random.IntN(4)] {
		setup.Tigers = append(setup.Tigers, naivePoints[i])
	}
	most := len(naivePoints) - 1 - len(setup.Tigers)
	setup.Goats = []int{3, most, 3 + random.IntN(most-2), 3 + random.IntN(most-2)}[random.IntN(4)]
	return setup, engine.Rules{
		CapturesToWin:     []int{setup.Goats, 1 + random.IntN(setup.Goats)}[random.IntN(2)],
		TigersStart:       []engine.TigersStart{engine.OnBoard, engine.OneAtATime}[random.IntN(2)],
		CompulsoryCapture: random.IntN(2) == 0, MultiJump: random.IntN(2) == 0,
	}
}

func TestTheEngineAgreesWithANaiveOneOverRandomSetups(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(17, 1))
	endings, longestChain := map[engine.Reason]int{}, 0
	for range 150 {
		setup, rules := randomHouseRules(random)
		rs := must(must(puliMeka.Variant().WithSetup(setup)).With(rules))
		g, n := rs.NewGame(rs.Start()), newNaive(setup, rules)
		for {
			require.Equal(t, n.String(), rs.FormatPosition(g.Position()), "%v %v", setup, rules)
			require.Equal(t, g.Position(), must(rs.ParsePosition(n.String())))
			boards := n.moves()
			outcome, over := g.Outcome()
			require.Equal(t, n.ending(len(boards) == 0), outcome.Reason, "%v %v %v", setup, rules, n)
			if over {
				endings[outcome.Reason]++
				break
			}
			moves := slices.Sorted(maps.Keys(boards))
			require.Equal(t, moves, legalMoves(g), "%v %v %v", setup, rules, n)
			move := moves[random.IntN(len(moves))]
			longestChain = max(longestChain, strings.Count(move, "x"))
			g = play(t, g, move)
			n.play(move, boards[move])
		}
	}
	assert.Len(t, endings, 5, "every ending should occur: %v", endings)
	assert.GreaterOrEqual(t, longestChain, 4)
}
