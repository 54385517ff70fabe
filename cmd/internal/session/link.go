package session

import (
	"errors"
	"regexp"
	"strings"
)

// Link is the game or tournament that an argument names. All of it is empty if there is no argument.
type Link struct {
	Server, ID, Invite string
	Tournament         bool
}

var linkPattern = regexp.MustCompile(`^(?:((?i:https?://)?[^/\s]+)/(g|t|v1/games|v1/tournaments)/)?(\w+)/?(?:\?[^#]*)?(?:(?:#|%23)(\w*))?$`)

// ParseLink forgives the brackets and punctuation that cling to a link copied from a chat.
func ParseLink(text string) (Link, error) {
	if text == "" {
		return Link{}, nil
	}
	parts := linkPattern.FindStringSubmatch(strings.Trim(text, " \t\r\n<>()\"'.,;!"))
	if parts == nil {
		// The text isn't quoted, as it may hold a secret.
		return Link{}, errors.New("that is neither an id nor a link such as https://example.org/g/ID#INVITE; a device link is for `tigergoat login`")
	}
	return Link{Server: parts[1], ID: parts[3], Invite: parts[4], Tournament: parts[2] == "t" || parts[2] == "v1/tournaments"}, nil
}
