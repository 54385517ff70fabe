package models

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"gorm.io/gorm"
)

// playerPlace is where a player stands in a list that is sorted by a number or a text, and then by id.
type playerPlace struct {
	Rank     int64
	Text, ID string
}

func (at playerPlace) String() string { return fmt.Sprintf("%d %q %q", at.Rank, at.Text, at.ID) }

// afterPlayer is after for a list of players.
func (p Page) afterPlayer(list string, at playerPlace) (playerPlace, error) {
	err := p.scan(list+" %d %q %q", &at.Rank, &at.Text, &at.ID)
	if text := at.Text + " " + at.ID; !utf8.ValidString(text) || strings.ContainsRune(text, 0) { // PostgreSQL would fail
		err = badCursor()
	}
	return at, err
}

type placedPlayer struct {
	playerRecord
	at playerPlace
}

// findPlaced reads players p. The query goes on from their columns, with those of the place's number and text.
func findPlaced(q *gorm.DB, query string, args ...any) (found []placedPlayer, err error) {
	rows, err := q.Raw("SELECT p.id, p.name, p.handle, p.challenges, p.bot, p.created_at, "+query, args...).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var p placedPlayer
		if err := rows.Scan(&p.ID, &p.Name, &p.Handle, &p.Challenges, &p.Bot, &p.CreatedAt, &p.at.Rank, &p.at.Text); err != nil {
			return nil, err
		}
		p.at.ID = p.ID
		found = append(found, p)
	}
	return found, rows.Err()
}

func pagedPlayers(page Page, list string, rows []placedPlayer) (List[Player], error) {
	return paged(page, list, rows,
		func(p *placedPlayer) playerPlace { return p.at },
		func(p *placedPlayer) (Player, error) { return p.player(), nil })
}
