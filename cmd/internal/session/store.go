package session

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// store has one file for each token, so that processes need no lock to share it.
type store struct {
	folder string
	// missing says why there is no folder. TIGERGOAT_TOKEN works without one.
	missing error
}

func openStore() store {
	config, err := os.UserConfigDir()
	return store{folder: filepath.Join(config, "tigergoat"), missing: err}
}

func (s store) tokenPath(server, identity string) string {
	name := "player"
	if identity != "" {
		// A name may be anything, and some file systems ignore letter case.
		name = fmt.Sprintf("bot-%.8x", sha256.Sum256([]byte(identity)))
	}
	return filepath.Join(s.folder, serverKey(server), name+".token")
}

func (s store) lastServerPath() string { return filepath.Join(s.folder, "last-server") }

func (s store) lastServer() string {
	server, _ := s.read(s.lastServerPath())
	return server
}

func (s store) token(server, identity string) (string, error) {
	path := s.tokenPath(server, identity)
	token, err := s.read(path)
	if err != nil {
		return "", fmt.Errorf("cannot read the stored token: %w", err)
	}
	return token, CheckToken(path, token)
}

func (s store) read(path string) (string, error) {
	if s.missing != nil {
		return "", s.missing
	}
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(string(content)), err
}

// write fills a file that only its owner can read, and then has place give it its name.
func (s store) write(path, line string, place func(from, to string) error) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot keep the token: %w", err)
		}
	}()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".new-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(line + "\n")
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return place(file.Name(), path)
}

func placeIfAbsent(from, to string) error {
	err := os.Link(from, to)
	if info, statErr := os.Stat(to); err == nil || statErr == nil && info.Size() > 0 {
		return nil
	}
	// The file is empty, or the file system has no hard links.
	return os.Rename(from, to)
}
