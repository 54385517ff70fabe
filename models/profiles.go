package models

import (
	"context"
	"math"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// Profile is what anyone may know of a player who has a handle.
type Profile struct {
	Player
	Record  []SideRecord
	Ratings []SideRating
	Viewer  *Relation // nil for nobody, and for the player themselves
}

// Relation is how one player stands to another.
type Relation struct {
	Results // against the other
	Blocked bool
}

// Profile returns the profile of an id or @handle. The viewer may be "".
func (s *Store) Profile(ctx context.Context, ref, viewerID string) (Profile, error) {
	return read(ctx, s, func(q *gorm.DB) (profile Profile, err error) {
		if profile.Player, err = findListed(q, ref); err != nil {
			return profile, err
		}
		if profile.Ratings, err = ratingsOf(q, profile.ID, s.Now()); err != nil {
			return profile, err
		}
		if profile.Record, err = recordOf(q, profile.ID); err != nil || viewerID == "" || viewerID == profile.ID {
			return profile, err
		}
		r := new(Relation)
		profile.Viewer = r
		_, err = db.ScanRow(q.Raw(`SELECT coalesce(max(wins), 0), coalesce(max(draws), 0), coalesce(max(losses), 0),
			EXISTS (SELECT 1 FROM blocks WHERE player_id = @viewer AND blocked_id = @player)
			FROM opponents WHERE player_id = @viewer AND opponent_id = @player`,
			named{"viewer": viewerID, "player": profile.ID}), &r.Wins, &r.Draws, &r.Losses, &r.Blocked)
		return profile, err
	})
}

// findListed gives one answer for a guest, a banned or deleted player and nobody at all.
func findListed(q *gorm.DB, ref string) (Player, error) {
	var record playerRecord
	id, err := resolvePlayer(q, ref)
	if err == nil {
		record, err = findPlayer(q, id)
	}
	if refusal.CodeOf(err) == refusal.NotFound || (err == nil && (record.Handle == "" || record.Banned)) {
		return Player{}, cause.NoProfile.New("%.40q has no profile; only players with a handle have one, at their id or @handle", ref)
	}
	return record.player(), err
}

// PublicGames lists the running and finished public games of a player who has a profile, newest first.
func (s *Store) PublicGames(ctx context.Context, ref string, page Page) (List[*Game], error) {
	player, err := read(ctx, s, func(q *gorm.DB) (Player, error) { return findListed(q, ref) })
	if err != nil {
		return List[*Game]{}, err
	}
	// With an IN, SQLite would take the index by status, and read the private games too.
	const shown = " = @player AND public AND status NOT IN ('waiting', 'cancelled')" + newestPage
	return s.listGames(ctx, page, newestFirst, inAnyRange("creator_id"+shown, "joiner_id"+shown), named{"player": player.ID})
}

// Opponents lists the people with whom a player has begun a game, the latest first.
// It keeps those who have blocked the player, or it would tell of the block.
func (s *Store) Opponents(ctx context.Context, playerID string, page Page) (List[Player], error) {
	after, err := page.afterPlayer("opponents", playerPlace{Rank: math.MaxInt64})
	if err != nil {
		return List[Player]{}, err
	}
	return read(ctx, s, func(q *gorm.DB) (List[Player], error) {
		rows, err := findPlaced(q, `o.met_at, '' FROM opponents o JOIN players p ON p.id = o.opponent_id
			WHERE o.player_id = ? AND (o.met_at, o.opponent_id) < (?, ?) AND NOT p.deleted AND NOT p.banned
				AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = o.player_id AND blocked_id = o.opponent_id)
			ORDER BY o.met_at DESC, o.opponent_id DESC LIMIT ?`, playerID, after.Rank, after.ID, page.Limit+1)
		if err != nil {
			return List[Player]{}, err
		}
		return pagedPlayers(page, "opponents", rows)
	})
}
