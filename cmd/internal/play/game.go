package play

import (
	"context"
	"slices"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
)

// game is a game as one player, or a spectator, sees it.
type game struct {
	*client.Game
	me string
	// invite is set if the player holds one.
	invite string
}

func (s *sitting) fetch(ctx context.Context, id string) (*game, error) {
	sent, err := s.server.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.view(sent), nil
}

func (s *sitting) view(sent *client.Game) *game {
	g := &game{Game: sent, me: s.me.ID}
	if sent.ID == s.invite.ID {
		g.invite = s.invite.Invite
	}
	return g
}

func (g *game) seated() bool {
	return slices.ContainsFunc(g.Players, func(p client.Player) bool { return p.ID == g.me })
}

// mine reports whether the player is seated or challenged.
func (g *game) mine() bool { return g.seated() || g.Allows("join") }

// joinable reports whether the game is a challenge to the player, or has a seat that they may take.
func (g *game) joinable() bool {
	return g.Allows("join") || g.Status == "waiting" && (g.Listed || g.invite != "") && len(g.Players) == 1 && !g.seated()
}

// offers lists what the opponent has offered: draw, takeback, both or neither.
func (g *game) offers() []string {
	return slices.DeleteFunc([]string{"draw", "takeback"}, func(kind string) bool { return !g.Allows("accept-" + kind) })
}

func (g *game) awaitsMe() bool {
	return g.YourTurn || len(g.offers()) > 0 || g.Allows("join") || g.Allows("start")
}

// turnWillCome reports whether it is for somebody else to act before the player can move.
func (g *game) turnWillCome() bool {
	// The computer answers a takeback in a moment, and a move would withdraw the request.
	answerDue := g.Computer != "" && g.TakebackOffer != ""
	return g.seated() && !g.Over() && !g.Allows("start") && (!g.YourTurn || answerDue)
}

// rival names the other player, who may only be challenged so far.
func (g *game) rival() string {
	for _, player := range g.Players {
		if player.ID != g.me {
			return player.Name
		}
	}
	if g.Opponent != nil {
		return g.Opponent.Name
	}
	return "Your opponent"
}

// redrawn reports whether the board, the result or the terms of a waiting game differ from those of an earlier state.
func (g *game) redrawn(earlier *game) bool {
	if g.Status == "waiting" {
		return g.Version != earlier.Version
	}
	return g.Status != earlier.Status || g.Ply != earlier.Ply || g.Position != earlier.Position || g.ending() != earlier.ending()
}

// surprises reports whether a decision made on an earlier state might have been another on this one.
func (g *game) surprises(earlier *game) bool {
	return g.redrawn(earlier) || !slices.Equal(g.offers(), earlier.offers()) || g.RematchID != earlier.RematchID
}
