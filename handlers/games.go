package handlers

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

// GetGame shows a game, or says that the caller's copy is still good.
func (s *Server) GetGame(c echo.Context, id api.GameID, params api.GetGameParams) error {
	game, err := s.store.Game(c.Request().Context(), id)
	if err != nil {
		return err
	}
	answer, err := s.viewer(c, callerOf(c)).reply(http.StatusOK, game)()
	if err != nil {
		return err
	}
	etag := gameETag(game, answer.Body)
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "private, no-cache")
	header.Add(echo.HeaderVary, echo.HeaderAuthorization)
	if middleware.WantsText(c) {
		etag = textETag(etag)
	}
	header.Set("ETag", etag)
	if known := valueOr(params.IfNoneMatch, ""); known == "*" || strings.Contains(known, etag) {
		return c.NoContent(http.StatusNotModified)
	}
	return s.sendGame(c, answer)
}

// ListLobby lists the games that anyone may join.
func (s *Server) ListLobby(c echo.Context, params api.ListLobbyParams) error {
	filter := models.LobbyFilter{ViewerID: s.viewer(c, callerOf(c)).playerID(), PerCreator: valueOr(params.PerCreator, 0)}
	return s.sendGames(c, func() (models.List[*models.Game], error) {
		return s.store.Lobby(c.Request().Context(), filter, page(params.Limit, params.Cursor))
	})
}

// ListMyGames lists the caller's games and challenges.
func (s *Server) ListMyGames(c echo.Context, params api.ListMyGamesParams) error {
	status, badStatus := queryChoice("status", params.Status, match.Waiting, match.Active, match.Finished, match.Cancelled)
	turn, badTurn := queryChoice("turn", params.Turn, "mine")
	needs, badNeeds := queryChoice("needs", params.Needs, "me")
	opponent, badOpponent := queryValue("opponent", params.Opponent, parsePlayerID)
	variant, badVariant := queryValue("variant", params.Variant, parseVariantID)
	tournament, badTournament := queryValue("tournament", params.Tournament, parsePlayerID)
	if err := cmp.Or(badStatus, badTurn, badNeeds, badOpponent, badVariant, badTournament); err != nil {
		return err
	}
	filter := models.Filter{Status: status, MyTurn: turn != "", NeedsMe: needs != "", Opponent: opponent, Variant: variant, Tournament: tournament}
	return s.sendGames(c, func() (models.List[*models.Game], error) {
		return s.store.GamesOf(c.Request().Context(), callerOf(c).PlayerID, filter, page(params.Limit, params.Cursor))
	})
}

func parseVariantID(name string) (string, error) {
	variant, err := referee.ParseVariant(name)
	if err != nil {
		return "", err
	}
	return variant.ID(), nil
}

func (s *Server) sendGames(c echo.Context, read func() (models.List[*models.Game], error)) error {
	body, err := oneAtATime(s, c, func() (api.GameList, error) {
		list, err := read()
		if err != nil {
			return api.GameList{}, err
		}
		return s.viewer(c, callerOf(c)).games(list)
	})
	if err != nil {
		return err
	}
	return sendOK(c, body)
}

func (v viewer) games(list models.List[*models.Game]) (_ api.GameList, err error) {
	body := api.GameList{Next: optional(list.Next), Items: make([]api.Game, len(list.Items))}
	for i, game := range list.Items {
		if body.Items[i], err = v.game(game); err != nil {
			return body, err
		}
	}
	return body, nil
}
