package handlers_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/enginetest"
	"github.com/tigergoat/tigergoat/engine/match"
)

type (
	rated struct {
		Move, Value, Judgement string
		Score, Loss            int
		BetterMove             string `json:"better_move"`
	}
	assessment struct {
		Exact        bool
		Value        string
		Moves        []rated
		BestMove     string `json:"best_move"`
		TurningPoint int    `json:"turning_point"`
	}
)

func (h *harness) analyse(pairs ...any) assessment {
	return decode[assessment](h.post("/v1/analysis", anonymous, object(pairs...)).ok())
}

func TestAnalysisClaimsOnlyWhatItProves(t *testing.T) {
	h := parallel(t)
	opening := h.analyse("variant", "bagh-chal", "moves", []string{"b1"})
	assert.Equal(t, "a1xc1", opening.BestMove)
	assert.Equal(t, []any{false, "", ""}, []any{opening.Exact, opening.Value, opening.Moves[0].Value})

	const lastCapture = "TGXXX/XXXXX/XXXXX/XXXXX/TXTXT t @15 c4"
	won := h.analyse("variant", "bagh-chal", "position", lastCapture)
	assert.Equal(t, []string{"tigers", "a1xc1"}, []string{won.Value, won.BestMove})
	assert.Equal(t, assessment{Exact: true, Value: "tigers", Moves: []rated{}},
		h.analyse("variant", "bagh-chal", "position", lastCapture, "moves", []string{"a1xc1"}))

	illegal := h.post("/v1/analysis", anonymous, `{"variant":"bagh-chal","moves":["c3","c4"]}`).problem(422, "illegal-move")
	assert.Equal(t, "/moves/1", illegal.Errors[0].Pointer)
}

func TestAReviewNamesTheLosingMove(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"variant":"bagh-chal"}`)
	g.play("b1", "a1xc1")
	h.get(g.path("/review"), g.tigers).problem(409, "game-not-over")
	g.act(g.goats, "resign", "").ok()

	review := decode[assessment](h.get(g.path("/review"), anonymous).ok())
	require.Len(t, review.Moves, 2)
	assert.Equal(t, []any{false, 1}, []any{review.Exact, review.TurningPoint})
	assert.Contains(t, []string{"mistake", "blunder"}, review.Moves[0].Judgement)
	assert.Contains(t, g.LegalMoves, review.Moves[0].BetterMove)
	assert.Equal(t, rated{Move: "a1xc1", Judgement: "best", Score: review.Moves[1].Score}, review.Moves[1])
}

func TestGivingUpTheLastGoatIsABlunderHoweverBadThingsWere(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"variant":"bagh-chal","position":"TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @16 c4"}`)
	g.play("b1", "a1xc1")
	losing := decode[assessment](h.get(g.path("/review"), anonymous).ok()).Moves[0]
	assert.Equal(t, "blunder", losing.Judgement)
	assert.Contains(t, g.LegalMoves, losing.BetterMove)
	assert.NotEqual(t, "b1", losing.BetterMove)
}

func TestARecordIsReviewedWithoutAGame(t *testing.T) {
	h := parallel(t)
	const game = "[Variant \"bagh-chal\"]\n[Position \"TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @16 c4\"]\n\n1. b1 a1xc1 0-1\n\n"
	assert.Equal(t, "record-several-games games=2", because(h.post("/v1/review", anonymous, game+game)))
	review := decode[assessment](h.post("/v1/review?game=2", anonymous, game+game).ok())
	require.Len(t, review.Moves, 2)
	assert.Equal(t, []string{"blunder", "best"}, []string{review.Moves[0].Judgement, review.Moves[1].Judgement})
	h.post("/v1/review", anonymous, "c3 c4").problem(422, "illegal-move")
	assert.Empty(t, decode[assessment](h.post("/v1/review", anonymous, "[Variant \"puli-meka\"]\n\n*").ok()).Moves)
}

func TestAnAnalysisGoesOnPastTheMoveLimit(t *testing.T) {
	moves := enginetest.LongGame(match.MaxPlies + 10)
	analysis := parallel(t).analyse("variant", "bagh-chal", "moves", moves)
	assert.Len(t, analysis.Moves, len(enginetest.Replay(moves).LegalMoves()))
}
