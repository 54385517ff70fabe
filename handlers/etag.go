package handlers

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models"
)

// gameETag names a game as one viewer sees it. It begins with the version, which is all that If-Match compares.
func gameETag(g *models.Game, body []byte) string {
	return fmt.Sprintf(`"%d-%.8x"`, g.Version, sha256.Sum256(body))
}

// textETag names the same game as text. It is weak, since the text counts the time left.
func textETag(etag string) string { return "W/" + strings.TrimSuffix(etag, `"`) + `-text"` }

// requireETag evaluates If-Match for a change to a game. Weak tags count, since proxies weaken those that they compress.
func requireETag(c echo.Context, tx *models.Tx) error {
	tags := strings.Join(c.Request().Header.Values("If-Match"), ",")
	if tags == "" || !strings.HasPrefix(c.Path(), "/v1/games/:id") {
		return nil
	}
	g, err := tx.Game(c.Param("id"))
	if err != nil || tags == "*" {
		return err
	}
	for tag := range strings.SplitSeq(tags, ",") {
		text, _, _ := strings.Cut(strings.TrimLeft(tag, ` W/"`), "-")
		if version, err := strconv.Atoi(text); err == nil && g.UnchangedSince(version) {
			return nil
		}
	}
	return cause.ETagMismatch.New("If-Match does not name the game as it is now, at version %d; read it again, then decide", g.Version)
}
