package bot

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// maxSetbacks is how many games in a row may end without a result before a match is given up.
const maxSetbacks = 5

var errMatchOver = errors.New("the match is over")

// match challenges one player until enough games have a result. The bridge plays them.
type match struct {
	*bridge
	opponent string
	rulebook client.Rulebook
	atOnce   int

	open     map[string]*client.Game
	total    score
	bySide   map[string]*score
	setbacks int
	failure  error // once set, no more games are begun
}

// playMatch returns errMatchOver after a complete match.
func playMatch(ctx context.Context, b *bridge) error {
	rulebook, err := b.rulebook()
	if err != nil {
		return err
	}
	m := &match{
		bridge: b, opponent: b.Challenge, rulebook: rulebook, atOnce: b.Parallel,
		open: map[string]*client.Game{}, bySide: map[string]*score{"goats": {}, "tigers": {}},
	}
	mark := bookmarkFor(b.api.URL, b.me.ID, b.Challenge, b.Level, b.Engine, fmt.Sprint(rulebook), b.TurnTime, strconv.Itoa(b.Games), strconv.FormatBool(b.Rated))
	if err := m.resume(ctx, mark); err != nil {
		return err
	}
	m.play(ctx)
	m.printScore()
	if ctx.Err() != nil {
		m.log.warn("The match is interrupted. The same command goes on with it.")
		return context.Cause(ctx)
	}
	if m.failure == nil || m.total.games() == 0 {
		mark.remove()
	}
	if m.failure != nil {
		return m.failure
	}
	return errMatchOver
}

// history yields the games with the opponent, newest first.
func (m *match) history(ctx context.Context) iter.Seq2[*client.Game, error] {
	return client.List[*client.Game](ctx, m.api, "/v1/me/games", url.Values{"opponent": {m.opponent}})
}

// resume takes up the games of an interrupted match, or else marks the start of a new one.
func (m *match) resume(ctx context.Context, mark bookmark) error {
	latest, err := m.latestGame(ctx)
	if err != nil {
		return err
	}
	since, found := mark.read()
	if !found || m.Anew {
		if err := mark.write(latest); err != nil {
			m.log.warn("If this match is interrupted, it will start again: %v", err)
		}
		return nil
	}
	for game, err := range m.history(ctx) {
		if err != nil {
			return err
		}
		if !game.CreatedAt.After(since) {
			break
		}
		if game.Status != "cancelled" && m.fits(game) {
			m.open[game.ID] = game
			m.note(ctx, game)
		}
	}
	m.log.say("Resuming the match, with %d of %d games played. --anew starts it again.", m.total.games(), m.Games)
	return nil
}

// latestGame is when the two last began a game. It also finds the opponent, whose handle may lack its @.
func (m *match) latestGame(ctx context.Context) (time.Time, error) {
	for game, err := range m.history(ctx) {
		if err == nil {
			return game.CreatedAt, nil
		}
		problem, refused := errors.AsType[*client.Problem](err)
		switch {
		case !refused || problem.Cause != "no-such-opponent":
			return time.Time{}, err
		case strings.HasPrefix(m.opponent, "@"):
			return time.Time{}, fmt.Errorf("--challenge: no player has the id or handle %q", m.Challenge)
		}
		m.opponent = "@" + m.opponent
		return m.latestGame(ctx)
	}
	return time.Time{}, nil
}

// fits tells the match's games from others that the two have played since it began.
func (m *match) fits(game *client.Game) bool {
	return game.Players[0].ID == m.me.ID && game.Tournament == nil && game.Rated == m.Rated &&
		game.Variant == m.rulebook.Variant && game.Differences() == m.rulebook.Differences() &&
		parseDuration(game.TurnTime) == parseDuration(m.TurnTime) && m.bySide[game.YourSide] != nil && m.begun() < m.Games
}

func (m *match) begun() int { return m.total.games() + len(m.open) }

func (m *match) play(ctx context.Context) {
	for ctx.Err() == nil {
		var due <-chan time.Time
		switch {
		case m.failure == nil && m.begun() < m.Games && len(m.open) < m.atOnce:
			due = time.After(time.Duration(1<<m.setbacks/2) * time.Second)
		case len(m.open) == 0:
			return
		}
		select {
		case <-due:
			m.challenge(ctx)
		case game := <-m.changes:
			m.note(ctx, game)
		case <-ctx.Done():
		}
	}
}

// nextSide keeps the sides level, whichever games had to be played again.
func (m *match) nextSide() string {
	lead := m.bySide["goats"].games() - m.bySide["tigers"].games()
	for _, game := range m.open {
		if game.YourSide == "goats" {
			lead++
		} else {
			lead--
		}
	}
	if lead > 0 {
		return "tigers"
	}
	return "goats"
}

func (m *match) challenge(ctx context.Context) {
	game := new(client.Game)
	err := m.api.Post(ctx, "/v1/games", struct {
		client.Rulebook
		Opponent  string `json:"opponent"`
		Side      string `json:"side"`
		TurnTime  string `json:"turn_time"`
		Rated     bool   `json:"rated"`
		Takebacks bool   `json:"takebacks"`
	}{Rulebook: m.rulebook, Opponent: m.opponent, Side: m.nextSide(), TurnTime: m.TurnTime, Rated: m.Rated}, game)
	if problem, ok := errors.AsType[*client.Problem](err); ok && problem.Cause == "self-challenge" {
		err = errors.New("that player is this bot; give each of the two its own --name")
	}
	if err != nil {
		m.giveUp(ctx, err)
		return
	}
	m.open[game.ID] = game
	m.log.say("Game %s: challenged %s", game.ID, m.opponent)
	m.wake(ctx, game.ID)
}

// note takes in a game that has started or ended.
func (m *match) note(ctx context.Context, game *client.Game) {
	if m.open[game.ID] == nil {
		return
	}
	if !game.Over() {
		m.open[game.ID] = game
		return
	}
	delete(m.open, game.ID)
	switch {
	case game.Result != nil:
		m.total.add(game)
		m.bySide[game.YourSide].add(game)
		m.setbacks = 0
	case game.DeclineReason == "later" && len(m.open) > 0:
		m.atOnce = len(m.open) // the opponent has room for no more
	case game.CancelReason == "declined" && game.DeclineReason != "later":
		m.giveUp(ctx, fmt.Errorf("%s declined the match%s", m.opponent, declineWords[game.DeclineReason]))
	default:
		if m.setbacks++; m.setbacks >= maxSetbacks {
			m.giveUp(ctx, fmt.Errorf("the match is given up, as %d games in a row had no result; the last was %s", maxSetbacks, ending(game)))
		}
	}
}

var declineWords = map[string]string{
	"clock":   " because of its clock; try another --turn-time",
	"rules":   " because of its rules; try another --variant, or the default rules",
	"rated":   " because of your rating, or because it is or isn't --rated",
	"no-bots": ", and plays no bots",
}

// giveUp withdraws the unanswered challenges. Games that have started are played out.
func (m *match) giveUp(ctx context.Context, why error) {
	if m.failure != nil {
		return
	}
	m.failure = why
	for id, game := range m.open {
		if game.Status != "waiting" {
			continue
		}
		// With the version, so as not to resign a game that has just started.
		_, err := m.api.Act(ctx, id, "leave", map[string]any{"version": game.Version})
		if err != nil && ctx.Err() == nil && !client.HasCode(err, "stale-version", "game-over") {
			m.log.warn("Game %s: %s", id, terminal.Explain(err))
		}
	}
}

func (m *match) printScore() {
	if m.total.games() == 0 {
		return
	}
	m.log.say("Score: %s", &m.total)
	for _, side := range []string{"goats", "tigers"} {
		if m.bySide[side].games() > 0 {
			m.log.say("As %s: %s", side, m.bySide[side])
		}
	}
	m.log.say("Elo difference: %s", m.total.elo())
}
