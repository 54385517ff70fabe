package handlers

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/handlers/web"
)

// screens are the page's fixed addresses.
var screens = []string{
	"/", "/rules", "/study", "/puzzles", "/players", "/leaderboards", "/tournaments",
	"/admin", "/settings", "/device", "/confirm", "/sign-in", "/unsubscribe",
}

// routePages adds the routes that are for browsers, not part of the API.
func (s *Server) routePages() {
	for _, path := range screens {
		s.router.GET(path, func(c echo.Context) error {
			words := web.CatalogueFor(c.Request())
			return web.ServePage(c.Response(), c.Request(), http.StatusOK, words, sitePreview(words, s.baseURL(c), path))
		})
	}
	s.router.GET("/g/:id", s.getGamePage)
	s.router.GET("/t/:id", s.getTournamentPage)
	s.router.GET("/puzzles/:id", s.getPuzzlePage)
	s.router.GET("/puzzles/:id/board.png", s.getPuzzlePicture)
	s.router.GET("/@:handle", s.getProfilePage)
	s.router.GET("/assets/*", pageFiles(web.ServeAsset))
	s.router.GET("/art/*", pageFiles(web.ServeArt))
	s.router.GET(web.ServiceWorkerPath, echo.WrapHandler(web.ServiceWorker(screens)))
	s.router.GET(web.ManifestPath, func(c echo.Context) error {
		words := web.CatalogueFor(c.Request())
		web.ServeManifest(c.Response(), c.Request(), words, sitePreview(words, s.baseURL(c), "/").Description)
		return nil
	})
	s.router.GET(sitePicturePath, getSitePicture)
	s.router.GET("/docs/*", s.getExplorerFile)
	s.router.GET("/v1/email/unsubscribe", s.openUnsubscribePage)
}

func pageFiles(serve func(http.ResponseWriter, *http.Request) (found bool)) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !serve(c.Response(), c.Request()) {
			return echo.ErrNotFound
		}
		return nil
	}
}

// isPageFile is true of the routes that no rate limit counts: each page load fetches several, without a token.
func isPageFile(route string) bool {
	return route == "/assets/*" || strings.HasPrefix(route, "/art/") || route == web.ServiceWorkerPath || route == web.ManifestPath
}

// servePreviewed sends the page with tags that describe what its address names, as a link preview runs no script.
func servePreviewed(c echo.Context, id string, describe func(web.Catalogue) (web.Preview, error)) error {
	if middleware.MalformedID(id) {
		return serveMissingPage(c)
	}
	words := web.CatalogueFor(c.Request())
	preview, err := describe(words)
	if refusal.CodeOf(err) == refusal.NotFound {
		return serveMissingPage(c)
	}
	if err != nil {
		return err
	}
	return web.ServePage(c.Response(), c.Request(), http.StatusOK, words, preview)
}

// getGamePage gives whoever follows a link from elsewhere, such as an invite, all that the screen needs in one answer.
func (s *Server) getGamePage(c echo.Context) error {
	if middleware.MalformedID(c.Param("id")) {
		return serveMissingPage(c)
	}
	game, err := s.store.Game(c.Request().Context(), c.Param("id"))
	if refusal.CodeOf(err) == refusal.NotFound {
		return serveMissingPage(c)
	}
	if err != nil {
		return err
	}
	words := web.CatalogueFor(c.Request())
	sharers, err := s.sharersWords(c, words, game.Players[match.Creator])
	if err != nil {
		return err
	}
	preview := gamePreview(sharers, s.baseURL(c), game)
	if !web.FromOutside(c.Request()) {
		return web.ServePage(c.Response(), c.Request(), http.StatusOK, words, preview)
	}
	view, err := s.viewer(c, nil).game(game)
	if err != nil {
		return err
	}
	variant := game.Game.RuleSet().Variant().Base()
	return web.ServeWholePage(c.Response(), c.Request(), words, preview, map[string]any{"game": &view, "variant": s.variantView(variant)})
}

func (s *Server) getTournamentPage(c echo.Context) error {
	return servePreviewed(c, c.Param("id"), func(words web.Catalogue) (web.Preview, error) {
		t, err := s.store.Tournament(c.Request().Context(), nil, c.Param("id"))
		if err != nil {
			return web.Preview{}, err
		}
		words, err = s.sharersWords(c, words, t.Organiser.ID)
		return tournamentPreview(words, s.baseURL(c), t), err
	})
}

func (s *Server) getProfilePage(c echo.Context) error {
	return servePreviewed(c, c.Param("handle"), func(words web.Catalogue) (web.Preview, error) {
		profile, err := s.store.Profile(c.Request().Context(), "@"+c.Param("handle"), "")
		if err != nil {
			return web.Preview{}, err
		}
		return profilePreview(words, s.baseURL(c), profile.Player), nil
	})
}

func serveMissingPage(c echo.Context) error {
	words := web.CatalogueFor(c.Request())
	return web.ServePage(c.Response(), c.Request(), http.StatusNotFound, words, missingPreview(words))
}

// pageForWrongAddress gives a browser the page, whose script says that there is nothing at this address.
// Other programs, and whoever asks for a file or for the API, get the problem.
func pageForWrongAddress(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err, request := next(c), c.Request()
		if !errors.Is(err, echo.ErrNotFound) || request.Method != http.MethodGet {
			return err
		}
		switch folder, _, _ := strings.Cut(strings.TrimPrefix(request.URL.Path, "/"), "/"); folder {
		case "v1", "assets", "art":
			return err
		}
		c.Response().Header().Add(echo.HeaderVary, echo.HeaderAccept)
		if !strings.Contains(request.Header.Get(echo.HeaderAccept), echo.MIMETextHTML) {
			return err
		}
		return serveMissingPage(c)
	}
}
