package handlers

import (
	"github.com/labstack/echo/v4"
)

func (s *Server) ExportMe(ctx echo.Context) error { return echo.ErrNotFound }
