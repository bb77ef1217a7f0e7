package rows_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/editor/rows"
)

const general = scenario.KindGeneral

func court() *field.Index {
	return field.NewIndex(scenario.Scenario{
		Generals: []scenario.General{{ID: 1, Name: "Page10", Politics: 9}, {ID: 2, Name: "page9", Politics: 80}, {ID: 3, Name: "劉邦", Politics: 10}},
		Nations:  []scenario.Nation{{Name: "Han", King: 3, Divisions: []scenario.Division{{Name: "Van", Generals: []scenario.GeneralID{1}}}}},
	})
}

func all(x *field.Index) []scenario.Ref { return slices.Collect(x.All(general)) }

func TestQueries(t *testing.T) {
	fields := field.Of(general)
	for want, query := range map[string]rows.Query{
		"page9 Page10 劉邦": {SortBy: &fields[0]},
		"page9 劉邦 Page10": {SortBy: &fields[1], Descending: true},
		"Page10 page9":    {Search: "ＰＡＧ"},
		"Page10":          {Search: "page van"},
		"劉邦":              {Search: "3"},
		"Page10 劉邦":       {Nation: &scenario.Ref{Kind: scenario.KindNation}},
		"page9":           {Nation: &scenario.Ref{}},
	} {
		query.Kind = general
		var names []string
		for _, ref := range query.Run(court()) {
			names = append(names, court().Name(ref))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFormulaIsCopiedAsText(t *testing.T) {
	for want, name := range map[string]string{"'=1+1": "=1+1", "'+a": "+a", "'-a": "-a", "'@a": "@a", "' =a": " =a", "''=a": "'=a", "a=b": "a=b"} {
		x := field.NewIndex(scenario.Scenario{Generals: []scenario.General{{Name: name, Politics: -5}}})
		if got := rows.Copy(x, all(x), field.Of(general)[:2], false); got != want+"\t-5\n" {
			t.Errorf("%q is copied as %q", name, got)
		}
	}
}

func TestAnyNameComesBackFromASpreadsheet(t *testing.T) {
	names := rapid.StringOf(rapid.RuneFrom([]rune(`'"=+-@ a\,＝劉`))).Filter(func(name string) bool { return !strings.ContainsFunc(name, unicode.IsControl) })
	rapid.Check(t, func(t *rapid.T) {
		want := scenario.General{ID: 7, Name: names.Draw(t, "name"), Strength: rapid.Int32().Draw(t, "strength")}
		x := field.NewIndex(scenario.Scenario{Generals: []scenario.General{want}})
		pasted, err := rows.Paste(field.NewIndex(scenario.Scenario{}), rows.Copy(x, all(x), field.Of(general), true), rows.Target{Kind: general})
		if err != nil {
			t.Fatal(err)
		}
		if got := pasted.Scenario.Generals[0]; got.ID != want.ID || got.Name != want.Name || got.Strength != want.Strength {
			t.Fatalf("got %+v", got)
		}
	})
}

func TestPaste(t *testing.T) {
	x := court()
	for text, want := range map[string]string{
		"A\t1\r\nPAGE9 \t２\r\nC\t3\r\n": "Page10 9, page9 2, 劉邦 10, A 1, C 3",
		"A\nB\nC":                       "Page10 9, A 80, B 10, C 50",
		"My roster\n\nGeneral\tPolitics\n劉邦\t12,000\rA\t7.00": "Page10 9, page9 80, 劉邦 12000, A 7",
		"name;politics\n劉邦;1 000":                             "Page10 9, page9 80, 劉邦 1000",
		"Name\n劉邦\nLi, the Elder":                             "Page10 9, page9 80, 劉邦 10, Li, the Elder 50",
		"Name\tId\tPolitics\nA\t\t1\nB\t4\t2\n劉邦\t\t3":        "Page10 9, page9 80, 劉邦 3, A 1, B 2",
		"A\t1.000":                             "Row 1, column 2 holds “1.000”: Enter a whole number.",
		"ID\tnote\tpolitics\n3\tx\t4\n9\tx\t5": "Page10 9, page9 80, 劉邦 4, General9 5",
		"\"Ox\" Bo\t\n":                        `Page10 9, page9 80, 劉邦 10, "Ox" Bo 50`,
		"A\t1\nB\t1.5":                         "Row 2, column 2 holds “1.5”: Enter a whole number.",
		"A\t99999999999":                       "Row 1, column 2 holds “99999999999”: Enter a number from -2147483648 to 2147483647.",
		"A\t\t\t\t\t\t\t\t\tx":                 "Row 1, column 10 holds “x”: That is past the table's last column.",
		" \n":                                  "The clipboard holds no cells.",
	} {
		pasted, err := rows.Paste(x, text, rows.Target{Kind: general, Rows: all(x)[1:]})
		after := field.NewIndex(pasted.Scenario)
		got := strings.NewReplacer("\t", " ", "\n", ", ", `"""`, `"`, `"" Bo"`, `" Bo`).Replace(strings.TrimSpace(rows.Copy(after, all(after), field.Of(general)[:2], false)))
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gave\n%s, want\n%s", text, got, want)
		}
	}
	if x.Generals[1].Name != "page9" {
		t.Error("the scenario before was written to")
	}
}

func TestACopiedMapIsNotTakenForNames(t *testing.T) {
	if _, err := rows.Paste(court(), "Title\nfield\n1\nSea 1 1 0 0 2 0 0 0\n1 1\n1 1\n", rows.Target{Kind: general}); err == nil {
		t.Error("it was pasted")
	}
}

func FuzzPaste(f *testing.F) {
	f.Add("Name\tId\tPolitics\n'=A\t3\t１\n\"B\"\"\"\t\t", uint8(3), uint8(0))
	f.Add("Name\tNation\tGenerals\nVan\tHan\tpage9, 劉邦\nRear\tHan\tpage9", uint8(2), uint8(0))
	f.Add("Name\tKing\tDivisions\nChu\tNew\tVan", uint8(0), uint8(0))
	f.Add("#102030\t1\r\n", uint8(5), uint8(2))
	f.Fuzz(func(t *testing.T, text string, table, column uint8) {
		kind := field.Kinds()[int(table)%len(field.Kinds())]
		x, fields := court(), field.Of(kind)
		pasted, err := rows.Paste(x, text, rows.Target{Kind: kind, Rows: slices.Collect(x.All(kind)), Column: int(column) % len(fields)})
		if !reflect.DeepEqual(x.Scenario, court().Scenario) {
			t.Fatal("the scenario before was written to")
		}
		if after := field.NewIndex(pasted.Scenario); err == nil && kind == general {
			again, err := rows.Paste(after, rows.Copy(after, all(after), fields, true), rows.Target{Kind: kind})
			if err != nil || !again.Scenario.Same(after.Scenario) {
				t.Fatalf("what was pasted doesn't copy and paste back the same: %v", err)
			}
		}
	})
}
