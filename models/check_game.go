package models

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
)

// replayStored returns the game with the board that its stored moves lead to.
func replayStored(db *gorm.DB, stored *Game) (*Game, error) {
	rows, err := db.Raw("SELECT ply, side, move, captured, position FROM moves WHERE game_seq = ? ORDER BY ply", stored.stored.Seq).Rows()
	if err != nil {
		return nil, fmt.Errorf("its moves cannot be read: %w", err)
	}
	defer func() { _ = rows.Close() }()
	g := *stored
	g.Game, g.Ply, g.LastMove = g.Game.RuleSet().NewGame(g.Start), 0, ""
	var move moveRecord
	for rows.Next() {
		if err := rows.Scan(&move.Ply, &move.Side, &move.Move, &move.Captured, &move.Position); err != nil {
			return nil, fmt.Errorf("move %d cannot be read: %w", g.Ply+1, err)
		}
		if err := g.replayMove(&move); err != nil {
			return nil, err
		}
	}
	if err := rows.Err(); err != nil {
		return nil, fmt.Errorf("its moves cannot be read: %w", err)
	}
	return &g, nil
}

func (g *Game) replayMove(stored *moveRecord) error {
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
func compareWithReplay(stored, replayed *Game, beat heartbeat) error {
	if stored.Ply != replayed.Ply {
		return fmt.Errorf("ply is %d, but %d moves are stored", stored.Ply, replayed.Ply)
	}
	if result, over := replayed.Game.Outcome(); over {
		if replayed.Status != match.Finished {
			return fmt.Errorf("status is %.40q, but its moves end the game: %s", replayed.Status, referee.Describe(result))
		}
		replayed.Result = result
	} else if replayed.Status == match.Finished && !endedOffBoard(&replayed.Match) {
		return fmt.Errorf("its moves and clock don't allow its result (reason %.40q, winner %.40q)", stored.stored.Reason, stored.stored.Winner)
	}
	if err := checkStage(&replayed.Match); err != nil {
		return err
	}

	record := replayed.record(beat)
	// An outage moves these on without rewriting the row.
	record.Version, record.UpdatedAt, record.Outages = stored.stored.Version, stored.stored.UpdatedAt, stored.stored.Outages
	return describeDifference(&stored.stored, &record)
}

// endedOffBoard reports whether the result is one that a game can have while there are moves to play.
func endedOffBoard(m *match.Match) bool {
	switch m.Result.Reason {
	case referee.Resignation:
		return !m.Result.Draw
	case referee.Agreement:
		return m.Result.Draw
	case referee.Timeout:
		return !m.Result.Draw && m.Clock.Timed() && m.Result.Winner != m.Game.Position().Turn()
	}
	return false
}

// checkStage tests that the status fits the seats, the clock and the dates.
func checkStage(m *match.Match) error {
	started := m.Status == match.Active || m.Status == match.Finished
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
	case m.Clock.Deadline.IsZero() == (m.Status == match.Active && m.Clock.Timed() && (m.Computer() == "" || m.ToMove(match.Creator))):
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

func describeDifference(stored, wanted *gameRecord) error {
	is, want := reflect.ValueOf(stored).Elem(), reflect.ValueOf(wanted).Elem()
	var differences []string
	for i, column := range gameColumns {
		if !sameValue(is.Field(i), want.Field(i)) {
			differences = append(differences, fmt.Sprintf("%s is %s but should be %s", column.DBName, showColumn(is.Field(i)), showColumn(want.Field(i))))
		}
	}
	if len(differences) == 0 {
		return nil
	}
	return errors.New(strings.Join(differences, "; "))
}

func showColumn(value reflect.Value) string {
	switch value.Kind() {
	case reflect.String:
		return fmt.Sprintf("%.80q", value)
	case reflect.Slice:
		return fmt.Sprintf("%d bytes (%.8x…)", value.Len(), value.Bytes())
	}
	return fmt.Sprint(value)
}
