package bot

import (
	"bufio"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

const (
	longestLine = 4096
	// exitGrace is how long a process has to end by itself, and its last words to arrive.
	exitGrace = 250 * time.Millisecond
)

// process is one run of an engine.
type process struct {
	input    io.WriteCloser
	lines    chan string // its output, closed at the end of that. Until a line is taken, the engine can print little more
	answered bool

	exited  chan struct{}
	exitErr error // set before exited closes

	kill           func()
	output, errput *os.File
	stopped        chan struct{}
	errputRead     chan struct{}
}

func startProcess(line commandLine, onStderr func(string)) (*process, error) {
	// With pipes of its own making, exec would wait for any child that holds them, or drop what is unread.
	output, childOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOutput.Close()
	errput, childErrput, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, output.Close())
	}
	defer childErrput.Close()
	command := line.command()
	command.Stdout, command.Stderr = childOutput, childErrput
	isolate(command)
	input, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, errors.Join(err, output.Close(), errput.Close())
	}
	p := &process{
		input: input, output: output, errput: errput, kill: sync.OnceFunc(adopt(command.Process)),
		lines: make(chan string, 1), exited: make(chan struct{}), stopped: make(chan struct{}), errputRead: make(chan struct{}),
	}
	go func() {
		p.exitErr = command.Wait()
		p.kill() // whatever it left behind
		close(p.exited)
	}()
	go func() {
		defer close(p.lines)
		readLines(output, func(line string) {
			select {
			case p.lines <- line:
			case <-p.stopped:
			}
		})
	}()
	go func() {
		defer close(p.errputRead)
		readLines(errput, onStderr)
	}()
	return p, nil
}

// readLines hands on each line that isn't blank, and a very long one in pieces.
func readLines(from io.Reader, handle func(string)) {
	reader := bufio.NewReaderSize(from, longestLine)
	for {
		line, _, err := reader.ReadLine()
		if err != nil {
			return
		}
		if text := strings.TrimSpace(string(line)); text != "" {
			handle(text)
		}
	}
}

// stop ends the process and its children, and returns how it ended.
func (p *process) stop(grace time.Duration) error {
	_ = p.input.Close()
	select {
	case <-p.exited:
	case <-time.After(grace):
		p.kill()
		<-p.exited
	}
	select {
	case <-p.errputRead:
	case <-time.After(exitGrace):
	}
	close(p.stopped)
	_, _ = p.output.Close(), p.errput.Close()
	return p.exitErr
}
