package delivery

import (
	"context"
	"net/url"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers/notice"
)

const (
	// returnSpan is the time within which a player's vacation.ended events, one for each game, count as one return.
	returnSpan = time.Minute
	maxReturns = 4096
)

// notices reads what it takes to tell a channel of an event.
type notices struct {
	store *models.Store
	site  notice.Site
	// returns holds the first event of each channel's latest return from vacation. Losing one only repeats a notice.
	returns *lru.Cache[string, models.Event]
}

func newNotices(store *models.Store, baseURL string) *notices {
	site := notice.Site{BaseURL: asciiURL(baseURL)} // links go into headers too
	if base, err := url.Parse(baseURL); err == nil {
		site.Host = base.Hostname()
	}
	returns, _ := lru.New[string, models.Event](maxReturns) // only a bad size fails
	return &notices{store: store, site: site, returns: returns}
}

// of returns the zero Notice if there is nothing to tell.
func (n *notices) of(ctx context.Context, to models.Channel, event *models.Event) (notice.Notice, error) {
	switch {
	case event.Inbox != nil:
		return n.ofInbox(ctx, to, event)
	case event.Type == match.VacationEnded && event.Player == to.PlayerID:
		return n.ofReturn(ctx, to, event)
	default:
		return n.ofGame(ctx, to, event)
	}
}

// ofInbox lets a round pass the hourly limit as a turn does, since clocks run, unless it comes hard after another:
// an organiser can end rounds at will by rulings.
func (n *notices) ofInbox(ctx context.Context, to models.Channel, event *models.Event) (news notice.Notice, err error) {
	beginsGames := event.Type == models.TournamentRound || event.Type == models.LadderChallenged
	if beginsGames && event.Inbox.Live && (!to.Format.IsWebhook() || !to.LiveGames) {
		return news, nil
	}
	if news = n.site.In(to.Language).Inbox(event.Inbox); event.Type == models.TournamentRound {
		news.Limited, err = n.store.FollowsRound(ctx, to.PlayerID, event)
	}
	return news, err
}

func (n *notices) ofGame(ctx context.Context, to models.Channel, event *models.Event) (notice.Notice, error) {
	if !notice.MayMatter(event, to.PlayerID) {
		return notice.Notice{}, nil
	}
	game, err := n.audibleGame(ctx, to, event)
	if game == nil {
		return notice.Notice{}, err
	}
	news := n.site.In(to.Language).Event(event, game, to.PlayerID, n.store.Now())
	if !to.Format.IsWebhook() && news.Subject == "" {
		return notice.Notice{}, nil
	}
	if news.Blockable {
		if blocked, err := n.eitherBlocks(ctx, to.PlayerID, event.Player); blocked || err != nil {
			return notice.Notice{}, err
		}
	}
	return news, nil
}

func (n *notices) eitherBlocks(ctx context.Context, one, other string) (bool, error) {
	if blocks, err := n.store.Blocks(ctx, one, other); blocks || err != nil {
		return blocks, err
	}
	return n.store.Blocks(ctx, other, one)
}

// audibleGame returns the event's game, or nil if that has gone or the channel is silent about it.
// Mail and push are too slow for anything in a live game but a ruling, and a webhook can do without its turns.
func (n *notices) audibleGame(ctx context.Context, to models.Channel, event *models.Event) (*models.Game, error) {
	switch game, err := n.store.Game(ctx, event.GameID); {
	case refusal.CodeOf(err) == refusal.NotFound:
		return nil, nil
	case err != nil:
		return nil, err
	case game.Clock.Live() && (!to.Format.IsWebhook() && event.Type != match.GameRuled || silencesIfLive(to, event)):
		return nil, nil
	default:
		return game, nil
	}
}

func silencesIfLive(to models.Channel, event *models.Event) bool {
	return !to.LiveGames && event.Type == match.TurnStarted
}

func (n *notices) ofReturn(ctx context.Context, to models.Channel, event *models.Event) (notice.Notice, error) {
	if first, seen := n.returns.Get(to.ID); seen && first.ID != event.ID && event.At.Sub(first.At) < returnSpan {
		return notice.Notice{}, nil
	}
	vacation, err := n.store.Vacation(ctx, to.PlayerID)
	if err != nil || vacation.At(n.store.Now()).Away() {
		return notice.Notice{}, err
	}
	n.returns.Add(to.ID, *event)
	games, err := n.store.GamesOf(ctx, to.PlayerID, models.Filter{MyTurn: true}, models.Page{Limit: models.MaxUnfinishedGames})
	slow := slices.DeleteFunc(games.Items, func(game *models.Game) bool { return game.Clock.Live() })
	return n.site.In(to.Language).VacationEnded(slow, to.PlayerID, event.At), err
}
