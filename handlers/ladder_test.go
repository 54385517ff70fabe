package handlers_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/workers"
)

// ladder is a running ladder. Its players are P1, P2 and so on from the top, and p[1] is P1.
type ladder struct {
	cup
	p []player
}

func (h *harness) startLadder(players int, fields ...any) ladder {
	h.t.Helper()
	c := h.createTournament(anonymous, object(append(fields, "format", "ladder")...))
	l := ladder{c, append([]player{{}}, c.enter(players)...)}
	c.act(c.organiser, "start", "").ok()
	return l
}

func (l ladder) challenge(from, to int) response {
	l.h.t.Helper()
	return l.act(l.p[from].Token, "challenges", object("opponent", l.p[to].ID))
}

func (l ladder) begin(from, to int) (gameIDs []string) {
	l.h.t.Helper()
	return decode[tournamentMatch](l.challenge(from, to).is(http.StatusCreated)).GameIDs
}

func (l ladder) refuses(from, to int, cause string) {
	l.h.t.Helper()
	assert.Equal(l.h.t, cause, decode[problem](l.challenge(from, to)).Cause)
}

func (l ladder) resign(loser int, gameIDs ...string) {
	l.h.t.Helper()
	for _, id := range gameIDs {
		l.h.post("/v1/games/"+id+"/resign", l.p[loser].Token, "").ok()
	}
}

// stands checks who is on the ladder from the top down. A star marks those whom the viewer can challenge.
func (l ladder) stands(viewer int, want string) {
	l.h.t.Helper()
	var names []string
	for _, s := range l.standings(l.p[viewer].Token) {
		if s.Status != "playing" {
			continue
		}
		if s.CanChallenge {
			s.Player.Name += "*"
		}
		names = append(names, s.Player.Name)
		assert.Equal(l.h.t, len(names), s.Rank)
	}
	assert.Equal(l.h.t, want, strings.Join(names, " "))
}

// pass lets time go by, and the workers catch up.
func (l ladder) pass(wait time.Duration) {
	l.h.t.Helper()
	l.h.advance(wait)
	l.h.sweep()
	require.NoError(l.h.t, workers.NewDirector(l.h.store, l.h.storeOptions.Log).Direct(l.h.t.Context()))
}

type ladderNews struct {
	Type, Reason string
	Rank         int
}

func (l ladder) news(reader int) []ladderNews {
	return list[ladderNews](l.h, inboxPath, l.p[reader].Token)
}

func TestAChallengerTakesThePlaceByWinningTheMatch(t *testing.T) {
	l := parallel(t).startLadder(5)
	l.stands(5, "P1 P2* P3* P4* P5")
	games := l.begin(5, 2)
	l.resign(2, games[0])
	l.stands(5, "P1 P2 P3* P4* P5")
	l.resign(2, games[1])
	l.stands(2, "P1* P5 P2 P3 P4")
	assert.Equal(t, []ladderNews{{Type: "ladder.challenged"}, {Type: "ladder.moved", Rank: 3}}, l.news(2))
	assert.Equal(t, []ladderNews{{Type: "ladder.moved", Rank: 2}}, l.news(5))

	l.refuses(2, 5, "ladder-repeat")
	l.pass(3 * day)
	games = l.begin(2, 5)
	l.resign(2, games[0])
	l.resign(5, games[1])
	l.stands(0, "P1 P5 P2 P3 P4")

	far, near := l.begin(4, 5), l.begin(4, 3)
	l.resign(5, far...)
	l.resign(3, near...)
	l.stands(0, "P1 P4 P5 P2 P3")

	l.p = append(l.p, l.h.player("Newcomer"))
	l.join(l.p[6].Token).ok()
	l.stands(6, "P1 P4 P5* P2* P3* Newcomer")
}

func TestALadderRefusesWhatItsRulesForbid(t *testing.T) {
	h := parallel(t)
	l := h.startLadder(5)
	l.p = append(l.p, h.player("Outsider"))
	l.refuses(5, 1, "out-of-reach")
	l.refuses(2, 3, "out-of-reach")
	l.refuses(2, 2, "out-of-reach")
	l.refuses(6, 5, "not-on-ladder")
	l.refuses(5, 6, "defender-not-on-ladder")
	l.act(l.p[5].Token, "challenges", object("opponent", "@nobody")).invalid("/opponent")
	l.act(l.p[5].Token, "challenges", "{}").invalid("/opponent")
	assert.Empty(t, l.matches(""))

	games := l.begin(5, 2)
	l.refuses(5, 2, "ladder-match-running")
	l.begin(5, 3)
	l.refuses(5, 4, "challenger-busy")
	l.begin(4, 2)
	l.challenge(3, 2).problem(http.StatusConflict, "limit-reached")
	l.refuses(3, 2, "defender-busy")

	h.do(http.MethodDelete, l.path(""), l.organiser, "").is(http.StatusNoContent)
	l.refuses(2, 1, "ladder-closed")
	l.resign(2, games...)
	l.stands(3, "P1 P2 P3 P4 P5")

	for format, cause := range map[string]string{"ladder": "ladder-not-started", "swiss": "not-a-ladder"} {
		ladder{h.createTournament(anonymous, object("format", format)), l.p}.refuses(2, 1, cause)
	}
}

func TestNeitherAVacationNorABlockFreezesALadder(t *testing.T) {
	h := parallel(t)
	l := h.startLadder(5)
	for _, away := range l.p[2:5] {
		h.do(http.MethodPut, "/v1/me/vacation", away.Token, "").ok()
	}
	h.do(http.MethodPut, "/v1/me/blocks/"+l.p[5].ID, l.p[1].Token, "").is(http.StatusNoContent)
	l.stands(5, "P1* P2 P3 P4 P5")
	l.refuses(5, 4, "defender-away")
	l.refuses(2, 1, "challenger-away")
	l.resign(1, l.begin(5, 1)...)
	l.pass(31 * day)
	l.stands(4, "P5 P1* P2* P3* P4")
}

func TestARulingAfterAMatchMovesThePlayerWhomItFavours(t *testing.T) {
	l := parallel(t).startLadder(3)
	games := l.begin(3, 1)
	l.resign(1, games...)
	rule := func(result, want string) {
		l.act(l.organiser, "rulings", object("game_id", games[0], "result", result, "note", "Seen.")).ok()
		l.stands(0, want)
	}
	rule("draw", "P3 P1 P2")
	rule("tigers", "P1 P3 P2")
	rule("void", "P3 P1 P2")

	l = l.h.startLadder(4)
	games = l.begin(4, 3)
	l.resign(3, games...)
	l.resign(1, l.begin(4, 1)...)
	rule("tigers", "P1 P2 P3 P4") // P3 has won nothing, and passes nobody else
}

func TestPlacesCloseUpWhenAPlayerLeavesOrIsIdle(t *testing.T) {
	h := parallel(t)
	l := h.startLadder(7)
	l.begin(4, 2)
	l.act(l.p[2].Token, "leave", "").ok()
	l.pass(0)
	l.stands(0, "P1 P4 P3 P5 P6 P7") // leaving doesn't keep the place from a challenger

	l.pass(50 * day)
	games := l.begin(6, 5)
	h.post("/v1/games/"+games[0]+"/moves", l.p[6].Token, object("move", "c3")).ok()
	l.pass(2 * day) // P5 never comes
	l.stands(0, "P1 P4 P3 P6 P5 P7")
	h.do(http.MethodPut, "/v1/me/vacation", l.p[7].Token, "").ok()
	l.pass(9 * day)
	l.stands(0, "P1 P6 P7")
	assert.Equal(t, []ladderNews{{Type: "tournament.left", Reason: "idle"}}, l.news(3))

	l.join(l.p[3].Token).ok()
	l.stands(0, "P1 P6 P7 P3")
	l.pass(2 * day)
	l.resign(6, l.begin(3, 6)...)
	l.stands(0, "P1 P3 P6 P7")
}

func TestAnAbsentDefenderOnALiveClockKeepsThePlaceForAWeek(t *testing.T) {
	h := parallel(t)
	l := h.startLadder(2, "turn_time", "1m")
	ambush := func() {
		h.post("/v1/games/"+l.begin(2, 1)[0]+"/moves", l.p[2].Token, object("move", "c3")).ok()
		l.pass(2 * time.Minute)
	}
	ambush()
	l.stands(2, "P1 P2")
	l.pass(10 * time.Minute)
	l.stands(2, "P1* P2")
	l.pass(7 * day)
	ambush()
	l.stands(0, "P2 P1")
}

func TestGamesThatEndAtOnceOnTwoServersMoveEachChallengerOnce(t *testing.T) {
	h := parallel(t, onPostgres)
	onBoth, l := h.withPeer(), h.startLadder(8)
	var matches [][]string
	for defender := 1; defender < 8; defender += 2 {
		matches = append(matches, l.begin(defender+1, defender))
	}
	for i, games := range matches {
		onBoth(func(server *harness) {
			id := games[0]
			if server != h {
				id = games[1]
			}
			assert.Equal(t, http.StatusOK, server.post("/v1/games/"+id+"/resign", l.p[2*i+1].Token, "").status)
		})
		assert.Len(t, l.news(2*i+2), 1)
	}
	l.stands(0, "P2 P1 P4 P3 P6 P5 P8 P7")

	onBoth(func(server *harness) { server.post(l.path("/challenges"), l.p[7].Token, object("opponent", l.p[5].ID)) })
	assert.Len(t, l.matches(""), len(matches)+1)
}
