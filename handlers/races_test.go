package handlers_test

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const crowd = 50

// race sends requests at the same moment, and returns the responses by status.
func race(n int, request func(i int) response) map[int][]response {
	responses, start := make([]response, n), make(chan struct{})
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() {
			<-start
			responses[i] = request(i)
		})
	}
	close(start)
	wg.Wait()
	byStatus := map[int][]response{}
	for _, r := range responses {
		byStatus[r.status] = append(byStatus[r.status], r)
	}
	return byStatus
}

func TestOneOfManyMovesIsPlayed(t *testing.T) {
	h := parallel(t)
	g := h.startGame("")
	got := race(crowd, func(i int) response { return g.move(g.goats, g.LegalMoves[i%len(g.LegalMoves)]) })
	require.Len(t, got[200], 1)
	require.Len(t, got[409], crowd-1)
	for _, r := range got[409] {
		r.problem(409, "not-your-turn")
	}
	record := list[move](h, g.path("/moves"), anonymous)
	require.Len(t, record, 1)
	assert.Equal(t, got[200][0].game().LastMove, record[0].Move)
}

func TestSimultaneousRetriesPlayOneMove(t *testing.T) {
	h := parallel(t)
	g := h.startGame("")
	got := race(crowd, func(int) response { return g.act(g.goats, "moves", `{"move":"c3","ply":0}`) })
	assert.Len(t, got[200], crowd)
	assert.Equal(t, g.Version+1, g.view(anonymous).Version)
	assert.Len(t, list[move](h, g.path("/moves"), anonymous), 1)
}

func TestOneOfManyJoinersIsSeated(t *testing.T) {
	h := parallel(t)
	room := h.createGame(anonymous, `{"listed":true}`)
	got := race(crowd, func(int) response { return h.post(room.path("/join"), anonymous, "") })
	require.Len(t, got[200], 1)
	require.Len(t, got[409], crowd-1)
	for _, r := range got[409] {
		r.problem(409, "game-full")
	}
	assert.Equal(t, "tigers", h.get(room.path(""), got[200][0].game().Token).game().YourSide)
}

func TestSimultaneousRematchCallsMakeOneGame(t *testing.T) {
	h := parallel(t)
	g := h.finishedGame("")
	got := race(2, func(i int) response { return g.act([]string{g.goats, g.tigers}[i], "rematch", "") })
	require.Len(t, got[201], 1)
	require.Len(t, got[200], 1)
	next := got[201][0].game().ID
	assert.Equal(t, next, got[200][0].game().ID)
	assert.Equal(t, []string{next}, h.gameIDs("/v1/me/games?status=active", g.goats))
	assert.Equal(t, []string{next, g.ID}, h.gameIDs("/v1/me/games", g.tigers))
}

func TestMoveRacingTheSweeperHasOneOutcome(t *testing.T) {
	h := parallel(t)
	for round := range 20 {
		g := h.startGame(`{"turn_time":"30s"}`)
		h.advance(30*time.Second - time.Millisecond)
		var moved response
		rivals := [2]func(){
			func() { moved = g.move(g.goats, "c3") },
			func() { h.advance(time.Millisecond); h.sweep() },
		}
		var wg sync.WaitGroup
		wg.Go(rivals[round%2])
		rivals[1-round%2]()
		wg.Wait()

		after := g.view(anonymous)
		assert.Equal(t, g.Version+1, after.Version)
		if moved.status == 200 {
			assert.Equal(t, "active", after.Status)
			assert.Equal(t, 1, after.Ply)
		} else {
			moved.problem(409, "game-over")
			assert.Equal(t, result{"tigers", "timeout"}, after.Result)
			assert.Zero(t, after.Ply)
		}
	}
}

func TestSimultaneousRepeatsOfAKeyActOnce(t *testing.T) {
	h := parallel(t)
	got := race(crowd, func(int) response {
		return h.post("/v1/games", anonymous, `{"variant":"bagh-chal","listed":true}`, withKey(longKey))
	})
	require.Len(t, got[201], crowd)
	for _, r := range got[201] {
		assert.Equal(t, got[201][0].body, r.body)
	}
	assert.Len(t, h.gameIDs("/v1/games", anonymous), 1)
}
