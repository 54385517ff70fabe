package models

import (
	"cmp"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

const (
	// restDays is how long a handle that was given up is kept from others, who could pass for its last owner.
	restDays = 30
	// maxResting is how many resting handles stop a player from taking another, so that nobody hoards them.
	maxResting = 3
)

// resolvePlayer returns the id that an id or an @handle stands for. It doesn't check that an id exists.
func resolvePlayer(q *gorm.DB, ref string) (id string, err error) {
	handle, isHandle := strings.CutPrefix(ref, "@")
	if !isHandle {
		return ref, nil
	}
	found, err := db.ScanRow(q.Raw("SELECT id FROM players WHERE handle = ? AND handle <> ''", strings.ToLower(handle)), &id)
	if err == nil && !found {
		err = cause.NoSuchPlayer.New("no player has the handle %.40q", ref)
	}
	return id, err
}

func (tx *Tx) resolvePlayer(ref string) (string, error) { return resolvePlayer(tx.db.Reader(), ref) }

// changeHandle does all but store a player's new handle, which may be "".
func (tx *Tx) changeHandle(p Player, handle string, imposed bool) error {
	if handle != "" {
		if err := tx.claimHandle(p.ID, handle, imposed); err != nil {
			return err
		}
	}
	if imposed {
		tx.restHandle(p.Handle, "")
	} else {
		tx.restHandle(p.Handle, p.ID)
	}
	return nil
}

// claimHandle checks that a player may take a handle, and wakes it if it was resting for them.
func (tx *Tx) claimHandle(playerID, handle string, imposed bool) error {
	if free, err := tx.db.Holds("NOT EXISTS (SELECT 1 FROM players WHERE handle = ? AND handle <> '')", handle); !free {
		return cmp.Or[error](err, cause.HandleTaken.At("/handle", "another player has the handle %s; choose another", handle))
	}
	hash, now := tx.handleHash(handle), db.Millis(tx.Now())
	const resting = "FROM resting_handles WHERE expires_at > ?"
	if awake, err := tx.db.Holds("NOT EXISTS (SELECT 1 "+resting+" AND hash = ? AND coalesce(player_id, '') <> ?)", now, hash, playerID); !awake {
		return cmp.Or[error](err, cause.HandleResting(restDays).At("/handle",
			"the handle %s was given up in the last %d days, and rests until those have passed; choose another", handle, restDays))
	}
	if !imposed {
		// Taking one back adds none to those that the player keeps from others.
		const allowed = "(EXISTS (SELECT 1 " + resting + " AND hash = ?) OR (SELECT count(*) " + resting + " AND player_id = ?) < ?)"
		if room, err := tx.db.Holds(allowed, now, hash, now, playerID, maxResting); !room {
			return cmp.Or[error](err, cause.TooManyHandles(maxResting, restDays).New(
				"you have given up %d handles in %d days, which is the limit; take one of them back, or wait until one has rested that long", maxResting, restDays))
		}
	}
	tx.db.Exec("DELETE FROM resting_handles WHERE hash = ?", hash)
	return nil
}

// restHandle keeps a handle that was given up from all but one player, who may be "".
func (tx *Tx) restHandle(handle, forPlayer string) {
	if handle != "" {
		tx.db.Exec("INSERT INTO resting_handles (hash, player_id, expires_at) VALUES (?, ?, ?)",
			tx.handleHash(handle), db.OrNull(forPlayer), db.Millis(tx.Now().Add(restDays*24*time.Hour)))
	}
}

// handleHash is keyed, since handles can be guessed.
func (tx *Tx) handleHash(handle string) []byte {
	hash := tx.store.serverKey.For("resting handle").For(handle)
	return hash[:]
}
