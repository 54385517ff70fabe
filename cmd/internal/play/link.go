package play

import (
	"errors"
	"regexp"
	"strings"
)

// link is what the command's argument names. All of it is empty if there is no argument.
type link struct {
	server, id, invite string
	tournament         bool
}

var linkPattern = regexp.MustCompile(`^(?:((?i:https?://)?[^/\s]+)/(g|t|v1/games|v1/tournaments)/)?(\w+)/?(?:\?[^#]*)?(?:(?:#|%23)(\w*))?$`)

// parseLink forgives the brackets and punctuation that cling to a link copied from a chat.
func parseLink(text string) (link, error) {
	if text == "" {
		return link{}, nil
	}
	parts := linkPattern.FindStringSubmatch(strings.Trim(text, " \t\r\n<>()\"'.,;!"))
	if parts == nil {
		// The text isn't quoted, as it may hold a secret.
		return link{}, errors.New("that is neither a game's id nor a link such as https://example.org/g/ID#INVITE; a device link is for `tigergoat login`")
	}
	return link{server: parts[1], id: parts[3], invite: parts[4], tournament: parts[2] == "t" || parts[2] == "v1/tournaments"}, nil
}
