package handlers_test

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/workers"
)

// runDirector has the director do all that is due.
func (h *harness) runDirector() {
	h.t.Helper()
	assert.NoError(h.t, workers.NewDirector(h.store, h.storeOptions.Log).Direct(h.t.Context()))
	assert.NotContains(h.t, h.log.String(), "cannot direct")
}

// contest is a tournament with its players, who are P1, P2 and so on by seeding. p[1] is P1.
type contest struct {
	cup
	p []player
}

// openContest has two hours a move, so a round robin has rounds, unless the fields say otherwise.
func (h *harness) openContest(players int, fields ...any) contest {
	h.t.Helper()
	c := h.createTournament(anonymous, object(append([]any{"turn_time", "2h"}, fields...)...))
	return contest{c, append([]player{{}}, c.enter(players)...)}
}

func (h *harness) startContest(players int, fields ...any) contest {
	h.t.Helper()
	c := h.openContest(players, fields...)
	c.act(c.organiser, "start", "").ok()
	return c
}

// pass lets time go by, and the workers catch up.
func (c contest) pass(wait time.Duration) {
	c.h.t.Helper()
	c.h.advance(wait)
	c.h.sweep()
	c.h.runDirector()
}

func (c contest) seed(id string) int {
	return slices.IndexFunc(c.p, func(p player) bool { return p.ID == id })
}

// seeds returns those of the players of the goats and the tigers.
func (c contest) seeds(g game) (goats, tigers int) {
	return c.seed(g.Players[0].ID), c.seed(g.Players[1].ID)
}

func (c contest) running() []game {
	c.h.t.Helper()
	return slices.DeleteFunc(c.games(""), func(g game) bool { return g.Status != "active" })
}

// between returns the running game in which two players have these sides.
func (c contest) between(goats, tigers int) table {
	c.h.t.Helper()
	for _, g := range c.running() {
		if a, b := c.seeds(g); a == goats && b == tigers {
			return table{game: g, h: c.h, goats: c.p[goats].Token, tigers: c.p[tigers].Token}
		}
	}
	require.Failf(c.h.t, "no such game", "P%d against P%d", goats, tigers)
	return table{}
}

// concede has the lower seed resign each game.
func (c contest) concede(games ...game) {
	c.h.t.Helper()
	for _, g := range games {
		c.h.post(g.path("/resign"), c.p[max(c.seeds(g))].Token, "").ok()
	}
}

// playOut has the better seed win every game that is left. The tournament must then be finished and pass the check.
func (c contest) playOut() {
	c.h.t.Helper()
	c.h.runDirector()
	for games := c.running(); len(games) > 0; games = c.running() {
		c.concede(games...)
		c.h.runDirector()
	}
	require.Equal(c.h.t, "finished", c.view(anonymous).Status)
	c.h.passesCheck()
}

// pairs writes a round's matches by seeds, as "1-4 2-3 5-bye".
func (c contest) pairs(round int) string {
	c.h.t.Helper()
	var pairs []string
	for _, m := range c.matches(fmt.Sprint("?round=", round)) {
		first := c.seed(m.Players[0].Player.ID)
		if len(m.Players) == 1 {
			pairs = append(pairs, fmt.Sprint(first, "-bye"))
			continue
		}
		second := c.seed(m.Players[1].Player.ID)
		pairs = append(pairs, fmt.Sprint(min(first, second), "-", max(first, second)))
	}
	slices.Sort(pairs)
	return strings.Join(pairs, " ")
}

// scores writes the standings, as "P1 4, P2 0 withdrawn".
func (c contest) scores() string {
	c.h.t.Helper()
	var lines []string
	for _, s := range c.standings(anonymous) {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("P%d %g %s", c.seed(s.Player.ID), s.Points, s.Status), " playing"))
	}
	return strings.Join(lines, ", ")
}

// heard writes what an inbox holds about tournaments, as "round 1: 2 games, left: no-show".
func (c contest) heard(token string) string {
	c.h.t.Helper()
	var news []string
	for _, e := range list[struct {
		Type, Reason       string
		Round, Games, Rank int
	}](c.h, inboxPath, token) {
		switch kind, ours := strings.CutPrefix(e.Type, "tournament."); {
		case !ours:
		case kind == "round":
			news = append(news, fmt.Sprintf("round %d: %d games", e.Round, e.Games))
		case kind == "finished":
			news = append(news, fmt.Sprint("finished: ", e.Rank))
		default:
			news = append(news, kind+": "+e.Reason)
		}
	}
	return strings.Join(news, ", ")
}
