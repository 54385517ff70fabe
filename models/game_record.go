package models

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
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
	StartPosition     string `gorm:"default:null"`
	Ply               int
	Position          string
	Earlier           []byte `gorm:"default:null"`
	LastMove          string `gorm:"default:null"`
	TurnTime          int64  `gorm:"default:null"`
	BankInitial       int64  `gorm:"default:null"`
	BankIncrement     int64  `gorm:"default:null"`
	BankMax           int64  `gorm:"default:null"`
	NoVacation        bool
	CreatorTime       int64 `gorm:"default:null"`
	JoinerTime        int64 `gorm:"default:null"`
	CreatorAwayUntil  int64 `gorm:"default:null"`
	JoinerAwayUntil   int64 `gorm:"default:null"`
	Reminded          int
	Deadline          int64 `gorm:"default:null"`
	Outages           int
	DrawOffer         string `gorm:"default:null"`
	TakebackOffer     string `gorm:"default:null"`
	ConditionalMoves  string `gorm:"default:null"`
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
	ComputerDueAt     int64 `gorm:"default:null"`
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
		StartPosition: referee.StartText(set, g.Start),
		Ply:           g.Ply, Position: set.FormatPosition(g.Game.Position()), Earlier: packKeys(g.Game.Earlier()), LastMove: g.LastMove,
		ConditionalMoves: packLines(g.Lines), NoVacation: g.NoVacation,
		DrawOffer: packOffer(g.DrawOffer), TakebackOffer: packOffer(g.TakebackOffer), Reason: string(g.Result.Reason),
		RematchID: g.RematchID, RematchOf: g.RematchOf,
		CreatedAt: millis(g.CreatedAt), UpdatedAt: millis(g.UpdatedAt),
		ExpiresAt: millis(g.ExpiresAt), FinishedAt: millis(g.FinishedAt),
		InLobby: g.Listed && g.HasFreeSeat(), ToMove: seatSet(g.ToMove), Needs: seatSet(g.Needs),
		DueAt: beat.uptime(g.DueAt()),
	}
	r.setClock(&g.Clock, beat)
	if g.Computer() != "" && g.Needs(match.Joiner) {
		r.ComputerDueAt = cmp.Or(g.stored.ComputerDueAt, r.UpdatedAt)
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
	start, game, badGame := r.games()
	lines, badLines := unpackLines(r.ConditionalMoves)
	if err := cmp.Or(badGame, badLines); err != nil {
		return match.Match{}, fmt.Errorf("game %s is damaged: %w", r.ID, err)
	}
	m := match.Match{
		ID: r.ID, Version: r.Version, Status: match.Status(r.Status),
		Players: [2]string{r.CreatorID, r.JoinerID}, Reserved: r.Reserved, Joined: r.Joined,
		Side: match.SideChoice(r.Side), Listed: r.Listed, AutoStart: r.AutoStart,
		Start: start.Position(), Game: game, Ply: r.Ply, LastMove: r.LastMove,
		Clock: r.clock(beat), NoVacation: r.NoVacation, Lines: lines,
		DrawOffer: unpackOffer(r.DrawOffer), TakebackOffer: unpackOffer(r.TakebackOffer),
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

// games returns the board at the start and now.
func (r *gameRecord) games() (start, now engine.Game, err error) {
	variant, err := engine.LookupVariant(r.Variant)
	if err != nil {
		return start, now, err
	}
	rules, err := variant.With(engine.Rules{
		CapturesToWin: r.CapturesToWin, TigersStart: engine.TigersStart(r.TigersStart),
		CompulsoryCapture: r.CompulsoryCapture, MultiJump: r.MultiJump,
	})
	if err != nil {
		return start, now, err
	}
	if start, err = referee.GameFrom(rules, r.StartPosition); err != nil {
		return start, now, errors.New(err.Error()) // damage, not the fault of a request
	}
	position, err := rules.ParsePosition(r.Position)
	if err != nil {
		return start, now, err
	}
	return start, rules.Resume(position, unpackKeys(r.Earlier)), nil
}

func (r *gameRecord) setClock(c *match.Clock, beat heartbeat) {
	r.TurnTime, r.BankInitial = c.Turn.Milliseconds(), c.Bank.Initial.Milliseconds()
	r.BankIncrement, r.BankMax = c.Bank.Increment.Milliseconds(), c.Bank.Max.Milliseconds()
	r.CreatorTime, r.JoinerTime = c.Left[match.Creator].Milliseconds(), c.Left[match.Joiner].Milliseconds()
	r.CreatorAwayUntil, r.JoinerAwayUntil = beat.uptime(c.AwayUntil[match.Creator]), beat.uptime(c.AwayUntil[match.Joiner])
	r.Reminded, r.Deadline, r.Outages = int(c.Reminded), beat.uptime(c.Deadline), beat.Outages
}

func (r *gameRecord) clock(beat heartbeat) match.Clock {
	return match.Clock{
		TimeControl: match.TimeControl{
			Turn: duration(r.TurnTime),
			Bank: match.Bank{Initial: duration(r.BankInitial), Increment: duration(r.BankIncrement), Max: duration(r.BankMax)},
		},
		Left:      [2]time.Duration{duration(r.CreatorTime), duration(r.JoinerTime)},
		AwayUntil: [2]time.Time{beat.wall(r.CreatorAwayUntil), beat.wall(r.JoinerAwayUntil)},
		Reminded:  match.Reminders(r.Reminded),
		Deadline:  beat.wall(r.Deadline),
	}
}
