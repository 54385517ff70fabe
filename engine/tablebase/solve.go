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

// Solve writes a variant's tables into a folder, for its default rules, on all cores.
// It goes on from the last stage that an earlier call finished. Progress is called from one goroutine.
func Solve(ctx context.Context, variant *engine.Variant, folder string, progress func(done, total int)) error {
	s, err := newSpace(variant)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	solved := s.solvedDownTo(folder)
	if solved == 0 {
		return s.removeCheckpoints(folder, 0)
	}
	v := newSolver(s, runtime.GOMAXPROCS(0))
	if solved < s.target {
		if err := v.resume(folder, solved); err != nil {
			return err
		}
	}
	done, total := s.steps(solved), s.steps(0)
	for captured := solved - 1; captured >= 0; captured-- {
		progress(done, total)
		if err := v.solveStage(ctx, captured, func() { done++; progress(done, total) }); err != nil {
			return err
		}
		if err := v.save(ctx, folder, captured); err != nil {
			return err
		}
	}
	return nil
}

// steps counts the layers in the stages with so many captures or more.
func (s *space) steps(captured int) (layers int) {
	for ; captured < s.target; captured++ {
		layers += int(goals) * (s.goats - captured + 1)
	}
	return layers
}

// solvedDownTo returns the fewest captures from which sound files let the work go on.
func (s *space) solvedDownTo(folder string) int {
	sound := func(kind fileKind, captured int) bool {
		file, err := s.openFile(folder, kind, captured)
		return err == nil && file.Close() == nil
	}
	resumable := s.target
	for captured := s.target - 1; captured >= 0 && sound(tableFile, captured); captured-- {
		if captured == 0 || sound(checkpointFile, captured) {
			resumable = captured
		}
	}
	return resumable
}

// save writes the checkpoint before the table, and removes the one before last, so any moment is safe to stop at.
func (v *solver) save(ctx context.Context, folder string, captured int) error {
	if captured > 0 {
		err := v.writeFile(ctx, folder, checkpointFile, captured, func(h int) [][]byte {
			return cubeBlocks(v.stopped[toWin][h], v.stopped[notToLose][h])
		})
		if err != nil {
			return err
		}
	}
	moving := newLayer(v.slots, v.goats-captured)
	err := v.writeFile(ctx, folder, tableFile, captured, func(h int) [][]byte {
		for g := range goals {
			moving.copy(v.tigers[g][h], v.none) // the verdicts say it all
		}
		return slices.AppendSeq(cubeBlocks(v.tigers[toWin][h], v.tigers[notToLose][h]), slices.Chunk(v.verdicts[h], blockBytes))
	})
	if err != nil {
		return err
	}
	return v.removeCheckpoints(folder, captured)
}

func (s *space) removeCheckpoints(folder string, except int) error {
	for captured := 1; captured < s.target; captured++ {
		if captured == except {
			continue
		}
		if err := os.Remove(s.path(folder, checkpointFile, captured)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (v *solver) resume(folder string, captured int) error {
	file, err := v.openFile(folder, checkpointFile, captured)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	for h := range v.homes {
		for i := range v.cubeBlocks() {
			block, err := file.block(h, i)
			if err != nil {
				return err
			}
			for g := range goals {
				plane := block[int(g)*len(block)/2:]
				for word := range len(block) / 16 {
					v.stopped[g][h][i*blockWords+word] = binary.LittleEndian.Uint64(plane[8*word:])
				}
			}
		}
	}
	return nil
}

// cubeBlocks cuts two cubes into blocks, each with a stretch of the first and then the same stretch of the second.
func cubeBlocks(first, second cube) (blocks [][]byte) {
	for start := 0; start < len(first); start += blockWords {
		end := min(start+blockWords, len(first))
		block := make([]byte, 0, blockBytes)
		for _, word := range slices.Concat(first[start:end], second[start:end]) {
			block = binary.LittleEndian.AppendUint64(block, word)
		}
		blocks = append(blocks, block)
	}
	return blocks
}
