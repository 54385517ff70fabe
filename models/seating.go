package models

import (
	"cmp"
	"context"
	"crypto/subtle"
	"errors"
	"math/rand/v2"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/gamerow"
)

const (
	// MaxUnfinishedGames is how many waiting and active games a player may sit in.
	MaxUnfinishedGames = 500
	// MaxChallenges is how many unanswered challenges a player may receive. They use up none of the player's games.
	MaxChallenges = 100
	// MaxChallengesFromOne keeps one sender from using up all of those.
	MaxChallengesFromOne = 20
)

// CreateGame opens a waiting room. The terms name any opponent by id or @handle.
func (tx *Tx) CreateGame(caller *Caller, terms match.Terms) (_ *Game, err error) {
	if terms.Opponent != "" {
		if terms.Opponent, err = tx.resolvePlayer(terms.Opponent); err != nil {
			return nil, blameOpponent(err)
		}
	}
	change, err := match.New(newID(), caller.PlayerID, terms, tx.Now())
	if err != nil {
		return nil, err
	}
	g := &Game{Match: change.Match}
	if err := tx.requireRoomForGame(caller); err != nil {
		return nil, err
	}
	if g.Reserved {
		err = tx.challenge(g)
	} else if g.HasFreeSeat() {
		err = g.setInvite(caller)
	}
	if err != nil {
		return nil, err
	}
	if err := tx.requireHandles(&g.Match, caller, terms.Opponent); err != nil {
		return nil, err
	}
	creator, err := tx.Enrol(caller)
	if err != nil {
		return nil, err
	}
	g.show(match.Creator, creator)
	if g.Computer() == "" {
		return g, tx.insert(g, change.Events)
	}
	tx.seatComputer(g)
	if err := tx.insert(g, change.Events); err != nil {
		return nil, err
	}
	return tx.Start(g.ID, match.Actor{Player: caller.PlayerID})
}

func (tx *Tx) insert(g *Game, events []match.Event) error {
	if err := tx.showRatings(g); err != nil {
		return err
	}
	g.row = g.row.With(&g.Match, tx.db.Heartbeat)
	gamerow.Insert(tx.db, g.row)
	tx.track(g)
	return tx.record(g, events, true)
}

// setInvite makes the free seat open to the creator's invite.
func (g *Game) setInvite(creator *Caller) error {
	invite, err := creator.Invite(g.ID)
	g.row.InviteHash = gamerow.Blob(inviteHash(invite))
	return err
}

// blameOpponent makes a player who can't be found a fault in the request's field.
func blameOpponent(err error) error {
	if refused, ok := errors.AsType[*refusal.Error](err); ok && refused.Code == refusal.NotFound {
		return refusal.Invalid(refused.Field("/opponent"))
	}
	return err
}

// challenge checks that the player for whom a new game is kept can receive it, and fills in their name.
func (tx *Tx) challenge(g *Game) error {
	opponent, err := tx.player(g.Players[match.Joiner])
	if err == nil && opponent.Banned {
		err = cause.PlayerUnavailable.New("that player can't play on this server at present")
	}
	if err != nil {
		return blameOpponent(err)
	}
	if err := tx.requireOpenToChallenge(g.Players[match.Creator], opponent); err != nil {
		return err
	}
	g.show(match.Joiner, opponent)

	const unanswered = "SELECT count(*) FROM games WHERE joiner_id = ? AND status = 'waiting' AND NOT joined"
	if room, err := tx.db.Holds("("+unanswered+" AND creator_id = ?) < ?", opponent.ID, g.Players[match.Creator], MaxChallengesFromOne); !room {
		return cmp.Or[error](err, cause.TooManyChallengesFromYou(MaxChallengesFromOne).New(
			"that player has %d unanswered challenges from you, which is the limit; wait for an answer, or leave one", MaxChallengesFromOne))
	}
	if room, err := tx.db.Holds("("+unanswered+") < ?", opponent.ID, MaxChallenges); !room {
		return cmp.Or[error](err, cause.TooManyChallenges(MaxChallenges).New(
			"that player has %d unanswered challenges, which is the limit; send them an invite link instead", MaxChallenges))
	}
	return nil
}

func (tx *Tx) requireRoomForGame(caller *Caller) error {
	if caller.GuestToken() != "" {
		return nil
	}
	room, err := tx.db.Holds(`(SELECT count(*) FROM games WHERE creator_id = ? AND status IN ('waiting', 'active')) +
		(SELECT count(*) FROM games WHERE joiner_id = ? AND status IN ('waiting', 'active') AND joined) < ?`,
		caller.PlayerID, caller.PlayerID, MaxUnfinishedGames)
	if !room {
		return cmp.Or[error](err, cause.TooManyGames(MaxUnfinishedGames).New("you have %d unfinished games, which is the limit; finish or leave one first", MaxUnfinishedGames))
	}
	return nil
}

// Join seats the caller. The invite is "" if they gave none.
func (tx *Tx) Join(caller *Caller, id, invite string, version *int) (*Game, error) {
	g, err := tx.Act(id, match.Settle{})
	if err != nil {
		return nil, err
	}
	if err := tx.closeIfAbandoned(g); err != nil {
		return nil, err
	}
	opening, err := tx.opening(g, caller.PlayerID)
	if err != nil {
		return nil, err
	}
	join := match.Join{Actor: match.Actor{Player: caller.PlayerID, Version: version}, Invite: g.checkInvite(invite), Opening: opening}
	now := tx.countsAt(g, tx.Now())
	change, err := match.Apply(g.Match, join, now)
	if err != nil || !change.Changed {
		return g, err
	}
	if caller.guestName == "" { // a new guest has no blocks, so their join is spared the round trip
		if err := tx.requireNoBlock(caller.PlayerID, g.Players[match.Creator]); err != nil {
			return nil, err
		}
	}
	if err := tx.requireHandles(&g.Match, caller, g.Players[match.Creator]); err != nil {
		return nil, err
	}
	return tx.seat(caller, g, change, now)
}

// seat stores a join. Only one that succeeds makes a guest, or counts against the limit.
func (tx *Tx) seat(caller *Caller, g *Game, change match.Change, now time.Time) (*Game, error) {
	if err := tx.requireRoomForGame(caller); err != nil {
		return nil, err
	}
	joiner, err := tx.Enrol(caller)
	if err != nil {
		return nil, err
	}
	g.show(match.Joiner, joiner)
	return g, tx.save(g, change, now)
}

// CheckInvite returns the refusal that the game would give a player who joined, or a new guest for "".
func (s *Store) CheckInvite(ctx context.Context, playerID, id, invite string) error {
	_, err := read(ctx, s, func(q *gorm.DB) (*Game, error) {
		g, err := findGame(q, id)
		if err != nil {
			return nil, err
		}
		change, err := match.Apply(g.Match, match.Join{Actor: match.Actor{Player: cmp.Or(playerID, newID())}, Invite: g.checkInvite(invite)}, s.Now())
		if err != nil || change.Match.Joined == g.Joined {
			return g, err
		}
		if err := checkBlocks(q, playerID, g.Players[match.Creator]); err != nil {
			return g, err
		}
		return g, checkHandles(&g.Match, playerID, g.Players[match.Creator], func(id string) (Player, error) {
			record, err := findPlayer(q, id)
			return record.player(), err
		})
	})
	return err
}

// closeIfAbandoned cancels a room whose creator has been deleted or banned, if the fan-out has yet to.
func (tx *Tx) closeIfAbandoned(g *Game) error {
	if g.Status != match.Waiting {
		return nil
	}
	creator := g.Players[match.Creator]
	if present, err := tx.db.Holds("NOT EXISTS (SELECT 1 FROM players WHERE id = ? AND (deleted OR banned))", creator); err != nil || present {
		return err
	}
	return tx.apply(g, match.Leave{Actor: match.Actor{Player: creator}})
}

// InviteFor returns the invite to the free seat, or "" if the caller can't know it.
// A token from a recovery link has a key of its own, which gives no invite to the rooms made before it.
func (g *Game) InviteFor(caller *Caller) (string, error) {
	if !g.HasFreeSeat() || caller.ReadOnly {
		return "", nil
	}
	invite, err := caller.Invite(g.ID)
	if err != nil || g.checkInvite(invite) != match.RightInvite {
		return "", err
	}
	return invite, nil
}

func (g *Game) checkInvite(invite string) match.Invite {
	switch {
	case invite == "":
		return match.NoInvite
	case subtle.ConstantTimeCompare(inviteHash(invite), []byte(g.row.InviteHash)) == 1:
		return match.RightInvite
	default:
		return match.WrongInvite
	}
}

// Start begins the game in a full waiting room.
func (tx *Tx) Start(id string, by match.Actor) (*Game, error) {
	g, err := tx.Game(id)
	if err != nil {
		return nil, err
	}
	// A block's fan-out may have yet to reach the room.
	if g.Status == match.Waiting && by.Player == g.Players[match.Creator] && g.Computer() == "" {
		if err := tx.requireNoBlock(by.Player, g.Players[match.Joiner]); err != nil {
			return nil, err
		}
		if err := checkHandles(&g.Match, by.Player, g.Players[match.Joiner], tx.player); err != nil {
			return nil, err
		}
	}
	opening, err := tx.opening(g, g.Players[match.Joiner])
	if err != nil {
		return nil, err
	}
	return g, tx.apply(g, match.Start{Actor: by, Opening: opening})
}

func (tx *Tx) opening(g *Game, joinerID string) (match.Opening, error) {
	opening := match.Opening{Coin: engine.Side(rand.IntN(2))}
	if !g.Pausable() {
		return opening, nil
	}
	for seat, player := range []string{g.Players[match.Creator], joinerID} {
		vacation, err := tx.vacation(player)
		if err != nil {
			return opening, err
		}
		opening.AwayUntil[seat] = vacation.At(tx.Now()).Until
	}
	return opening, nil
}

// Rematch returns the game that follows a finished one. It makes that game, or joins it if the opponent has.
func (tx *Tx) Rematch(caller *Caller, id string, version *int) (next *Game, made bool, err error) {
	last, err := tx.Act(id, match.Settle{})
	if err != nil {
		return nil, false, err
	}
	terms, err := last.RematchTerms(match.Actor{Player: caller.PlayerID, Version: version})
	if err != nil {
		return nil, false, err
	}
	if last.RematchID != "" {
		next, err = tx.Join(caller, last.RematchID, "", nil)
		if next == nil || next.Status != match.Cancelled {
			return next, false, err
		}
		// That rematch expired just now, which makes way for a new one.
	}
	if next, err = tx.CreateGame(caller, terms); err != nil {
		return nil, false, err
	}
	_, err = tx.Act(id, match.LinkRematch{Player: caller.PlayerID, ID: next.ID})
	return next, true, err
}
