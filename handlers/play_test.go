package handlers_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// vector is a whole game from the engine's test data.
type vector struct {
	Variant, Moves, Position, Winner, Reason string

	Rules       map[string]any
	LegalCounts []int `json:"legal_counts"`
}

func (v vector) moves() []string { return strings.Fields(v.Moves) }

// shortestGames returns the shortest vector for each variant and ending, and the shortest with a multi-jump.
func shortestGames(t *testing.T) map[string]vector {
	t.Helper()
	data, err := os.ReadFile("../engine/testdata/games.jsonl")
	require.NoError(t, err)
	shortest := map[string]vector{}
	for line := range strings.Lines(string(data)) {
		var v vector
		require.NoError(t, json.Unmarshal([]byte(line), &v))
		kind := v.Variant + " " + v.Reason
		if slices.ContainsFunc(v.moves(), func(move string) bool { return strings.Count(move, "x") > 1 }) {
			kind = v.Variant + " multi-jump"
		}
		if best, found := shortest[kind]; !found || len(v.Moves) < len(best.Moves) {
			shortest[kind] = v
		}
	}
	for _, kind := range []string{"bagh-chal captures", "puli-meka captures", "puli-meka multi-jump"} {
		require.Contains(t, shortest, kind)
	}
	return shortest
}

func TestWholeGames(t *testing.T) {
	t.Parallel()
	for kind, v := range shortestGames(t) {
		t.Run(kind, func(t *testing.T) {
			h := parallel(t)
			g := h.startGame(object("variant", v.Variant, "rules", v.Rules))
			latest, moves := g.game, v.moves()
			for ply, move := range moves {
				if ply == len(moves)-2 {
					h.restart() // with the history that a draw rests on
				}
				require.Len(t, latest.LegalMoves, v.LegalCounts[ply], "at ply %d", ply)
				latest = g.act(g.tokenOf(latest.Turn), "moves", object("move", move, "ply", ply)).game()
			}
			assert.Equal(t, "finished", latest.Status)
			assert.Equal(t, result{v.Winner, v.Reason}, latest.Result)
			assert.Equal(t, v.Position, latest.Position)
			assert.Empty(t, latest.LegalMoves)

			record := list[move](h, g.path("/moves"), anonymous)
			require.Len(t, record, len(moves))
			for i, played := range record {
				assert.Equal(t, i+1, played.Ply)
				assert.Equal(t, moves[i], played.Move)
				assert.Len(t, played.Captured, strings.Count(moves[i], "x"))
			}
			assert.Equal(t, v.Position, record[len(record)-1].Position)
		})
	}
}

func TestGameAfterItsFirstMove(t *testing.T) {
	h := parallel(t)
	g := h.startGame(`{"turn_time":"3d"}`)
	g.play("c3")
	seen := decode[map[string]any](h.get(g.path(""), g.tigers).ok())
	assert.Len(t, seen["legal_moves"], 12)
	delete(seen, "legal_moves")
	goats, tigers := g.Players[0], g.Players[1]
	assert.JSONEq(t, `{
		"id": "`+g.ID+`", "url": "http://example.com/g/`+g.ID+`", "version": 3, "variant": "bagh-chal",
		"rules": {"captures_to_win": 5, "tigers_start": "on-board", "compulsory_capture": false, "multi_jump": false},
		"turn_time": "3d", "vacation": true, "listed": false, "auto_start": true, "status": "active",
		"public": false, "takebacks": true, "rated": false,
		"players": [`+object("id", goats.ID, "name", goats.Name, "side", "goats", "time_left", "3d")+`,
			`+object("id", tigers.ID, "name", tigers.Name, "side", "tigers", "time_left", "3d", "unread", 0)+`],
		"your_side": "tigers", "your_turn": true, "your_actions": ["move", "offer-draw", "extend", "conditional-moves", "resign", "abort", "message"],
		"ply": 1, "turn": "tigers", "deadline": "2027-01-04T10:00:00.000Z", "last_move": "c3",
		"position": "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0", "repetitions": 1,
		"board": {"tigers": ["a1", "e1", "a5", "e5"], "goats": ["c3"], "tigers_in_hand": 0, "goats_in_hand": 19, "goats_captured": 0},
		"created_at": "2027-01-01T10:00:00.000Z", "updated_at": "2027-01-01T10:00:00.000Z"
	}`, encode(seen))
	assert.NotContains(t, h.get(g.path(""), anonymous).ok().body, "your_")
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	h := parallel(t)
	g := h.startGame("")
	g.play("c3", "a1-a2")
	before := g.view(anonymous)

	g.move(anonymous, "b2").problem(401, "unauthenticated")
	g.move(h.player("Stranger").Token, "b2").problem(403, "not-a-player")
	g.move(g.tigers, "a2-a1").problem(409, "not-your-turn")
	g.act(g.goats, "moves", `{"move":"b2","ply":0}`).problem(409, "stale-ply")
	g.act(g.goats, "moves", `{"move":"b2","ply":3}`).problem(409, "stale-ply")
	g.act(g.goats, "moves", `{"move":"b2","version":1}`).problem(409, "stale-version")
	g.act(g.goats, "moves", `{"move":"b2","ply":-1}`).invalid("/ply")
	g.act(g.goats, "moves", "").invalid("/move")
	for move, reason := range map[string]string{"c3": "c3", "c3-c4": "in hand", "z9": "z9"} {
		refused := g.move(g.goats, move).problem(422, "illegal-move")
		assert.Contains(t, refused.Detail, reason)
		assert.Equal(t, before.LegalMoves, refused.LegalMoves)
	}
	assert.Equal(t, before, g.view(anonymous))
}

func TestRetriedMoveIsPlayedOnce(t *testing.T) {
	h := parallel(t)
	g := h.startGame("")
	first := object("move", "c3", "ply", 0, "version", g.Version)
	assert.Equal(t, g.act(g.goats, "moves", first).game(), g.act(g.goats, "moves", first).game())
	g.act(g.tigers, "moves", first).problem(409, "stale-ply")

	g.play("a1-a2")
	assert.Equal(t, 2, g.act(g.goats, "moves", `{"move":" C3 ","ply":0}`).game().Ply, "after the reply, spelt otherwise")
	g.act(g.tigers, "resign", "").ok()
	assert.Equal(t, "finished", g.act(g.goats, "moves", first).game().Status)
	assert.Len(t, list[move](h, g.path("/moves"), anonymous), 2)
}

func TestDrawOffers(t *testing.T) {
	t.Parallel()
	agreed := result{Reason: "agreement"}
	for name, tc := range map[string]struct {
		steps  []string // a side, and an action on the draw or a move
		offer  string
		result result
	}{
		"stands":                       {steps: []string{"goats offer"}, offer: "goats"},
		"repeated":                     {steps: []string{"goats offer", "goats offer"}, offer: "goats"},
		"outlasts its maker's move":    {steps: []string{"goats offer", "goats c3"}, offer: "goats"},
		"lapses as its receiver moves": {steps: []string{"tigers offer", "goats c3"}},
		"declined":                     {steps: []string{"goats offer", "tigers decline"}},
		"accepted":                     {steps: []string{"goats offer", "tigers accept"}, result: agreed},
		"crossed":                      {steps: []string{"goats offer", "tigers offer"}, result: agreed},
	} {
		t.Run(name, func(t *testing.T) {
			g := parallel(t).startGame("")
			for _, step := range tc.steps {
				if side, what, _ := strings.Cut(step, " "); what == "c3" {
					g.move(g.tokenOf(side), what).ok()
				} else {
					g.act(g.tokenOf(side), "draw", object("action", what)).ok()
				}
			}
			after := g.view(anonymous)
			assert.Equal(t, tc.offer, after.DrawOffer)
			assert.Equal(t, tc.result, after.Result)
		})
	}
}

func TestOnlyTheReceiverAnswersADrawOffer(t *testing.T) {
	g := parallel(t).startGame("")
	g.act(g.tigers, "draw", `{"action":"accept"}`).problem(409, "no-offer")
	g.act(g.goats, "draw", `{"action":"maybe"}`).invalid("/action")
	g.act(g.goats, "draw", `{"action":"offer"}`).ok()
	g.act(g.goats, "draw", `{"action":"accept"}`).problem(409, "no-offer")
	g.act(g.goats, "draw", `{"action":"decline"}`).problem(409, "no-offer")
	assert.Equal(t, []string{"accept-draw", "decline-draw", "conditional-moves", "resign", "abort", "message"}, g.view(g.tigers).YourActions)
}

func TestGivingUp(t *testing.T) {
	t.Parallel()
	for _, action := range []string{"resign", "leave"} {
		t.Run(action, func(t *testing.T) {
			h := parallel(t)
			g := h.startGame(`{"turn_time":"3d"}`)
			g.act(h.player("Stranger").Token, action, "").problem(403, "not-a-player")
			g.act(g.tigers, action, `{"version":1}`).problem(409, "stale-version")

			h.advance(day)
			over := g.act(g.tigers, action, "").game()
			assert.Equal(t, result{"goats", "resignation"}, over.Result)
			assert.Equal(t, h.now(), over.FinishedAt)
			assert.Zero(t, over.Deadline)
			assert.Equal(t, []string{"rematch", "message"}, over.YourActions)

			g.act(g.goats, action, "").problem(409, "game-over")
			g.act(g.goats, "draw", `{"action":"offer"}`).problem(409, "game-over")
			g.move(g.goats, "c3").problem(409, "game-over")
		})
	}
}
