//go:build unix

package main_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"

	"github.com/tigergoat/tigergoat/models/dbtest"
)

// screen is `tigergoat play` in a pseudo-terminal of 80 by 24.
type screen struct {
	t        *testing.T
	command  *exec.Cmd
	keyboard *os.File
	device   *os.File
	before   *term.State
	output   chan string
	// all is what was printed so far, and unread what came after the last expectation.
	all, unread string
}

func playCommand(t *testing.T, s *server, env []string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), binary, append([]string{"play", "--url", s.url}, args...)...)
	home := t.TempDir()
	command.Env = append([]string{"HOME=" + home, "XDG_CONFIG_HOME=" + home, "TERM=xterm"}, env...)
	return command
}

func openScreen(t *testing.T, s *server, env []string, args ...string) *screen {
	keyboard, device, err := pty.Open()
	require.NoError(t, err)
	require.NoError(t, pty.Setsize(keyboard, &pty.Winsize{Rows: 24, Cols: 80}))
	sc := &screen{t: t, command: playCommand(t, s, env, args...), keyboard: keyboard, device: device, output: make(chan string, 1000)}
	sc.before, err = term.GetState(int(device.Fd()))
	require.NoError(t, err)
	sc.command.Stdin, sc.command.Stdout, sc.command.Stderr = device, device, device
	require.NoError(t, sc.command.Start())
	t.Cleanup(func() {
		_ = sc.command.Wait()
		_, _ = device.Close(), keyboard.Close()
	})
	go func() {
		buffer := make([]byte, 4096)
		for {
			n, err := keyboard.Read(buffer)
			if err != nil {
				return
			}
			sc.output <- string(buffer[:n])
		}
	}()
	return sc
}

// expect waits for a pattern, and returns what was printed up to its end.
func (s *screen) expect(pattern string) string {
	s.t.Helper()
	timeout := time.After(20 * time.Second)
	for {
		if found := regexp.MustCompile(pattern).FindStringIndex(s.unread); found != nil {
			passed := s.unread[:found[1]]
			s.unread = s.unread[found[1]:]
			return passed
		}
		select {
		case text := <-s.output:
			s.all, s.unread = s.all+text, s.unread+text
		case <-timeout:
			s.t.Fatalf("no %q in:\n%q", pattern, s.unread)
		}
	}
}

func (s *screen) press(keys string) {
	_, err := s.keyboard.WriteString(keys)
	require.NoError(s.t, err)
}

// leave presses keys that end the command, which must put the terminal back as it was.
func (s *screen) leave(keys string, code int) {
	s.press(keys)
	_ = s.command.Wait()
	assert.Equal(s.t, code, s.command.ProcessState.ExitCode())
	after, err := term.GetState(int(s.device.Fd()))
	require.NoError(s.t, err)
	assert.Equal(s.t, s.before, after)
}

var escapeSequence = regexp.MustCompile(`\x1b\[[\d;]*[A-Za-z]`)

func TestPlayInATerminal(t *testing.T) {
	t.Parallel()
	db := dbtest.MigratedSQLite(t)
	s := serveUnlimited(t, db)
	created := s.ok("POST", "/v1/games", "", `{"variant":"bagh-chal","side":"tigers","turn_time":"10m","name":"Stripes"}`)
	game, rival := "/v1/games/"+created.text("id"), created.text("token")

	sc := openScreen(t, s, nil, created.text("invite_url"))
	first := sc.expect(`goats \d+m\d\ds > `)
	assert.Contains(t, first, "\x1b[1;31mT\x1b[0m")
	lines := strings.Split(escapeSequence.ReplaceAllString(first, ""), "\r\n")
	assert.LessOrEqual(t, len(lines), 24)
	for _, line := range lines {
		assert.Less(t, len([]rune(line)), 80, line)
	}
	sc.press("a1\r")
	sc.expect(`already a piece on a1`)
	sc.press("C3\r")
	sc.expect(`\x1b\[1;36;7mG(?s:.*)Waiting for Stripes`)

	// A message doesn't disturb the line that is being typed.
	s.ok("POST", game+"/moves", rival, `{"move":"a1-a2"}`)
	sc.expect(`Last move: 2\. a1-a2`)
	sc.press("e")
	sc.expect(`> e`)
	s.ok("POST", game+"/messages", rival, `{"text":"Hello\nthere"}`)
	sc.expect(`Message from Stripes: Hello there(?s:.*)> e`)
	sc.press("3\r")
	sc.expect(`Last move: 3\. e3`)

	// A line begun before an offer doesn't answer it. The up arrow brings the line back.
	sc.press("acc")
	sc.expect(`> acc`)
	s.ok("POST", game+"/takeback", rival, `{"action":"offer"}`)
	sc.expect(`Stripes asks for a takeback`)
	sc.press("ept\r")
	sc.expect(`changed while you typed`)
	assert.EqualValues(t, 3, s.ok("GET", game, "", "")["ply"])
	sc.press("\x1b[A\r")
	sc.expect(`takeback was granted`)

	s.kill()
	sc.expect(`doesn't answer`)
	s = serveUnlimited(t, db, "--addr", s.addr())
	s.ok("POST", game+"/moves", rival, `{"move":"e5-e4"}`)
	sc.expect(`Connected again(?s:.*)Last move: 2\. e5-e4`)

	sc.press("resign\r")
	sc.expect(`resign\? \(yes/no\)`)
	sc.press("\r")
	sc.expect(`not resigned`)
	sc.leave("\x03", 130)
	sc.expect(`The game stands`)
	assert.Equal(t, "active", s.ok("GET", game, "", "")["status"])
}

func TestPlayHearsCtrlCWhileTheServerIsAway(t *testing.T) {
	t.Parallel()
	s := serveUnlimited(t, dbtest.MigratedSQLite(t))
	_, goats, _ := s.startGame("off")
	sc := openScreen(t, s, []string{"TIGERGOAT_TOKEN=" + goats})
	sc.expect(`Your move`)
	s.kill()
	sc.press("c3\r\x04")
	sc.expect(`doesn't answer`)
	sc.leave("\x03", 130)
}

func TestPlayOnPlainerScreens(t *testing.T) {
	t.Parallel()
	s := serveUnlimited(t, dbtest.MigratedSQLite(t))
	for setting, banned := range map[string]string{"NO_COLOR=1": `\x1b\[[\d;]*m`, "TERM=dumb": `\x1b`} {
		game, goats, tigers := s.startGame("off")
		sc := openScreen(t, s, []string{setting, "TIGERGOAT_TOKEN=" + goats})
		sc.expect(`Your move`)
		sc.press("c4\x7f3\r")
		sc.expect(`Last move: 1\. c3`)

		// Another game comes up when it awaits the player.
		other := s.ok("POST", "/v1/games", tigers, `{"variant":"puli-meka","opponent":"`+s.ok("GET", "/v1/me", goats, "").text("id")+`"}`)
		sc.expect(other.text("id") + `(?s:.*)challenges you`)
		s.ok("POST", game+"/moves", tigers, `{"move":"a1-a2"}`)
		sc.press("decline\r")
		sc.expect(`was declined(?s:.*)Last move: 2\. a1-a2`)

		sc.press("resign\r")
		sc.expect(`yes/no`)
		sc.press("Y\r")
		sc.expect(`goats resigned`)
		sc.leave("\x04", 0)
		assert.NotRegexp(t, banned, sc.all)
	}
}

func TestPlayTakesAFileFromWindows(t *testing.T) {
	t.Parallel()
	s := serveUnlimited(t, dbtest.MigratedSQLite(t))
	for _, input := range []string{"\ufeffC3\r\n\r\nDraw", "\xff\xfec\x003\x00\r\x00\n\x00d\x00r\x00a\x00w\x00"} {
		game, goats, _ := s.startGame("off")
		command := playCommand(t, s, []string{"TIGERGOAT_TOKEN=" + goats}, s.url+game)
		command.Stdin = strings.NewReader(input)
		output, err := command.CombinedOutput()
		require.NoError(t, err, string(output))
		assert.Subset(t, s.ok("GET", game, "", ""), object{"last_move": "c3", "draw_offer": "goats"})
	}
}
