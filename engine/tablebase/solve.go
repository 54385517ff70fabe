package tablebase

import (
	"context"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"

	"github.com/tigergoat/tigergoat/engine"
)

// Solve writes a rule set's tables into a folder, on all cores, for each way in which the tigers may start.
// It goes on from the last stage that an earlier call finished. Progress is called from one goroutine, and not if all is there.
func Solve(ctx context.Context, rules *engine.RuleSet, folder string, progress func(done, total int)) error {
	g, err := newGame(rules, folder)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	solved := g.solvedDownTo(rules)
	if solved == 0 {
		for tigers := range g.openings {
			if !g.opening(tigers).sound() {
				return nil // a checkpoint is then that of an interrupted solve for tigers in hand
			}
		}
		return g.removeCheckpoints(0)
	}
	v := newSolver(g, runtime.GOMAXPROCS(0))
	if solved < g.target {
		if err := v.resume(solved); err != nil {
			return err
		}
	}
	done, total := g.steps(solved), g.steps(0)
	for captured := solved - 1; captured >= 0; captured-- {
		progress(done, total)
		if err := v.solveStage(ctx, captured, func() { done++; progress(done, total) }); err != nil {
			return err
		}
		if err := v.save(ctx, captured); err != nil {
			return err
		}
	}
	return nil
}

// steps counts the layers in the stages with so many captures or more.
func (g *game) steps(captured int) (layers int) {
	for ; captured < g.target; captured++ {
		layers += int(goals) * (g.goats - captured + 1)
	}
	return layers
}

// solvedDownTo returns the fewest captures from which sound files let the work go on.
func (g *game) solvedDownTo(rules *engine.RuleSet) int {
	openingDone := rules == g.rules || !slices.ContainsFunc(g.ownParts(rules), func(p part) bool { return !p.sound() })
	resumable := g.target
	for captured := g.target - 1; captured >= 0 && g.table(captured).sound(); captured-- {
		if (captured == 0 && openingDone) || g.checkpoint(captured).sound() {
			resumable = captured
		}
	}
	return resumable
}

// save writes a stage's table after all else, and then removes the checkpoint before last, so any moment is safe to stop at.
func (v *solver) save(ctx context.Context, captured int) (err error) {
	if captured == 0 {
		err = v.solveOpening(ctx)
	} else {
		err = v.write(ctx, v.checkpoint(captured), func(h int) (blocks [][]byte) {
			for tiger := range v.landings() {
				blocks = append(blocks, cubeBlocks(v.landed[toWin][v.landing(h, tiger)], v.landed[notToLose][v.landing(h, tiger)])...)
			}
			return blocks
		})
	}
	if err != nil {
		return err
	}
	moving := newLayer(v.slots, v.goats-captured, v.goats-captured)
	err = v.write(ctx, v.table(captured), func(h int) [][]byte {
		for g := range goals {
			moving.copy(v.tigers[g][h], v.none) // the verdicts say it all
		}
		return slices.AppendSeq(cubeBlocks(v.tigers[toWin][h], v.tigers[notToLose][h]), slices.Chunk(v.verdicts[h], blockBytes))
	})
	if err != nil {
		return err
	}
	return v.removeCheckpoints(captured)
}

// underWay reports whether a solve has begun and not ended.
func (g *game) underWay() bool {
	for captured := 1; captured < g.target; captured++ {
		if _, err := os.Stat(g.checkpoint(captured).path); err == nil {
			return true
		}
	}
	return false
}

func (g *game) removeCheckpoints(except int) error {
	for captured := 1; captured < g.target; captured++ {
		if captured == except {
			continue
		}
		if err := os.Remove(g.checkpoint(captured).path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (v *solver) resume(captured int) error {
	file, err := v.checkpoint(captured).open(false)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	for h := range v.homes {
		for i := range file.perHome {
			block, err := file.block(h, i)
			if err != nil {
				return err
			}
			for g := range goals {
				plane, landed := block[int(g)*len(block)/2:], v.landed[g][v.landing(h, i/v.cubeBlocks())]
				for word := range len(block) / 16 {
					landed[i%v.cubeBlocks()*blockWords+word] = binary.LittleEndian.Uint64(plane[8*word:])
				}
			}
		}
	}
	return nil
}
