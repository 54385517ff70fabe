package handlers

import (
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// viewer shows games as one caller may see them.
type viewer struct {
	caller  *models.Caller // nil without a token
	baseURL string
	now     func() time.Time
}

func (s *Server) viewer(c echo.Context, caller *models.Caller) viewer {
	return viewer{caller: caller, baseURL: s.baseURL(c), now: s.store.Now}
}

func (v viewer) playerID() string {
	if v.caller == nil {
		return ""
	}
	return v.caller.PlayerID
}

func (v viewer) reply(status int, g *models.Game) reply {
	return func() (models.Response, error) {
		view, err := v.game(g)
		if err != nil {
			return models.Response{}, err
		}
		answer, err := encode(status, &view)
		if status == http.StatusCreated {
			answer.Location = "/v1/games/" + g.ID
		}
		return answer, err
	}
}

func (v viewer) game(g *models.Game) (api.Game, error) {
	view := publicView(g)
	view.URL = v.baseURL + "/g/" + g.ID
	seat, plays := g.SeatOf(v.playerID())
	if !plays {
		return view, nil
	}
	if g.Taken(seat) {
		view.Players[seat].Unread = &g.Unread[seat]
	}
	view.Token = optional(v.caller.GuestToken())
	view.YourSide, view.YourTurn, view.YourActions = sideOf(g, seat), new(g.ToMove(seat)), new(g.Actions(seat, v.now()))
	view.ClaimableAt = optionalTime(g.ClaimableAt(seat))
	if g.Ruled() {
		view.Ruling = &api.Ruling{Note: g.RulingNote}
	}
	invite, err := g.InviteFor(v.caller)
	if invite != "" {
		view.Invite, view.InviteURL = &invite, new(view.URL+"#"+invite)
	}
	return view, err
}

func publicView(g *models.Game) api.Game {
	rules, position := g.Game.RuleSet(), g.Game.Position()
	view := api.Game{
		ID: g.ID, Version: g.Version, Status: api.GameStatus(g.Status),
		Variant: rules.Variant().ID(), Rules: rulesView(rules.Rules()), Setup: setupView(rules),
		Vacation: g.Pausable(), Listed: g.Listed, AutoStart: g.AutoStart, Public: &g.Public, Takebacks: new(!g.NoTakebacks),
		Rated: &g.Rated, Pair: optional(g.Pair),
		CancelReason: optional(g.CancelReason), DeclineReason: optional(g.DeclineReason),
		Computer: optional(g.Computer()), StartPosition: optional(referee.StartText(rules, g.Start)),
		Ply: g.Ply, Deadline: optionalTime(g.Clock.Deadline), LastMove: optional(g.LastMove),
		Position: rules.FormatPosition(position), Board: boardView(rules.Variant().Board(), position),
		LegalMoves: g.LegalMoves(), Repetitions: g.Game.Repetitions(),
		DrawOffer: offerView(g, g.DrawOffer), TakebackOffer: offerView(g, g.TakebackOffer), RematchID: optional(g.RematchID),
		CreatedAt: api.Time(g.CreatedAt), UpdatedAt: api.Time(g.UpdatedAt), ExpiresAt: optionalTime(g.ExpiresAt),
	}
	for seat := range match.Seat(2) {
		if g.Taken(seat) {
			view.Players = append(view.Players, api.GamePlayer{
				ID: g.Players[seat], Name: g.Names[seat], Handle: optional(g.Handles[seat]), Bot: optional(g.Bots[seat]), Side: sideOf(g, seat),
				TimeLeft: optionalDuration(g.Clock.Left[seat]), AwayUntil: optionalTime(g.Clock.AwayUntil[seat]),
			})
			addRating(&view.Players[seat], g, seat)
		} else if g.Reserved {
			view.Opponent = &api.Opponent{ID: g.Players[seat], Name: g.Names[seat], Handle: optional(g.Handles[seat]), Bot: optional(g.Bots[seat])}
		}
	}
	if g.InTournament() {
		view.Tournament = &api.GameTournament{ID: g.Fixture.TournamentID, Name: g.TournamentName, Round: g.Fixture.Round}
	}
	view.TurnTime, view.TimeBank = timeControlView(g.Clock.TimeControl)
	if rules.Variant().NoCaptureLimit() > 0 {
		view.MovesWithoutCapture = new(g.Game.MovesWithoutCapture())
	}
	switch g.Status {
	case match.Active:
		view.Turn = sideView(position.Turn())
	case match.Finished:
		view.Result, view.FinishedAt = resultView(g.Result), optionalTime(g.FinishedAt)
	}
	return view
}

func sideView(side engine.Side) *api.Side { return new(api.Side(side.String())) }

func sideOf(g *models.Game, seat match.Seat) *api.Side {
	if side, known := g.SideOf(seat); known {
		return sideView(side)
	}
	return nil
}

func offerView(g *models.Game, offer match.Offer) *api.Side {
	if !offer.Open {
		return nil
	}
	return sideOf(g, offer.By)
}

func resultView(result engine.Outcome) *api.Result {
	view := &api.Result{Reason: string(result.Reason)}
	if !result.Draw {
		view.Winner = sideView(result.Winner)
	}
	return view
}

func rulesView(rules engine.Rules) api.Rules {
	return api.Rules{
		CapturesToWin: rules.CapturesToWin, TigersStart: api.TigersStart(rules.TigersStart),
		CompulsoryCapture: rules.CompulsoryCapture, MultiJump: rules.MultiJump,
	}
}

func setupView(rules *engine.RuleSet) *api.Setup {
	if setup := referee.SetupOf(rules); setup.Goats > 0 {
		return &api.Setup{Tigers: setup.Tigers, Goats: setup.Goats}
	}
	return nil
}

func boardView(board *engine.Board, p engine.Position) api.Board {
	names := func(points engine.Set) []string {
		return mapped(slices.AppendSeq(make([]engine.Point, 0, 32), points.All()), board.Name)
	}
	return api.Board{
		Tigers: names(p.Tigers()), Goats: names(p.Goats()),
		TigersInHand: p.TigersInHand(), GoatsInHand: p.GoatsInHand(), GoatsCaptured: p.GoatsCaptured(),
	}
}
