package models

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models/internal/db"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

// maxPairCandidates is how many fitting rooms are compared by rating. One player's can't be all of them.
const maxPairCandidates = 2 * MaxUnfinishedGames

// Pair seats the caller in the fitting room whose creator is nearest in rating, or else makes a room to wait in.
func (tx *Tx) Pair(caller *Caller, terms match.Terms) (g *Game, made bool, err error) {
	own, err := match.New(newID(), caller.PlayerID, terms, tx.Now())
	if err != nil {
		return nil, false, err
	}
	if err := tx.requireHandles(&own.Match, caller, ""); err != nil {
		return nil, false, err
	}
	wish := new(gamerow.Row).With(&own.Match, tx.db.Heartbeat).Header
	tx.db.Lock(fmt.Sprintf("pair/%s/%d/%d", wish.Variant, wish.TurnTime, wish.BankInitial)) // a crowd would all go for one room

	fitting, args := fittingRooms(&wish)
	var rooms []pairRoom
	query := fmt.Sprintf("SELECT seq, id, creator_id %s ORDER BY side, seq LIMIT %d", fitting, maxPairCandidates)
	if err := tx.db.Reader().Raw(query, args...).Scan(&rooms).Error; err != nil {
		return nil, false, err
	}
	if len(rooms) == 0 {
		tx.db.Require("NOT EXISTS (SELECT 1 "+fitting+")", args...) // or two who ask at once would both wait
		g, err = tx.CreateGame(caller, terms)
		return g, true, err
	}

	id, err := tx.nearestRoom(&wish, rooms)
	if err != nil {
		return nil, false, err
	}
	if g, err = tx.Game(id); err != nil {
		return nil, false, err
	}
	if fits, err := tx.db.Holds("EXISTS (SELECT 1 "+fitting+" AND id = ?)", append(args, id)...); !fits {
		return nil, false, cmp.Or(err, db.ErrConflict)
	}
	g, err = tx.takePairSeat(caller, g, &own.Match)
	return g, false, err
}

type pairRoom struct {
	Seq           int64
	ID, CreatorID string
}

// fittingRooms returns the FROM and WHERE clauses for the rooms that a player may take instead of opening their own.
// The terms are compared as games_to_pair has them. Tigers that start in hand are compared by their number.
func fittingRooms(own *gamerow.Header) (clauses string, args []any) {
	sides := []any{string(match.Random), string(match.PlayGoats), string(match.PlayTigers)}
	sides[slices.Index(sides, any(own.Side))] = string(match.Random) // two can't have the same side, unless it is left to chance
	clauses = `FROM games WHERE pair AND status = 'waiting' AND variant = ?
		AND coalesce(turn_time, 0) = ? AND coalesce(bank_initial, 0) = ? AND coalesce(bank_increment, 0) = ? AND coalesce(bank_max, 0) = ?
		AND captures_to_win = ? AND tigers_start = ? AND compulsory_capture = ? AND multi_jump = ?
		AND setup_goats = ? AND (setup_tigers = ? OR tigers_start = 'one-at-a-time' AND length(setup_tigers) = ?)
		AND rated = ? AND public = ? AND no_takebacks = ? AND no_vacation = ?
		AND expires_at > ? AND creator_id <> ?
		AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = ? AND blocked_id = games.creator_id)
		AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = games.creator_id AND blocked_id = ?)
		AND (SELECT NOT deleted AND NOT banned AND (handle <> '' OR NOT games.rated) FROM players WHERE players.id = games.creator_id)
		AND side IN (?, ?, ?)`
	return clauses, append([]any{
		own.Variant, own.TurnTime, own.BankInitial, own.BankIncrement, own.BankMax,
		own.CapturesToWin, own.TigersStart, own.CompulsoryCapture, own.MultiJump,
		own.SetupGoats, own.SetupTigers, len(own.SetupTigers),
		own.Rated, own.Public, own.NoTakebacks, own.NoVacation,
		own.CreatedAt, own.CreatorID, own.CreatorID, own.CreatorID,
	}, sides...)
}

// nearestRoom chooses by rating, and among equals the room that has waited longest.
func (tx *Tx) nearestRoom(own *gamerow.Header, rooms []pairRoom) (id string, err error) {
	players := []string{own.CreatorID}
	for _, room := range rooms {
		players = append(players, room.CreatorID)
	}
	ratings, err := meanRatings(tx.db.Reader(), own.Variant, players)
	gap := func(room pairRoom) float64 { return math.Abs(ratings[room.CreatorID] - ratings[own.CreatorID]) }
	return slices.MinFunc(rooms, func(a, b pairRoom) int { return cmp.Or(cmp.Compare(gap(a), gap(b)), cmp.Compare(a.Seq, b.Seq)) }).ID, err
}

// takePairSeat joins a fitting room, on the side that the caller would have had in their own.
func (tx *Tx) takePairSeat(caller *Caller, g *Game, own *match.Match) (*Game, error) {
	opening, err := tx.opening(g, caller.PlayerID)
	if err != nil {
		return nil, err
	}
	if side, chosen := own.SideOf(match.Joiner); chosen {
		opening.Coin = side
	}
	now := tx.countsAt(g, tx.Now())
	change, err := match.Apply(g.Match, match.Join{Actor: match.Actor{Player: caller.PlayerID}, Invite: match.RightInvite, Opening: opening}, now)
	if err != nil {
		return nil, err
	}
	return tx.seat(caller, g, change, now)
}
