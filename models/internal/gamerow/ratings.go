package gamerow

import (
	"database/sql/driver"
	"encoding/json"

	"github.com/tigergoat/tigergoat/engine/rating"
)

// Ratings is what a rated game keeps of its players' ratings. It is a copy that changes only with the game's version.
// In any other game it is zero, and stored as NULL.
type Ratings struct {
	// Before is by seat, and zero while a seat is empty or has no side. It is taken at the start, and again when the game counts.
	Before  [2]rating.Rating `json:"before"`
	Counted bool             `json:"counted,omitzero"`
	Change  [2]float64       `json:"change,omitzero"` // under the present result
}

// Scan implements [sql.Scanner].
func (r *Ratings) Scan(value any) error {
	if *r = (Ratings{}); value == nil {
		return nil
	}
	var packed string
	if err := null(&packed).Scan(value); err != nil {
		return err
	}
	return json.Unmarshal([]byte(packed), r)
}

// Value implements [driver.Valuer].
func (r Ratings) Value() (driver.Value, error) {
	if r == (Ratings{}) {
		return nil, nil
	}
	packed, err := json.Marshal(r)
	return string(packed), err
}
