package apiclient_test

import (
	"bufio"
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/ogen-go/ogen/ogenerrors"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "clients/ogen"
)

const fiveCaptures = "b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a1xc1"

func TestGeneratedClientPlaysAndWatchesAWholeGame(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	guest := connect(t, "")

	room := as[*api.CreateGameCreatedHeaders](t)(guest.CreateGame(ctx, &api.CreateGameRequest{
		Variant: "bagh-chal", Side: api.NewOptSideChoice("goats"), TurnTime: api.NewOptTurnTime("3d"),
	}, api.CreateGameParams{})).Response
	joined := as[*api.GameHeaders](t)(
		guest.JoinGame(ctx, api.NewOptJoinRequest(api.JoinRequest{Invite: room.Invite}), api.JoinGameParams{ID: room.ID})).Response
	players := []*api.Client{connect(t, room.Token.Value), connect(t, joined.Token.Value)}
	stream := as[*api.StreamGameEventsOKRawTextEventStream](t)(guest.StreamGameEvents(ctx, api.StreamGameEventsParams{ID: room.ID})).Response
	defer stream.Body.Close()

	for ply, move := range strings.Fields(fiveCaptures) {
		turn := as[*api.Game](t)(players[ply%2].WaitForGame(ctx, api.WaitForGameParams{ID: room.ID}))
		as[*api.GameHeaders](t)(players[ply%2].PlayMove(ctx, &api.MoveRequest{Move: move, Ply: api.NewOptInt(turn.Ply)}, api.PlayMoveParams{ID: room.ID}))
	}

	over := as[*api.GetGameOKHeaders](t)(guest.GetGame(ctx, api.GetGameParams{ID: room.ID})).Response
	assert.Equal(t, api.Result{Winner: api.NewOptSide(api.SideTigers), Reason: "captures"}, over.Result.Value)
	late := as[*api.PlayMoveConflict](t)(players[0].PlayMove(ctx, &api.MoveRequest{Move: "c3"}, api.PlayMoveParams{ID: room.ID}))
	assert.Equal(t, "game-over", late.Code)

	var watched []string
	var event api.Event
	for lines := bufio.NewScanner(stream.Body); event.Type != "game.finished"; {
		require.True(t, lines.Scan(), "the stream ended: %v", lines.Err())
		if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
			require.NoError(t, event.UnmarshalJSON([]byte(data)))
			if event.Type == "move.played" {
				watched = append(watched, event.Move.Value)
			}
		}
	}
	assert.Equal(t, strings.Fields(fiveCaptures), watched)
}

// as requires a call's answer to be of one of its possible types.
func as[T any](t *testing.T) func(any, error) T {
	return func(answer any, err error) T {
		t.Helper()
		require.NoError(t, err)
		require.IsType(t, *new(T), answer, "%+v", answer)
		return answer.(T)
	}
}

func connect(t *testing.T, token string) *api.Client {
	server := os.Getenv("TIGERGOAT_URL")
	require.NotEmpty(t, server, "Set TIGERGOAT_URL to a running server.")
	client, err := api.NewClient(server, bearer(token))
	require.NoError(t, err)
	return client
}

type bearer string

func (token bearer) Bearer(context.Context, api.OperationName) (api.Bearer, error) {
	if token == "" {
		return api.Bearer{}, ogenerrors.ErrSkipClientSecurity
	}
	return api.Bearer{Token: string(token)}, nil
}
