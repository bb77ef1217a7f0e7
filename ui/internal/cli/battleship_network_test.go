package cli_test

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridwork/ui/internal/cli"
)

// player is a command that runs beside the test.
type player struct {
	t     *testing.T
	input io.Writer
	lines chan string // closed after the last, which is its exit status
}

func startPlayer(t *testing.T, args ...string) player {
	t.Helper()
	stdin, input := io.Pipe()
	output, stdout := io.Pipe()
	t.Cleanup(func() { _ = input.Close() })
	p := player{t: t, input: input, lines: make(chan string, 10_000)}
	go func() {
		status := cli.Run(append([]string{"battleship"}, args...), cli.Env{Stdin: stdin, Stdout: stdout, Stderr: stdout})
		fmt.Fprintln(stdout, "status", status)
		_ = stdout.Close()
	}()
	go func() {
		defer close(p.lines)
		for scanner := bufio.NewScanner(output); scanner.Scan(); {
			p.lines <- scanner.Text()
		}
	}()
	return p
}

// expect skips to a line with a prefix, and returns the rest of it.
func (p player) expect(prefix string) string {
	p.t.Helper()
	var skipped []string
	for {
		select {
		case line, ok := <-p.lines:
			if rest, found := strings.CutPrefix(line, prefix); found {
				return rest
			}
			if !ok {
				p.t.Fatalf("no %q in:\n%s", prefix, strings.Join(skipped, "\n"))
			}
			skipped = append(skipped, line)
		case <-time.After(time.Minute):
			p.t.Fatalf("gave up waiting for %q after:\n%s", prefix, strings.Join(skipped, "\n"))
		}
	}
}

func (p player) answer(prefix, line string) {
	p.t.Helper()
	p.expect(prefix)
	fmt.Fprintln(p.input, line)
}

func TestTwoComputersPlayOverTheNetwork(t *testing.T) {
	host := startPlayer(t, "host", "--listen", "127.0.0.1:0", "--auto", "admiral", "--seed", "1", "--salvo", "--apart")
	address, isFirst := strings.CutPrefix(host.expect(""), "listening on ")
	if !isFirst {
		t.Fatalf("the first line is %q", address)
	}
	guest := startPlayer(t, "join", "kbattleship://"+address, "--auto", "cadet", "--seed", "2")
	for p, want := range map[player]string{host: "won", guest: "lost"} {
		p.expect("Every answer was true: verified.")
		if got := p.expect("") + ", " + p.expect(""); got != want+", status 0" {
			t.Errorf("it ends with %s, want %s", got, want)
		}
	}
}

func TestTwoPeopleChatSaveAndResumeInTheConsole(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "game.txt")
	host := startPlayer(t, "host", "--listen", "127.0.0.1:0", "--name", "Ada")
	guest := startPlayer(t, "join", host.expect("listening on "), "--name", "Kay\x1b[2J")
	host.answer("Kay [2J asks to join.", "accept")
	host.answer("Move a ship", "ready")
	guest.answer("Move a ship", "say hei")
	host.expect("Chat from Kay [2J: hei")
	fmt.Fprintln(guest.input, "ready")
	guest.answer("Waiting for Ada to fire.", "A1")
	guest.expect("Not now. Waiting for Ada to fire.")
	host.answer("Waiting for your shot.", "B7")
	guest.answer("Ada fires at B7", "save "+saved)
	guest.answer("Saved", "quit")
	host.expect("Waiting for Kay [2J to come back.")

	startPlayer(t, "play", saved).expect("gridwork: This is a game over a network.")
	guest = startPlayer(t, "join", "--resume", saved)
	guest.answer("Waiting for your shot.", "resign")
	host.expect("Kay [2J resigns")
	host.answer("Every answer was true: verified.", "quit")
	guest.expect("Ada has left.")
	guest.expect("status 0")
}
