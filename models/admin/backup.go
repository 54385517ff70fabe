package admin

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/tigergoat/tigergoat/models/internal/db/sqlite"
)

var errBackupExists = errors.New("it already exists; choose another name, or replace it with --force")

// Backup copies a SQLite database as it stands at one instant into a file, and returns the file's size.
// The file appears whole and verified or not at all. It takes the place of another only if replace is set.
func (in *Inspector) Backup(ctx context.Context, path string, replace bool) (size int64, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot back up to %s: %w", path, withoutPaths(err))
		}
	}()
	// SQLite would read a relative name that begins with "file:" as a URI.
	target, err := filepath.Abs(path)
	if err != nil {
		return 0, err
	}
	if err := in.checkTarget(target, replace); err != nil {
		return 0, err
	}
	draft, err := os.CreateTemp(filepath.Dir(target), ".tigergoat-backup-*")
	if errors.Is(err, fs.ErrNotExist) {
		return 0, fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	} else if err != nil {
		return 0, err
	}
	defer func() {
		_ = draft.Close()
		_ = os.Remove(draft.Name())
		_ = os.Remove(draft.Name() + "-journal")
	}()
	if size, err = in.copyInto(ctx, draft); err != nil {
		return 0, err
	}
	if err := draft.Close(); err != nil { // Windows renames no open file
		return 0, err
	}
	return size, publishBackup(draft.Name(), target, replace)
}

// checkTarget refuses a name under which a backup would do harm or come to harm, before any work is done.
func (in *Inspector) checkTarget(target string, replace bool) error {
	if in.ownsFile(target) {
		return errors.New("that file belongs to the database itself; choose another name")
	}
	if existing, err := os.Lstat(target); err == nil {
		switch {
		case existing.IsDir():
			return errors.New("it is a folder; give the name of a file in it")
		case !existing.Mode().IsRegular():
			return errors.New("it is a link or a device; give the name of an ordinary file")
		case !replace:
			return errBackupExists
		}
	}
	for _, suffix := range []string{"-wal", "-journal"} {
		if _, err := os.Lstat(target + suffix); err == nil {
			return fmt.Errorf("%s lies beside it, and SQLite would mix that into the copy; choose another name, or remove it if no server uses it",
				filepath.Base(target)+suffix)
		}
	}
	return nil
}

// ownsFile reports whether a path leads to the database or to a file that is kept beside it, by whatever links.
func (in *Inspector) ownsFile(path string) bool {
	live, err := os.Stat(in.name)
	if err != nil {
		return false
	}
	for _, suffix := range []string{"", "-wal", "-shm", "-journal", ".lock"} {
		if file, err := os.Stat(strings.TrimSuffix(path, suffix)); err == nil && os.SameFile(file, live) {
			return true
		}
	}
	return false
}

// copyInto fills an empty file with a verified copy, and sees it onto the disk.
func (in *Inspector) copyInto(ctx context.Context, draft *os.File) (size int64, err error) {
	if err := in.pool.WithContext(ctx).Exec("VACUUM INTO ?", draft.Name()).Error; err != nil {
		return 0, fmt.Errorf("copying %s failed: %w", in.name, err)
	}
	if err := verifyBackup(ctx, draft.Name()); err != nil {
		return 0, err
	}
	if err := draft.Sync(); err != nil {
		return 0, err
	}
	written, err := draft.Stat()
	if err != nil {
		return 0, err
	}
	return written.Size(), ctx.Err()
}

// verifyBackup looks only at pages: one damaged game is no reason to leave all others without a backup.
func verifyBackup(ctx context.Context, path string) error {
	backup, err := Inspect(path)
	if err != nil {
		return err
	}
	defer func() { _ = backup.Close() }()
	faults, err := sqlite.PageFaults(backup.pool.WithContext(ctx))
	if len(faults) > 0 {
		return fmt.Errorf("the copy is damaged (%s); run tigergoat check", faults[0])
	}
	return err
}

// publishBackup gives the draft its name. Unlike a rename, a link fails if the name has been taken meanwhile.
func publishBackup(draft, target string, replace bool) error {
	if replace {
		if err := os.Rename(draft, target); err != nil {
			return err
		}
	} else {
		if err := os.Link(draft, target); errors.Is(err, fs.ErrExist) {
			return errBackupExists
		} else if err != nil {
			return fmt.Errorf("%w; on a disk without hard links, use --force", withoutPaths(err))
		}
		_ = os.Remove(draft)
	}
	if runtime.GOOS == "windows" { // which can't flush a folder
		return nil
	}
	folder, err := os.Open(filepath.Dir(target))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// withoutPaths strips a file error to its cause, for a message that names the file itself.
func withoutPaths(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
