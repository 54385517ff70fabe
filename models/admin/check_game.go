package admin

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/schema"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

// storedMove is a row of moves.
type storedMove struct {
	Ply                            int
	Side, Move, Captured, Position string
}

// replayStored returns the match with the board that its stored moves lead to.
func replayStored(q *gorm.DB, gameSeq int64, m match.Match) (*match.Match, error) {
	rows, err := q.Raw("SELECT ply, side, move, captured, position FROM moves WHERE game_seq = ? ORDER BY ply", gameSeq).Rows()
	if err != nil {
		return nil, fmt.Errorf("its moves cannot be read: %w", err)
	}
	defer func() { _ = rows.Close() }()
	m.Game, m.Ply, m.LastMove = m.Game.RuleSet().NewGame(m.Start), 0, ""
	var move storedMove
	for rows.Next() {
		if err := rows.Scan(&move.Ply, &move.Side, &move.Move, &move.Captured, &move.Position); err != nil {
			return nil, fmt.Errorf("move %d cannot be read: %w", m.Ply+1, err)
		}
		if err := replayMove(&m, &move); err != nil {
			return nil, err
		}
	}
	if err := rows.Err(); err != nil {
		return nil, fmt.Errorf("its moves cannot be read: %w", err)
	}
	return &m, nil
}

func replayMove(g *match.Match, stored *storedMove) error {
	if g.Ply++; stored.Ply != g.Ply {
		return fmt.Errorf("move %d is missing, and move %d stands in its place", g.Ply, stored.Ply)
	}
	rules, before := g.Game.RuleSet(), g.Game.Position()
	move, err := rules.ParseMove(before, stored.Move)
	if err == nil {
		g.Game, err = g.Game.Play(move)
	}
	if err != nil {
		return fmt.Errorf("move %d, %.40q, is illegal: %w", g.Ply, stored.Move, err)
	}
	g.LastMove = rules.FormatMove(move)
	var captured []string
	for point := range move.Captured().All() {
		captured = append(captured, rules.Variant().Board().Name(point))
	}
	for _, column := range [...]struct{ name, is, want string }{
		{"move", stored.Move, g.LastMove},
		{"side", stored.Side, before.Turn().String()},
		{"captured", stored.Captured, strings.Join(captured, " ")},
		{"position", stored.Position, rules.FormatPosition(g.Game.Position())},
	} {
		if column.is != column.want {
			return fmt.Errorf("in move %d, %s is %.80q but should be %q", g.Ply, column.name, column.is, column.want)
		}
	}
	return nil
}

// compareWithReplay says how a game's row differs from what the server would have written after those moves.
func compareWithReplay(stored *gamerow.Row, replayed *match.Match) error {
	if int(stored.Ply) != replayed.Ply {
		return fmt.Errorf("ply is %d, but %d moves are stored", stored.Ply, replayed.Ply)
	}
	switch result, over := replayed.Game.Outcome(); {
	case replayed.Ruled(): // whatever the moves say
	case over:
		if replayed.Status != match.Finished {
			return fmt.Errorf("status is %.40q, but its moves end the game: %s", replayed.Status, referee.Describe(result))
		}
		replayed.Result = result
	case replayed.Status == match.Finished && !endedOffBoard(replayed):
		return fmt.Errorf("its moves and clock don't allow its result (reason %.40q, winner %.40q)", stored.Reason, stored.Winner)
	}
	if err := checkStage(replayed); err != nil {
		return err
	}

	is, want := *stored, stored.With(replayed, stored.Heartbeat)
	// An outage moves these on without rewriting the row.
	want.Version, want.UpdatedAt, want.Outages = is.Version, is.UpdatedAt, is.Outages
	if is.DueAt != 0 && is.DueAt < want.DueAt { // an early visit by the sweeper does no harm
		want.DueAt = is.DueAt
	}
	is.Earlier, want.Earlier = is.History+is.Earlier, want.History+want.Earlier
	if found := append(differences(is.Header, want.Header), differences(is.State, want.State)...); len(found) > 0 {
		return errors.New(strings.Join(found, "; "))
	}
	return nil
}

// endedOffBoard reports whether the result is one that a game can have while there are moves to play.
func endedOffBoard(m *match.Match) bool {
	switch m.Result.Reason {
	case referee.Resignation, referee.Forfeit:
		return !m.Result.Draw
	case referee.Agreement:
		return m.Result.Draw
	case referee.MoveLimit:
		return m.Result.Draw && m.Ply >= match.MaxPlies
	case referee.Timeout:
		return !m.Result.Draw && (m.Clock.Timed() || m.Computer() == "") && m.Result.Winner != m.Game.Position().Turn()
	}
	return false
}

// checkStage tests that the status fits the seats, the clock and the dates.
func checkStage(m *match.Match) error {
	started, running := m.Started(), m.Status == match.Active
	var misfit string
	switch {
	case !started && m.Status != match.Waiting && m.Status != match.Cancelled:
		misfit = "there is no such status"
	case !started && m.Ply > 0:
		misfit = "it has moves"
	case started && (!m.Joined || m.Players[match.Joiner] == ""):
		misfit = "its second seat is empty"
	case m.Side != match.PlayGoats && m.Side != match.PlayTigers && (started || m.Side != match.Random):
		misfit = fmt.Sprintf("side is %.40q", m.Side)
	case m.DrawOffer.Open && m.Status != match.Active:
		misfit = "a draw is on offer"
	case m.Status == match.Cancelled && !m.Voided() && m.BothMoved():
		misfit = "both players have moved"
	case m.Ruled() == (m.RulingNote == ""):
		misfit = "ruling_note doesn't fit that"
	case m.Clock.TurnBeganAt.IsZero() == (running && !m.Clock.Timed()):
		misfit = "turn_began_at doesn't fit that"
	case m.Clock.Deadline.IsZero() == (running && onTheClock(m)):
		misfit = "deadline doesn't fit that"
	case m.ExpiresAt.IsZero() == (m.Status == match.Waiting):
		misfit = "expires_at doesn't fit that"
	case m.FinishedAt.IsZero() == m.Over():
		misfit = "finished_at doesn't fit that"
	default:
		return nil
	}
	return fmt.Errorf("status is %.40q, but %s", m.Status, misfit)
}

// onTheClock reports whether the side to move has a clock, or a claim against it.
func onTheClock(m *match.Match) bool {
	if m.Computer() != "" {
		return m.Clock.Timed() && m.ToMove(match.Creator)
	}
	return m.Clock.Timed() || m.Clock.Left[m.SeatPlaying(m.Game.Position().Turn())] > 0
}

// differences describes the fields, by their columns' names, in which two structs differ.
func differences[T comparable](stored, wanted T) (found []string) {
	if stored == wanted {
		return nil
	}
	want := reflect.ValueOf(wanted)
	for field, is := range reflect.ValueOf(stored).Fields() {
		if should := want.FieldByIndex(field.Index); !is.Equal(should) {
			column := schema.NamingStrategy{}.ColumnName("", field.Name)
			found = append(found, fmt.Sprintf("%s is %s but should be %s", column, show(is.Interface()), show(should.Interface())))
		}
	}
	return found
}

func show(value any) string {
	switch value := value.(type) {
	case string:
		return fmt.Sprintf("%.80q", value)
	case gamerow.Blob:
		return fmt.Sprintf("%d bytes (%.8x…)", len(value), value)
	}
	return fmt.Sprint(value)
}
