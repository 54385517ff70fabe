package terminal

import (
	"bytes"
	"context"
	"io"
	"os"
	"regexp"
	"strconv"
)

const ctrlC = 3

// keyboard reports Ctrl-C, which in raw mode raises no signal, and which the editor would take for the end of input.
type keyboard struct {
	keys      io.Reader
	interrupt context.CancelFunc
}

// watchKeys reads ahead of the editor, so that Ctrl-C is heard before the first prompt and after Ctrl-D too.
func watchKeys(keys io.Reader, interrupt context.CancelFunc) (io.Reader, error) {
	typed, buffer, err := os.Pipe()
	if err == nil {
		go func() {
			defer buffer.Close()
			_, _ = io.Copy(buffer, keyboard{keys, interrupt})
		}()
	}
	return typed, err
}

func (k keyboard) Read(buffer []byte) (int, error) {
	n, err := k.keys.Read(buffer)
	if bytes.IndexByte(buffer[:n], ctrlC) >= 0 {
		k.interrupt()
		return 0, io.EOF
	}
	return n, err
}

// dumbWidth is longer than any line, so that the editor never needs to move the cursor up.
const dumbWidth = 1 << 16

// dumbScreen redoes the editor's escape sequences with backspaces and spaces.
type dumbScreen struct {
	out io.Writer
	// broken is called if the output has no reader any more.
	broken context.CancelFunc
	line   []rune
	column int
}

var screenToken = regexp.MustCompile(`(?s)\x1b\[(\d*)([A-Za-z])|.`)

func (d *dumbScreen) Write(text []byte) (int, error) {
	var plain bytes.Buffer
	for _, token := range screenToken.FindAllStringSubmatch(string(text), -1) {
		count, _ := strconv.Atoi(token[1])
		switch count = max(count, 1); token[2] {
		case "":
			plain.WriteString(token[0])
			d.track([]rune(token[0])[0])
		case "D": // left
			count = min(count, d.column)
			plain.Write(bytes.Repeat([]byte("\b"), count))
			d.column -= count
		case "C": // right
			end := min(d.column+count, len(d.line))
			plain.WriteString(string(d.line[d.column:end]))
			d.column = end
		case "K": // erase the rest
			rest := len(d.line) - d.column
			plain.Write(bytes.Repeat([]byte(" "), rest))
			plain.Write(bytes.Repeat([]byte("\b"), rest))
			d.line = d.line[:d.column]
		}
	}
	_, err := plain.WriteTo(d.out)
	if err != nil {
		d.broken()
	}
	return len(text), err
}

func (d *dumbScreen) track(char rune) {
	switch {
	case char == '\r' || char == '\n':
		d.line, d.column = d.line[:0], 0
	case d.column < len(d.line):
		d.line[d.column] = char
		d.column++
	default:
		d.line = append(d.line, char)
		d.column++
	}
}
