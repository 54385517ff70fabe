package handlers

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
	"github.com/tigergoat/tigergoat/models"
)

// WebhookSender is what the API needs of whoever posts to webhooks.
type WebhookSender interface {
	CheckURL(url string) error
	Test(ctx context.Context, to models.Channel) (models.TestResult, error)
}

// EventJSON returns an event as the API shows it, for encoding.
func EventJSON(event models.Event) any {
	if event.Inbox != nil {
		return inboxEventView(event)
	}
	return eventView(event)
}

var errNoWebhooks = cause.WebhooksDisabled.New("this server sends no webhooks")

// ListWebhooks lists the caller's webhooks, without their secrets.
func (s *Server) ListWebhooks(c echo.Context, params api.ListWebhooksParams) error {
	list, err := s.store.Webhooks(c.Request().Context(), callerOf(c).PlayerID, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.WebhookList{Next: optional(list.Next), Items: mapped(list.Items, webhookView)})
}

// CreateWebhook has the caller's events posted to a URL.
func (s *Server) CreateWebhook(c echo.Context, _ api.CreateWebhookParams) error {
	if s.options.Webhooks == nil {
		return errNoWebhooks
	}
	body, err := decode[api.CreateWebhookRequest](c)
	if err != nil {
		return err
	}
	var f form
	target := strings.TrimSpace(body.URL)
	if err := s.options.Webhooks.CheckURL(target); err != nil {
		f.addError("/url", err)
	}
	formats := oneOf(models.StandardFormat, models.SlackFormat, models.DiscordFormat, models.NtfyFormat)
	format := valueOr(field(&f, "/format", body.Format, formats), models.StandardFormat)
	if err := f.err(); err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		hook, err := tx.CreateWebhook(callerOf(c), format, target, models.Topics{LiveGames: valueOr(body.LiveGames, true), Inbox: valueOr(body.Inbox, false)})
		view := webhookView(hook)
		return replyWith(http.StatusCreated, api.NewWebhook{
			ID: view.ID, URL: view.URL, Format: view.Format, LiveGames: view.LiveGames, Inbox: view.Inbox,
			Status: view.Status, CreatedAt: view.CreatedAt, Secret: hook.Secret,
		}), err
	})
}

// DeleteWebhook removes one of the caller's webhooks.
func (s *Server) DeleteWebhook(c echo.Context, id string, _ api.DeleteWebhookParams) error {
	return s.write(c, nil, func(tx *models.Tx) (reply, error) { return noContent, tx.DeleteWebhook(callerOf(c), id) })
}

// TestWebhook posts a test now, and tells how that went.
func (s *Server) TestWebhook(c echo.Context, id string, params api.TestWebhookParams) error {
	if s.options.Webhooks == nil {
		return errNoWebhooks
	}
	if _, err := decode[struct{}](c); err != nil {
		return err
	}
	if params.IdempotencyKey != nil {
		// The post can't be part of a transaction, so a repeat has to be recognised before it.
		key, err := idempotencyKey(c, *params.IdempotencyKey, nil)
		if err != nil {
			return err
		}
		first, err := s.store.StoredResponse(c.Request().Context(), key)
		if err != nil {
			return err
		}
		if first.Replayed {
			return send(c, first)
		}
	}
	ctx, caller := c.Request().Context(), callerOf(c)
	hook, err := s.store.Webhook(ctx, caller.PlayerID, id)
	if err != nil {
		return err
	}
	if err := s.limits.TakeWebhookTest(middleware.Client(c)); err != nil {
		return err
	}
	result, err := s.options.Webhooks.Test(ctx, hook)
	if err != nil {
		return err
	}
	view := api.WebhookTest{Delivered: result.Failure == "", Failure: failureView(result.Failure, result.Status, s.store.Now())}
	return s.write(c, nil, func(tx *models.Tx) (reply, error) {
		return replyWith(http.StatusOK, view), tx.RecordTest(caller, id, result)
	})
}

func webhookView(hook models.Channel) api.Webhook {
	view := api.Webhook{
		ID: hook.ID, URL: hook.Target, Format: api.WebhookFormat(hook.Format), LiveGames: &hook.LiveGames, Inbox: &hook.Inbox,
		Status: "active", Pending: hook.Pending,
		CreatedAt: api.Time(hook.CreatedAt), LastSuccessAt: optionalTime(hook.SucceededAt),
		LastFailure: failureView(hook.Failure, hook.FailureStatus, hook.FailedAt),
	}
	if target, err := url.Parse(hook.Target); err == nil && target.User != nil {
		view.URL = target.Redacted()
	}
	if hook.Disabled {
		view.Status = "disabled"
	}
	return view
}

func failureView(detail string, status int, at time.Time) *api.DeliveryFailure {
	if detail == "" {
		return nil
	}
	return &api.DeliveryFailure{At: api.Time(at), Detail: detail, Status: optional(status)}
}
