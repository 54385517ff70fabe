// Package gamerow is how a match is stored: its row of games, and the SQL that reads and writes it.
package gamerow

import (
	"database/sql"
	"database/sql/driver"

	"github.com/tigergoat/tigergoat/models/internal/db"
)

// Row is a row of games, with what else it takes to show the game. The migrations explain the columns.
type Row struct {
	Seq      int64 // 0 in a row that wasn't read
	ID       string
	Revision int64
	Header
	State
	Deadline int64
	History  Blob // the game's row of game_histories, if it has one

	Faces
	Heartbeat db.Heartbeat
}

// Faces is how a game's players are shown, by seat, and its tournament.
type Faces struct {
	Names, Handles [2]string
	Bots           [2]bool
	TournamentName string
}

// Header holds the columns that a move seldom changes. All that are indexed are among them.
type Header struct {
	Status                       string
	CreatorID, JoinerID          string
	Reserved, Joined             bool
	InviteHash                   Blob
	Side                         string
	Listed, AutoStart            bool
	Variant                      string
	CapturesToWin                int64
	TigersStart                  string
	CompulsoryCapture, MultiJump bool
	SetupTigers                  string
	SetupGoats                   int64
	StartPosition                string

	TurnTime, BankInitial, BankIncrement, BankMax int64
	NoVacation                                    bool
	CreatorAwayUntil, JoinerAwayUntil             int64

	Winner, Reason                   string
	RematchID, RematchOf             string
	CreatedAt, ExpiresAt, FinishedAt int64
	InLobby                          bool
	ComputerDueAt, DueAt             int64

	Public, NoTakebacks       bool
	DeclineReason, RulingNote string
	Rated, Pair               bool
	TournamentID              string
	Round                     int64
	Ratings                   Ratings
}

const headerColumns = `status, creator_id, joiner_id, reserved, joined, invite_hash, side, listed, auto_start,
	variant, captures_to_win, tigers_start, compulsory_capture, multi_jump, setup_tigers, setup_goats, start_position,
	turn_time, bank_initial, bank_increment, bank_max, no_vacation, creator_away_until, joiner_away_until,
	winner, reason, rematch_id, rematch_of, created_at, expires_at, finished_at, in_lobby, computer_due_at, due_at,
	public, no_takebacks, decline_reason, ruling_note, rated, pair, tournament_id, round, ratings`

// fields matches headerColumns. It serves both as the targets of a Scan and as the arguments of a statement.
func (h *Header) fields() []any {
	return []any{
		&h.Status, &h.CreatorID, null(&h.JoinerID), &h.Reserved, &h.Joined, &h.InviteHash, &h.Side, &h.Listed, &h.AutoStart,
		&h.Variant, &h.CapturesToWin, &h.TigersStart, &h.CompulsoryCapture, &h.MultiJump, &h.SetupTigers, &h.SetupGoats, null(&h.StartPosition),
		null(&h.TurnTime), null(&h.BankInitial), null(&h.BankIncrement), null(&h.BankMax), &h.NoVacation, null(&h.CreatorAwayUntil), null(&h.JoinerAwayUntil),
		null(&h.Winner), null(&h.Reason), null(&h.RematchID), null(&h.RematchOf), &h.CreatedAt, null(&h.ExpiresAt), null(&h.FinishedAt),
		&h.InLobby, null(&h.ComputerDueAt), null(&h.DueAt),
		&h.Public, &h.NoTakebacks, null(&h.DeclineReason), null(&h.RulingNote), &h.Rated, &h.Pair, null(&h.TournamentID), null(&h.Round),
		&h.Ratings,
	}
}

// State holds the columns that are written at every change.
type State struct {
	Version, Ply                int64
	Position                    string
	Earlier                     Blob
	LastMove                    string
	CreatorTime, JoinerTime     int64
	Reminded, Outages           int64
	DrawOffer, TakebackOffer    string
	ConditionalMoves            string
	UpdatedAt                   int64
	ToMove, Needs               int64
	Declined                    int64
	CreatorUnread, JoinerUnread int64
	TurnBeganAt                 int64
}

const stateColumns = `version, ply, position, earlier, last_move, creator_time, joiner_time, reminded, outages,
	draw_offer, takeback_offer, conditional_moves, updated_at, to_move, needs, declined, creator_unread, joiner_unread, turn_began_at`

// fields matches stateColumns.
func (s *State) fields() []any {
	return []any{
		&s.Version, &s.Ply, &s.Position, &s.Earlier, null(&s.LastMove), null(&s.CreatorTime), null(&s.JoinerTime), &s.Reminded, &s.Outages,
		null(&s.DrawOffer), null(&s.TakebackOffer), null(&s.ConditionalMoves), &s.UpdatedAt, &s.ToMove, &s.Needs,
		&s.Declined, &s.CreatorUnread, &s.JoinerUnread, null(&s.TurnBeganAt),
	}
}

// nullable stores a field's zero value as NULL.
type nullable[T string | int64] struct{ field *T }

func null[T string | int64](field *T) nullable[T] { return nullable[T]{field} }

func (n nullable[T]) Scan(value any) error {
	var scanned sql.Null[T]
	err := scanned.Scan(value)
	*n.field = scanned.V
	return err
}

func (n nullable[T]) Value() (driver.Value, error) { return db.OrNull(*n.field), nil }

// Blob is bytes in a type that can be compared. An empty one is stored as NULL.
type Blob string

// Scan implements [sql.Scanner].
func (b *Blob) Scan(value any) error { return null((*string)(b)).Scan(value) }

// Value implements [driver.Valuer].
func (b Blob) Value() (driver.Value, error) {
	if b == "" {
		return nil, nil
	}
	return []byte(b), nil
}
