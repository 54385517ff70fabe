package models

import (
	"strings"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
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
