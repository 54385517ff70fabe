package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

// pending stands in for the operations that Server does not have yet.
type pending struct{}

func (pending) ConfirmEmail(echo.Context, api.ConfirmEmailParams) error { return echo.ErrNotFound }
func (pending) UnsubscribeEmail(echo.Context, api.UnsubscribeEmailParams) error {
	return echo.ErrNotFound
}
func (pending) GetConditionalMoves(echo.Context, api.GameID) error { return echo.ErrNotFound }
func (pending) SetConditionalMoves(echo.Context, api.GameID) error { return echo.ErrNotFound }
func (pending) ListGameEvents(echo.Context, api.GameID, api.ListGameEventsParams) error {
	return echo.ErrNotFound
}
func (pending) ExtendTime(echo.Context, api.GameID, api.ExtendTimeParams) error {
	return echo.ErrNotFound
}
func (pending) ListMessages(echo.Context, api.GameID, api.ListMessagesParams) error {
	return echo.ErrNotFound
}
func (pending) SendMessage(echo.Context, api.GameID, api.SendMessageParams) error {
	return echo.ErrNotFound
}
func (pending) StreamGameEvents(echo.Context, api.GameID, api.StreamGameEventsParams) error {
	return echo.ErrNotFound
}
func (pending) ActOnTakeback(echo.Context, api.GameID, api.ActOnTakebackParams) error {
	return echo.ErrNotFound
}
func (pending) DeleteEmail(echo.Context) error                              { return echo.ErrNotFound }
func (pending) GetEmail(echo.Context) error                                 { return echo.ErrNotFound }
func (pending) SetEmail(echo.Context) error                                 { return echo.ErrNotFound }
func (pending) ListMyEvents(echo.Context, api.ListMyEventsParams) error     { return echo.ErrNotFound }
func (pending) StreamMyEvents(echo.Context, api.StreamMyEventsParams) error { return echo.ErrNotFound }
func (pending) EndVacation(echo.Context) error                              { return echo.ErrNotFound }
func (pending) GetVacation(echo.Context) error                              { return echo.ErrNotFound }
func (pending) StartVacation(echo.Context) error                            { return echo.ErrNotFound }
func (pending) ListWebhooks(echo.Context, api.ListWebhooksParams) error     { return echo.ErrNotFound }
func (pending) CreateWebhook(echo.Context, api.CreateWebhookParams) error   { return echo.ErrNotFound }
func (pending) DeleteWebhook(echo.Context, string) error                    { return echo.ErrNotFound }
func (pending) TestWebhook(echo.Context, string, api.TestWebhookParams) error {
	return echo.ErrNotFound
}
func (pending) RequestSignIn(echo.Context, api.RequestSignInParams) error { return echo.ErrNotFound }
func (pending) RedeemSignIn(echo.Context, api.RedeemSignInParams) error   { return echo.ErrNotFound }
