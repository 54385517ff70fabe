package handlers

import (
	"net/http"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

func (v viewer) tournamentReply(status int, t *models.Tournament) reply {
	return func() (models.Response, error) {
		answer, err := encode(status, v.tournament(t))
		if status == http.StatusCreated {
			answer.Location = "/v1/tournaments/" + t.ID
		}
		return answer, err
	}
}

func (v viewer) tournament(t *models.Tournament) api.Tournament {
	view := api.Tournament{
		ID: t.ID, URL: v.baseURL + "/t/" + t.ID, Version: t.Version, Name: t.Name, Format: string(t.Format),
		Status: api.TournamentStatus(t.Status), CancelReason: optional(t.CancelReason), Organiser: summaryView(t.Organiser),
		Variant: t.Games.Rules.Variant().ID(), Rules: rulesView(t.Games.Rules.Rules()), Setup: setupView(t.Games.Rules),
		Rated: t.Games.Rated, Listed: t.Listed, Bots: t.Bots,
		MaxPlayers: t.MaxPlayers, PlayerCount: t.PlayerCount, Rounds: optional(t.Rounds), GroupSize: optional(t.GroupSize), Round: t.Round,
		RoundStartsAt: optionalTime(t.RoundStartsAt), StartsAt: optionalTime(t.StartsAt), StartedAt: optionalTime(t.StartedAt),
		FinishedAt: optionalTime(t.FinishedAt), CreatedAt: api.Time(t.CreatedAt),
		YourStatus: optional(string(t.YourStatus)), YourActions: new(t.Actions()),
	}
	view.TurnTime, view.TimeBank = timeControlView(t.Games.Time)
	if t.Invite != "" {
		view.Invite, view.InviteURL = &t.Invite, new(view.URL+"#"+t.Invite)
	}
	if v.caller != nil {
		view.Token = optional(v.caller.GuestToken())
	}
	return view
}

func matchView(m models.TournamentMatch) api.Match {
	view := api.Match{
		Round: m.Round, Stage: optional(m.Stage), Group: optional(m.Group), Status: "running", GameIds: m.GameIDs, StartsAt: optionalTime(m.StartsAt),
	}
	if m.Over() {
		view.Status = "finished"
	} else if len(m.GameIDs) == 0 {
		view.Status = "announced"
	}
	for i, player := range m.Opponents {
		view.Players = append(view.Players, api.MatchPlayer{Player: summaryView(player), Points: m.Points()[i]})
	}
	return view
}
