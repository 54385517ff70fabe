package handlers

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/diagram"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/handlers/web"
)

// routePages adds the routes that are for browsers, not part of the API.
func (s *Server) routePages() {
	for _, path := range []string{
		"/", "/rules", "/players", "/leaderboards", "/tournaments", "/admin", "/settings", "/device", "/confirm", "/sign-in", "/unsubscribe",
	} {
		s.router.GET(path, func(c echo.Context) error {
			words := web.CatalogueFor(c.Request())
			return web.ServePage(c.Response(), http.StatusOK, words, sitePreview(words, s.baseURL(c), path))
		})
	}
	s.router.GET("/g/:id", s.getGamePage)
	s.router.GET("/t/:id", s.getTournamentPage)
	s.router.GET("/@:handle", s.getProfilePage)
	s.router.GET("/assets/*", func(c echo.Context) error {
		if !web.ServeAsset(c.Response(), c.Request(), c.Param("*")) {
			return echo.ErrNotFound
		}
		return nil
	})
	for path, content := range map[string][]byte{"/art/tiger.svg": diagram.TigerSVG, "/art/goat.svg": diagram.GoatSVG} {
		s.router.GET(path, func(c echo.Context) error {
			web.ServeFile(c.Response(), c.Request(), path, content)
			return nil
		})
	}
	s.router.GET(sitePicturePath, getSitePicture)
	s.router.GET("/docs/*", s.getExplorerFile)
	s.router.GET("/v1/email/unsubscribe", s.openUnsubscribePage)
}

// isPageFile is true of the routes that no rate limit counts: one page load fetches dozens, without a token.
func isPageFile(route string) bool {
	return route == "/assets/*" || strings.HasPrefix(route, "/art/")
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
	return web.ServePage(c.Response(), http.StatusOK, words, preview)
}

func (s *Server) getGamePage(c echo.Context) error {
	return servePreviewed(c, c.Param("id"), func(words web.Catalogue) (web.Preview, error) {
		game, err := s.store.Game(c.Request().Context(), c.Param("id"))
		if err != nil {
			return web.Preview{}, err
		}
		return gamePreview(words, s.baseURL(c), game), nil
	})
}

func (s *Server) getTournamentPage(c echo.Context) error {
	return servePreviewed(c, c.Param("id"), func(words web.Catalogue) (web.Preview, error) {
		t, err := s.store.Tournament(c.Request().Context(), nil, c.Param("id"))
		if err != nil {
			return web.Preview{}, err
		}
		return tournamentPreview(words, s.baseURL(c), t), nil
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
	return web.ServePage(c.Response(), http.StatusNotFound, words, missingPreview(words))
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
