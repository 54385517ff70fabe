package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

// CreateReport tells the operator about a player.
func (s *Server) CreateReport(c echo.Context, _ api.CreateReportParams) error {
	body, err := decode[api.ReportRequest](c)
	if err != nil {
		return err
	}
	var f form
	player := field(&f, "/player", &body.Player, parsePlayerID)
	gameID := valueOr(field(&f, "/game_id", body.GameID, parsePlayerID), "")
	text := field(&f, "/text", &body.Text, input.Report)
	if err := f.err(); err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		r, err := tx.CreateReport(callerOf(c), *player, gameID, *text, func() error {
			return refundOnAbort(tx)(s.limits.TakeReport(middleware.Client(c)))
		})
		return replyWith(http.StatusCreated, api.Report{
			ID: r.ID, PlayerID: r.Player.ID, GameID: optional(r.GameID), Text: r.Text, Status: string(r.Status), CreatedAt: api.Time(r.CreatedAt),
		}), err
	})
}

// ListReports shows the operator what was reported.
func (s *Server) ListReports(c echo.Context, params api.ListReportsParams) error {
	status, badStatus := queryChoice("status", params.Status, models.OpenReport, models.ClosedReport)
	player, badPlayer := queryValue("player", params.Player, parsePlayerID)
	if err := cmp.Or(badStatus, badPlayer); err != nil {
		return err
	}
	list, err := s.store.Reports(c.Request().Context(), status, player, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	views := mapped(list.Items, adminReportView)
	for i, report := range list.Items {
		if views[i].Accuracy, err = s.reportedAccuracy(c, report); err != nil {
			return err
		}
	}
	return sendOK(c, api.AdminReportList{Next: optional(list.Next), Items: views})
}

// CloseReport marks a report as dealt with.
func (s *Server) CloseReport(c echo.Context, id string, _ api.CloseReportParams) error {
	return s.writeWithNote(c, func(tx *models.Tx, note string) (reply, error) {
		report, err := tx.CloseReport(id, note)
		return replyWith(http.StatusOK, adminReportView(report)), err
	})
}

func adminReportView(r models.Report) api.AdminReport {
	return api.AdminReport{
		ID: r.ID, Reporter: summaryView(r.Reporter), Player: summaryView(r.Player), GameID: optional(r.GameID), Text: r.Text,
		Status: string(r.Status), Messages: mapped(r.Messages, messageView), Note: optional(r.Note),
		CreatedAt: api.Time(r.CreatedAt), ClosedAt: optionalTime(r.ClosedAt),
	}
}
