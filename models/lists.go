package models

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

// named holds a query's named arguments.
type named = map[string]any

// unfinishedOf selects the waiting and active games of @player, with the challenges to them.
const unfinishedOf = `(creator_id = @player AND status IN ('waiting', 'active')) OR (joiner_id = @player AND status IN ('waiting', 'active'))`

// LobbyFilter narrows the lobby. The zero value lets all through.
type LobbyFilter struct {
	ViewerID   string // leaves out the rooms across a block
	PerCreator int    // keeps only so many of each player's rooms, the newest
}

// Lobby lists the listed games with a free seat, newest first.
func (s *Store) Lobby(ctx context.Context, filter LobbyFilter, page Page) (List[*Game], error) {
	where := "WHERE in_lobby AND games.seq < @seq"
	if filter.ViewerID != "" {
		where += ` AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = @viewer AND blocked_id = games.creator_id)
			AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = games.creator_id AND blocked_id = @viewer)`
	}
	if filter.PerCreator > 0 {
		where += ` AND (SELECT 1 FROM games newer WHERE newer.in_lobby AND newer.creator_id = games.creator_id AND newer.seq > games.seq
			LIMIT 1 OFFSET @newer) IS NULL`
	}
	return s.listGames(ctx, page, newestFirst, where, named{"viewer": filter.ViewerID, "newer": filter.PerCreator - 1})
}

// Filter narrows a player's games. The zero value lets all through.
type Filter struct {
	Status     match.Status
	MyTurn     bool   // the player is to move
	NeedsMe    bool   // the game waits for the player, in any way
	Opponent   string // an id or @handle
	Variant    string
	Tournament string // an id

	noComputer bool
}

// FinishedAgainstPeople leaves out the games against the computer.
var FinishedAgainstPeople = Filter{Status: match.Finished, noComputer: true}

// GamesOf lists a player's games and the challenges to them: newest first,
// or nearest deadline first if the filter asks for those that wait for the player.
func (s *Store) GamesOf(ctx context.Context, playerID string, filter Filter, page Page) (_ List[*Game], err error) {
	args := named{"player": playerID, "variant": filter.Variant, "tournament": filter.Tournament}
	if filter.Tournament != "" {
		if _, err := read(ctx, s, filter.tournament); err != nil {
			return List[*Game]{}, err
		}
	}
	if filter.Opponent != "" {
		if args["opponent"], err = read(ctx, s, filter.opponentID); err != nil {
			return List[*Game]{}, err
		}
	}
	// One index range for each seat and status, so that a long history costs nothing.
	var ranges []string
	for seat := range match.Seat(2) {
		for _, status := range filter.statuses() {
			where := gamerow.SeatNames[seat] + "_id = @player"
			if status != "" {
				args[string(status)] = string(status)
				where += " AND status = @" + string(status)
			}
			ranges = append(ranges, where+filter.within(seat))
		}
	}
	if filter.waitsForPlayer() {
		return s.listGames(ctx, page, mostUrgentFirst, inAnyRange(ranges...)+" AND ("+urgency+", games.seq) > (@rank, @seq)", args)
	}
	return s.listGames(ctx, page, newestFirst, inAnyRange(ranges...), args)
}

func (f Filter) waitsForPlayer() bool { return f.MyTurn || f.NeedsMe }

// opponentID also finds a deleted player, whose games stay.
func (f Filter) opponentID(q *gorm.DB) (string, error) {
	id, err := resolvePlayer(q, f.Opponent)
	if err == nil {
		_, err = findPlayer(q, id)
	}
	if refused, ok := errors.AsType[*refusal.Error](err); ok && cause.PlayerDeleted.Explains(refused) {
		return id, nil
	} else if ok {
		return "", cause.NoSuchOpponent.New("opponent: %s; give an id, or a handle with its @", refused)
	}
	return id, err
}

func (f Filter) tournament(q *gorm.DB) (*tournamentRecord, error) {
	t, err := findTournament(q, f.Tournament)
	if refusal.CodeOf(err) == refusal.NotFound {
		err = cause.BadParameter.New("tournament: %s", err)
	}
	return t, err
}

// statuses returns those that need a range of their own, or just "" if one range holds them all.
func (f Filter) statuses() []match.Status {
	switch {
	case f.Status != "":
		return []match.Status{f.Status}
	case f.waitsForPlayer():
		return []match.Status{match.Waiting, match.Active}
	case f.Opponent != "":
		return []match.Status{""}
	default:
		return []match.Status{match.Waiting, match.Active, match.Finished, match.Cancelled}
	}
}

// within returns the rest of the conditions on a range of games in which the player has a seat.
func (f Filter) within(seat match.Seat) (where string) {
	if f.Opponent != "" {
		where += " AND " + gamerow.SeatNames[seat.Other()] + "_id = @opponent"
	}
	if f.Variant != "" {
		where += " AND variant = @variant"
	}
	if f.Tournament != "" {
		where += " AND tournament_id = @tournament"
	}
	if f.noComputer {
		where += " AND joiner_id NOT LIKE 'computer-%'"
	}
	switch {
	case f.MyTurn:
		return where + fmt.Sprintf(" AND to_move & %d > 0", 1<<seat)
	case f.NeedsMe:
		return where + fmt.Sprintf(" AND needs & %d > 0", 1<<seat)
	default:
		return where + newestPage
	}
}

// newestPage ends a range at what one page can show of it.
const newestPage = " AND seq < @seq ORDER BY seq DESC LIMIT @limit"

// inAnyRange joins conditions, each of which is read through an index on its own.
func inAnyRange(ranges ...string) string {
	selects := make([]string, len(ranges))
	for i, where := range ranges {
		selects[i] = fmt.Sprintf("SELECT seq FROM (SELECT seq FROM games WHERE %s) AS r%d", where, i)
	}
	return "WHERE games.seq IN (" + strings.Join(selects, " UNION ALL ") + ")"
}

// order is a way to sort games.
type order struct {
	name  string
	sql   string
	start place
	place func(*gamerow.Row) place
}

// urgency puts games without a deadline last.
const urgency = "coalesce(deadline, 9223372036854775807)"

var (
	newestFirst = order{
		name: "newest", sql: "games.seq DESC", start: place{seq: math.MaxInt64},
		place: func(r *gamerow.Row) place { return place{seq: r.Seq} },
	}
	mostUrgentFirst = order{
		name: "urgent", sql: urgency + ", games.seq",
		place: func(r *gamerow.Row) place { return place{cmp.Or(r.Deadline, math.MaxInt64), r.Seq} },
	}
)

// listGames reads a page. The condition may use @rank and @seq, the place that the page follows, and @limit.
func (s *Store) listGames(ctx context.Context, page Page, by order, where string, args named) (List[*Game], error) {
	return read(ctx, s, func(q *gorm.DB) (List[*Game], error) {
		after, err := page.after(by.name, by.start)
		if err != nil {
			return List[*Game]{}, err
		}
		args["rank"], args["seq"], args["limit"] = after.rank, after.seq, page.Limit+1
		rows, err := gamerow.Find(q, where+" ORDER BY "+by.sql+" LIMIT @limit", args)
		if err != nil {
			return List[*Game]{}, err
		}
		return paged(page, by.name, rows, by.place, gameOf)
	})
}
