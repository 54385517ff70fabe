package bot

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// bookmark is the file that lets an interrupted match go on. It holds only the time after which the match's games
// were created. The games themselves are read from the server, so none is lost or counted twice.
type bookmark struct{ path string }

// bookmarkFor is the same for the same terms. Without a config folder it keeps nothing.
func bookmarkFor(terms ...string) bookmark {
	folder, err := os.UserConfigDir()
	if err != nil {
		return bookmark{}
	}
	sum := sha256.Sum256([]byte(strings.Join(terms, "\x00")))
	return bookmark{filepath.Join(folder, "tigergoat", "matches", fmt.Sprintf("%x", sum[:12]))}
}

func (b bookmark) read() (since time.Time, found bool) {
	text, err := os.ReadFile(b.path)
	return since, err == nil && since.UnmarshalText(text) == nil
}

func (b bookmark) write(since time.Time) error {
	if b.path == "" {
		return errors.New("there is no config folder")
	}
	if err := os.MkdirAll(filepath.Dir(b.path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(b.path, []byte(since.Format(time.RFC3339Nano)), 0o600)
}

func (b bookmark) remove() { _ = os.Remove(b.path) }
