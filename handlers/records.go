package handlers

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/record"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

// GetRecord exports a game.
func (s *Server) GetRecord(c echo.Context, id api.GameID) error {
	text, err := s.recordText(c, id)
	if err != nil {
		return err
	}
	offerAsFile(c, "tigergoat-"+id+".pgn", echo.MIMETextPlainCharsetUTF8)
	return c.String(http.StatusOK, text)
}

// GetMyRecords exports the caller's games, a page at a time and at the caller's pace.
func (s *Server) GetMyRecords(c echo.Context) error {
	return s.downloadRecords(c, "tigergoat-games.pgn", func(next models.Page) (models.List[*models.Game], error) {
		return s.store.GamesOf(c.Request().Context(), callerOf(c).PlayerID, models.Filter{}, next)
	})
}

// GetTournamentRecords exports a tournament's games in the same way.
func (s *Server) GetTournamentRecords(c echo.Context, id api.TournamentID) error {
	return s.downloadRecords(c, "tigergoat-"+id+".pgn", func(next models.Page) (models.List[*models.Game], error) {
		return s.store.TournamentGames(c.Request().Context(), id, 0, "", next)
	})
}

type gameLister func(models.Page) (models.List[*models.Game], error)

func (s *Server) downloadRecords(c echo.Context, fileName string, games gameLister) error {
	return s.download(c, func() error { return s.writeRecords(c, fileName, games) })
}

// download sends a file that is written as it is read, and so may fail halfway.
func (s *Server) download(c echo.Context, write func() error) error {
	release, err := s.limits.AcquireWaiter(middleware.Client(c))
	if err != nil {
		return err
	}
	defer release()
	if err = write(); err == nil {
		return nil
	}
	if c.Response().Committed {
		// An answer that merely stopped would pass for the whole.
		panic(http.ErrAbortHandler)
	}
	c.Response().Header().Del(echo.HeaderContentType)
	c.Response().Header().Del(echo.HeaderContentDisposition)
	return err
}

func (s *Server) writeRecords(c echo.Context, fileName string, games gameLister) error {
	next := models.Page{Limit: defaultPageSize}
	for {
		list, err := oneAtATime(s, c, func() (models.List[*models.Game], error) { return games(next) })
		if err != nil {
			return err
		}
		if err := s.pace(c, exportCost(list.Items)); err != nil {
			return err
		}
		offerAsFile(c, fileName, echo.MIMETextPlainCharsetUTF8)
		extendWriteDeadline(c, 0)
		for _, g := range list.Items {
			if g.Status != match.Active && g.Status != match.Finished {
				continue
			}
			text, err := s.recordText(c, g.ID)
			if err == nil {
				_, err = io.WriteString(c.Response(), text+"\n")
			}
			if err != nil {
				return err
			}
		}
		if next.Cursor = list.Next; list.Next == "" {
			_, err := c.Response().Write(nil) // sends the headers if there was no game
			return err
		}
	}
}

// exportCost is the number of reads that exporting the games counts for.
func exportCost(games []*models.Game) int {
	plies := 0
	for _, g := range games {
		plies += g.Ply
	}
	return len(games)/gamesPerRead + plies/pliesPerRead
}

func offerAsFile(c echo.Context, name, contentType string) {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, contentType)
	header.Set(echo.HeaderContentDisposition, fmt.Sprintf("attachment; filename=%q", name))
	header.Set(echo.HeaderCacheControl, "no-store")
}

func (s *Server) recordText(c echo.Context, id string) (string, error) {
	return oneAtATime(s, c, func() (string, error) { return s.readRecord(c.Request().Context(), id, s.baseURL(c)) })
}

func (s *Server) readRecord(ctx context.Context, id, baseURL string) (string, error) {
	g, moves, err := s.store.GameWithMoves(ctx, id)
	if err != nil {
		return "", err
	}
	game := record.Record{Start: g.Start, Moves: moves, Game: g.Game}
	about := []record.Tag{{Name: "Site", Value: baseURL + "/g/" + g.ID}}
	tag := func(name, value string) { about = append(about, record.Tag{Name: name, Value: value}) }
	tag("Event", g.TournamentName)
	if g.Fixture.Round > 0 {
		tag("Round", strconv.Itoa(g.Fixture.Round))
	}
	const pgnDate = "2006.01.02"
	tag("Date", g.CreatedAt.Format(pgnDate))
	if g.Status == match.Finished {
		game.Result = &g.Result
		tag("EndDate", g.FinishedAt.Format(pgnDate))
	}
	if g.Side != match.Random {
		goats, tigers := g.SeatPlaying(engine.Goats), g.SeatPlaying(engine.Tigers)
		tag("Goats", g.Names[goats])
		tag("Tigers", g.Names[tigers])
		tag("GoatsId", g.Players[goats])
		tag("TigersId", g.Players[tigers])
	}
	if turnTime, bank := timeControlView(g.Clock.TimeControl); bank != nil {
		tag("TimeBank", bank.Initial+"+"+bank.Increment)
		tag("TimeBankMax", valueOr(bank.Max, ""))
	} else {
		tag("TurnTime", *turnTime)
	}
	return game.Text(about...), nil
}
