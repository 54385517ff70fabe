package models

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// Ids are 70 random bits. Knowing a game's is the permission to watch it.
func newID() string { return secret.Random(14) }

// Player is somebody who plays here.
type Player struct {
	ID        string
	Name      string
	CreatedAt time.Time
}

type playerRecord struct {
	ID        string
	Name      string
	Deleted   bool
	CreatedAt int64 `gorm:"autoCreateTime:false"`
}

func (playerRecord) TableName() string { return "players" }

func (r playerRecord) player() Player {
	return Player{ID: r.ID, Name: r.Name, CreatedAt: fromMillis(r.CreatedAt)}
}

// NewGuest returns a caller who is stored only if their first request succeeds. An empty name gets a default.
func NewGuest(name string) *Caller {
	id := newID()
	guest := newCredential(id, FullScope, secret.NewKey())
	guest.guestName = cmp.Or(name, "Guest "+id[:4])
	return guest
}

// Enrol returns the caller's player, and stores them first if they are a new guest.
func (tx *Tx) Enrol(caller *Caller) (Player, error) {
	if caller.guestName == "" {
		player, err := findPlayer(tx.db, caller.PlayerID)
		if err == nil && caller.ClaimedName != "" && caller.ClaimedName != player.Name {
			err = refusal.Invalid("/name",
				"name is for a new guest, and your token says that you are %q; leave it out, or rename yourself with PATCH /v1/me", player.Name)
		}
		return player, err
	}
	record := playerRecord{ID: caller.PlayerID, Name: caller.guestName, CreatedAt: millis(tx.now)}
	if err := tx.db.Create(&record).Error; err != nil {
		return Player{}, err
	}
	_, err := tx.insertToken(caller, "")
	return record.player(), err
}

// Player returns the player with an id.
func (s *Store) Player(ctx context.Context, id string) (Player, error) {
	return read(ctx, s, func(db *gorm.DB) (Player, error) { return findPlayer(db, id) })
}

func findPlayer(db *gorm.DB, id string) (Player, error) {
	var record playerRecord
	err := db.Where("id = ?", id).Take(&record).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return Player{}, refusal.New(refusal.NotFound, "no player has the id %.40q; a player finds theirs at GET /v1/me", id)
	}
	if record.Deleted {
		return Player{}, refusal.New(refusal.NotFound, "that player has left this server for good")
	}
	return record.player(), err
}

// Rename gives the caller another name.
func (tx *Tx) Rename(caller *Caller, name string) (Player, error) {
	player, err := findPlayer(tx.db, caller.PlayerID)
	if err != nil || player.Name == name {
		return player, err
	}
	player.Name = name
	if err := tx.db.Model(&playerRecord{}).Where("id = ?", player.ID).Update("name", name).Error; err != nil {
		return Player{}, err
	}
	return player, tx.actOnUnfinished(player.ID, match.Touch{})
}

// DeletePlayer leaves the caller's unfinished games, erases their name and revokes their tokens.
// The finished games stay, as they are the opponents' too.
func (tx *Tx) DeletePlayer(caller *Caller) error {
	if err := tx.actOnUnfinished(caller.PlayerID, match.Leave{Actor: match.Actor{Player: caller.PlayerID}}); err != nil {
		return err
	}
	tx.revoked, tx.woken = true, append(tx.woken, caller.PlayerID)
	for _, statement := range []string{
		"UPDATE players SET name = 'Deleted player', deleted = true WHERE id = @player",
		"UPDATE games SET version = version + 1, updated_at = @now WHERE creator_id = @player OR joiner_id = @player",
		"DELETE FROM vacations WHERE player_id = @player",
		"DELETE FROM channels WHERE player_id = @player",
		"DELETE FROM emails WHERE player_id = @player",
		"DELETE FROM tokens WHERE player_id = @player",
	} {
		if err := tx.db.Exec(statement, named{"player": caller.PlayerID, "now": millis(tx.now)}).Error; err != nil {
			return err
		}
	}
	return nil
}
