package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/diagram"
	"github.com/tigergoat/tigergoat/handlers/web"
)

var sitePreview = web.Preview{
	Title:       "tigergoat",
	Description: "Play Bagh-Chal and Puli Meka, the games of tigers and goats, with a friend. No account, nothing to install.",
}

// routePages adds the routes that are for browsers, not part of the API.
func (s *Server) routePages() {
	for _, path := range []string{"/", "/rules", "/settings", "/device", "/confirm", "/sign-in", "/unsubscribe", "/g/:id"} {
		s.router.GET(path, func(c echo.Context) error { return web.ServePage(c.Response(), http.StatusOK, sitePreview) })
	}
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
	s.router.GET("/docs/*", s.getExplorerFile)
}
