package handlers_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/stretchr/testify/require"
)

type (
	// tournamentView is a tournament as the API shows it.
	tournamentView struct {
		ID, URL, Name, Format, Status, Invite, Token string
		Version, Round, Rounds                       int
		Listed                                       bool
		Organiser                                    player
		InviteURL                                    string    `json:"invite_url"`
		CancelReason                                 string    `json:"cancel_reason"`
		MaxPlayers                                   int       `json:"max_players"`
		PlayerCount                                  int       `json:"player_count"`
		YourStatus                                   string    `json:"your_status"`
		YourActions                                  []string  `json:"your_actions"`
		StartsAt                                     time.Time `json:"starts_at"`
		RoundStartsAt                                time.Time `json:"round_starts_at"`
	}
	standing struct {
		Rank, Wins, Draws, Losses, Stage, Group int
		Player                                  player
		Status                                  string
		Points, Buchholz                        float64
		SonnebornBerger                         float64 `json:"sonneborn_berger"`
		CanChallenge                            bool    `json:"can_challenge"`
	}
	tournamentMatch struct {
		Round, Stage, Group int
		Status              string
		Players             []struct {
			Player player
			Points float64
		}
		GameIDs  []string  `json:"game_ids"`
		StartsAt time.Time `json:"starts_at"`
	}
)

func (r response) tournament() tournamentView {
	r.t.Helper()
	return decode[tournamentView](r.ok())
}

// cup is a tournament as it was created, with the token of its organiser.
type cup struct {
	tournamentView
	h         *harness
	organiser string
}

// tournamentBody asks for a round robin of Bagh-Chal at a day a move, unless the body says otherwise.
func (h *harness) tournamentBody(body string) string {
	h.t.Helper()
	fields := map[string]any{"name": "Winter cup", "format": "round-robin", "variant": "bagh-chal"}
	require.NoError(h.t, json.Unmarshal([]byte(cmp.Or(body, "{}")), &fields))
	if fields["turn_time"] == nil && fields["time_bank"] == nil {
		fields["turn_time"] = "1d"
	}
	return encode(fields)
}

func (h *harness) createTournament(token, body string) cup {
	h.t.Helper()
	t := decode[tournamentView](h.post("/v1/tournaments", token, h.tournamentBody(body)).is(http.StatusCreated))
	return cup{tournamentView: t, h: h, organiser: cmp.Or(token, t.Token)}
}

func (c cup) path(suffix string) string { return "/v1/tournaments/" + c.ID + suffix }

func (c cup) view(token string) tournamentView {
	c.h.t.Helper()
	return c.h.get(c.path(""), token).tournament()
}

func (c cup) act(token, action, body string, headers ...string) response {
	c.h.t.Helper()
	return c.h.post(c.path("/"+action), token, body, headers...)
}

func (c cup) join(token string) response {
	c.h.t.Helper()
	return c.act(token, "join", object("invite", c.Invite))
}

// enter has new players join, who are named P1, P2 and so on.
func (c cup) enter(count int) []player {
	c.h.t.Helper()
	players := make([]player, count)
	for i := range players {
		players[i] = c.h.player(fmt.Sprint("P", i+1))
		c.join(players[i].Token).ok()
	}
	return players
}

func (c cup) standings(token string) []standing {
	c.h.t.Helper()
	return list[standing](c.h, c.path("/standings"), token)
}

// matches, like games, takes a query such as "?round=2", or none.
func (c cup) matches(query string) []tournamentMatch {
	c.h.t.Helper()
	return list[tournamentMatch](c.h, c.path("/matches"+query), anonymous)
}

func (c cup) games(query string) []game {
	c.h.t.Helper()
	return list[game](c.h, c.path("/games"+query), anonymous)
}
