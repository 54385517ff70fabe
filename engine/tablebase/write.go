package tablebase

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zstd"
)

// write compresses each home's blocks, and puts the file in place only once it is whole and on disk.
func (pool threadPool) write(ctx context.Context, p part, blocksOf func(h int) [][]byte) error {
	level := zstd.SpeedDefault
	if filepath.Ext(p.path) == string(checkpointFile) {
		level = zstd.SpeedFastest
	}
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(level), zstd.WithWindowSize(blockBytes))
	if err != nil {
		return err
	}
	packed, lengths := make([][]byte, p.homes), make([][]byte, p.homes)
	if err := pool.each(ctx, p.homes, func(h int, _ *workspace) {
		for _, block := range blocksOf(h) {
			before := len(packed[h])
			packed[h] = encoder.EncodeAll(block, packed[h])
			lengths[h] = binary.LittleEndian.AppendUint16(lengths[h], uint16(len(packed[h])-before))
		}
	}); err != nil {
		return err
	}

	file, err := os.Create(p.path + ".part")
	if err != nil {
		return err
	}
	err = writeWithChecksum(file, append(append([][]byte{p.header}, packed...), lengths...))
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), p.path)
}

func writeWithChecksum(file io.Writer, parts [][]byte) error {
	// The buffer keeps its first error for Flush.
	buffer, sum := bufio.NewWriter(file), uint32(0)
	for _, part := range parts {
		_, _ = buffer.Write(part)
		sum = crc32.Update(sum, castagnoli, part)
	}
	_, _ = buffer.Write(binary.LittleEndian.AppendUint32(nil, sum))
	return buffer.Flush()
}
