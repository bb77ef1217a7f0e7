package field

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/i18n/tr"
)

// formatted is a whole number as a spreadsheet shows it. Points between thousands would be ambiguous.
var formatted = regexp.MustCompile(`^([-+]?\d+|[-+]?[1-9]\d{0,2}(?:[,\p{Zs}]\d{3})+)(?:[.,]00?)?$`)

// ParseNumber reads a whole number as people type it: with spaces round it, in full-width digits, or as 12,000.
func ParseNumber(text string, least, most int) (int, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		text = strings.ReplaceAll(strings.TrimSpace(width.Fold.String(text)), "−", "-")
		if match := formatted.FindStringSubmatch(text); match != nil {
			text = strings.Join(strings.Fields(strings.ReplaceAll(match[1], ",", " ")), "")
		}
		n, err = strconv.ParseInt(text, 10, 64)
	}
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, errors.New(tr.T("Enter a whole number."))
	case err != nil || n < int64(least) || n > int64(most):
		return 0, errors.New(tr.F("Enter a number from %d to %d.", least, most))
	}
	return int(n), nil
}

func parseInt32(text string) (int32, error) {
	n, err := ParseNumber(text, math.MinInt32, math.MaxInt32)
	return int32(n), err
}

// FormatColor writes #rrggbb, or the three numbers if one of them is out of range.
func FormatColor(c scenario.Color) string {
	if (c.Red|c.Green|c.Blue)>>8 != 0 {
		return fmt.Sprintf("%d %d %d", c.Red, c.Green, c.Blue)
	}
	return fmt.Sprintf("#%02x%02x%02x", c.Red, c.Green, c.Blue)
}

// ParseColor reads what [FormatColor] writes, but only a colour that is in range.
func ParseColor(text string) (scenario.Color, error) {
	refusal := errors.New(tr.T("Enter #rrggbb, or three numbers from 0 to 255."))
	words := strings.Fields(strings.ReplaceAll(width.Fold.String(text), ",", " "))
	if len(words) == 1 {
		digits := strings.TrimPrefix(words[0], "#")
		rgb, err := strconv.ParseUint(digits, 16, 24)
		if err != nil || len(digits) != len("rrggbb") {
			return scenario.Color{}, refusal
		}
		return standard.Color(int32(rgb)), nil
	}
	var parts [3]int32
	if len(words) != len(parts) {
		return scenario.Color{}, refusal
	}
	for i, word := range words {
		n, err := ParseNumber(word, 0, math.MaxUint8)
		if err != nil {
			return scenario.Color{}, refusal
		}
		parts[i] = int32(n)
	}
	return scenario.Color{Red: parts[0], Green: parts[1], Blue: parts[2]}, nil
}

// record finds a record of one kind. What it points to is shared, unless a [Draft] owns it.
type record[R any] func(s *scenario.Scenario, ref scenario.Ref) *R

// value makes a field of a plain member of a record.
func value[R any, V comparable](
	f Field, find record[R], member func(*R) *V, format func(V) string, parse func(*Draft, string) (V, error),
) Field {
	f.Get = func(x *Index, ref scenario.Ref) string { return format(*member(find(&x.Scenario, ref))) }
	f.Set = func(d *Draft, ref scenario.Ref, text string) error {
		old := *member(find(&d.Scenario, ref))
		if text == format(old) { // even a value that could not be typed may stay
			return nil
		}
		v, err := parse(d, text)
		if err == nil && v != old {
			d.own(ref)
			*member(find(&d.Scenario, ref)) = v
		}
		return err
	}
	return f
}

func plain[V any](parse func(string) (V, error)) func(*Draft, string) (V, error) {
	return func(_ *Draft, text string) (V, error) { return parse(text) }
}

func (find record[R]) name(member func(*R) *string) Field {
	return value(Field{Label: tr.T("Name")}, find, member, func(name string) string { return name }, plain(ParseName))
}

func (find record[R]) color(hint string, member func(*R) *scenario.Color) Field {
	return value(Field{Label: tr.T("Colour"), Hint: hint, Control: Color}, find, member, FormatColor, plain(ParseColor))
}

func (find record[R]) number(label, hint string, member func(*R) *int32) Field {
	format := func(n int32) string { return strconv.Itoa(int(n)) }
	f := value(Field{Label: label, Hint: hint, Control: Number}, find, member, format, plain(parseInt32))
	f.Rank = func(x *Index, ref scenario.Ref) int { return int(*member(find(&x.Scenario, ref))) }
	return f
}

func (find record[R]) flag(label, hint string, member func(*R) *int32) Field {
	f := find.number(label, hint, member)
	f.Control = Flag
	return f
}

func (find record[R]) tile(member func(*R) *int32) Field {
	f := find.number(tr.T("Tile"), tr.T("Its picture in the tile sheet."), member)
	f.Control = Tile
	return f
}

// coordinate makes a field of X or Y, which must be on the map.
func (find record[R]) coordinate(label, hint string, member func(*R) *int, side func(scenario.Grid) int) Field {
	parse := func(d *Draft, text string) (int, error) { return ParseNumber(text, 0, side(d.Map)-1) }
	f := value(Field{Label: label, Hint: hint, Control: Number}, find, member, strconv.Itoa, parse)
	f.Rank = func(x *Index, ref scenario.Ref) int { return *member(find(&x.Scenario, ref)) }
	return f
}

func (find record[R]) x(place func(*R) *scenario.Point) Field {
	return find.coordinate(tr.T("X"), tr.T("Its column, counted from 0 at the left."), func(r *R) *int { return &place(r).X }, scenario.Grid.Width)
}

func (find record[R]) y(place func(*R) *scenario.Point) Field {
	return find.coordinate(tr.T("Y"), tr.T("Its row, counted from 0 at the top."), func(r *R) *int { return &place(r).Y }, scenario.Grid.Height)
}

func id() Field {
	f := count(tr.T("Id"), func(x *Index, ref scenario.Ref) int { return int(x.ID(ref)) })
	f.Control, f.IsID, f.Hint = Number, true, tr.T("Its number in the file. All that refers to it follows a change.")
	f.Set = func(d *Draft, ref scenario.Ref, text string) error {
		id, err := parseInt32(text)
		if err != nil {
			return err
		}
		changed, free := d.WithID(ref, id)
		if !free {
			return errors.New(tr.F("%s has that id.", Mention(d.Scenario, d.Find(ref.Kind, id))))
		}
		*d = Draft{Scenario: changed}
		return nil
	}
	return f
}

func count(label string, of func(x *Index, ref scenario.Ref) int) Field {
	return Field{Label: label, Control: Derived, Rank: of, Get: func(x *Index, ref scenario.Ref) string { return strconv.Itoa(of(x, ref)) }}
}
