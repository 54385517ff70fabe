package handlers_test

import (
	"flag"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/engine/tablebase"
	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
)

var tablesFolder = flag.String("tables", "", "a folder with the tables of Puli Meka, for the test that needs them")

type accuracy struct{ Games, Positions, Kept int }

func (h *harness) accuracyOf(id string) (overall accuracy, reported []*accuracy) {
	h.t.Helper()
	for _, report := range list[struct{ Accuracy *accuracy }](h, "/v1/admin/reports?player="+id, moderatorToken) {
		reported = append(reported, report.Accuracy)
	}
	return decode[accuracy](h.get("/v1/admin/players/"+id+"/accuracy", moderatorToken).ok()), reported
}

func TestWithoutTablesNoGameIsJudged(t *testing.T) {
	h := parallel(t, moderated)
	asha, ravi := h.player("Asha"), h.player("Ravi")
	g := h.finishedGameBetween(asha, ravi)
	h.fileReport(ravi.Token, asha.ID, "game_id", g.ID).is(http.StatusCreated)
	overall, reported := h.accuracyOf(asha.ID)
	assert.Zero(t, overall)
	assert.Equal(t, []*accuracy{nil}, reported)
	h.get("/v1/admin/players/@nobody/accuracy", moderatorToken).problem(http.StatusNotFound, "not-found")

	h.post(h.createGame(asha.Token, `{"computer":"easy"}`).path("/resign"), asha.Token, "").ok()
	h.startGameBetween(asha.Token, ravi.Token, "")
	judged, err := h.store.GamesOf(t.Context(), asha.ID, models.FinishedAgainstPeople, models.Page{Limit: 20})
	require.NoError(t, err)
	require.Len(t, judged.Items, 1)
	assert.Equal(t, g.ID, judged.Items[0].ID)
}

func TestTablesShowTheOperatorWhoPlaysFromThem(t *testing.T) {
	if *tablesFolder == "" {
		t.Skip("needs -tables")
	}
	tables, err := tablebase.Open(*tablesFolder, engine.Variants())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, tables.Close()) })
	h := parallel(t, moderated, withServer(func(o *handlers.Options) { o.Study = study.New(1, tables) }))
	cheat, honest := h.player("Asha"), h.player("Ravi")
	g := h.startGameBetween(cheat.Token, honest.Token, `{"variant":"puli-meka"}`)
	moves := []string{}
	for view := g.game; view.Status == "active" && view.Ply < 40; view = g.play(moves[len(moves)-1]) {
		ranked := h.analyse("variant", "puli-meka", "moves", moves).Moves
		moves = append(moves, ranked[view.Ply%2*(len(ranked)-1)].Move) // the goats play the best, and the tigers the worst
	}
	g.act(honest.Token, "resign", "")
	closePath := h.reportToClose(honest, cheat, g.ID, "Too good.")

	overall, reported := h.accuracyOf(cheat.ID)
	assert.Equal(t, accuracy{1, overall.Positions, overall.Positions}, overall)
	assert.Positive(t, overall.Positions)
	assert.Equal(t, []*accuracy{&overall}, reported)
	overall, _ = h.accuracyOf(honest.ID)
	assert.Less(t, overall.Kept, overall.Positions)

	h.post(closePath, moderatorToken, `{"note":"Seen."}`).ok()
	_, reported = h.accuracyOf(cheat.ID)
	assert.Equal(t, []*accuracy{nil}, reported)
}
