package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/engine"
)

// perft counts the lines of play of a given length. The moves of the last ply are
// generated in full but not played ("bulk counting"). Each ply keeps its moves in
// the room left behind those of the ply before.
func perft(rs *engine.RuleSet, p engine.Position, depth int, room []engine.Move) int {
	moves := rs.AppendMoves(room, p)
	if depth == 1 {
		return len(moves)
	}
	leaves := 0
	for _, m := range moves {
		leaves += perft(rs, p.After(m), depth-1, moves[len(moves):])
	}
	return leaves
}

func perftRoom() []engine.Move { return make([]engine.Move, 0, 512) }

func TestPerft(t *testing.T) {
	for _, v := range readVectors(t, "perft.jsonl") {
		t.Run(fmt.Sprint(v.Variant, v.Rules), func(t *testing.T) {
			t.Parallel()
			want := v.Leaves
			if raceDetector || testing.CoverMode() != "" || testing.Short() {
				want = want[:5] // instrumented code is too slow for the deeper counts
			}
			rs := v.ruleSet()
			for i, leaves := range want {
				assert.Equal(t, leaves, perft(rs, rs.Start(), i+1, perftRoom()), "depth %d", i+1)
			}
		})
	}
}

func TestMoveGenerationAllocatesNothing(t *testing.T) {
	room := perftRoom()
	for _, v := range readVectors(t, "positions.jsonl") {
		rs := v.ruleSet()
		p := gameAt(t, rs, v.Position).Position()
		assert.Zero(t, testing.AllocsPerRun(5, func() { perft(rs, p, 3, room) }), v.Name)
	}
}

func BenchmarkPerft(b *testing.B) {
	const depth = 7
	for _, rs := range []*engine.RuleSet{baghChal, puliMeka} {
		b.Run(rs.Variant().ID(), func(b *testing.B) {
			b.ReportAllocs()
			room, leaves := perftRoom(), 0
			for b.Loop() {
				leaves += perft(rs, rs.Start(), depth, room)
			}
			b.ReportMetric(float64(leaves)/b.Elapsed().Seconds(), "leaves/s")
		})
	}
}
