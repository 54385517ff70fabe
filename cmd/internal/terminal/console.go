// Package terminal talks with a person or a pipe, and keeps the text of others from controlling the screen.
package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/mattn/go-colorable"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	defaultWidth = 80
	// typeAhead lines are read, and so dated, while the command is busy.
	typeAhead = 64
)

// ErrInterrupted ends a command whose console has heard Ctrl-C, of which no signal tells.
var ErrInterrupted = errors.New("interrupted")

// Line is a line of input.
type Line struct {
	Text   string
	Number int
	// Begun is when its first key was pressed. It is zero for piped input.
	Begun time.Time
	// Err, on a last line without text, is why the rest can't be read.
	Err error
}

// Console is a dialogue on the standard streams. On a terminal, output goes above the line that is being typed.
// Its methods are safe for concurrent use.
type Console struct {
	// Lines begins to read at its first call. The channel closes when input ends.
	Lines func() <-chan Line

	editor  *term.Terminal // nil for piped input
	restore *term.State
	smart   bool
	colour  bool

	mutex  sync.Mutex
	prompt string
}

// OpenConsole takes over the terminal, if there is one, until Close. Ctrl-C calls interrupt.
func OpenConsole(interrupt context.CancelFunc) (*Console, error) {
	c := &Console{smart: term.IsTerminal(int(os.Stdout.Fd())) && os.Getenv("TERM") != "dumb"}
	c.colour = c.smart && os.Getenv("NO_COLOR") == ""
	if c.smart {
		colorable.EnableColorsStdout(nil) // Windows has to be asked
	}
	read := readPipe
	if input := int(os.Stdin.Fd()); term.IsTerminal(input) {
		var err error
		if c.restore, err = term.MakeRaw(input); err != nil {
			return nil, fmt.Errorf("cannot use this terminal: %w", err)
		}
		keys, err := watchKeys(os.Stdin, interrupt)
		if err != nil {
			return nil, errors.Join(err, term.Restore(input, c.restore))
		}
		var screen io.Writer = os.Stdout
		if !c.smart {
			// The signal would end the process with the terminal still in raw mode.
			signal.Ignore(syscall.SIGPIPE)
			screen = &dumbScreen{out: os.Stdout, broken: interrupt}
		}
		c.editor = term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{keys, screen}, "")
		read = c.readKeys
	}
	c.Lines = sync.OnceValue(func() <-chan Line {
		lines := make(chan Line, typeAhead)
		go func() {
			defer close(lines)
			read(lines)
		}()
		return lines
	})
	return c, nil
}

// Close leaves the terminal as it was found.
func (c *Console) Close() {
	if c.Interactive() {
		c.Prompt("")
		_ = term.Restore(int(os.Stdin.Fd()), c.restore)
	}
}

// Interactive reports whether a person types the input.
func (c *Console) Interactive() bool { return c.editor != nil }

// Live reports whether a prompt may change every second.
func (c *Console) Live() bool { return c.Interactive() && c.smart }

// readPipe also reads the UTF-16 that Windows PowerShell writes to files.
func readPipe(lines chan<- Line) {
	scanner := bufio.NewScanner(transform.NewReader(os.Stdin, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	number := 1
	for ; scanner.Scan(); number++ {
		lines <- Line{Text: scanner.Text(), Number: number}
	}
	if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
		lines <- Line{Err: fmt.Errorf("line %d of the input is too long", number)}
	} else if err != nil {
		lines <- Line{Err: err}
	}
}

func (c *Console) readKeys(lines chan<- Line) {
	var begun time.Time
	c.editor.AutoCompleteCallback = func(typed string, _ int, _ rune) (string, int, bool) {
		if typed == "" {
			begun = time.Now()
		}
		return "", 0, false
	}
	for {
		begun = time.Time{}
		text, err := c.editor.ReadLine()
		if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
			return
		}
		if begun.IsZero() { // recalled from the history
			begun = time.Now()
		}
		lines <- Line{Text: text, Begun: begun}
	}
}

// Prompt changes the prompt, and keeps what has been typed after it.
func (c *Console) Prompt(prompt string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.Interactive() && prompt != c.prompt {
		c.prompt = prompt
		c.editor.SetPrompt(prompt)
		_, _ = c.editor.Write(nil)
	}
}

// Say prints text, which may be another's, as a paragraph.
func (c *Console) Say(style Style, text string) {
	text = Clean(text)
	if c.Interactive() {
		text = wrap(text, width())
	}
	c.print(style.paint(text, c.colour) + "\n")
}

// Complain prints a refusal, apart from the output if a script is reading.
func (c *Console) Complain(text string) {
	if c.Interactive() {
		c.Say(Refusal, text)
	} else {
		fmt.Fprintln(os.Stderr, Clean(text))
	}
}

// Gap prints an empty line.
func (c *Console) Gap() { c.print("\n") }

func (c *Console) print(text string) {
	if !c.Interactive() {
		fmt.Print(text)
		return
	}
	if c.smart {
		_ = c.editor.SetSize(width(), 0)
	} else {
		_ = c.editor.SetSize(dumbWidth, 0)
	}
	_, _ = io.WriteString(c.editor, text)
}

func width() int {
	if columns, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil && columns > 0 {
		return columns
	}
	return defaultWidth
}

// wrap breaks at spaces only, so that a link can be copied. The indent shows where a message goes on.
func wrap(text string, columns int) string {
	var wrapped strings.Builder
	used := 0
	for i, word := range strings.Split(text, " ") {
		size := len([]rune(word))
		if i > 0 && used+1+size >= columns && size+2 < columns {
			wrapped.WriteString("\n  ")
			used = 2
		} else if i > 0 {
			wrapped.WriteByte(' ')
			used++
		}
		wrapped.WriteString(word)
		used = (used + size) % columns
	}
	return wrapped.String()
}
