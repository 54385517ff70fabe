package handlers

import (
	"context"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/models"
)

// DeleteMe ends the caller's games and erases the caller.
func (s *Server) DeleteMe(c echo.Context, params api.DeleteMeParams) error {
	return s.write(c, nil, func(tx *models.Tx) (reply, error) {
		if valueOr(params.EraseMessages, false) {
			return noContent, tx.DeletePlayerAndMessages(callerOf(c))
		}
		return noContent, tx.DeletePlayer(callerOf(c))
	})
}

const exportPageSize = 200

// ExportMe sends all that is kept about the caller, a page at a time and at the caller's pace.
func (s *Server) ExportMe(c echo.Context) error {
	return s.download(c, func() error {
		e := &export{jsonStream: newJSONStream(c.Response()), server: s, c: c, ctx: c.Request().Context(), store: s.store, me: callerOf(c)}
		offerAsFile(c, "tigergoat-export.json", echo.MIMEApplicationJSON)
		e.object(func() {
			e.field("exported_at", api.Time(s.store.Now()))
			e.settings()
			e.dealings()
			e.competition()
			e.log("inbox", s.store.Inbox, func(event models.Event) any { return inboxEventView(event) })
			exportList(e, "games", func(ctx context.Context, id string, p models.Page) (models.List[*models.Game], error) {
				return s.store.GamesOf(ctx, id, models.Filter{}, p)
			}, e.game)
			e.log("events", s.store.PlayerLog, EventJSON)
		})
		return e.err
	})
}

// export is one player's data on its way to them. It shows each thing as the API's own route does.
type export struct {
	*jsonStream
	server *Server
	c      echo.Context
	ctx    context.Context
	store  *models.Store
	me     *models.Caller
}

// exportList writes all pages of one of the player's lists. One that doesn't exist, as of a game just cleaned up, is empty.
func exportList[T any](e *export, name string, read func(context.Context, string, models.Page) (models.List[T], error), write func(T)) {
	e.arrayField(name, func() {
		for next := (models.Page{Limit: exportPageSize}); e.err == nil; {
			list, err := oneAtATime(e.server, e.c, func() (models.List[T], error) { return read(e.ctx, e.me.PlayerID, next) })
			if refusal.CodeOf(err) == refusal.NotFound || !e.ok(err) || !e.ok(e.server.pace(e.c, 1+len(list.Items)/eventsPerRead)) {
				return
			}
			extendWriteDeadline(e.c, 0)
			for _, item := range list.Items {
				write(item)
			}
			if next.Cursor = list.Next; list.Next == "" {
				return
			}
		}
	})
}

// settings writes what the player has set up.
func (e *export) settings() {
	if player, err := e.store.Player(e.ctx, e.me.PlayerID); e.ok(err) {
		e.field("player", playerView(player))
	}
	if vacation, err := e.store.Vacation(e.ctx, e.me.PlayerID); e.ok(err) {
		e.field("vacation", vacationView(vacation, e.store.Now()))
	}
	if email, err := e.store.Email(e.ctx, e.me.PlayerID); refusal.CodeOf(err) != refusal.NotFound && e.ok(err) {
		e.field("email", emailView(email))
	}
	exportList(e, "tokens", e.store.Tokens, func(t models.Token) {
		e.value(api.Token{
			ID: t.ID, Label: optional(t.Label), Scope: api.Scope(t.Scope), CreatedAt: api.Time(t.CreatedAt),
			ReadOnly: optional(t.ReadOnly), Current: t.ID == e.me.TokenID,
		})
	})
	exportList(e, "webhooks", e.store.Webhooks, func(hook models.Channel) {
		// Whoever knows the rest of a chat's URL can post there.
		if target, err := url.Parse(hook.Target); e.ok(err) {
			hook.Target = target.Scheme + "://" + target.Host
			e.value(webhookView(hook))
		}
	})
	exportList(e, "push_subscriptions", e.store.PushSubscriptions, func(to models.Channel) { e.value(pushSubscriptionView(to)) })
}

// dealings writes how the player stands to others, and to the operator.
func (e *export) dealings() {
	if record, err := e.store.Record(e.ctx, e.me.PlayerID); e.ok(err) {
		e.field("record", mapped(record, sideRecordView))
	}
	summary := func(p models.Player) { e.value(summaryView(p)) }
	exportList(e, "opponents", e.store.AllOpponents, summary)
	exportList(e, "blocks", e.store.Blocked, summary)
	exportList(e, "reports", e.store.ReportsBy, func(r models.Report) {
		e.value(api.Report{ID: r.ID, PlayerID: r.Player.ID, GameID: optional(r.GameID), Text: r.Text, Status: string(r.Status), CreatedAt: api.Time(r.CreatedAt)})
	})
	exportList(e, "moderation", e.store.AdminLog, func(entry models.LogEntry) {
		if entry.ReportID != "" {
			return // it would tell that, and for which game, they were reported
		}
		e.value(struct { // the note is the operator's own
			Action string   `json:"action"`
			At     api.Time `json:"at"`
			GameID string   `json:"game_id,omitempty"`
			Detail string   `json:"detail,omitempty"`
		}{entry.Action, api.Time(entry.At), entry.GameID, entry.Detail})
	})
}

// competition writes the player's ratings, and the tournaments that they organise or have joined.
func (e *export) competition() {
	if ratings, err := e.store.Ratings(e.ctx, e.me.PlayerID); e.ok(err) {
		e.field("ratings", mapped(ratings, ratingView))
	}
	exportList(e, "rating_changes", e.store.RatingChanges, func(r models.RatingChange) { e.value(ratingChangeView(r)) })
	exportList(e, "tournaments", func(ctx context.Context, _ string, p models.Page) (models.List[*models.Tournament], error) {
		return e.store.TournamentsOf(ctx, e.me, "", p)
	}, e.tournament)
}

func (e *export) tournament(t *models.Tournament) {
	view := e.server.viewer(e.c, e.me).tournament(t)
	view.Invite, view.InviteURL = nil, nil
	e.object(func() {
		e.field("tournament", view)
		exportList(e, "matches", func(ctx context.Context, id string, p models.Page) (models.List[models.TournamentMatch], error) {
			return e.store.Matches(ctx, t.ID, models.MatchFilter{Player: id}, p)
		}, func(m models.TournamentMatch) { e.value(matchView(m)) })
	})
}

func (e *export) game(g *models.Game) {
	view, err := e.server.viewer(e.c, e.me).game(g)
	if !e.ok(err) {
		return
	}
	view.Invite, view.InviteURL = nil, nil
	seat, _ := g.SeatOf(e.me.PlayerID)
	e.object(func() {
		e.field("game", view)
		e.field("conditional_moves", append([][]string{}, g.Lines[seat]...))
		exportList(e, "moves", func(ctx context.Context, _ string, p models.Page) (models.List[models.Move], error) {
			return e.store.Moves(ctx, g.ID, p)
		}, func(m models.Move) { e.value(moveView(m)) })
	})
}

func (e *export) log(name string, open func(context.Context, *models.Caller, string) (*models.EventLog, error), view func(models.Event) any) {
	log, err := open(e.ctx, e.me, "")
	if !e.ok(err) {
		return
	}
	exportList(e, name, func(ctx context.Context, _ string, p models.Page) (models.List[models.Event], error) {
		events, err := log.Read(ctx, p)
		return events.List, err
	}, func(event models.Event) { e.value(view(event)) })
}
