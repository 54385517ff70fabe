package handlers_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/puzzle"
)

type puzzleView struct {
	ID, Variant, Position, Side, Date string

	WinIn      int      `json:"win_in"`
	LegalMoves []string `json:"legal_moves"`
	NextID     string   `json:"next_id"`
}

type attemptView struct {
	Correct, Solved      bool
	Reply, Position      string
	Line, Hint, Solution []string
	Result               struct{ Winner, Reason string }
	LegalMoves           []string `json:"legal_moves"`
}

func TestPuzzlesAreListedEasiestFirst(t *testing.T) {
	h := parallel(t)
	all := list[puzzleView](h, "/v1/puzzles?variant=Puli+Meka&limit=200", anonymous)
	require.GreaterOrEqual(t, len(all), 500)
	assert.True(t, slices.IsSortedFunc(all, func(a, b puzzleView) int { return cmp.Compare(a.WinIn, b.WinIn) }))
	for i, p := range all[1:] {
		require.Equal(t, []string{"puli-meka", p.ID}, []string{p.Variant, all[i].NextID})
	}
	assert.Empty(t, all[len(all)-1].NextID)
	assert.Equal(t, all[0], decode[puzzleView](h.get("/v1/puzzles/"+strings.ToUpper(all[0].ID), anonymous).ok()))

	wanted := slices.DeleteFunc(all, func(p puzzleView) bool { return p.Side != "goats" || p.WinIn != 3 })
	assert.Equal(t, wanted, list[puzzleView](h, "/v1/puzzles?variant=puli-meka&side=Goats&win_in=3&limit=20", anonymous))
	assert.Empty(t, list[puzzleView](h, "/v1/puzzles?win_in=99", anonymous))

	for query, named := range map[string]string{"?variant=chess": "chess", "?side=lions": "side", "?win_in=0": "win_in", "?cursor=x": "cursor", "/daily?variant=go": "variant"} {
		assert.Contains(t, h.get("/v1/puzzles"+query, anonymous).problem(400, "malformed-request").Detail, named)
	}
	h.get("/v1/puzzles/nothing", anonymous).problem(404, "not-found")
	h.post("/v1/puzzles/nothing/attempt", anonymous, "").problem(404, "not-found")
}

func TestDailyPuzzleChangesAtMidnightUTC(t *testing.T) {
	h := parallel(t)
	daily := func(query string) puzzleView {
		return decode[puzzleView](h.get("/v1/puzzles/daily"+query, anonymous).ok())
	}
	today, midnight := daily(""), h.now().Truncate(day).Add(day)
	assert.Equal(t, h.now().UTC().Format(time.DateOnly), today.Date)
	assert.Equal(t, today, daily("?variant="+today.Variant))

	h.advance(midnight.Sub(h.now()) - time.Millisecond)
	assert.Equal(t, today, daily(""))
	h.advance(time.Millisecond)
	assert.NotEqual(t, today.Variant, daily("").Variant)
	assert.NotEqual(t, today.ID, daily("?variant="+today.Variant).ID)
	assert.Equal(t, midnight.UTC().Format(time.DateOnly), daily("").Date)
}

func TestAttemptAtAPuzzle(t *testing.T) {
	h := parallel(t)
	p := list[puzzleView](h, "/v1/puzzles?variant=bagh-chal&side=tigers&win_in=2", anonymous)[0]
	send := func(body string) response { return h.post("/v1/puzzles/"+p.ID+"/attempt", anonymous, body) }
	try := func(reveal any, moves ...string) attemptView {
		return decode[attemptView](send(object("moves", moves, "reveal", reveal)).ok())
	}
	start := attemptView{Correct: true, Position: p.Position, LegalMoves: p.LegalMoves, Line: []string{}}
	for _, body := range []string{"", `{"moves":[]}`} {
		assert.Equal(t, start, decode[attemptView](send(body).ok()))
	}
	solution := try("solution").Solution
	require.Len(t, solution, 3)
	first, reply, last := solution[0], solution[1], solution[2]

	halfway := try(nil, " "+strings.ToUpper(first[:2])+" "+first[3:])
	assert.Equal(t, attemptView{Correct: true, Reply: reply, Position: halfway.Position, LegalMoves: halfway.LegalMoves, Line: solution[:2]}, halfway)
	assert.Contains(t, halfway.LegalMoves, last)
	assert.Equal(t, []string{last[:2]}, try("Hint", first).Hint)
	assert.Equal(t, []string{last}, try("solution", first).Solution)

	won := try("hint", first, last)
	assert.True(t, won.Correct && won.Solved)
	assert.Equal(t, "tigers", won.Result.Winner)
	assert.Equal(t, solution, won.Line)
	assert.Empty(t, slices.Concat(won.LegalMoves, won.Hint))
	assert.Empty(t, won.Reply)

	wrong := p.LegalMoves[slices.IndexFunc(p.LegalMoves, func(move string) bool { return move != first })]
	start.Correct = false
	assert.Equal(t, start, try(nil, wrong, last))
	tooSlow := halfway.LegalMoves[len(halfway.LegalMoves)-1] // a step, as captures come first
	halfway.Correct, halfway.Reply = false, ""
	assert.Equal(t, halfway, try(nil, first, tooSlow))

	illegal := send(object("moves", []string{first, "z9"}))
	assert.Contains(t, illegal.problem(422, "illegal-move").Detail, "move 2")
	assert.Equal(t, halfway.LegalMoves, decode[attemptView](illegal).LegalMoves)
	pastTheEnd := send(object("moves", append([]string{first}, slices.Repeat([]string{last}, 5000)...)))
	assert.Contains(t, pastTheEnd.problem(422, "illegal-move").Detail, "move 3")
	assert.Contains(t, pastTheEnd.body, "move-after-end")
	send(`{"reveal":"all"}`).invalid("/reveal")
}

func TestPuzzleLinkHasAPreview(t *testing.T) {
	h := parallel(t)
	path := "/puzzles/" + puzzle.All()[0].ID
	page := h.get(path, anonymous).ok().body
	assert.Contains(t, page, "to play and win in 1.")
	assert.Contains(t, page, path+"/board.png")
	assert.Equal(t, "image/png", h.get(path+"/board.png", anonymous).ok().header.Get("Content-Type"))
	assert.Contains(t, h.get("/puzzles/nothing", anonymous, "Accept: text/html").is(404).body, "<html")
}
