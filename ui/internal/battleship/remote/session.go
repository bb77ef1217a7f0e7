// Package remote plays Battleship with someone on the network: another Gridwork, or KNavalBattle.
// It trusts nothing that comes, and imports no Fyne.
package remote

import (
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"time"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/wire"
)

// Config is what a session needs of its owner.
type Config struct {
	Name string
	Rand *rand.Rand // deals this side's fleet. Secrets don't come from it

	// Do runs a function on the owner's goroutine, on which all of the session's methods must be called too.
	Do func(func())
	// Changed is called there after anything that came from the network or from a clock.
	Changed func()
}

// Session is one side of a series of games, from the first call to the last goodbye.
type Session struct {
	Config
	hosting   bool
	address   string
	setup     battleship.Setup // the host's choice
	greetTime time.Duration

	listener net.Listener
	stopDial context.CancelFunc
	callers  []*conn // without a seat, oldest first
	peer     *conn
	sockets  sync.WaitGroup

	game   *game // nil in the lobby
	closed bool
	ending Ending

	chat                           []Line
	said                           rate
	ignored, lines, games, changes int
}

func newSession(config Config, hosting bool, address string) *Session {
	config.Name = wire.WithoutMarkup(wire.Clean(config.Name, wire.MaxName))
	if config.Name == "" {
		config.Name = usualName(hosting)
	}
	return &Session{Config: config, hosting: hosting, address: address, greetTime: GreetTime, stopDial: func() {}, closed: true}
}

func usualName(hosting bool) string {
	if hosting {
		return "Host"
	}
	return "Guest"
}

// Host returns a session that will listen on an address from [ListenAddress], for a setup that passes its Check.
func Host(config Config, address string, setup battleship.Setup) *Session {
	s := newSession(config, true, address)
	s.setup = setup
	return s
}

// Join returns a session that will call an address from [JoinAddress].
func Join(config Config, address string) *Session { return newSession(config, false, address) }

// Resume returns a session for a match from [Session.Saved].
func Resume(config Config, m battleship.Match) *Session {
	config.Name = m.Lineup.Names[m.Lineup.Side]
	s := newSession(config, m.Link.Hosting, m.Link.Address)
	s.game, s.games = resumedGame(s, m), 1
	return s
}

// CanConnect reports whether [Session.Connect] would do anything: in the lobby, or for a game that can go on.
func (s *Session) CanConnect() bool { return s.closed && (s.game == nil || s.game.canResume()) }

// Connect listens or calls. Until then a session does nothing on the network.
func (s *Session) Connect() { s.ConnectAt(s.address) }

// ConnectAt is [Session.Connect] with another address, as when the host has got a new one.
func (s *Session) ConnectAt(address string) {
	if !s.CanConnect() {
		return
	}
	s.address, s.closed, s.ending = address, false, Ending{}
	if s.hosting {
		s.listen()
	} else {
		s.dial(0)
	}
}

// post runs f on the owner's goroutine, from any other.
func (s *Session) post(f func()) {
	s.Do(func() {
		f()
		s.Changed()
	})
}

func (s *Session) listen() {
	listener, err := net.Listen("tcp", s.address)
	if err != nil {
		s.close(Ending{Cause: NoListening, Err: err})
		return
	}
	s.listener, s.address = listener, listener.Addr().String()
	go func() {
		for {
			socket, err := listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			}
			handled := make(chan struct{})
			s.post(func() {
				defer close(handled)
				s.answerCall(listener, socket, err)
			})
			<-handled
		}
	}()
}

func (s *Session) answerCall(listener net.Listener, socket net.Conn, err error) {
	switch {
	case err != nil && s.listener == listener:
		s.close(Ending{Cause: NoListening, Err: err})
	case err != nil:
	case s.listener != listener || len(s.callers) >= mostCallers:
		_ = socket.Close()
	default:
		s.open(socket).send(wire.Greeting(""))
	}
}

func (s *Session) stopListening() {
	if s.listener != nil {
		_ = s.listener.Close()
		s.listener = nil
	}
}

// redialPause is between the calls of a guest whose connection was lost.
const redialPause = 500 * time.Millisecond

func (s *Session) dial(pause time.Duration) {
	ctx, stop := context.WithCancel(context.Background())
	s.stopDial = stop
	address := s.address
	time.AfterFunc(pause, func() {
		socket, err := (&net.Dialer{Timeout: GreetTime}).DialContext(ctx, "tcp", address)
		s.post(func() {
			defer stop()
			switch {
			case ctx.Err() != nil && err == nil:
				_ = socket.Close()
			case ctx.Err() != nil:
			case err == nil:
				s.greetHost(s.open(socket))
			case s.game != nil:
				s.dial(redialPause)
			default:
				s.close(Ending{Cause: Unreachable, Err: err})
			}
		})
	})
}

// drop ends a connection, and tells the other side why. What follows depends on whose it was.
func (s *Session) drop(c *conn, ending Ending) {
	s.dismiss(c, ending)
	wasPeer := c == s.peer
	if wasPeer {
		s.peer = nil
	}
	canReturn := s.game != nil && s.game.canResume() && (ending.Cause == Lost || ending.Cause == NoGreeting)
	switch {
	case s.hosting && !wasPeer:
		if s.game == nil {
			s.ending = ending
		}
	case !canReturn:
		s.close(ending)
	case !s.hosting:
		s.dial(redialPause)
	}
}

func (s *Session) dismiss(c *conn, ending Ending) {
	if reason, ok := reasons[ending.Cause]; ok && !ending.Theirs {
		if c == s.peer && c.plain && ending.Cause != Left {
			s.tell("Gridwork closes the connection: " + reason + ".") // KNavalBattle shows no Reject
		}
		c.send(wire.Message{Kind: wire.Reject, Reason: reason, Extension: wire.Extension{Cause: string(ending.Cause)}})
	}
	c.hangUp()
	s.callers = slices.DeleteFunc(s.callers, func(other *conn) bool { return other == c })
}

// reasons are for programs that don't know the causes.
var reasons = map[Cause]string{
	Left: "the player has left", Refused: "the host has declined", Busy: "the host is playing another game",
	TooLong: "a message was too long", TooDeep: "a message was nested too deeply", TooFast: "too many messages came in one second",
	NoGreeting: "no greeting came in time", BadOptions: "the options can't be played", OtherGame: "this is another game",
	Untrue: "the answers fit no fleet",
}

// Leave closes the session and says goodbye.
func (s *Session) Leave() { s.close(Ending{Cause: Left}) }

// Suspend closes the session as a crash would, so that another Gridwork waits for it to be resumed.
func (s *Session) Suspend() { s.close(Ending{Cause: Lost}) }

// Flush waits until the connections of a closed session have sent their last words.
func (s *Session) Flush() { s.sockets.Wait() }

func (s *Session) close(ending Ending) {
	if s.closed {
		return
	}
	s.stopListening()
	s.stopDial()
	for _, c := range slices.Clone(s.callers) {
		s.dismiss(c, Ending{Cause: Left})
	}
	if s.peer != nil {
		s.dismiss(s.peer, ending)
	}
	s.peer, s.closed, s.ending = nil, true, ending
}

// receive takes a message from any connection, and counts those that nothing was waiting for.
func (s *Session) receive(c *conn, m wire.Message, arrived time.Time) {
	asked := false
	switch {
	case m.Kind == wire.Reject:
		cause := Cause(m.Extension.Cause)
		if reasons[cause] == "" {
			cause = Refused
		}
		s.drop(c, Ending{Cause: cause, Theirs: true})
	case c != s.peer:
		asked = s.hearGreeting(c, m)
	case m.Kind == wire.Chat:
		s.note(Line{Name: s.game.peerName(), Text: m.Chat})
	default:
		asked = s.game.receive(m)
	}
	if asked || c.isEnded() {
		return
	}
	c.unasked = c.unasked.add(arrived)
	if len(c.unasked) > MaxUnasked {
		s.drop(c, Ending{Cause: TooFast})
	}
}
