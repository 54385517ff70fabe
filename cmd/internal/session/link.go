package session

import (
	"errors"
	"net/url"
	"regexp"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
)

// Link is the game or tournament that an argument names. All of it is empty if there is no argument.
type Link struct {
	Server, ID, Invite string
	Tournament         bool
}

// clinging are the brackets and punctuation that come with a link copied from a chat.
const clinging = " \t\r\n<>()\"'.,;!"

var linkPattern = regexp.MustCompile(`^(?:((?i:https?://)?[^/\s]+)/(g|t|v1/games|v1/tournaments)/)?(\w+)/?(?:\?[^#]*)?(?:(?:#|%23)(\w*))?$`)

// ParseLink reads an id or a link as people paste it.
func ParseLink(text string) (Link, error) {
	if text == "" {
		return Link{}, nil
	}
	parts := linkPattern.FindStringSubmatch(strings.Trim(text, clinging))
	if parts == nil {
		// The text isn't quoted, as it may hold a secret.
		return Link{}, errors.New("that is neither an id nor a link such as https://example.org/g/ID#INVITE; a device link is for `tigergoat login`, and a puzzle for `tigergoat puzzle`")
	}
	return Link{Server: parts[1], ID: parts[3], Invite: parts[4], Tournament: parts[2] == "t" || parts[2] == "v1/tournaments"}, nil
}

// PuzzleLink is the puzzle that an argument names. Without an ID it is the daily one, of Variant if that is set.
type PuzzleLink struct{ Server, ID, Variant string }

var puzzlePattern = regexp.MustCompile(`^(?:((?i:https?://)?[^/\s]+)/(?:v1/)?puzzles\b/?)?(\w*)/?(?:\?([^#]*))?(?:#.*)?$`)

// ParsePuzzleLink reads an id, a link, or the name of a variant.
func ParsePuzzleLink(text string) (PuzzleLink, error) {
	if _, err := engine.LookupVariant(text); err == nil {
		return PuzzleLink{Variant: text}, nil
	}
	parts := puzzlePattern.FindStringSubmatch(strings.Trim(text, clinging))
	if parts == nil {
		return PuzzleLink{}, errors.New("that is neither a puzzle's id nor a link such as https://example.org/puzzles/ID; a game is for `tigergoat play`")
	}
	if id := strings.ToLower(parts[2]); id != "" && id != "daily" {
		return PuzzleLink{Server: parts[1], ID: id}, nil
	}
	query, _ := url.ParseQuery(parts[3])
	return PuzzleLink{Server: parts[1], Variant: query.Get("variant")}, nil
}
