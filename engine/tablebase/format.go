package tablebase

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
)

// A file is a header, compressed blocks, each block's length and a checksum. docs/contributors/solver.md describes it.
const (
	magic         = "tigergoat table\n"
	formatVersion = 1

	blockBytes = 8 << 10
	blockWords = blockBytes / 8 / int(goals) // of each cube
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// fileKind is also the file's extension.
type fileKind string

const (
	tableFile      fileKind = ".table"      // the values with the tigers to move
	checkpointFile fileKind = ".checkpoint" // those after a jump, kept only until the next stage is solved
)

// part describes one of a game's files.
type part struct {
	path           string
	header         []byte
	homes, perHome int // perHome counts blocks
}

// table holds the positions with all tigers on the board and so many goats captured.
func (g *game) table(captured int) part {
	verdictBlocks := (binomial[g.slots][g.goats-captured] + blockBytes - 1) / blockBytes
	return g.part(strconv.Itoa(captured), tableFile, captured, g.space, g.cubeBlocks()+verdictBlocks)
}

func (g *game) checkpoint(captured int) part {
	return g.part(strconv.Itoa(captured), checkpointFile, captured, g.space, g.cubeBlocks()*g.landings())
}

// opening holds the positions with so many tigers on the board and the others in hand.
func (g *game) opening(tigers int) part {
	s := g.openings[tigers]
	return g.part(fmt.Sprint("opening-", tigers), tableFile, tigers-len(g.openings), s, s.cubeBlocks())
}

// part ends the header with a digest of all that the values depend on, which is how a foreign file is known.
// Openings count as the stages below 0.
func (g *game) part(name string, kind fileKind, stage int, s *space, perHome int) part {
	variant, options := g.rules.Variant(), g.options()
	facts := fmt.Append(nil, g.board.Lines(), g.symmetries, variant.Tigers(), g.goats, g.target, variant.NoCaptureLimit(), kind, stage)
	digest := sha256.Sum256(append(facts, strings.Join(options, " ")...))
	return part{
		path:   filepath.Join(g.folder, strings.Join(slices.Concat([]string{variant.ID()}, options, []string{name}), ".")+string(kind)),
		header: append(binary.LittleEndian.AppendUint32([]byte(magic), formatVersion), digest[:]...),
		homes:  len(s.homes), perHome: perHome,
	}
}

// options names the rules that differ from the default.
func (g *game) options() (names []string) {
	rules := g.rules.Rules()
	if g.target != g.rules.Variant().DefaultRules().CapturesToWin {
		names = append(names, fmt.Sprint("target-", g.target))
	}
	if rules.CompulsoryCapture {
		names = append(names, "compulsory")
	}
	if rules.MultiJump {
		names = append(names, "multi-jump")
	}
	return names
}

func (s *space) cubeBlocks() int { return (s.words() + blockWords - 1) / blockWords }

// cubeBlocks cuts a cube for each goal into blocks, each with a stretch of the first and then the same stretch of the second.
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

// A verdict is a byte. 0 is a draw. Below goatsWinNow, it counts the tigers' moves to their next capture or their win.
// From there up, it counts the moves of both sides to the goats' win, or to a capture after which they still win.
const goatsWinNow = 128

func encodeVerdict(g goal, plies int) (verdict byte, fits bool) {
	if g == toWin {
		return byte((plies + 1) / 2), (plies+1)/2 < goatsWinNow
	}
	return byte(goatsWinNow + plies), plies < goatsWinNow
}

func decodeVerdict(verdict byte) Result {
	switch {
	case verdict == 0:
		return Result{Draw: true}
	case verdict < goatsWinNow:
		return Result{Winner: engine.Tigers, Plies: 2*int(verdict) - 1}
	default:
		return Result{Winner: engine.Goats, Plies: int(verdict - goatsWinNow)}
	}
}
