// Package battleshipfile reads and writes Battleship games: the course's seven lines, and
// after them comment lines with what those can't hold. docs/formats/battleship.md describes both.
package battleshipfile

import (
	"errors"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwork/core/battleship"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/source"
)

// File is a match and what was noticed while reading it.
type File struct {
	Match    battleship.Match
	Warnings []source.Finding
	Newer    bool // its extra lines are from a later version, and were not read
}

// Decode reads a game in any encoding. An error in the text is a [source.Finding].
func Decode(r io.Reader) (File, error) {
	text, err := source.Read(r, source.Detect)
	if err != nil {
		return File{}, err
	}
	return DecodeText(text)
}

// DecodeText is [Decode] for a text that is already decoded.
func DecodeText(text source.Text) (File, error) {
	if isNetworkGame(text) {
		return decodeNetworkGame(text)
	}
	d := decoder{fields: fieldsOf(text), end: text.PositionAt(len(strings.TrimRightFunc(text.Content, unicode.IsSpace)))}
	if err := d.readSize(); err != nil {
		return File{}, err
	}
	var boards [2]battleship.Board
	for i := range boards {
		var err error
		if i > 0 {
			err = d.readRepeatedSize()
		}
		if err == nil {
			boards[i], err = d.readBoard(i + 1)
		}
		if err != nil {
			return File{}, err
		}
	}
	if extra, ok := d.next(); ok {
		return File{}, source.Expected(extra[0].at, "after board 2", "the end of the file or a // comment", source.Quote(extra[0].text))
	}
	game, err := battleship.NewGame(boards, battleship.Rules{}, battleship.PresumedTurn(boards))
	if err != nil {
		return File{}, err
	}
	return withExtras(text, game), nil
}

type decoder struct {
	fields []field
	end    source.Position
	size   int
}

func (d *decoder) next() (field, bool) {
	if len(d.fields) == 0 {
		return nil, false
	}
	f := d.fields[0]
	d.fields = d.fields[1:]
	return f, true
}

func (d *decoder) readSize() error {
	const record = "the size"
	if len(d.fields) == 0 {
		return source.Expected(d.end, record, "a number", "the end of the file")
	}
	if first := d.fields[0]; first.isShots() || first[0].shape() == shapeItem {
		return d.inferSize()
	}
	f, _ := d.next()
	size, err := strconv.Atoi(f[0].plain())
	switch {
	case size > battleship.MaxSize:
		return source.Errorf(f[0].at, "%s: %s is past the limit of %d × %[3]d cells", record, source.Quote(f[0].text), battleship.MaxSize)
	case err != nil || size < 1:
		return source.Errorf(f[0].at, phrase.Expected, record, phrase.F("a number from 1 to %d", battleship.MaxSize), source.Quote(f[0].text))
	case len(f) > 1:
		return source.Expected(f[1].at, record, "one number, as boards are square", source.Quote(f[1].text))
	}
	d.size = size
	return nil
}

// readRepeatedSize takes the size that the course's own program writes before the second board too.
func (d *decoder) readRepeatedSize() error {
	if len(d.fields) == 0 || len(d.fields[0]) > 1 || d.fields[0][0].shape() != shapeNumber {
		return nil
	}
	f, _ := d.next()
	if size, _ := strconv.Atoi(f[0].plain()); size != d.size {
		return source.Errorf(f[0].at, phrase.Expected, "board 2's size", phrase.F("%d, as for board 1", d.size), source.Quote(f[0].text))
	}
	return nil
}

// inferSize reads the older form, which has no size line, by its longest shots line.
func (d *decoder) inferSize() error {
	cells, at := 0, d.fields[0][0].at
	for _, f := range d.fields {
		if f.isShots() && f.length() > cells {
			cells, at = f.length(), f[0].at
		}
	}
	switch d.size = int(math.Sqrt(float64(cells))); {
	case cells == 0:
		return source.Errorf(at, "the size: there is no size line, and no shots line to take the size from")
	case d.size > battleship.MaxSize:
		return source.Errorf(at, "the size: a shots line of %d cells is past the limit of %d × %[2]d", cells, battleship.MaxSize)
	case d.size*d.size != cells:
		return source.Errorf(at, "the size: there is no size line, and the longest shots line has %d cells, which is no square", cells)
	}
	return nil
}

func (f field) length() int {
	length := 0
	for _, w := range f {
		length += utf8.RuneCountInString(w.plain())
	}
	return length
}

func (d *decoder) readBoard(number int) (battleship.Board, error) {
	shots, err := d.readShots(phrase.F("board %d's shots", number))
	if err != nil {
		return battleship.Board{}, err
	}
	l := layout{size: d.size, typesName: phrase.F("board %d's ship types", number), shipsName: phrase.F("board %d's ships", number)}
	if l.types, err = d.readList(l.typesName, "a letter, a width and a height, such as H32"); err != nil {
		return battleship.Board{}, err
	}
	if l.ships, err = d.readList(l.shipsName, "a type's letter, an x and a y, such as H20"); err != nil {
		return battleship.Board{}, err
	}
	board, err := l.board()
	for i := 0; i < len(shots) && err == nil; i++ {
		board, err = board.Shoot(shots[i])
	}
	return board, err
}

// readShots reads a shots line if there is one. It may also be written as a row a line.
func (d *decoder) readShots(record *phrase.Phrase) (shots []battleship.Cell, err error) {
	cells := 0
	for more := true; more && len(d.fields) > 0 && d.fields[0].isShots(); {
		f, _ := d.next()
		more = f.length() == d.size
		for _, w := range f {
			at := w.at
			for _, written := range w.text {
				for _, r := range (word{text: string(written)}).plain() {
					switch {
					case r != '.' && r != 'X' && r != 'x':
						return nil, source.Errorf(at, phrase.Expected, record, `"X" or "."`, source.Quote(string(written)))
					case cells == d.size*d.size:
						return nil, source.Errorf(at, "%s: more shots than the %d cells of a %d × %[3]d board", record, cells, d.size)
					case r != '.':
						shots = append(shots, battleship.Cell{X: cells % d.size, Y: cells / d.size})
					}
					cells++
				}
				at.Column++
			}
		}
	}
	return shots, nil
}

func (d *decoder) readList(record *phrase.Phrase, expected string) (field, error) {
	f, ok := d.next()
	switch {
	case !ok:
		return nil, source.Errorf(d.end, phrase.Expected, record, expected, "the end of the file")
	case len(f) > mostRecords:
		return nil, source.Errorf(f[mostRecords].at, "%s: more than the limit of %d", record, mostRecords)
	}
	for _, w := range f {
		if _, ok := w.item(); !ok {
			return nil, source.Errorf(w.at, phrase.Expected, record, expected, source.Quote(w.text))
		}
	}
	return f, nil
}

// layout is a board's two lists, whose words are all items.
type layout struct {
	typesName, shipsName *phrase.Phrase
	size                 int
	types, ships         field
}

func (l layout) board() (battleship.Board, error) {
	var types []battleship.ShipType
	byLetter := make(map[rune]battleship.ShipType)
	for _, w := range l.types {
		it, _ := w.item()
		t := battleship.ShipType{Letter: it.letter, Width: it.a, Height: it.b}
		types, byLetter[t.Letter] = append(types, t), t
	}
	var ships []battleship.Ship
	for _, w := range l.ships {
		it, _ := w.item()
		ship := battleship.Ship{X: it.a, Y: it.b}
		for _, letter := range []rune{unicode.ToLower(it.letter), unicode.ToUpper(it.letter), it.letter} {
			if t, ok := byLetter[letter]; ok {
				ship.Type = t // the exact letter, which is last, wins
			}
		}
		ships = append(ships, ship)
	}
	board, err := battleship.NewBoard(l.size, types, ships)
	if fault, ok := errors.AsType[*battleship.LayoutError](err); ok {
		return board, l.explain(fault, ships)
	}
	return board, err
}

func (l layout) explain(fault *battleship.LayoutError, ships []battleship.Ship) source.Finding {
	about := func(record *phrase.Phrase, list field, format string, args ...any) source.Finding {
		w := list[fault.Index]
		return source.Errorf(w.at, "%s: %s", record, phrase.F(format, append([]any{source.Quote(w.text)}, args...)...))
	}
	switch {
	case errors.Is(fault, battleship.ErrZeroSide):
		return about(l.typesName, l.types, "%s has a side of zero; expected a width and a height from 1 to 9")
	case errors.Is(fault, battleship.ErrDefinedTwice):
		return about(l.typesName, l.types, "%s defines its letter a second time")
	case errors.Is(fault, battleship.ErrUndefinedType):
		return about(l.shipsName, l.ships, "%s has an undefined type; its letter must be among the board's types, on line %d", l.types[0].at.Line)
	case errors.Is(fault, battleship.ErrOffBoard):
		t := ships[fault.Index].Type
		return about(l.shipsName, l.ships, "%s is %d wide and %d high, and so lies off the %d × %[4]d board", t.Width, t.Height, l.size)
	}
	return about(l.shipsName, l.ships, "%s overlaps %s", source.Quote(l.ships[fault.Other].text))
}
