package models

import (
	"encoding/binary"
	"fmt"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
)

// gameRecord is a row of games. In the fields that default to null, the zero value is stored as NULL.
type gameRecord struct {
	Seq               int64 `gorm:"primaryKey"`
	ID                string
	Version           int
	Status            string
	CreatorID         string
	JoinerID          string `gorm:"default:null"`
	Reserved          bool
	Joined            bool
	InviteHash        []byte `gorm:"default:null"`
	Side              string
	Listed            bool
	AutoStart         bool
	Variant           string
	CapturesToWin     int
	TigersStart       string
	CompulsoryCapture bool
	MultiJump         bool
	Ply               int
	Position          string
	Earlier           []byte `gorm:"default:null"`
	LastMove          string `gorm:"default:null"`
	TurnTime          int64  `gorm:"default:null"`
	Deadline          int64  `gorm:"default:null"`
	Outages           int
	DrawOffer         string `gorm:"default:null"`
	Winner            string `gorm:"default:null"`
	Reason            string `gorm:"default:null"`
	RematchID         string `gorm:"default:null"`
	RematchOf         string `gorm:"default:null"`
	CreatedAt         int64  `gorm:"autoCreateTime:false"`
	UpdatedAt         int64  `gorm:"autoUpdateTime:false"`
	ExpiresAt         int64  `gorm:"default:null"`
	FinishedAt        int64  `gorm:"default:null"`
	InLobby           bool
	ToMove            int
	Needs             int
	DueAt             int64 `gorm:"default:null"`
}

func (gameRecord) TableName() string { return "games" }

// record returns the row that stores the game as it now is.
func (g *Game) record(beat heartbeat) gameRecord {
	set := g.Game.RuleSet()
	rules := set.Rules()
	r := gameRecord{
		Seq: g.stored.Seq, ID: g.ID, Version: g.Version, Status: string(g.Status),
		CreatorID: g.Players[match.Creator], JoinerID: g.Players[match.Joiner],
		Reserved: g.Reserved, Joined: g.Joined, InviteHash: g.stored.InviteHash,
		Side: string(g.Side), Listed: g.Listed, AutoStart: g.AutoStart,
		Variant: set.Variant().ID(), CapturesToWin: rules.CapturesToWin, TigersStart: string(rules.TigersStart),
		CompulsoryCapture: rules.CompulsoryCapture, MultiJump: rules.MultiJump,
		Ply: g.Ply, Position: set.FormatPosition(g.Game.Position()), Earlier: packKeys(g.Game.Earlier()), LastMove: g.LastMove,
		TurnTime: g.Clock.Turn.Milliseconds(), Deadline: beat.uptime(g.Clock.Deadline), Outages: beat.Outages,
		DrawOffer: packOffer(g.DrawOffer), Reason: string(g.Result.Reason),
		RematchID: g.RematchID, RematchOf: g.RematchOf,
		CreatedAt: millis(g.CreatedAt), UpdatedAt: millis(g.UpdatedAt),
		ExpiresAt: millis(g.ExpiresAt), FinishedAt: millis(g.FinishedAt),
		InLobby: g.Listed && g.HasFreeSeat(), ToMove: seatSet(g.ToMove), Needs: seatSet(g.Needs),
		DueAt: beat.uptime(g.Clock.Deadline),
	}
	if g.Status == match.Finished && !g.Result.Draw {
		r.Winner = g.Result.Winner.String()
	}
	if g.Status != match.Waiting {
		r.InviteHash = nil
	}
	return r
}

// match restores the state that the row stores.
func (r *gameRecord) match(beat heartbeat) (match.Match, error) {
	game, err := r.game()
	if err != nil {
		return match.Match{}, fmt.Errorf("game %s is damaged: %w", r.ID, err)
	}
	m := match.Match{
		ID: r.ID, Version: r.Version, Status: match.Status(r.Status),
		Players: [2]string{r.CreatorID, r.JoinerID}, Reserved: r.Reserved, Joined: r.Joined,
		Side: match.SideChoice(r.Side), Listed: r.Listed, AutoStart: r.AutoStart,
		Game: game, Ply: r.Ply, LastMove: r.LastMove,
		Clock: match.Clock{
			TimeControl: match.TimeControl{Turn: duration(r.TurnTime)},
			Deadline:    beat.wall(r.Deadline),
		},
		DrawOffer: unpackOffer(r.DrawOffer),
		RematchID: r.RematchID, RematchOf: r.RematchOf,
		CreatedAt: fromMillis(r.CreatedAt), UpdatedAt: fromMillis(r.UpdatedAt),
		ExpiresAt: fromMillis(r.ExpiresAt), FinishedAt: fromMillis(r.FinishedAt),
	}
	if missed := beat.Outages - r.Outages; missed > 0 && r.Deadline != 0 {
		// Each outage since the row was saved has moved its deadline, which is a change that clients must see.
		m.Version, m.Credited = m.Version+missed, missed
		m.UpdatedAt = fromMillis(beat.ResumedAt)
	}
	if m.Status == match.Finished {
		m.Result = engine.Outcome{Reason: engine.Reason(r.Reason), Draw: r.Winner == ""}
		if r.Winner == engine.Tigers.String() {
			m.Result.Winner = engine.Tigers
		}
	}
	return m, nil
}

func (r *gameRecord) game() (engine.Game, error) {
	variant, err := engine.LookupVariant(r.Variant)
	if err != nil {
		return engine.Game{}, err
	}
	rules, err := variant.With(engine.Rules{
		CapturesToWin: r.CapturesToWin, TigersStart: engine.TigersStart(r.TigersStart),
		CompulsoryCapture: r.CompulsoryCapture, MultiJump: r.MultiJump,
	})
	if err != nil {
		return engine.Game{}, err
	}
	position, err := rules.ParsePosition(r.Position)
	if err != nil {
		return engine.Game{}, err
	}
	return rules.Resume(position, unpackKeys(r.Earlier)), nil
}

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
