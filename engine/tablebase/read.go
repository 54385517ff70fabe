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

// file is a checked file, whose blocks can be read in any order and at the same time.
type file struct {
	*os.File
	perHome int
	offsets []int64 // of each block, and of the end of the last
}

// openFile reads the whole file once, to check it. Its error names the file.
func (s *space) openFile(folder string, kind fileKind, captured int) (*file, error) {
	path := s.path(folder, kind, captured)
	opened, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is missing", path)
	}
	if err != nil {
		return nil, err
	}
	f := &file{File: opened, perHome: s.blocksPerHome(kind, captured)}
	if err := f.check(s.header(kind, captured), f.perHome*len(s.homes)); err != nil {
		_ = f.Close()
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return f, nil
}

func (f *file) check(header []byte, blocks int) error {
	info, err := f.Stat()
	if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	}
	found, trailer := make([]byte, len(header)), make([]byte, 2*blocks+crc32.Size)
	trailerAt, versioned := info.Size()-int64(len(trailer)), len(magic)+4
	n, _ := f.ReadAt(found, 0) // a short read shows below
	switch {
	case !bytes.HasPrefix(found, []byte(magic)):
		return errors.New("is not a tigergoat table")
	case n == len(found) && !bytes.HasPrefix(found, header[:versioned]):
		return fmt.Errorf("has format version %d, and this tigergoat reads version %d", binary.LittleEndian.Uint32(found[len(magic):]), formatVersion)
	case n == len(found) && !bytes.Equal(found, header):
		return errors.New("was made for another game or another number of captures")
	case trailerAt < int64(len(header)):
		return errors.New("is cut short")
	}

	sum := crc32.New(castagnoli)
	_, err = io.Copy(sum, io.NewSectionReader(f, 0, info.Size()-crc32.Size))
	if err == nil {
		_, err = f.ReadAt(trailer, trailerAt)
	}
	if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	}
	if sum.Sum32() != binary.LittleEndian.Uint32(trailer[2*blocks:]) {
		return errors.New("is damaged or cut short: its checksum is wrong")
	}
	f.offsets = append(make([]int64, 0, blocks+1), int64(len(header)))
	for i := range blocks {
		f.offsets = append(f.offsets, f.offsets[i]+int64(binary.LittleEndian.Uint16(trailer[2*i:])))
	}
	return nil
}

// block returns a home's i-th block. Each has a checksum of its own, against damage after the file was opened.
func (f *file) block(home, i int) ([]byte, error) {
	n := home*f.perHome + i
	packed := make([]byte, f.offsets[n+1]-f.offsets[n])
	_, err := f.ReadAt(packed, f.offsets[n])
	if err == nil {
		packed, err = decoder().DecodeAll(packed, make([]byte, 0, blockBytes))
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged at block %d: %w", f.Name(), n, err)
	}
	return packed, nil
}
