package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// GetStats counts players, games and reports.
func (s *Server) GetStats(c echo.Context) error {
	n, err := s.store.Stats(c.Request().Context())
	if err != nil {
		return err
	}
	return sendOK(c, api.Stats{Players: n.Players, Handles: n.Handles, Banned: n.Banned, Games: n.Games, OpenReports: n.OpenReports})
}

// ListAdminPlayers finds players, listed or not.
func (s *Server) ListAdminPlayers(c echo.Context, params api.ListAdminPlayersParams) error {
	text, err := queryValue("q", params.Q, parseSearch)
	if err != nil {
		return err
	}
	list, err := s.store.Dossiers(c.Request().Context(), text, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.AdminPlayerList{Next: optional(list.Next), Items: mapped(list.Items, dossierView)})
}

// GetAdminPlayer shows any player.
func (s *Server) GetAdminPlayer(c echo.Context, player api.PlayerRef) error {
	d, err := s.store.Dossier(c.Request().Context(), player)
	if err != nil {
		return err
	}
	return sendOK(c, dossierView(d))
}

// ListAdminGames lists any player's games.
func (s *Server) ListAdminGames(c echo.Context, player api.PlayerRef, params api.ListAdminGamesParams) error {
	d, err := s.store.Dossier(c.Request().Context(), player)
	if err != nil {
		return err
	}
	return s.sendGames(c, func() (models.List[*models.Game], error) {
		return s.store.GamesOf(c.Request().Context(), d.ID, models.Filter{}, page(params.Limit, params.Cursor))
	})
}

// ListAdminLog lists what the operator did.
func (s *Server) ListAdminLog(c echo.Context, params api.ListAdminLogParams) error {
	player, err := queryValue("player", params.Player, parsePlayerID)
	if err != nil {
		return err
	}
	list, err := s.store.AdminLog(c.Request().Context(), player, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.AdminLog{Next: optional(list.Next), Items: mapped(list.Items, func(e models.LogEntry) api.AdminLogEntry {
		return api.AdminLogEntry{
			Action: e.Action, Player: optional(summaryView(e.Player)), GameID: optional(e.GameID), ReportID: optional(e.ReportID),
			Detail: optional(e.Detail), Note: e.Note, At: api.Time(e.At),
		}
	})})
}

func dossierView(d models.Dossier) api.AdminPlayer {
	return api.AdminPlayer{
		ID: d.ID, Name: d.Name, Handle: optional(d.Handle), Bot: d.Bot, Banned: d.Banned, Deleted: d.Deleted,
		CreatedAt: api.Time(d.CreatedAt), Record: mapped(d.Record, sideRecordView), OpenReports: d.OpenReports,
	}
}
