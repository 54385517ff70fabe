package models

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/secret"
)

// Ids are 70 random bits. Knowing a game's is the permission to watch it.
func newID() string { return secret.Random(14) }

// Player is somebody who plays here.
type Player struct {
	ID          string
	Name        string
	Handle      string // "" for a player who is not listed
	Challenges  Challenges
	Language    string // of their notices: a tag for one of the Languages, or ""
	Bot, Banned bool
	CreatedAt   time.Time
}

// Languages are those in which notices are worded, each by a catalogue in workers/notice.
var Languages = []string{"en", "ne", "ta", "te"}

// Challenges says who may challenge a player.
type Challenges string

// The choices.
const (
	FromAnyone Challenges = "anyone"
	FromKnown  Challenges = "known"
	FromNobody Challenges = "nobody"
)

type playerRecord struct {
	ID                   string
	Name                 string
	Handle               string
	Challenges           Challenges
	Language             string
	Bot, Banned, Deleted bool
	CreatedAt            int64 `gorm:"autoCreateTime:false"`
	Revision             int64
}

func (playerRecord) TableName() string { return "players" }

func (r playerRecord) player() Player {
	return Player{
		ID: r.ID, Name: r.Name, Handle: r.Handle, Challenges: r.Challenges, Language: r.Language,
		Bot: r.Bot, Banned: r.Banned, CreatedAt: db.FromMillis(r.CreatedAt),
	}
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
		player, err := tx.player(caller.PlayerID)
		if err == nil && caller.ClaimedName != "" && caller.ClaimedName != player.Name {
			err = cause.NameOfGuest(player.Name).At("/name", "name is for a new guest, and your token says that you are %q", player.Name)
		}
		return player, err
	}
	record := playerRecord{ID: caller.PlayerID, Name: caller.guestName, Challenges: FromAnyone, CreatedAt: db.Millis(tx.Now())}
	tx.players = append(tx.players, &record)
	if err := tx.db.Create(&record); err != nil {
		return Player{}, err
	}
	_, err := tx.insertToken(caller, "")
	return record.player(), err
}

// Player returns the player with an id.
func (s *Store) Player(ctx context.Context, id string) (Player, error) {
	return read(ctx, s, func(q *gorm.DB) (Player, error) {
		record, err := findPlayer(q, id)
		return record.player(), err
	})
}

func findPlayer(q *gorm.DB, id string) (record playerRecord, err error) {
	switch err = q.Where("id = ?", id).Take(&record).Error; {
	case errors.Is(err, gorm.ErrRecordNotFound):
		err = cause.NoSuchPlayer.New("no player has the id %.40q", id)
	case record.Deleted:
		err = cause.PlayerDeleted.New("that player has left this server for good")
	}
	return record, err
}

// player loads a player. Whatever the write reads of theirs afterwards is then known to be unchanged at the commit:
// their name, tokens, address, webhooks and vacation.
func (tx *Tx) player(id string) (Player, error) {
	if i := slices.IndexFunc(tx.players, func(p *playerRecord) bool { return p.ID == id }); i >= 0 {
		return tx.players[i].player(), nil
	}
	record, err := findPlayer(tx.db.Reader(), id)
	if err != nil {
		return Player{}, err
	}
	tx.players = append(tx.players, &record)
	tx.db.Require("(SELECT revision FROM players WHERE id = ?) = ?", id, record.Revision)
	return record.player(), nil
}

// changePlayer is player for a write that changes any of those.
func (tx *Tx) changePlayer(id string) (Player, error) {
	tx.db.Lock(id)
	player, err := tx.player(id)
	if err == nil {
		tx.db.Exec("UPDATE players SET revision = revision + 1 WHERE id = ?", id)
	}
	return player, err
}

// PlayerChange holds new values for a player. Nil fields stay as they are.
type PlayerChange struct {
	Name, Handle *string // the handle in lower case, or "" for none
	Challenges   *Challenges
	Language     *string
	Bot          *bool
	// Imposed marks the operator's change, after which the player can't take the old handle back.
	Imposed bool
}

// UpdatePlayer changes a player.
func (tx *Tx) UpdatePlayer(id string, change PlayerChange) (Player, error) {
	old, err := tx.changePlayer(id)
	if err != nil {
		return old, err
	}
	p := old
	p.Name, p.Handle = *cmp.Or(change.Name, &p.Name), *cmp.Or(change.Handle, &p.Handle)
	p.Challenges, p.Bot = *cmp.Or(change.Challenges, &p.Challenges), *cmp.Or(change.Bot, &p.Bot)
	p.Language = *cmp.Or(change.Language, &p.Language)
	if !change.Imposed {
		if err := tx.requireStillEligible(old, p); err != nil {
			return old, err
		}
	}
	if p.Handle != old.Handle {
		if err := tx.changeHandle(old, p.Handle, change.Imposed); err != nil {
			return old, err
		}
	}
	tx.db.Exec("UPDATE players SET name = ?, handle = ?, challenges = ?, bot = ?, language = ? WHERE id = ?",
		p.Name, p.Handle, string(p.Challenges), p.Bot, p.Language, id)
	if old.Bot && !p.Bot {
		tx.goOffline(id)
	}
	if p.Name == old.Name && p.Handle == old.Handle && p.Bot == old.Bot {
		return p, tx.finishFanOut(id, renamed)
	}
	tx.index(p)
	tx.placeOnLeaderboards(id)
	return p, tx.startFanOut(id, renamed)
}
