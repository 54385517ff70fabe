package bot

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/engine"
)

// TestMain lets the test binary stand in for an engine, so that the tests need no other program.
func TestMain(m *testing.M) {
	if os.Getenv("TEST_ENGINE") == "" {
		os.Exit(m.Run())
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var game client.Game
		if json.Unmarshal(lines.Bytes(), &game) != nil {
			os.Exit(9)
		}
		misbehave(game.ID, game.LegalMoves[0])
	}
}

// misbehave does what the game's id says.
func misbehave(how, move string) {
	switch how, address, _ := strings.Cut(how, " "); how {
	case "crash":
		fmt.Fprint(os.Stderr, "\x1b[2Jlast words")
		os.Exit(3)
	case "nonsense":
		fmt.Println("\x1b[2Jhello")
	case "endless":
		for {
			fmt.Print("more and more")
		}
	case "chatter":
		fmt.Fprint(os.Stderr, strings.Repeat("thinking\n", 10*stderrBurst))
		fmt.Println(move)
	case "late":
		time.Sleep(time.Second)
		fmt.Println(move)
	case "twice":
		fmt.Printf("%s\n%s\n", move, move)
	case "shout":
		fmt.Printf("\n %s\r\n", strings.ToUpper(move))
	case "once":
		fmt.Print(move)
		os.Exit(0)
	case "eof":
		_, _ = io.Copy(io.Discard, os.Stdin)
		fmt.Println(move)
	case "parent":
		child := exec.Command(os.Args[0])
		child.Stdin = strings.NewReader(`{"id":"child ` + address + `","legal_moves":["` + move + `"]}`)
		child.Stdout = os.Stdout
		_ = child.Run()
	case "child":
		if connection, err := net.Dial("tcp", address); err == nil {
			fmt.Println(move)
			_, _ = io.Copy(io.Discard, connection)
		}
	default:
		fmt.Println(move)
	}
}

// transcript is a log that can be read while it is written.
type transcript struct {
	log
	text bytes.Buffer
}

func newTranscript() *transcript {
	t := new(transcript)
	t.stdout, t.stderr = &t.text, &t.text
	return t
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

func newRunner(t *testing.T) (*runner, *transcript) {
	t.Parallel()
	// The race detector would otherwise hold up each exit for a second.
	line, err := parseCommandLine("TEST_ENGINE=1 GORACE=atexit_sleep_ms=0 " + shellquote.Join(os.Args[0]))
	require.NoError(t, err)
	said := newTranscript()
	r := &runner{program: newProgram(line, &said.log)}
	t.Cleanup(r.close)
	return r, said
}

func askFor(t *testing.T, r *runner, how, move string, limit time.Duration) (string, error) {
	game := new(client.Game)
	require.NoError(t, json.Unmarshal(fmt.Appendf(nil, "{\"id\":%q,\n\"legal_moves\":[%q,\"b2\"]}", how, move), game))
	variant, err := engine.LookupVariant("bagh-chal")
	require.NoError(t, err)
	usual := variant.DefaultRules()
	rules, err := variant.With(usual)
	require.NoError(t, err)
	game.Variant, game.Position = variant.ID(), rules.FormatPosition(rules.Start())
	game.Rules = client.Rules{CapturesToWin: usual.CapturesToWin, TigersStart: usual.TigersStart}
	return r.choose(t.Context(), turn{game: game, limit: limit})
}

func requireAnswer(t *testing.T, r *runner, how, move string) {
	t.Helper()
	answer, err := askFor(t, r, how, move, time.Minute)
	require.NoError(t, err)
	require.Equal(t, move, answer)
}

func TestAFaultCostsOnlyItsOwnMove(t *testing.T) {
	r, said := newRunner(t)
	requireAnswer(t, r, "plain", "c3")
	first := r.process
	requireAnswer(t, r, "shout", "c2")
	assert.Same(t, first, r.process, "it keeps running")

	for how, report := range map[string]string{
		"crash": "it crashed (exit status 3)", "nonsense": `it answered "\x1b[2Jhello"`, "endless": `it answered "more and more`,
		"late": "it gave no answer in 20ms",
	} {
		limit := time.Minute
		if how == "late" {
			limit = 20 * time.Millisecond
		}
		_, err := askFor(t, r, how, "b2", limit)
		require.ErrorContains(t, err, report)
		requireAnswer(t, r, "plain", "c3") // b2 is legal here too, so a stale answer would pass for a move
	}

	requireAnswer(t, r, "twice", "b2")
	require.Eventually(t, func() bool { return len(r.process.lines) > 0 }, time.Minute, time.Millisecond)
	requireAnswer(t, r, "plain", "c3")
	assert.Contains(t, said.String(), `wrote "b2" unasked`)
	assert.Contains(t, said.String(), "engine: [2Jlast words")
	assert.NotContains(t, said.String(), "\x1b")
}

func TestStderrIsRationed(t *testing.T) {
	r, said := newRunner(t)
	requireAnswer(t, r, "chatter", "c3")
	r.close()
	assert.Less(t, strings.Count(said.String(), "thinking"), 5*stderrBurst)
	assert.Equal(t, 1, strings.Count(said.String(), "left out"))
}

func TestAnEngineMayExitAfterEachMove(t *testing.T) {
	r, said := newRunner(t)
	for _, move := range []string{"c3", "c2", "c4"} {
		requireAnswer(t, r, "once", move)
	}
	assert.Empty(t, said.String())
}

func TestAnEngineMayReadToTheEndOfItsInput(t *testing.T) {
	r, said := newRunner(t)
	for limit := 400 * time.Millisecond; !r.needsEOF.Load(); limit *= 2 { // a busy machine needs longer
		require.Less(t, limit, 10*time.Second)
		_, _ = askFor(t, r, "eof", "c3", limit)
	}
	requireAnswer(t, r, "eof", "c2")
	assert.Contains(t, said.String(), "flush each answer")
}

func TestAnEnginesChildEndsWithIt(t *testing.T) {
	r, _ := newRunner(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	requireAnswer(t, r, "parent "+listener.Addr().String(), "c3")
	child, err := listener.Accept()
	require.NoError(t, err)
	defer child.Close()
	r.stop(0)
	require.NoError(t, child.SetReadDeadline(time.Now().Add(30*time.Second)))
	_, err = child.Read(make([]byte, 1))
	assert.NotErrorIs(t, err, os.ErrDeadlineExceeded)
}

func TestCommandLines(t *testing.T) {
	self := shellquote.Join(os.Args[0])
	t.Setenv("TIGERGOAT_TOKEN", "secret")
	line, err := parseCommandLine(`DEPTH=3 ` + self + ` --book "my book.txt" 'a | b'`)
	require.NoError(t, err)
	assert.Equal(t, []string{os.Args[0], "--book", "my book.txt", "a | b"}, line.args)
	assert.Contains(t, line.command().Env, "DEPTH=3")
	assert.NotContains(t, line.command().Env, "TIGERGOAT_TOKEN=secret")
	assert.Equal(t, "score", commandLine{args: []string{"python3", "-u", "score.go"}}.name())
	assert.Equal(t, "score", commandLine{args: []string{os.Args[0], "score.go"}}.name(), "an interpreter given by its path")
	for text, complaint := range map[string]string{
		" ": "no program", self + ` "open`: "Unterminated", self + " | tee log": "needs a shell", "score.go": "write ./score.go",
	} {
		_, err := parseCommandLine(text)
		assert.ErrorContains(t, err, complaint)
	}
}
