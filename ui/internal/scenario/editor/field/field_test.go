package field_test

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/scenario/editor/field"
)

// twoOfEach has records enough for every link to have another choice.
func twoOfEach(t *testing.T) scenario.Scenario {
	t.Helper()
	s := standard.Blank("", 9, 9)
	for _, kind := range field.Kinds() {
		for nation := range 2 {
			var err error
			s, _, err = field.Add(s, kind, scenario.Point{}, nation)
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	return s
}

func first(s scenario.Scenario, kind scenario.Kind) reflect.Value {
	return reflect.ValueOf(map[scenario.Kind]any{
		scenario.KindTerrain: s.Terrains[0], scenario.KindCastle: s.Castles[0], scenario.KindGeneral: s.Generals[0],
		scenario.KindTroopType: s.TroopTypes[0], scenario.KindNation: s.Nations[0], scenario.KindDivision: s.Nations[0].Divisions[0],
	}[kind])
}

// A member that is added to a record fails this until a field edits it.
func TestEveryMemberOfEveryRecordHasAField(t *testing.T) {
	s := twoOfEach(t)
	for _, kind := range field.Kinds() {
		ref, before, untouched := scenario.Ref{Kind: kind}, first(s, kind), map[string]bool{}
		for member := range before.Type().Fields() {
			untouched[member.Name] = true
		}
		for _, f := range field.Of(kind) {
			after, moved := change(t, s, ref, f)
			if moved != ref {
				continue
			}
			maps.DeleteFunc(untouched, func(name string, _ bool) bool {
				return !reflect.DeepEqual(before.FieldByName(name).Interface(), first(after, kind).FieldByName(name).Interface())
			})
		}
		delete(untouched, "Comments")
		if len(untouched) > 0 {
			t.Errorf("no field of %s edits %v", field.WordsFor(kind).Many, slices.Collect(maps.Keys(untouched)))
		}
	}
}

// change gives a field another value, and checks that the field then shows one.
func change(t *testing.T, s scenario.Scenario, ref scenario.Ref, f field.Field) (after scenario.Scenario, moved scenario.Ref) {
	t.Helper()
	moved = ref
	var err error
	switch {
	case f.Control == field.Derived:
		return s, ref
	case f.Link != nil:
		after, moved = f.Link.Choose(s, ref, slices.Collect(s.All(f.Link.Target))[1])
	case f.Control == field.Color:
		after, err = f.Apply(s, ref, "1, 2, 3")
	case f.IsID:
		after, err = f.Apply(s, ref, "-8")
	default:
		after, err = f.Apply(s, ref, " ８")
	}
	if err != nil || f.Get(field.NewIndex(after), moved) == f.Get(field.NewIndex(s), ref) {
		t.Errorf("%s of %s did not change: %v", f.Label, s.Name(ref), err)
	}
	return after, moved
}

func TestRefusals(t *testing.T) {
	s, castle := twoOfEach(t), scenario.Ref{Kind: scenario.KindCastle}
	for _, c := range [][3]string{
		{"Food", "12x", "Enter a whole number."},
		{"Food", "", "Enter a whole number."},
		{"X", "9", "Enter a number from 0 to 8."},
		{"Id", "2", "Castle2 has that id."},
		{"Colour", "#12345", "Enter #rrggbb, or three numbers from 0 to 255."},
		{"Colour", "1 2 256", "Enter #rrggbb, or three numbers from 0 to 255."},
		{"Name", "a\nb", "Tabs and line breaks are not allowed here."},
	} {
		fields := field.Of(castle.Kind)
		f := fields[slices.IndexFunc(fields, func(f field.Field) bool { return f.Label == c[0] })]
		if after, err := f.Apply(s, castle, c[1]); err == nil || err.Error() != c[2] || !after.Same(s) {
			t.Errorf("%s %q: got %v, want %s", c[0], c[1], err, c[2])
		}
	}
}
