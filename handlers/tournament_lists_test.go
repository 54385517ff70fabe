package handlers_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (h *harness) tournamentNames(path, token string) (names []string) {
	h.t.Helper()
	for _, t := range list[tournamentView](h, path, token) {
		names = append(names, t.Name)
	}
	return names
}

func TestListsOfTournaments(t *testing.T) {
	h := parallel(t)
	teacher, pupil := h.player("Teacher"), h.player("Pupil")
	cups := map[string]cup{}
	for _, name := range []string{"A", "B", "hidden", "C"} {
		cups[name] = h.createTournament(teacher.Token, object("name", name, "listed", name != "hidden"))
	}
	cups["B"].callOff().is(204)
	cups["hidden"].join(pupil.Token).ok()
	cups["hidden"].join(teacher.Token).ok()

	assert.Equal(t, []string{"C", "B", "A"}, h.tournamentNames("/v1/tournaments?limit=1", anonymous))
	assert.Equal(t, []string{"C", "A"}, h.tournamentNames("/v1/tournaments?status=Open", teacher.Token))
	assert.NotContains(t, h.get("/v1/tournaments", pupil.Token).ok().body, "invite")
	assert.Equal(t, []string{"C", "hidden", "B", "A"}, h.tournamentNames("/v1/me/tournaments?limit=3", teacher.Token))
	assert.Equal(t, []string{"B"}, h.tournamentNames("/v1/me/tournaments?status=cancelled", teacher.Token))
	assert.Equal(t, []string{"hidden"}, h.tournamentNames("/v1/me/tournaments", pupil.Token))
	h.block(pupil.Token, teacher.ID).is(204)
	assert.Empty(t, h.tournamentNames("/v1/tournaments", pupil.Token))

	otherLists := decode[struct{ Next string }](h.get("/v1/tournaments?limit=1", anonymous)).Next
	for _, suffix := range []string{"/standings?cursor=" + otherLists, "/matches?cursor=x", "/matches?round=0", "/games?status=over"} {
		h.get(cups["A"].path(suffix), anonymous).is(400)
	}
	for _, suffix := range []string{"", "/standings", "/standings.csv", "/matches", "/games", "/records"} {
		h.get("/v1/tournaments/w5hd9cq3nt7x2k"+suffix, anonymous).refusedFor(404, "no-such-tournament")
	}
}

func TestATournamentsTableMatchesGamesAndRecordsAgree(t *testing.T) {
	h := parallel(t)
	const name = `The "Cup" \ [1-0] {of} बाघ; *`
	c := h.createTournament(anonymous, object("name", name, "format", "swiss", "rounds", 2))
	assert.Empty(t, h.get(c.path("/records"), anonymous).ok().body)
	players, tokens := c.enter(3), map[string]string{}
	for _, p := range players {
		tokens[p.Name] = p.Token
	}
	c.act(c.organiser, "start", "").ok()
	for _, g := range c.games("") { // the goats win one game each
		running := table{g, h, tokens[g.Players[0].Name], tokens[g.Players[1].Name]}
		running.play("c3", "a1-b2")
		running.act(running.tigers, "resign", "").ok()
	}
	require.NoError(t, h.store.Direct(t.Context(), c.ID))

	var lines, matches []string
	for _, s := range list[standing](h, c.path("/standings?limit=2"), anonymous) {
		lines = append(lines, fmt.Sprint(s.Player.Name, " ", s.Points, s.Wins, s.Losses, s.SonnebornBerger, s.Buchholz, s.Rank))
	}
	assert.Equal(t, []string{"P2 3 3 1 1 1 1", "P3 2 2 0 0 0 2", "P1 1 1 1 3 3 3"}, lines)
	for _, m := range c.matches("?limit=1") {
		matches = append(matches, fmt.Sprint(m.Round, " ", m.Status, " ", m.Players[0].Points, len(m.Players), len(m.GameIDs)))
	}
	assert.Equal(t, []string{"2 running 0 2 2", "2 finished 2 1 0", "1 finished 1 2 2", "1 finished 2 1 0"}, matches)
	ofThird := c.matches("?round=2&player=" + players[2].ID)
	require.Len(t, ofThird, 1)
	assert.ElementsMatch(t, ofThird[0].GameIDs, h.gameIDs(c.path("/games?round=2&limit=1"), anonymous))
	assert.ElementsMatch(t, ofThird[0].GameIDs, h.gameIDs(c.path("/games?status=active"), anonymous))

	file, games := h.get(c.path("/records"), anonymous).ok().body, c.games("")
	require.Len(t, games, 4)
	assert.Equal(t, 2, strings.Count(file, `[Round "2"]`))
	for i, g := range games {
		read := decode[replayed](h.post(fmt.Sprint("/v1/replay?game=", i+1), anonymous, file).ok())
		assert.Equal(t, []any{4, g.Position, g.Result}, []any{read.Games, read.Position, read.Result})
	}
}

func TestANameInTheCSVIsNeverAFormula(t *testing.T) {
	h := parallel(t)
	c := h.createTournament(anonymous, "")
	cells := map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "\u200b=1": "'\u200b=1", `"=1`: `'"=1`,
		"a;=1": "a;'=1", `a",=1`: `a",=1`, "बाघ-चाल": "बाघ-चाल",
	}
	for name := range cells {
		c.act(anonymous, "join", object("invite", c.Invite, "name", name)).ok()
	}
	file := h.get(c.path("/standings.csv"), anonymous).ok()
	assert.Contains(t, file.header.Get("Content-Disposition"), "attachment")
	rows, err := csv.NewReader(strings.NewReader(file.body)).ReadAll()
	require.NoError(t, err)
	want := [][]string{strings.Fields("rank name handle id points wins draws losses sonneborn_berger buchholz status")}
	for _, s := range c.standings(anonymous) {
		want = append(want, slices.Concat([]string{"1", cells[s.Player.Name], "", s.Player.ID}, strings.Fields("0 0 0 0 0 0 playing")))
	}
	assert.Len(t, rows, len(cells)+1)
	assert.Equal(t, want, rows)
}

func TestABadBooleanInAQueryIsNamed(t *testing.T) {
	h := parallel(t)
	for _, typed := range []string{"maybe", ""} {
		refused := decode[problem](h.get("/v1/leaderboards/bagh-chal?bot="+typed, anonymous).is(400))
		assert.Equal(t, fmt.Sprintf("bot must be true or false, not %q", typed), refused.Detail)
	}
	h.get("/v1/leaderboards/bagh-chal?bot=True", anonymous).ok()
}
