package wire_test

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/wire"
)

// plainOptions is laid out as KNavalBattle writes a message.
const plainOptions = `<!DOCTYPE kmessage>
<kmessage>
 <msgtype type="GameOptions">9</msgtype>
 <enabledAdjacentShips>false</enabledAdjacentShips>
 <oneOrSeveralShips longestShip="2">true</oneOrSeveralShips>
 <boardWidth>10</boardWidth>
 <boardHeight>10</boardHeight>
 <ships number="2" size="1" name="a" pluralName="as"></ships>
 <ships size="2" number="1" name="b" pluralName="bs"></ships>
</kmessage>

`

func read(t *testing.T, text string) wire.Message {
	t.Helper()
	m, err := wire.NewReader(iotest.OneByteReader(strings.NewReader(text))).Next()
	if err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return m
}

func TestPlainOptions(t *testing.T) {
	want := battleship.Setup{
		Size: 10, Rules: battleship.Rules{Apart: true},
		Fleet: battleship.FleetOf(battleship.ShapeOf(2, 1), battleship.ShapeOf(1, 1), battleship.ShapeOf(1, 1)),
	}
	if got, ok := read(t, plainOptions).Setup(false); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v", got, ok)
	}
	for _, change := range [][2]string{
		{"Width>10", "Width>8"}, {">10<", ">1000000000<"}, {`number="2"`, `number="2000000000"`}, {`number="2"`, `number="-1"`},
		{`size="2"`, `size="11"`}, {`size="2"`, `size="0"`}, {`size="2" number="1"`, `size="9" number="18"`}, {"<ships", "<boats"},
	} {
		if got, ok := read(t, strings.ReplaceAll(plainOptions, change[0], change[1])).Setup(false); ok {
			t.Errorf("%q gives %+v", change, got)
		}
	}
}

func TestWhatKNavalBattleCanPlay(t *testing.T) {
	with := func(change func(*battleship.Setup)) battleship.Setup {
		setup := wire.PlainSetup()
		change(&setup)
		return setup
	}
	for name, c := range map[string]struct {
		setup battleship.Setup
		can   bool
	}{
		"apart":           {with(func(s *battleship.Setup) { s.Rules.Apart = true }), true},
		"no longest ship": {with(func(s *battleship.Setup) { s.Fleet = s.Fleet[1:] }), true},
		"a gap":           {with(func(s *battleship.Setup) { s.Fleet = s.Fleet[:3] }), false},
		"a wide ship":     {with(func(s *battleship.Setup) { s.Fleet[0].Height = 2 }), false},
		"a smaller board": {with(func(s *battleship.Setup) { s.Size = 9 }), false},
		"salvoes":         {with(func(s *battleship.Setup) { s.Rules.Salvo = true }), false},
		"classic":         {battleship.ClassicSetup(), false},
	} {
		nearest, same := wire.NearestPlain(c.setup)
		if _, can := wire.NearestPlain(nearest); same != c.can || !can {
			t.Errorf("%s: got %v, and the offer %+v", name, same, nearest)
		}
	}
}

func TestShotsComeBack(t *testing.T) {
	wreck, _ := battleship.ParseShip("H:A1-C2")
	shots := []battleship.Shot{{Result: battleship.Miss}, {Cell: battleship.Cell{X: 9}, Result: battleship.Hit}, {Result: battleship.Sunk, Ship: wreck}}
	if got := read(t, string(wire.WithShots(wire.Notification, shots).Encode())).Shots(); !reflect.DeepEqual(got, shots) {
		t.Errorf("got %+v", got)
	}
}

func TestTheLimitsAreExact(t *testing.T) {
	const start, end = "<kmessage><msgtype>8</msgtype>", "</kmessage>"
	long := func(size int) string { return start + strings.Repeat(" ", size-len(start+end)) + end }
	deep := func(depth int) string {
		return start + strings.Repeat("<a>", depth-1) + strings.Repeat("</a>", depth-1) + end
	}
	for text, want := range map[string]error{
		long(wire.MaxBytes): nil, long(wire.MaxBytes + 1): wire.ErrTooLong, deep(wire.MaxDepth): nil, deep(wire.MaxDepth + 1): wire.ErrTooDeep,
	} {
		if m, err := wire.NewReader(strings.NewReader(text)).Next(); !errors.Is(err, want) || err == nil && m.Kind != wire.Chat {
			t.Errorf("%d bytes give kind %d and %v, want %v", len(text), m.Kind, err, want)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add([]byte(plainOptions + "<kmessage><msgtype>6</msgtype><ship3>0 4 1</ship3></kmessage><kmessage><a></kmessage>"))
	f.Add([]byte("<kmessage><chat>\xe6&#x9b;&lt;b</chat><nickname>\x1b</nickname><msgtype> 8 </msgtype></kmessage>"))
	f.Add(wire.WithSetup(battleship.ClassicSetup()).Encode())
	f.Add(wire.WithShots(wire.Notification, []battleship.Shot{{Result: battleship.Sunk}, {}}).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		for reader := wire.NewReader(bytes.NewReader(data)); ; {
			m, err := reader.Next()
			if err != nil {
				return
			}
			if text := m.Chat + m.Nickname; strings.ContainsFunc(text, unicode.IsControl) || !utf8.ValidString(text) {
				t.Errorf("%q is not plain text", text)
			}
			m.Shots()
			m.ShipsAfloat()
			m.Setup(true)
			m.Setup(false)
		}
	})
}
