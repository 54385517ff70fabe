package handlers

import (
	"bytes"
	"encoding/csv"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// ListStandings lists a tournament's players by rank.
func (s *Server) ListStandings(c echo.Context, id api.TournamentID, params api.ListStandingsParams) error {
	list, err := s.store.Standings(c.Request().Context(), callerOf(c), id, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.StandingList{Items: mapped(list.Items, standingView), Next: optional(list.Next)})
}

func standingView(line models.Standing) api.Standing {
	return api.Standing{
		Rank: line.Rank, Player: summaryView(line.Player), Status: string(line.Status),
		Points: line.Points, Wins: line.Wins, Draws: line.Draws, Losses: line.Losses, SonnebornBerger: line.SonnebornBerger, Buchholz: line.Buchholz,
		Stage: optional(line.Stage), Group: optional(line.Group), CanChallenge: optional(line.CanChallenge),
	}
}

// GetStandingsCSV exports the whole table.
func (s *Server) GetStandingsCSV(c echo.Context, id api.TournamentID) error {
	list, err := oneAtATime(s, c, func() (models.List[models.Standing], error) {
		return s.store.Standings(c.Request().Context(), nil, id, models.Page{Limit: math.MaxInt32})
	})
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := csv.NewWriter(&file).WriteAll(standingRows(list.Items)); err != nil {
		return err
	}
	const contentType = "text/csv; charset=utf-8"
	offerAsFile(c, "tigergoat-"+id+"-standings.csv", contentType)
	return c.Blob(http.StatusOK, contentType, file.Bytes())
}

func standingRows(table []models.Standing) [][]string {
	header := []string{"rank", "name", "handle", "id", "points", "wins", "draws", "losses", "sonneborn_berger", "buchholz", "status"}
	if slices.ContainsFunc(table, func(line models.Standing) bool { return line.Stage > 0 }) {
		header = append(header, "stage", "group")
	}
	decimal := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	rows := [][]string{header}
	for _, line := range table {
		row := []string{
			strconv.Itoa(line.Rank), plainCell(line.Player.Name), plainCell(line.Player.Handle), line.Player.ID,
			decimal(line.Points), strconv.Itoa(line.Wins), strconv.Itoa(line.Draws), strconv.Itoa(line.Losses),
			decimal(line.SonnebornBerger), decimal(line.Buchholz), string(line.Status), strconv.Itoa(line.Stage), strconv.Itoa(line.Group),
		}
		rows = append(rows, row[:len(header)])
	}
	return rows
}

// formulaStart finds where a spreadsheet may see a formula begin. Some skip blanks or accept full-width signs,
// and in many languages they split a line at semicolons, whatever its quotes.
var formulaStart = regexp.MustCompile(`(^|;)([\pZ\p{Cf}"]*[=+\-@＝＋－＠])`)

func plainCell(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }
