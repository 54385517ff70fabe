package models

import (
	"encoding/binary"
	"encoding/json"
	"time"

	"github.com/tigergoat/tigergoat/engine/match"
)

func duration(ms int64) time.Duration { return time.Duration(ms) * time.Millisecond }

func packKeys(keys []uint64) []byte {
	if len(keys) == 0 {
		return nil
	}
	packed := make([]byte, 0, 8*len(keys))
	for _, key := range keys {
		packed = binary.LittleEndian.AppendUint64(packed, key)
	}
	return packed
}

func unpackKeys(packed []byte) []uint64 {
	keys := make([]uint64, len(packed)/8)
	for i := range keys {
		keys[i] = binary.LittleEndian.Uint64(packed[8*i:])
	}
	return keys
}

var seatNames = [2]string{"creator", "joiner"}

func packOffer(offer match.Offer) string {
	if !offer.Open {
		return ""
	}
	return seatNames[offer.By]
}

func unpackOffer(seat string) match.Offer {
	if seat == seatNames[match.Joiner] {
		return match.Offer{Open: true, By: match.Joiner}
	}
	return match.Offer{Open: seat != ""}
}

// seatSet packs the seats for which something holds into bits.
func seatSet(holds func(match.Seat) bool) (set int) {
	for seat := range match.Seat(2) {
		if holds(seat) {
			set |= 1 << seat
		}
	}
	return set
}

func packLines(lines [2]match.Lines) string {
	if len(lines[match.Creator])+len(lines[match.Joiner]) == 0 {
		return ""
	}
	packed, _ := json.Marshal(lines) // strings always encode
	return string(packed)
}

func unpackLines(packed string) (lines [2]match.Lines, err error) {
	if packed != "" {
		err = json.Unmarshal([]byte(packed), &lines)
	}
	return lines, err
}
