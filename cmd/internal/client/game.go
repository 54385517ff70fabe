package client

import (
	"context"
	"encoding/json"
	"net/url"
	"slices"
	"time"

	"github.com/tigergoat/tigergoat/engine"
)

// Game has the fields of a game that the commands use. openapi.yaml describes them.
type Game struct {
	Rulebook
	ID            string      `json:"id"`
	URL           string      `json:"url"`
	Version       int         `json:"version"`
	Computer      string      `json:"computer"`
	TurnTime      string      `json:"turn_time"`
	TimeBank      *TimeBank   `json:"time_bank"`
	Rated         bool        `json:"rated"`
	Tournament    *Tournament `json:"tournament"`
	Status        string      `json:"status"`
	Players       []Player    `json:"players"`
	Opponent      *Player     `json:"opponent"`
	YourSide      string      `json:"your_side"`
	YourTurn      bool        `json:"your_turn"`
	YourActions   []string    `json:"your_actions"`
	Ply           int         `json:"ply"`
	Turn          string      `json:"turn"`
	Deadline      time.Time   `json:"deadline"`
	LastMove      string      `json:"last_move"`
	Position      string      `json:"position"`
	LegalMoves    []string    `json:"legal_moves"`
	DrawOffer     string      `json:"draw_offer"`
	TakebackOffer string      `json:"takeback_offer"`
	Result        *Result     `json:"result"`
	CancelReason  string      `json:"cancel_reason"`
	DeclineReason string      `json:"decline_reason"`
	RematchID     string      `json:"rematch_id"`
	InviteURL     string      `json:"invite_url"`
	Token         string      `json:"token"`
	Listed        bool        `json:"listed"`
	Ruling        Ruling      `json:"ruling"`
	ClaimableAt   time.Time   `json:"claimable_at"`
	CreatedAt     time.Time   `json:"created_at"`
	UpdatedAt     time.Time   `json:"updated_at"`

	// JSON is the game as the server sent it, with every field.
	JSON json.RawMessage `json:"-"`
}

// TimeBank is a clock for a whole game.
type TimeBank struct {
	Initial   string `json:"initial"`
	Increment string `json:"increment"`
}

// Tournament is the one that a game belongs to.
type Tournament struct {
	Name  string `json:"name"`
	Round int    `json:"round"`
}

// Player is a player, alone or in a seat.
type Player struct {
	ID           string    `json:"id"`
	Name         string    `json:"name"`
	Handle       string    `json:"handle"`
	Bot          bool      `json:"bot"`
	Side         string    `json:"side"`
	TimeLeft     string    `json:"time_left"`
	Unread       int       `json:"unread"`
	Rating       float64   `json:"rating"`
	RatingChange float64   `json:"rating_change"`
	AwayUntil    time.Time `json:"away_until"`
}

// Result is how a game ended. A draw has no winner.
type Result struct {
	Winner string `json:"winner"`
	Reason string `json:"reason"`
}

// Ruling is what an operator or an organiser said in setting a result.
type Ruling struct {
	Note string `json:"note"`
}

// UnmarshalJSON replaces the whole game, and keeps its text.
func (g *Game) UnmarshalJSON(text []byte) error {
	type fields Game
	*g = Game{JSON: slices.Clone(text)}
	return json.Unmarshal(text, (*fields)(g))
}

// Over reports whether the game is finished or cancelled.
func (g *Game) Over() bool { return g.Status == "finished" || g.Status == "cancelled" }

// Allows reports whether an action is among the caller's your_actions.
func (g *Game) Allows(action string) bool { return slices.Contains(g.YourActions, action) }

// Board returns the game's rules and position. It fails for a variant or an option that is newer than this program.
func (g *Game) Board() (rules *engine.RuleSet, position engine.Position, err error) {
	if rules, err = g.RuleSet(); err != nil {
		return nil, position, err
	}
	position, err = rules.ParsePosition(g.Position)
	return rules, position, err
}

// GamePath is the path of a game, and of its event log.
func GamePath(id string) string { return "/v1/games/" + url.PathEscape(id) }

// Game reads a game.
func (c *Client) Game(ctx context.Context, id string) (*Game, error) {
	game := new(Game)
	return game, c.Get(ctx, GamePath(id), game)
}

// Act posts to one of a game's routes that answer with a game, such as "resign".
func (c *Client) Act(ctx context.Context, id, route string, body any) (*Game, error) {
	game := new(Game)
	return game, c.Post(ctx, GamePath(id)+"/"+route, body, game)
}

// Move plays a move, unless the game has changed since it was seen.
func (c *Client) Move(ctx context.Context, seen *Game, move string) (*Game, error) {
	return c.Act(ctx, seen.ID, "moves", map[string]any{"move": move, "ply": seen.Ply, "version": seen.Version})
}
