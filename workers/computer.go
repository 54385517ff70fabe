package workers

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/models"
)

const (
	computerInterval = 50 * time.Millisecond
	gamesPerRound    = 100
)

// Computer takes the computer's turns. All that it knows is in the database, so a restart loses nothing,
// and its commands carry the version that it saw, so none is carried out twice.
type Computer struct {
	store  *models.Store
	study  *study.Study
	failed *failures
}

// NewComputer returns the computer of a store's games.
func NewComputer(store *models.Store, study *study.Study, log *slog.Logger) *Computer {
	return &Computer{store: store, study: study, failed: newFailures(store, log, "game", "the computer cannot play a game")}
}

// Play plays one round, in which it acts at most once in each game that waits for the computer.
func (c *Computer) Play(ctx context.Context) error {
	creators := map[string]string{} // by game id
	ids, err := c.failed.listReady(ctx, gamesPerRound, func(ctx context.Context, limit int) (ids []string, err error) {
		games, err := c.store.AwaitingComputer(ctx, limit)
		for _, g := range games {
			ids, creators[g.ID] = append(ids, g.ID), g.CreatorID
		}
		return ids, err
	})
	if err != nil {
		return err
	}
	byPlayer := map[string][]string{}
	for _, id := range ids {
		byPlayer[creators[id]] = append(byPlayer[creators[id]], id)
	}
	return playRound(byPlayer, c.study.Threads(), func(id string, limit time.Duration) error {
		return c.failed.record(ctx, id, c.act(ctx, id, limit))
	})
}

// playRound divides a round's time equally among the players, and each player's part among their games.
// Every player gets at least one game played. Games not begun when the time is up are left for the next round,
// so that nobody waits for another player's backlog.
func playRound(byPlayer map[string][]string, threads int, act func(id string, limit time.Duration) error) error {
	end := time.Now().Add(study.RoundTime)
	var round errgroup.Group
	for _, ids := range byPlayer {
		playersPerThread := (len(byPlayer) + threads - 1) / threads
		limit := study.RoundTime / time.Duration(playersPerThread*len(ids))
		round.Go(func() error {
			for _, id := range ids {
				if err := act(id, limit); err != nil || !time.Now().Before(end) {
					return err
				}
			}
			return nil
		})
	}
	return round.Wait()
}

func (c *Computer) act(ctx context.Context, id string, limit time.Duration) error {
	g, err := c.store.Game(ctx, id)
	if err != nil || !g.Needs(match.Joiner) {
		return err
	}
	self := match.Actor{Player: g.Players[match.Joiner], Version: &g.Version}
	var command match.Command
	switch {
	case g.TakebackOffer.Open:
		return c.write(ctx, func(tx *models.Tx) (*models.Game, error) {
			return tx.Takeback(id, match.Takeback{Actor: self, Action: match.Accept})
		})
	case g.DrawOffer.Open:
		command, err = c.answerDraw(ctx, g, self, limit)
	default:
		command, err = c.chooseMove(ctx, g, self, limit)
	}
	if err != nil {
		return err
	}
	return c.write(ctx, func(tx *models.Tx) (*models.Game, error) { return tx.Act(id, command) })
}

func (c *Computer) answerDraw(ctx context.Context, g *models.Game, self match.Actor, limit time.Duration) (match.Command, error) {
	side, _ := g.SideOf(match.Joiner)
	if takes, err := c.study.TakesDraw(ctx, g.Players[match.Creator], g.Game, side, limit); err != nil || !takes {
		return match.Draw{Actor: self, Action: match.Decline}, err
	}
	return match.Draw{Actor: self, Action: match.Accept}, nil
}

func (c *Computer) chooseMove(ctx context.Context, g *models.Game, self match.Actor, limit time.Duration) (match.Command, error) {
	move, err := c.study.Choose(ctx, g.Players[match.Creator], g.Game, search.Level(g.Computer()), limit)
	if err != nil {
		return nil, err
	}
	return match.Move{Actor: self, Text: g.Game.RuleSet().FormatMove(move)}, nil
}

func (c *Computer) write(ctx context.Context, change func(*models.Tx) (*models.Game, error)) error {
	err := c.store.Write(ctx, func(tx *models.Tx) error {
		_, err := change(tx)
		return err
	})
	if refusal.CodeOf(err) == refusal.StaleVersion {
		return nil // the game changed while the computer thought; the next round sees how
	}
	return err
}
