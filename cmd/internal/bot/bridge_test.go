package bot

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/session"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

const adminToken = "an-admin-token-for-the-bridge-tests"

type object = map[string]any

// scene is the real API with two players, of whom one can be run by a bridge.
type scene struct {
	*testing.T
	server     *httptest.Server
	down       atomic.Bool
	ahead      atomic.Int64 // how far the server's clock is ahead
	bot, human *client.Client
	me         client.Player
	said       *transcript
}

// newScene takes how far the server's clock is ahead.
func newScene(t *testing.T, ahead time.Duration) *scene {
	s := &scene{T: t, said: newTranscript()}
	s.ahead.Store(int64(ahead))
	now := func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) }
	store, err := models.Open(t.Context(), dbtest.New(t), models.Options{Now: now})
	require.NoError(t, err)
	api := handlers.New(store, handlers.Options{AdminToken: adminToken})
	s.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Date", now().UTC().Format(http.TimeFormat))
		if s.down.Load() && r.Header.Get("Authorization") == "Bearer "+s.bot.Token {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		api.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		api.Drain()
		s.server.Close()
		assert.NoError(t, store.Close())
	})
	s.bot, s.me = s.player()
	s.human, _ = s.player()
	return s
}

func (s *scene) player() (*client.Client, client.Player) {
	api := &client.Client{URL: s.server.URL, RetryFor: time.Minute}
	var made struct {
		client.Player
		Token string
	}
	require.NoError(s, api.Post(s.Context(), "/v1/players", object{}, &made))
	api.Token = made.Token
	return api, made.Player
}

// moverFunc is an engine in the test's own process.
type moverFunc func(context.Context, turn) (string, error)

func (f moverFunc) choose(ctx context.Context, t turn) (string, error) { return f(ctx, t) }
func (moverFunc) close()                                               {}

// start runs a bridge, as `easy` if it has no engine. Wait returns its error.
func (s *scene) start(c Command, engine moverFunc) (stop context.CancelFunc, wait func() error) {
	c.Jobs = 1
	ctx, stop := context.WithTimeout(s.Context(), time.Minute)
	ended := make(chan error, 1)
	go func() {
		ended <- newBridge(&c, s.bot, &s.said.log, s.me, func() mover {
			if engine == nil {
				return newBuiltIn(search.Easy)
			}
			return engine
		}).run(ctx)
	}()
	wait = sync.OnceValue(func() error { return <-ended })
	s.Cleanup(func() { stop(); _ = wait() })
	return stop, wait
}

// challenge leaves the bot the first move, unless the terms say otherwise.
func (s *scene) challenge(terms object) string {
	body, game := object{"variant": "bagh-chal", "side": "tigers", "opponent": s.me.ID}, new(client.Game)
	maps.Copy(body, terms)
	require.NoError(s, s.human.Post(s.Context(), "/v1/games", body, game))
	return game.ID
}

func (s *scene) act(id, route string, body any) *client.Game {
	s.Helper()
	game, err := s.human.Act(s.Context(), id, route, body)
	require.NoError(s, err)
	return game
}

func (s *scene) until(condition func() bool) {
	s.Helper()
	require.Eventually(s, condition, 30*time.Second, 5*time.Millisecond, "%s", s.said)
}

func (s *scene) await(id string, condition func(*client.Game) bool) (game *client.Game) {
	s.Helper()
	s.until(func() bool {
		game, _ = s.human.Game(s.Context(), id)
		return condition(game)
	})
	return game
}

func myTurn(game *client.Game) bool   { return game.YourTurn }
func answered(game *client.Game) bool { return game.Status != "waiting" }

// reply moves when the human is to, and waits for the bot's answer.
func (s *scene) reply(id string) {
	s.Helper()
	s.act(id, "moves", object{"move": s.await(id, myTurn).LegalMoves[0]})
	s.await(id, myTurn)
}

// challenged waits for a challenge from the bot.
func (s *scene) challenged() (game *client.Game) {
	s.Helper()
	s.until(func() bool {
		var page struct{ Items []*client.Game }
		if s.human.Get(s.Context(), "/v1/me/games?status=waiting", &page) == nil && len(page.Items) > 0 {
			game = page.Items[len(page.Items)-1]
		}
		return game != nil
	})
	return game
}

func TestABotTakesUpWhatCameWhileItWasAway(t *testing.T) {
	t.Parallel()
	s := newScene(t, 0)
	id := s.challenge(nil)
	stop, wait := s.start(Command{}, nil)
	s.reply(id)
	s.act(id, "draw", object{"action": "offer"})
	s.act(id, "takeback", object{"action": "offer"})
	game := s.await(id, func(g *client.Game) bool { return g.DrawOffer+g.TakebackOffer == "" })
	assert.Equal(t, 3, game.Ply)
	stop()
	require.ErrorIs(t, wait(), context.Canceled)

	s.act(id, "moves", object{"move": game.LegalMoves[0]})
	_, wait = s.start(Command{Draws: true, Takebacks: true}, nil)
	s.await(id, myTurn)
	s.act(id, "takeback", object{"action": "offer"})
	s.await(id, func(g *client.Game) bool { return g.Ply == 3 })

	s.down.Store(true)
	s.server.CloseClientConnections()
	s.act(id, "draw", object{"action": "offer"})
	s.down.Store(false)
	assert.Equal(t, "agreement", s.await(id, (*client.Game).Over).Result.Reason)
	s.reply(s.act(id, "rematch", nil).ID)

	var cup struct {
		ID        string
		InviteURL string `json:"invite_url"`
	}
	require.NoError(t, s.human.Post(t.Context(), "/v1/tournaments",
		object{"name": "Cup", "format": "round-robin", "variant": "puli-meka", "turn_time": "1d", "bots": true}, &cup))
	entry, err := session.ParseLink(cup.InviteURL)
	require.NoError(t, err)
	assert.Equal(t, s.server.URL, entry.Server)
	require.NoError(t, joinTournament(t.Context(), s.bot, &s.said.log, entry))
	require.NoError(t, s.human.Post(t.Context(), "/v1/tournaments/"+cup.ID+"/join", nil, nil))
	require.NoError(t, s.human.Post(t.Context(), "/v1/tournaments/"+cup.ID+"/start", nil, nil))
	s.until(func() bool {
		var page struct{ Items []*client.Game }
		return s.human.Get(t.Context(), "/v1/me/games?turn=mine&tournament="+cup.ID, &page) == nil && len(page.Items) == 2
	})

	admin := &client.Client{URL: s.server.URL, Token: adminToken}
	require.NoError(t, admin.Post(t.Context(), "/v1/admin/players/"+s.me.ID+"/ban", object{"note": "test"}, nil))
	assert.EqualError(t, explainShutOut(wait(), &session.Session{Client: s.bot}), "this bot is banned from "+s.server.URL)
}

func TestChallengesAreDeclinedWithAReason(t *testing.T) {
	t.Parallel()
	s := newScene(t, 0)
	stop, wait := s.start(Command{Accept: Accept{
		Variant: []string{"bagh-chal"}, MinTime: duration{time.Minute}, MaxTime: duration{day}, MinRating: 1400, MaxGames: 1,
	}}, nil)
	answer := func(terms object) string { return s.await(s.challenge(terms), answered).DeclineReason }
	assert.Equal(t, "rules", answer(object{"variant": "puli-meka", "turn_time": "1h"}))
	assert.Equal(t, "clock", answer(nil))
	assert.Equal(t, "clock", answer(object{"time_bank": object{"initial": "10m"}}))
	require.NoError(t, s.human.Do(t.Context(), "PATCH", "/v1/me", object{"handle": "rival", "bot": true}, nil))
	require.NoError(t, s.bot.Do(t.Context(), "PATCH", "/v1/me", object{"handle": "engine"}, nil))
	id := s.challenge(object{"turn_time": "1h", "rated": true})
	s.reply(id)
	assert.Equal(t, "later", answer(object{"turn_time": "1h"}))
	s.act(id, "resign", nil)
	assert.Equal(t, "rated", answer(object{"turn_time": "1h"}), "the loss took the tigers' rating below 1400")
	assert.Empty(t, answer(object{"turn_time": "1h", "side": "goats"}))
	stop()
	_ = wait()
	s.start(Command{Accept: Accept{NoBots: true, DefaultRules: true}}, nil)
	assert.Equal(t, "rules", answer(object{"variant": "puli-meka", "setup": object{"goats": 14}}))
	assert.Equal(t, "rules", answer(object{"variant": "puli-meka", "rules": object{"multi_jump": true}}))
	assert.Equal(t, "no-bots", answer(nil))
}

func TestAGameThatBreaksTheEngineHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	s := newScene(t, 0)
	var attempts atomic.Int32
	s.start(Command{MoveTime: duration{time.Hour}}, func(ctx context.Context, t turn) (string, error) {
		if t.game.Variant == "bagh-chal" {
			return t.game.LegalMoves[0], nil
		}
		if attempts.Add(1) > 2 {
			<-ctx.Done()
		}
		return "", errors.New("it broke")
	})
	start := time.Now()
	broken := s.challenge(object{"variant": "puli-meka"})
	s.until(func() bool { return attempts.Load() == 3 })
	assert.Greater(t, time.Since(start), 3*firstBackoff)
	s.reply(s.challenge(nil))
	assert.Contains(t, s.said.String(), "Game "+broken+": the engine failed at ply 0, and is restarted: it broke")
}

func TestTimeIsTheServers(t *testing.T) {
	t.Parallel()
	s := newScene(t, time.Hour)
	limits := make(chan time.Duration, 1)
	s.start(Command{MoveTime: duration{day}, NoShow: duration{time.Millisecond}}, func(_ context.Context, t turn) (string, error) {
		limits <- t.limit
		return t.game.LegalMoves[0], nil
	})
	game := s.await(s.challenge(object{"turn_time": "4m"}), (*client.Game).Over)
	assert.Equal(t, "aborted", game.CancelReason)
	assert.InDelta(t, 180, (<-limits).Seconds(), 30)
}

func TestASilentOpponentsTurnIsClaimed(t *testing.T) {
	t.Parallel()
	s := newScene(t, 0)
	id := s.challenge(nil)
	stop, wait := s.start(Command{}, nil)
	s.reply(id)
	assert.Zero(t, s.await(id, myTurn).Deadline)
	stop()
	_ = wait()

	s.ahead.Store(int64(day + time.Hour))
	s.start(Command{}, nil)
	game := s.await(id, func(g *client.Game) bool { return !g.Deadline.IsZero() })
	assert.WithinDuration(t, time.Now().Add(8*day+time.Hour), game.Deadline, time.Minute)
}

func TestAnEnginesMoveIsReadByTheGamesSetup(t *testing.T) {
	t.Parallel()
	s := newScene(t, 0)
	s.start(Command{}, func(_ context.Context, turn turn) (string, error) {
		assert.Contains(t, string(turn.game.JSON), `"tigers":["a1"]`)
		return legalMove(turn.game, "A1 A3")
	})
	id := s.challenge(object{"variant": "puli-meka", "side": "goats", "setup": object{"tigers": []string{"a1"}, "goats": 3}})
	s.await(id, myTurn)
	s.act(id, "moves", object{"move": "a2"})
	assert.Equal(t, "a1xa3", s.await(id, myTurn).LastMove)
}

func TestAMatchOutlastsARestartAndEndsWhenDeclined(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	s := newScene(t, 0)
	require.NoError(t, s.human.Do(t.Context(), "PATCH", "/v1/me", object{"handle": "rival"}, nil))
	c := Command{Match: Match{Challenge: "rival", Games: 3, TurnTime: "1 hour", Parallel: 1}}
	resign := func(side string) {
		t.Helper()
		game := s.act(s.challenged().ID, "join", nil)
		assert.Equal(t, side, game.YourSide)
		s.act(game.ID, "resign", nil)
	}
	stop, wait := s.start(c, nil)
	resign("tigers")
	second := s.challenged()
	s.until(func() bool { return strings.Count(s.said.String(), "challenged") == 2 })
	stop()
	require.ErrorIs(t, wait(), context.Canceled)
	s.act(second.ID, "join", nil)
	s.act(second.ID, "abort", nil)

	_, wait = s.start(c, nil)
	resign("goats")
	resign("tigers")
	require.NoError(t, wait())
	assert.Contains(t, s.said.String(), "Resuming the match, with 1 of 3")
	assert.Regexp(t, `Score: 3/3 .*\nAs goats: 2/2 .*\nAs tigers: 1/1 `, s.said.String())

	c.Parallel = 2
	_, wait = s.start(c, nil)
	s.until(func() bool { return strings.Count(s.said.String(), "challenged") == 6 })
	s.act(s.challenged().ID, "leave", object{"reason": "clock"})
	require.ErrorContains(t, wait(), "@rival declined the match because of its clock")
	var waiting struct{ Items []any }
	require.NoError(t, s.human.Get(t.Context(), "/v1/me/games?status=waiting", &waiting))
	assert.Empty(t, waiting.Items, "the other challenge is withdrawn")

	// With --anew, the game that was won before the interruption doesn't count.
	c.Games, c.Parallel = 2, 1
	stop, wait = s.start(c, nil)
	resign("tigers")
	second = s.challenged()
	s.until(func() bool { return strings.Count(s.said.String(), "challenged") == 8 })
	stop()
	require.ErrorIs(t, wait(), context.Canceled)
	s.act(second.ID, "leave", nil)
	c.Anew = true
	_, wait = s.start(c, nil)
	resign("tigers")
	resign("goats")
	require.NoError(t, wait())
	assert.Equal(t, 1, strings.Count(s.said.String(), "Resuming"))
	assert.Contains(t, s.said.String(), "Score: 2/2 ")
}
