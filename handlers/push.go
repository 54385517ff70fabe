package handlers

import (
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

// maxHostLength is that of a domain name with a port.
const maxHostLength = 260

// PushSender is what the API needs of whoever sends Web Push.
type PushSender interface {
	Endpoint(url string) (string, error)
}

// GetPushKey shows the key with which a browser subscribes.
func (s *Server) GetPushKey(c echo.Context) error {
	return sendOK(c, api.PushKey{PublicKey: base64.RawURLEncoding.EncodeToString(s.store.PushKey().PublicKey().Bytes())})
}

// ListPushSubscriptions lists the caller's subscriptions, without their secrets.
func (s *Server) ListPushSubscriptions(c echo.Context, params api.ListPushSubscriptionsParams) error {
	list, err := s.store.PushSubscriptions(c.Request().Context(), callerOf(c).PlayerID, page(params.Limit, params.Cursor))
	if err != nil {
		return err
	}
	return sendOK(c, api.PushSubscriptionList{Next: optional(list.Next), Items: mapped(list.Items, pushSubscriptionView)})
}

// CreatePushSubscription has the caller's notices pushed to a browser.
func (s *Server) CreatePushSubscription(c echo.Context, _ api.CreatePushSubscriptionParams) error {
	if s.options.Push == nil {
		return cause.PushDisabled.New("this server sends no Web Push")
	}
	body, err := decode[api.CreatePushSubscriptionRequest](c)
	if err != nil {
		return err
	}
	var f form
	_, host, _ := strings.Cut(s.baseURL(c), "://")
	endpoint := valueOr(field(&f, "/endpoint", &body.Endpoint, s.options.Push.Endpoint), "")
	browser := models.Browser{
		PublicKey: valueOr(field(&f, "/keys/p256dh", &body.Keys.P256Dh, input.PushPublicKey), ""),
		Auth:      valueOr(field(&f, "/keys/auth", &body.Keys.Auth, input.PushAuth), ""),
		Host:      host[:min(len(host), maxHostLength)],
	}
	if err := f.err(); err != nil {
		return err
	}
	return s.write(c, body, func(tx *models.Tx) (reply, error) {
		subscription, isNew, err := tx.SubscribeToPush(callerOf(c), endpoint, browser)
		if isNew {
			return replyWith(http.StatusCreated, pushSubscriptionView(subscription)), err
		}
		return replyWith(http.StatusOK, pushSubscriptionView(subscription)), err
	})
}

// DeletePushSubscription ends one of the caller's subscriptions.
func (s *Server) DeletePushSubscription(c echo.Context, id string, _ api.DeletePushSubscriptionParams) error {
	return s.write(c, nil, func(tx *models.Tx) (reply, error) { return noContent, tx.EndPushSubscription(callerOf(c), id) })
}

// pushSubscriptionView leaves out the endpoint's path, as whoever knows that can take the subscription over.
func pushSubscriptionView(subscription models.Channel) api.PushSubscription {
	view := api.PushSubscription{
		ID: subscription.ID, TokenID: subscription.TokenID, CreatedAt: api.Time(subscription.CreatedAt),
		LastSuccessAt: optionalTime(subscription.SucceededAt),
		LastFailure:   failureView(subscription.Failure, subscription.FailureStatus, subscription.FailedAt),
	}
	if endpoint, err := url.Parse(subscription.Target); err == nil {
		view.Service = endpoint.Scheme + "://" + endpoint.Host
	}
	return view
}
