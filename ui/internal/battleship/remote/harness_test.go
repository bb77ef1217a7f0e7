package remote

import (
	"bytes"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
	"gridwork/fileio/battleshipfile"
	"gridwork/ui/internal/battleship/wire"
)

// patience bounds every wait. It only decides how soon a broken test fails.
const patience = 60 * time.Second

const loopback = "127.0.0.1:0"

// loop is the one goroutine that owns all of a test's sessions.
type loop struct {
	*testing.T
	events chan func()
	seeds  uint64
}

func newLoop(t *testing.T) *loop {
	t.Helper()
	return &loop{T: t, events: make(chan func())}
}

func (l *loop) config(name string) Config {
	l.seeds++
	return Config{Name: name, Rand: rand.New(rand.NewPCG(l.seeds, 0)), Changed: func() {}, Do: func(event func()) {
		select {
		case l.events <- event:
		case <-l.Context().Done():
		}
	}}
}

func (l *loop) connect(s *Session) *Session {
	l.Cleanup(s.Leave)
	s.Connect()
	return s
}

func (l *loop) until(what string, condition func() bool) {
	l.Helper()
	for deadline := time.After(patience); !condition(); {
		select {
		case event := <-l.events:
			event()
		case <-time.After(10 * time.Millisecond):
		case <-deadline:
			l.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (l *loop) await(s *Session, wait Wait) {
	l.Helper()
	l.until(s.Name+"'s next wait", func() bool { return s.wait() == wait })
}

func (l *loop) check(err error) {
	l.Helper()
	if err != nil {
		l.Fatal(err)
	}
}

func want[T comparable](l *loop, what string, got, want T) {
	l.Helper()
	if got != want {
		l.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func at(name string) battleship.Cell {
	cell, _ := battleship.ParseCell(name)
	return cell
}

// pair returns a host and a guest who are placing their ships, and the relay between them.
func (l *loop) pair(setup battleship.Setup) (host, guest *Session, r *relay) {
	l.Helper()
	host = l.connect(Host(l.config("Ada"), loopback, setup))
	r = l.relay(host.address)
	guest = l.connect(Join(l.config("Kay"), r.listener.Addr().String()))
	l.await(host, ForDecision)
	want(l, "the guest", host.Status().Peer, "Kay")
	host.Accept()
	l.await(guest, ForOwnFleet)
	return host, guest, r
}

// step has the captain do what a session is waiting for from its own side, if anything.
func step(s *Session) error {
	m, _ := s.Match()
	switch s.wait() {
	case ForOwnFleet:
		return s.Play(m.Ready())
	case ForOwnShot:
		m.Lineup.Level = battleship.Captain
		return fire(s, opponent.Reply(m)...)
	default:
		return nil
	}
}

func fire(s *Session, cells ...battleship.Cell) error {
	m, err := s.game.match.Fire(cells...)
	if err != nil {
		return err
	}
	return s.Play(m)
}

// play lets the captain play for some sessions until a condition holds.
func (l *loop) play(done func() bool, sessions ...*Session) {
	l.Helper()
	l.until("the game to get there", func() bool {
		if done() {
			return true
		}
		for _, s := range sessions {
			l.check(step(s))
		}
		return false
	})
}

func (l *loop) playOut(sessions ...*Session) {
	l.Helper()
	l.play(func() bool {
		return !slices.ContainsFunc(sessions, func(s *Session) bool { return s.Status().Verdict.Finding == Unchecked })
	}, sessions...)
}

// save returns a session's game as it comes back from a file.
func (l *loop) save(s *Session) battleship.Match {
	l.Helper()
	m, ok := s.Saved()
	want(l, "saved", ok, true)
	var data bytes.Buffer
	l.check(battleshipfile.Encode(&data, m))
	file, err := battleshipfile.Decode(&data)
	l.check(err)
	return file.Match
}

// relay is a network that can fail, and change what the host says.
type relay struct {
	listener net.Listener

	mutex   sync.Mutex
	host    string // or "" while there is none
	sockets []net.Conn
	change  func(wire.Message) []wire.Message
}

func (l *loop) relay(host string) *relay {
	listener, err := net.Listen("tcp", loopback)
	l.check(err)
	r := &relay{listener: listener, host: host}
	l.Cleanup(func() {
		_ = listener.Close()
		r.cut("")
	})
	go func() {
		for {
			guest, err := listener.Accept()
			if err != nil {
				return
			}
			r.join(guest)
		}
	}()
	return r
}

func (r *relay) join(guest net.Conn) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.host == "" {
		_ = guest.Close()
		return
	}
	host, err := net.Dial("tcp", r.host)
	if err != nil {
		_ = guest.Close()
		return
	}
	r.sockets = append(r.sockets, guest, host)
	go r.pass(guest, host, false)
	go r.pass(host, guest, true)
}

func (r *relay) pass(from, to net.Conn, changed bool) {
	for reader := wire.NewReader(from); ; {
		m, err := reader.Next()
		if err != nil {
			_ = to.Close()
			return
		}
		messages := []wire.Message{m}
		r.mutex.Lock()
		if changed && r.change != nil {
			messages = r.change(m)
		}
		r.mutex.Unlock()
		for _, m := range messages {
			_, _ = to.Write(m.Encode())
		}
	}
}

// cut drops the connections, and sends later ones to a host.
func (r *relay) cut(host string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, socket := range r.sockets {
		_ = socket.Close()
	}
	r.host, r.sockets = host, nil
}

func (r *relay) tamper(change func(wire.Message) []wire.Message) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.change = change
}

// stranger is a program without the extension, whose every byte a test writes.
type stranger struct {
	net.Conn
	mutex sync.Mutex
	text  strings.Builder
	ended bool
}

func (l *loop) stranger(host *Session) *stranger {
	socket, err := net.Dial("tcp", host.address)
	l.check(err)
	l.Cleanup(func() { _ = socket.Close() })
	s := &stranger{Conn: socket}
	go func() {
		for buffer := make([]byte, 4096); err == nil; {
			var n int
			n, err = socket.Read(buffer)
			s.mutex.Lock()
			s.text.Write(buffer[:n])
			s.ended = err != nil
			s.mutex.Unlock()
		}
	}()
	return s
}

func (s *stranger) say(texts ...string) { _, _ = s.Write([]byte(strings.Join(texts, "\n"))) }

func (s *stranger) heard() (text string, ended bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.String(), s.ended
}

func (l *loop) hear(s *stranger, part string) {
	l.Helper()
	l.until(part, func() bool {
		text, _ := s.heard()
		return strings.Contains(text, part)
	})
}

func message(number, fields string) string {
	return "<kmessage><msgtype>" + number + "</msgtype>" + fields + "</kmessage>"
}

var (
	plainGreeting = message("0", "<clientName>KBattleship</clientName>") + message("9", "") + message("2", "<nickname>Kay</nickname>")
	plainBegin    = message("3", "")
)

// againstStranger returns a host who is to fire the first shot.
func (l *loop) againstStranger() (*Session, *stranger) {
	host := l.connect(Host(l.config("Ada"), loopback, wire.PlainSetup()))
	s := l.stranger(host)
	s.say(plainGreeting, plainBegin)
	l.await(host, ForDecision)
	host.Accept()
	l.check(step(host))
	l.await(host, ForOwnShot)
	return host, s
}
