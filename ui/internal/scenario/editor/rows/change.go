package rows

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/field"
)

// Operation is what a [Change] does with its value.
type Operation uint8

// The operations. All but Set are for numbers.
const (
	Set Operation = iota
	Add
	Scale // by a factor such as 1.5, or a percentage such as 150%
)

// Change is an edit of one field in many records.
type Change struct {
	Field     field.Field
	Operation Operation
	Value     string
	Target    scenario.Ref // in place of Value, for a Choice
}

// CanChange reports whether many records can be given one value of a field.
func CanChange(f field.Field) bool { return f.Set != nil && !f.IsID || f.Control == field.Choice }

// Apply changes all the records, or with an error none.
func (c Change) Apply(x *field.Index, refs []scenario.Ref) (scenario.Scenario, error) {
	d := field.Draft{Scenario: x.Scenario}
	if c.Field.Link != nil {
		c.link(&d, x, refs)
		return d.Scenario, nil
	}
	value, err := c.formula()
	if err != nil {
		return x.Scenario, err
	}
	for _, ref := range refs {
		if err := c.Field.Set(&d, ref, value(x, ref)); err != nil {
			if c.Operation != Set {
				err = errors.New(tr.F("%s would get %s. %s", field.Mention(x.Scenario, ref), value(x, ref), err))
			}
			return x.Scenario, err
		}
	}
	return d.Scenario, nil
}

func (c Change) link(d *field.Draft, x *field.Index, refs []scenario.Ref) {
	var targets []scenario.Ref
	if c.Target.Kind != scenario.KindNone {
		targets = append(targets, c.Target)
	} else if c.Field.Link.None == "" {
		return
	}
	var pairings []field.Pairing
	for _, ref := range refs {
		if !slices.Equal(c.Field.Link.Chosen(x, ref), targets) {
			pairings = append(pairings, field.Pairing{Ref: ref, Targets: targets})
		}
	}
	c.Field.Link.SetAll(d, pairings)
}

// formula returns what gives each record its new text.
func (c Change) formula() (func(*field.Index, scenario.Ref) string, error) {
	switch c.Operation {
	case Add:
		term, err := field.ParseNumber(c.Value, math.MinInt32, math.MaxInt32)
		return func(x *field.Index, ref scenario.Ref) string {
			return strconv.FormatInt(int64(c.Field.Rank(x, ref))+int64(term), 10)
		}, err
	case Scale:
		factor, err := parseFactor(c.Value)
		return func(x *field.Index, ref scenario.Ref) string {
			return strconv.FormatInt(int64(math.Round(float64(c.Field.Rank(x, ref))*factor)), 10)
		}, err
	default:
		return func(*field.Index, scenario.Ref) string { return c.Value }, nil
	}
}

func parseFactor(text string) (float64, error) {
	const largest = 1e6
	text, percent := strings.CutSuffix(strings.TrimSpace(width.Fold.String(text)), "%")
	factor, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(text), ",", "."), 64)
	if err != nil || math.IsNaN(factor) || math.Abs(factor) > largest {
		return 0, errors.New(tr.T("Enter a factor such as 1.5, or a percentage such as 150%."))
	}
	if percent {
		factor /= 100
	}
	return factor, nil
}
