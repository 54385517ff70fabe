package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/engine/search"
)

// A mover chooses moves, one at a time, in any game.
type mover interface {
	// choose returns one of the game's legal moves.
	choose(ctx context.Context, t turn) (string, error)
	close()
}

// turn asks a mover for a move.
type turn struct {
	game    *client.Game
	earlier []string      // the positions that the bridge saw before this one, oldest first
	share   time.Duration // what the clock can spare for this move
	limit   time.Duration // when to give up on an answer
}

// builtIn is the server's own computer, run in this process.
type builtIn struct {
	level    search.Level
	searcher *search.Searcher
	random   *rand.Rand
}

func newBuiltIn(level search.Level) *builtIn {
	return &builtIn{level: level, searcher: search.New(), random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
}

func (b *builtIn) choose(ctx context.Context, t turn) (string, error) {
	rules, position, err := t.game.Board()
	if err != nil {
		return "", err
	}
	// Only positions since the last placing or capture can come again.
	var keys []uint64
	for _, text := range t.earlier {
		p, err := rules.ParsePosition(text)
		if err == nil && p.GoatsInHand()+p.TigersInHand() == 0 && p.GoatsCaptured() == position.GoatsCaptured() {
			keys = append(keys, p.Key())
		}
	}
	ctx, cancel := context.WithTimeout(ctx, min(t.limit, t.share/3))
	defer cancel()
	move, _ := b.searcher.Choose(ctx, rules.Resume(position, keys), b.level, math.MaxInt32, b.random)
	return rules.FormatMove(move), nil
}

func (*builtIn) close() {}
