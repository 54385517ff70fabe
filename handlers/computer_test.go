package handlers_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/workers"
)

// computerActs gives the computer one round, in which it plays the same on any machine.
func (h *harness) computerActs() { h.computerActsWith(study.NewSeeded(1)) }

func (h *harness) computerActsWith(thinker *study.Study) {
	require.NoError(h.t, workers.NewComputer(h.store, thinker, slog.New(slog.DiscardHandler)).Play(h.t.Context()))
}

// againstComputer starts a game in which both of the table's tokens are the one person's.
func (h *harness) againstComputer(pairs ...any) table {
	g := h.post("/v1/games", anonymous, object(pairs...)).is(201).game()
	require.Equal(h.t, "active", g.Status)
	return table{game: g, h: h, goats: g.Token, tigers: g.Token}
}

func TestAWholeGameAgainstTheComputer(t *testing.T) {
	h := parallel(t)
	g := h.againstComputer("variant", "puli-meka", "computer", "Medium", "side", "goats", "rules", map[string]any{"multi_jump": true})
	assert.Equal(t, "Computer (medium)", g.Players[1].Name)
	view := g.view(g.Token)
	for ; view.Status == "active"; view = g.view(g.Token) {
		require.True(t, view.YourTurn)
		g.play(view.LegalMoves[0])
		h.computerActs()
	}
	assert.Equal(t, "tigers", view.Result.Winner)

	rematch := g.act(g.Token, "rematch", "").is(201).game()
	assert.Equal(t, []string{"active", "tigers"}, []string{rematch.Status, rematch.YourSide})
	h.restart()
	h.computerActs()
	assert.Equal(t, 1, h.get(rematch.path(""), g.Token).game().Ply)
}

func TestOnePlayersBacklogDoesNotDelayAnothersReply(t *testing.T) {
	h := parallel(t)
	noisy := h.player("Noisy")
	for range 120 { // more than a round holds
		h.createGame(noisy.Token, `{"computer":"hard","side":"tigers"}`)
	}
	h.advance(time.Second)
	quiet := h.againstComputer("variant", "bagh-chal", "computer", "easy", "side", "tigers")
	h.computerActsWith(study.New(1, nil))
	assert.Equal(t, 1, quiet.view(quiet.Token).Ply)
}

func TestOnlyThePersonsClockRuns(t *testing.T) {
	h := parallel(t)
	g := h.againstComputer("variant", "bagh-chal", "computer", "easy", "side", "tigers", "time_bank", map[string]any{"initial": "30s", "increment": "5s"})
	for range 2 {
		assert.Zero(t, g.view(g.Token).Deadline)
		h.advance(time.Hour)
		h.sweep()
		h.computerActs()
		g.play(g.view(g.Token).LegalMoves[0])
	}
	h.computerActs()
	assert.WithinDuration(t, h.now().Add(40*time.Second), g.view(g.Token).Deadline, 0)
	g.act(g.Token, "extend", `{"time":"1m"}`).problem(422, "invalid-request")
	h.advance(time.Minute)
	h.sweep()
	assert.Equal(t, result{"goats", "timeout"}, g.view(g.Token).Result)
}

func TestTheComputerAnswersOffers(t *testing.T) {
	h := parallel(t)
	for side, want := range map[string]string{"tigers": "finished", "goats": "active"} {
		g := table{game: h.createGame(anonymous, `{`+everyMoveWins+`,"computer":"easy","side":"`+side+`"}`), h: h}
		g.act(g.Token, "draw", `{"action":"offer"}`).ok()
		h.computerActs()
		view := g.view(g.Token)
		assert.Equal(t, []string{want, ""}, []string{view.Status, view.DrawOffer}, side)
	}

	g := h.againstComputer("variant", "bagh-chal", "computer", "easy", "side", "goats")
	g.play("c3")
	h.computerActs()
	g.takeback(g.Token, "offer").ok()
	h.computerActs()
	assert.Zero(t, g.view(g.Token).Ply)
}

func TestPerfectIsRefusedWithTheCommandThatMakesItsTables(t *testing.T) {
	h := parallel(t)
	refused := h.post("/v1/games", anonymous, `{"variant":"puli-meka","computer":"perfect"}`).problem(422, "invalid-request")
	assert.Contains(t, refused.Detail, "tigergoat solve puli-meka --tables DIR")
	assert.NotContains(t, h.get("/v1/variants", anonymous).ok().body, "perfect")
}

func TestBadComputerGamesAreRefused(t *testing.T) {
	h := parallel(t)
	for fields, pointer := range map[string]string{
		`"computer":"brilliant"`:          "/computer",
		`"computer":"easy","listed":true`: "/computer",
		`"opponent":"computer-easy"`:      "/opponent",
	} {
		h.post("/v1/games", anonymous, `{"variant":"bagh-chal",`+fields+`}`).invalid(pointer)
	}
}
