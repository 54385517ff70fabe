package gamerow

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// historyStep is how many bytes of earlier positions gather in the row before they move to game_histories.
const historyStep = 64 * keySize

// With returns the row as it would store a new state of its match.
func (r *Row) With(m *match.Match, beat db.Heartbeat) Row {
	set, clock := m.Game.RuleSet(), &m.Clock
	rules, setup, earlier := set.Rules(), referee.SetupOf(set), packKeys(m.Game.Earlier())
	split := len(earlier) / historyStep * historyStep
	next := Row{
		Seq: r.Seq, ID: m.ID, Revision: r.Revision, Faces: r.Faces, Heartbeat: beat,
		Deadline: beat.Uptime(clock.Deadline), History: earlier[:split],
		Header: Header{
			Status: string(m.Status), CreatorID: m.Players[match.Creator], JoinerID: m.Players[match.Joiner],
			Reserved: m.Reserved, Joined: m.Joined, Side: string(m.Side), Listed: m.Listed, AutoStart: m.AutoStart,
			Variant: set.Variant().ID(), CapturesToWin: int64(rules.CapturesToWin), TigersStart: string(rules.TigersStart),
			CompulsoryCapture: rules.CompulsoryCapture, MultiJump: rules.MultiJump, StartPosition: referee.StartText(set, m.Start),
			SetupTigers: strings.Join(setup.Tigers, " "), SetupGoats: int64(setup.Goats),
			TurnTime: clock.Turn.Milliseconds(), BankInitial: clock.Bank.Initial.Milliseconds(),
			BankIncrement: clock.Bank.Increment.Milliseconds(), BankMax: clock.Bank.Max.Milliseconds(), NoVacation: m.NoVacation,
			CreatorAwayUntil: beat.Uptime(clock.AwayUntil[match.Creator]), JoinerAwayUntil: beat.Uptime(clock.AwayUntil[match.Joiner]),
			Reason: cmp.Or(string(m.Result.Reason), m.CancelReason), RematchID: m.RematchID, RematchOf: m.RematchOf,
			CreatedAt: db.Millis(m.CreatedAt), ExpiresAt: db.Millis(m.ExpiresAt), FinishedAt: db.Millis(m.FinishedAt),
			InLobby: m.Listed && m.HasFreeSeat(), DueAt: beat.Uptime(m.DueAt()),
			Public: m.Public, NoTakebacks: m.NoTakebacks, DeclineReason: m.DeclineReason, RulingNote: m.RulingNote,
			Rated: m.Rated, Pair: m.Pair, TournamentID: m.Fixture.TournamentID, Round: int64(m.Fixture.Round), Ratings: r.Ratings,
		},
		State: State{
			Version: int64(m.Version), Ply: int64(m.Ply), Position: set.FormatPosition(m.Game.Position()), Earlier: earlier[split:], LastMove: m.LastMove,
			CreatorTime: clock.Left[match.Creator].Milliseconds(), JoinerTime: clock.Left[match.Joiner].Milliseconds(),
			Reminded: int64(clock.Reminded), Outages: int64(beat.Outages),
			DrawOffer: packOffer(m.DrawOffer), TakebackOffer: packOffer(m.TakebackOffer), ConditionalMoves: packLines(m.Lines),
			UpdatedAt: db.Millis(m.UpdatedAt), ToMove: seatSet(m.ToMove), Needs: seatSet(m.Needs),
			Declined: int64(m.Declined), CreatorUnread: int64(m.Unread[match.Creator]), JoinerUnread: int64(m.Unread[match.Joiner]),
			TurnBeganAt: beat.Uptime(clock.TurnBeganAt),
		},
	}
	if m.Computer() != "" && m.Needs(match.Joiner) {
		next.ComputerDueAt = cmp.Or(r.ComputerDueAt, next.UpdatedAt)
	}
	if m.Status == match.Finished && !m.Result.Draw {
		next.Winner = m.Result.Winner.String()
	}
	if m.Status == match.Waiting {
		next.InviteHash = r.InviteHash
	}
	return next
}

// Match restores the state that the row stores.
func (r *Row) Match() (match.Match, error) {
	start, game, badGame := r.games()
	lines, badLines := unpackLines(r.ConditionalMoves)
	if err := cmp.Or(badGame, badLines); err != nil {
		return match.Match{}, fmt.Errorf("game %s is damaged: %w", r.ID, err)
	}
	m := match.Match{
		ID: r.ID, Version: int(r.Version), Status: match.Status(r.Status),
		Players: [2]string{r.CreatorID, r.JoinerID}, Reserved: r.Reserved, Joined: r.Joined,
		Side: match.SideChoice(r.Side), Listed: r.Listed, AutoStart: r.AutoStart,
		Start: start.Position(), Game: game, Ply: int(r.Ply), LastMove: r.LastMove,
		Clock: r.clock(), NoVacation: r.NoVacation, Lines: lines,
		DrawOffer: unpackOffer(r.DrawOffer), TakebackOffer: unpackOffer(r.TakebackOffer), Declined: match.Offers(r.Declined),
		Unread: [2]int{int(r.CreatorUnread), int(r.JoinerUnread)},
		Public: r.Public, NoTakebacks: r.NoTakebacks, DeclineReason: r.DeclineReason, RulingNote: r.RulingNote,
		Rated: r.Rated, Pair: r.Pair, Fixture: match.Fixture{TournamentID: r.TournamentID, Round: int(r.Round)},
		RematchID: r.RematchID, RematchOf: r.RematchOf,
		CreatedAt: db.FromMillis(r.CreatedAt), UpdatedAt: db.FromMillis(r.UpdatedAt),
		ExpiresAt: db.FromMillis(r.ExpiresAt), FinishedAt: db.FromMillis(r.FinishedAt),
	}
	if missed := r.Heartbeat.Outages - int(r.Outages); missed > 0 && r.Deadline != 0 {
		// Each outage since the row was saved has moved its deadline, which is a change that clients must see.
		m.Version, m.Credited = m.Version+missed, missed
		m.UpdatedAt = db.FromMillis(r.Heartbeat.ResumedAt)
	}
	if m.Status == match.Cancelled {
		m.CancelReason = r.Reason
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
func (r *Row) games() (start, now engine.Game, err error) {
	rules, err := referee.Restore(r.Variant, engine.Setup{Tigers: strings.Fields(r.SetupTigers), Goats: int(r.SetupGoats)}, engine.Rules{
		CapturesToWin: int(r.CapturesToWin), TigersStart: engine.TigersStart(r.TigersStart),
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
	return start, rules.Resume(position, unpackKeys(r.History+r.Earlier)), nil
}

func (r *Row) clock() match.Clock {
	beat := r.Heartbeat
	return match.Clock{
		TimeControl: match.TimeControl{
			Turn: db.Duration(r.TurnTime),
			Bank: match.Bank{Initial: db.Duration(r.BankInitial), Increment: db.Duration(r.BankIncrement), Max: db.Duration(r.BankMax)},
		},
		Left:        [2]time.Duration{db.Duration(r.CreatorTime), db.Duration(r.JoinerTime)},
		AwayUntil:   [2]time.Time{beat.Wall(r.CreatorAwayUntil), beat.Wall(r.JoinerAwayUntil)},
		Reminded:    match.Reminders(r.Reminded),
		Deadline:    beat.Wall(r.Deadline),
		TurnBeganAt: beat.Wall(r.TurnBeganAt),
	}
}
