package client

import (
	"context"
	"net/url"
)

// Puzzle is a position in which Side wins by force in WinIn moves.
type Puzzle struct {
	ID string `json:"id"`
	Rulebook
	Position   string   `json:"position"`
	Side       string   `json:"side"`
	WinIn      int      `json:"win_in"`
	LegalMoves []string `json:"legal_moves"`
	NextID     string   `json:"next_id"`
	Date       string   `json:"date"`
}

// Attempt is the verdict on a solver's moves, and where they lead.
type Attempt struct {
	Correct    bool     `json:"correct"`
	Solved     bool     `json:"solved"`
	Reply      string   `json:"reply"`
	Position   string   `json:"position"`
	LegalMoves []string `json:"legal_moves"`
	Line       []string `json:"line"`
	Result     Result   `json:"result"`
	Hint       []string `json:"hint"`
	Solution   []string `json:"solution"`
}

func puzzlePath(id string) string { return "/v1/puzzles/" + url.PathEscape(id) }

// Puzzle reads a puzzle.
func (c *Client) Puzzle(ctx context.Context, id string) (*Puzzle, error) {
	puzzle := new(Puzzle)
	return puzzle, c.Get(ctx, puzzlePath(id), puzzle)
}

// Attempt has the solver's own moves judged. Reveal is "hint", "solution" or empty.
func (c *Client) Attempt(ctx context.Context, id string, moves []string, reveal string) (attempt Attempt, err error) {
	body := struct {
		Moves  []string `json:"moves,omitempty"`
		Reveal string   `json:"reveal,omitempty"`
	}{moves, reveal}
	err = c.Post(ctx, puzzlePath(id)+"/attempt", body, &attempt)
	return attempt, err
}
