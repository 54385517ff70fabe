package web

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"net/http"
	"regexp"
	"sync"

	"github.com/klauspost/compress/flate"
)

// piece is a part of an answer. Pieces are compressed apart, so one that is in many answers is compressed once.
type piece struct {
	plain    []byte
	deflated func() []byte // ends on a byte, and not with a final block
}

// lasting makes a piece that is worth the best compression.
func lasting(plain []byte) piece {
	return piece{plain, sync.OnceValue(func() []byte {
		var out bytes.Buffer
		// The level is valid, and a buffer takes every write.
		w, _ := flate.NewWriter(&out, flate.BestCompression)
		_, _ = w.Write(plain)
		_ = w.Flush()
		return out.Bytes()
	})}
}

// passing makes a piece for one answer.
func passing(plain []byte) piece {
	return piece{plain, func() []byte {
		var out bytes.Buffer
		_ = flate.StatelessDeflate(&out, plain, false, nil) // a buffer takes every write
		return out.Bytes()
	}}
}

var takesGzip = regexp.MustCompile(`(?i)\bgzip\s*($|,|;\s*q=(1|0\.0*[1-9]))`)

// encode joins pieces into a body, as gzip (RFC 1952) if the request takes that, and sets the headers that say so.
func encode(header http.Header, r *http.Request, pieces ...piece) (body []byte) {
	header.Add("Vary", "Accept-Encoding")
	if !takesGzip.MatchString(r.Header.Get("Accept-Encoding")) {
		for _, p := range pieces {
			body = append(body, p.plain...)
		}
		return body
	}
	const opening, finalBlock = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff", "\x03\x00"
	header.Set("Content-Encoding", "gzip")
	body = []byte(opening)
	var sum, size uint32
	for _, p := range pieces {
		body = append(body, p.deflated()...)
		sum, size = crc32.Update(sum, crc32.IEEETable, p.plain), size+uint32(len(p.plain))
	}
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(append(body, finalBlock...), sum), size)
}
