package bot

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
)

var (
	assignment    = regexp.MustCompile(`^[A-Za-z_]\w*=`)
	shellOperator = regexp.MustCompile(`^(\|\|?|&&?|;|<|>>?|2>.*)$`)
)

// commandLine starts an engine. No shell reads it, so it means the same on every system.
type commandLine struct{ env, args []string }

func parseCommandLine(text string) (line commandLine, err error) {
	if filepath.Separator == '\\' {
		text = strings.ReplaceAll(text, `\`, `\\`)
	}
	words, err := shellquote.Split(text)
	if err != nil {
		return line, err
	}
	for len(words) > 0 && assignment.MatchString(words[0]) {
		line.env, words = append(line.env, words[0]), words[1:]
	}
	if len(words) == 0 {
		return line, errors.New("it names no program")
	}
	for _, word := range words {
		if shellOperator.MatchString(word) {
			return line, fmt.Errorf(`%s needs a shell: write --engine "sh -c '...'"`, word)
		}
		if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(word, "~/") {
			word = filepath.Join(home, word[2:])
		}
		line.args = append(line.args, word)
	}
	_, err = exec.LookPath(line.args[0])
	if errors.Is(err, exec.ErrNotFound) && isFile(line.args[0]) {
		err = fmt.Errorf("%w; for the file in this folder, write ./%s", err, line.args[0])
	}
	return line, err
}

// name is that of the script which an interpreter is given, or else of the program.
func (c commandLine) name() string {
	file := c.args[0]
	if i := slices.IndexFunc(c.args[1:], isFile); i >= 0 {
		file = c.args[1+i]
	}
	file = filepath.Base(file)
	if stem := strings.TrimSuffix(file, filepath.Ext(file)); stem != "" {
		return stem
	}
	return file
}

func (c commandLine) command() *exec.Cmd {
	command := exec.Command(c.args[0], c.args[1:]...)
	// The engine has no use for the bridge's tokens.
	command.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "TIGERGOAT_TOKEN=") || strings.HasPrefix(v, "TIGERGOAT_ADMIN_TOKEN=")
	}), c.env...)
	return command
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
