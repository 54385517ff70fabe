package tablebase

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/klauspost/compress/zstd"
)

var decoder = sync.OnceValue(func() *zstd.Decoder {
	d, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(1<<20)) // fails only for a bad option
	return d
})

// file is an open part, whose blocks can be read in any order and at the same time.
type file struct {
	*os.File
	part
	offsets []int64 // of each home's first block, and of the blocks' lengths
}

var errDamaged = errors.New("is damaged or cut short")

// open checks a file's header and size, and if asked reads all of it for its checksum. Its error names the file.
func (p part) open(whole bool) (*file, error) {
	opened, err := os.Open(p.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is missing", p.path)
	}
	if err != nil {
		return nil, err
	}
	f := &file{File: opened, part: p}
	if err := f.check(whole); err != nil {
		_ = f.Close()
		return nil, fmt.Errorf("%s %w", p.path, err)
	}
	return f, nil
}

func (p part) sound() bool {
	f, err := p.open(true)
	return err == nil && f.Close() == nil
}

func (f *file) check(whole bool) error {
	info, err := f.Stat()
	if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	}
	if err := f.checkHeader(); err != nil {
		return err
	}
	lengths := make([]byte, 2*f.homes*f.perHome+crc32.Size)
	lengthsAt := info.Size() - int64(len(lengths))
	if lengthsAt < int64(len(f.header)) {
		return errors.New("is cut short")
	}
	sum := crc32.New(castagnoli)
	if _, err = f.ReadAt(lengths, lengthsAt); err == nil && whole {
		_, err = io.Copy(sum, io.NewSectionReader(f, 0, info.Size()-crc32.Size))
	}
	if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	}
	f.offsets = append(make([]int64, 0, f.homes+1), int64(len(f.header)))
	for h := range f.homes {
		f.offsets = append(f.offsets, f.offsets[h]+total(lengths[2*h*f.perHome:][:2*f.perHome]))
	}
	if f.offsets[f.homes] != lengthsAt || (whole && sum.Sum32() != binary.LittleEndian.Uint32(lengths[len(lengths)-crc32.Size:])) {
		return errDamaged
	}
	return nil
}

func (f *file) checkHeader() error {
	found := make([]byte, len(f.header))
	n, _ := f.ReadAt(found, 0) // a short read shows below
	switch {
	case !bytes.HasPrefix(found, []byte(magic)):
		return errors.New("is not a tigergoat table")
	case n < len(found):
		return errors.New("is cut short")
	case !bytes.HasPrefix(found, f.header[:len(magic)+4]):
		return fmt.Errorf("has format version %d, and this tigergoat reads version %d", binary.LittleEndian.Uint32(found[len(magic):]), formatVersion)
	case !bytes.Equal(found, f.header):
		return errors.New("was made for another game, other rules or another number of captures")
	}
	return nil
}

func total(lengths []byte) (sum int64) {
	for ; len(lengths) > 0; lengths = lengths[2:] {
		sum += int64(binary.LittleEndian.Uint16(lengths))
	}
	return sum
}

// block returns a home's i-th block. Each has a checksum of its own, so damage never gives a wrong value.
// The lengths stay on disk, as all tables together have millions of blocks.
func (f *file) block(home, i int) (block []byte, err error) {
	lengths := make([]byte, 2*(i+1))
	if _, err = f.ReadAt(lengths, f.offsets[f.homes]+int64(2*home*f.perHome)); err == nil {
		block = make([]byte, total(lengths[2*i:]))
		_, err = f.ReadAt(block, f.offsets[home]+total(lengths[:2*i]))
	}
	if err == nil {
		block, err = decoder().DecodeAll(block, make([]byte, 0, blockBytes))
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged at block %d: %w", f.path, home*f.perHome+i, err)
	}
	return block, nil
}
