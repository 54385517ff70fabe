package models

import (
	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
)

// eventFinder reads up to so many events after a seq, in order.
type eventFinder func(q *gorm.DB, after int64, limit int) ([]Event, error)

// hiddenBatch is how many events are read at a time to get past hidden ones.
const hiddenBatch = 500

// hidingBlocked leaves out the messages of those whom the reader has blocked. They stay stored, for reports and in case
// the block is lifted. It reads on past them, so a page is short only at the end.
func hidingBlocked(readerID string, find eventFinder) eventFinder {
	return func(q *gorm.DB, after int64, limit int) ([]Event, error) {
		var shown []Event
		hidden := map[string]bool{readerID: false} // by sender
		for batch := limit; ; batch = hiddenBatch {
			events, err := find(q, after, batch)
			if err != nil {
				return nil, err
			}
			for _, e := range events {
				after = e.seq
				if e.Type == match.MessageSent {
					if _, known := hidden[e.Player]; !known {
						if hidden[e.Player], err = blocks(q, readerID, e.Player); err != nil {
							return nil, err
						}
					}
					if hidden[e.Player] {
						continue
					}
				}
				if shown = append(shown, e); len(shown) == limit {
					return shown, nil
				}
			}
			if len(events) < batch {
				return shown, nil
			}
		}
	}
}
