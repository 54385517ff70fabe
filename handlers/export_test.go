package handlers

import "github.com/labstack/echo/v4"

// Routes lists what the router serves.
func (s *Server) Routes() []*echo.Route { return s.router.Routes() }
