package models

import (
	"encoding/base64"
	"fmt"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// Page asks for part of a list.
type Page struct {
	Limit  int
	Cursor string // a List's Next, or "" for the start
}

// List is part of a list.
type List[T any] struct {
	Items []T
	Next  string // "" at the end
}

// place is where an item stands in a list's order. Lists are paged by place, not by offset,
// so a page costs the same wherever it is and skips nothing when earlier items go.
type place struct{ rank, seq int64 }

func (at place) String() string { return fmt.Sprintf("%d %d", at.rank, at.seq) }

// after returns the place that the page follows, or start if it is the first.
func (p Page) after(list string, start place) (place, error) {
	err := p.scan(list+" %d %d", &start.rank, &start.seq)
	return start, err
}

// scan reads the cursor, if there is one.
func (p Page) scan(format string, into ...any) error {
	if p.Cursor == "" {
		return nil
	}
	text, err := base64.RawURLEncoding.DecodeString(p.Cursor)
	if err == nil {
		_, err = fmt.Sscanf(string(text), format, into...)
	}
	if err != nil {
		return badCursor()
	}
	return nil
}

func badCursor() error { return cause.BadCursor.New("the cursor is not from this list") }

// paged makes a list from up to Limit+1 rows. The extra row only shows that there is more.
func paged[Row, T any, Place fmt.Stringer](p Page, list string, rows []Row, placeOf func(*Row) Place, item func(*Row) (T, error)) (List[T], error) {
	var result List[T]
	if len(rows) > p.Limit {
		rows = rows[:p.Limit]
		last := placeOf(&rows[p.Limit-1])
		result.Next = base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, "%s %s", list, last))
	}
	result.Items = make([]T, len(rows))
	for i := range rows {
		var err error
		if result.Items[i], err = item(&rows[i]); err != nil {
			return List[T]{}, err
		}
	}
	return result, nil
}
