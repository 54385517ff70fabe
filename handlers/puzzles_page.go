package handlers

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/diagram"
	"github.com/tigergoat/tigergoat/engine/puzzle"
	"github.com/tigergoat/tigergoat/handlers/web"
)

var previewTasks = map[engine.Side]string{engine.Goats: "preview.puzzleGoats", engine.Tigers: "preview.puzzleTigers"}

func (s *Server) getPuzzlePage(c echo.Context) error {
	return servePreviewed(c, c.Param("id"), func(words web.Catalogue) (web.Preview, error) {
		p, err := puzzle.Find(c.Param("id"))
		if err != nil {
			return web.Preview{}, err
		}
		address := s.baseURL(c) + "/puzzles/" + p.ID
		return web.Preview{
			Title:       words.Text("preview.puzzle", "{variant}", variantName(words, p.Rules.Variant())),
			Description: words.Text(previewTasks[p.Side()], "{number}", strconv.Itoa(p.WinIn())),
			URL:         address, Image: address + "/board.png",
		}, nil
	})
}

// getPuzzlePicture draws the position for a link's preview.
func (s *Server) getPuzzlePicture(c echo.Context) error {
	p, err := puzzle.Find(c.Param("id"))
	if err != nil {
		return err
	}
	picture, known := diagram.Draw(p.Rules, p.Position, nil), c.Request().Header.Get("If-None-Match")
	return sendPicture(c, "image/png", picture.SVG(), &known, func() ([]byte, error) { return compute(s, c, picture.PNG) })
}
