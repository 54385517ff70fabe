package models

import (
	"context"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"gorm.io/gorm"
)

// A key of player_search is a group, a rank and a suffix of a folded handle or name, as in "a2sha rai".
// The players who match a text are thus one range of keys for each rank.
const (
	// The groups. Bots are in both, so that a search for the few of them reads no people.
	everyone, botsOnly = "a", "b"
	// The ranks, by where the suffix begins.
	atHandle, atWord, inWord = "0", "1", "2"
)

// maxIndexedLength bounds a name's keys, as one character can fold to 18.
const maxIndexedLength = 80

// fold makes the spellings of a text alike: it evens out case, width and spaces, and drops accents and invisible
// characters. The marks of other scripts stay, since they are vowels there.
func fold(text string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case r == 'ı':
			return 'i'
		case '\u0300' <= r && r <= '\u036f', unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Noncharacter_Code_Point):
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text)))
	return strings.Join(strings.Fields(norm.NFC.String(plain)), " ")
}

// searchKeys returns the keys under which a player is found.
func searchKeys(p Player) (keys []string) {
	if p.Handle == "" {
		return nil
	}
	seen := map[string]bool{}
	add := func(text, rank string) {
		runes := []rune(text)
		runes = runes[:min(len(runes), maxIndexedLength)]
		for i, r := range runes {
			if key := rank + string(runes[i:]); r != ' ' && !seen[key] {
				seen[key], keys = true, append(keys, everyone+key)
				if p.Bot {
					keys = append(keys, botsOnly+key)
				}
			}
			if rank = atWord; unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) {
				rank = inWord
			}
		}
	}
	add(p.Handle, atHandle)
	add(fold(p.Name), atWord)
	return keys
}

// index replaces a player's keys.
func (tx *Tx) index(p Player) {
	tx.db.Exec("DELETE FROM player_search WHERE player_id = ?", p.ID)
	for _, key := range searchKeys(p) {
		tx.db.Exec("INSERT INTO player_search (suffix, player_id) VALUES (?, ?)", key, p.ID)
	}
}

// Search narrows the listed players. The zero value lets all through.
type Search struct {
	Text string // a part of the handle or the name
	Bot  *bool
}

// matching reads a range of keys. A player who matches several times stands at the first.
const matching = `0, s.suffix FROM player_search s JOIN players p ON p.id = s.player_id
	WHERE (s.suffix, s.player_id) > (@key, @id) AND s.suffix < @end AND NOT p.banned AND NOT p.deleted AND (@bots OR NOT p.bot)
		AND (SELECT 1 FROM player_search e WHERE e.player_id = s.player_id AND e.suffix > @group AND e.suffix < s.suffix
			AND substr(e.suffix, 3, length(CAST(@text AS TEXT))) = @text LIMIT 1) IS NULL
	ORDER BY s.suffix, s.player_id LIMIT @limit`

// SearchPlayers lists players who have a handle: first those whose handle begins with the text,
// then those in whose handle or name a word does, and then the rest.
func (s *Store) SearchPlayers(ctx context.Context, search Search, page Page) (List[Player], error) {
	after, err := page.afterPlayer("players", playerPlace{})
	if err != nil {
		return List[Player]{}, err
	}
	text, group, ranks := strings.TrimSpace(strings.TrimPrefix(fold(search.Text), "@")), everyone, []string{atHandle, atWord, inWord}
	if search.Bot != nil && *search.Bot {
		group = botsOnly
	}
	if text == "" {
		ranks = ranks[:1]
	}
	return read(ctx, s, func(q *gorm.DB) (List[Player], error) {
		var rows []placedPlayer
		for _, rank := range ranks {
			start := group + rank + text
			args := named{
				"key": start, "id": "", "end": start + string(unicode.MaxRune), "group": group, "text": text,
				"bots": search.Bot == nil || *search.Bot, "limit": page.Limit + 1 - len(rows),
			}
			if after.Text >= start {
				args["key"], args["id"] = after.Text, after.ID
			}
			found, err := findPlaced(q, matching, args)
			if err != nil {
				return List[Player]{}, err
			}
			if rows = append(rows, found...); len(rows) > page.Limit {
				break
			}
		}
		return pagedPlayers(page, "players", rows)
	})
}
