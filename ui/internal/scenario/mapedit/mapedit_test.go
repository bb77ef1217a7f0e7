package mapedit_test

import (
	"strings"
	"testing"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/core/scenario/generate"
	"gridwork/core/scenario/standard"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
	"gridwork/ui/internal/scenario/mapedit"
	"gridwork/ui/internal/scenario/region"
)

func at(x, y int) scenario.Point { return scenario.Point{X: x, Y: y} }

// symbols stand for the standard terrains, by id.
const symbols = "?~.fm"

func drawn(picture string) scenario.Scenario {
	rows := strings.Fields(picture)
	s := standard.Blank("Test", len(rows[0]), len(rows))
	draft := s.Map.Draft()
	for y, row := range rows {
		for x, symbol := range row {
			draft.Set(at(x, y), scenario.TerrainID(strings.IndexRune(symbols, symbol)))
		}
	}
	s.Map = draft.Grid()
	return s
}

func expectMap(t *testing.T, what string, s scenario.Scenario, want string) {
	t.Helper()
	var got []byte
	for _, row := range s.Map.Rows() {
		for _, id := range row {
			got = append(got, symbols[max(id, 0)])
		}
		got = append(got, ' ')
	}
	if string(got) != want+" " {
		t.Errorf("%s: got %s, want %s", what, got, want)
	}
}

func withCastle(s scenario.Scenario, p scenario.Point) scenario.Scenario {
	s, _ = s.Add(scenario.KindCastle, scenario.Seed{Name: "Keep", At: p, Nation: scenario.NoOwner})
	return s
}

func TestAShapeTurnsAndMovesWithItsCastle(t *testing.T) {
	s := withCastle(drawn("f... f... fff. ...m"), at(2, 2))
	forest := region.OfTerrain(s.Map, s.Map.Bounds(), standard.Forest)
	for turn, want := range map[mapedit.Turn]struct {
		picture string
		castle  scenario.Point
	}{
		mapedit.FlipAcross:    {"~.f. ~.f. fff. ...m", at(0, 2)},
		mapedit.FlipDown:      {"fff. f... f~~. ...m", at(2, 0)},
		mapedit.Clockwise:     {"fff. f... f~~. ...m", at(0, 2)},
		mapedit.Anticlockwise: {"~.f. ~.f. fff. ...m", at(2, 0)},
	} {
		turned, area := turn.Apply(s, forest, standard.Sea)
		expectMap(t, "turned", turned, want.picture)
		if turned.Castles[0].At != want.castle || area.Count() != 5 || !area.Contains(want.castle) {
			t.Errorf("turn %d took the castle to %v, and %d cells to %v", turn, turned.Castles[0].At, area.Count(), area.Bounds())
		}
	}
	moved := mapedit.Shift(s, forest, at(1, 0), mapedit.Surroundings(s.Map, forest, 0))
	expectMap(t, "moved", moved, ".f.. .f.. .fff ...m")
	if moved.Castles[0].At != at(3, 2) || s.Castles[0].At != at(2, 2) {
		t.Errorf("the castle went from %v to %v", s.Castles[0].At, moved.Castles[0].At)
	}
}

func TestARotationStaysOnTheMap(t *testing.T) {
	s := drawn("fm~. .... ....")
	turned, _ := mapedit.Clockwise.Apply(s, region.Rect(region.Run(0, 3, 0)), standard.Grassland)
	expectMap(t, "at the edge", turned, ".f.. .m.. .~..")
	expectMap(t, "the whole map", mapedit.Clockwise.Whole(s), "..f ..m ..~ ...")
	if mapedit.Clockwise.Fits(s.Map, region.Rect(region.Run(0, 4, 0))) {
		t.Error("four cells fit in three")
	}
}

func TestACopyKeepsItsShapeAsText(t *testing.T) {
	s := withCastle(drawn("f.mm ffmm"), at(1, 0))
	text, err := wcp.Encode(mapedit.Copy(s, region.OfTerrain(s.Map, s.Map.Bounds(), standard.Forest)), source.Style{})
	if err != nil {
		t.Fatal(err)
	}
	clip, _, err := wcp.Decode(source.Text{Content: string(text)})
	if err != nil || len(clip.Castles) != 0 {
		t.Fatalf("the copy has %d castles: %v", len(clip.Castles), err)
	}
	expectMap(t, "pasted", mapedit.Paste(s, clip, at(2, 0)), "f.fm ffff")
}

func TestSmoothingChangesOnlyOneTerrainsEdge(t *testing.T) {
	s := drawn("~~~..m. ~.~..m. ~~~..m. ~~~.~m. ~~~..m.")
	whole := region.Rect(s.Map.Bounds())
	smooth := mapedit.Smooth(s, whole, standard.Sea)
	expectMap(t, "smoothed", smooth, "~~~..m. ~~~..m. ~~~..m. ~~~..m. ~~~..m.")
	expectMap(t, "under a castle", mapedit.Smooth(withCastle(s, at(1, 1)), whole, standard.Sea), "~~~..m. ~.~..m. ~~~..m. ~~~..m. ~~~..m.")
	if !mapedit.Smooth(smooth, whole, standard.Sea).Same(smooth) {
		t.Error("smoothing what is smooth is an edit")
	}
}

func TestEachHalfIsMirrored(t *testing.T) {
	for m, want := range map[mapedit.Mirror]string{
		{Keep: mapedit.Left}:                "fmf ~.~ ...",
		{Keep: mapedit.Right}:               ".m. ... ~.~",
		{Keep: mapedit.Top}:                 "fm. ~.. fm.",
		{Keep: mapedit.Bottom}:              "..~ ~.. ..~",
		{Keep: mapedit.Left, Rotated: true}: "fm. ~.~ .mf",
	} {
		got, _ := m.Apply(drawn("fm. ~.. ..~"))
		expectMap(t, "mirrored", got, want)
	}
}

func TestMirroringGivesEachNationAnEqualRival(t *testing.T) {
	for seed := range uint64(12) {
		s, err := generate.Scenario(t.Context(), generate.Options{Width: 41, Height: 30, Nations: 2 + int(seed%3), Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		got, _ := mapedit.Mirror{Keep: mapedit.Half(seed % 2), Pieces: true}.Apply(s)
		for ref, p := range got.Pieces() {
			twin := got.PieceAt(ref.Kind, at(40-p.X, p.Y))
			if twin.Kind != ref.Kind {
				t.Fatalf("seed %d: %s has no image", seed, got.Name(ref))
			}
			if ref.Kind == scenario.KindDivision && twin != ref && (twin.Nation == ref.Nation || command(got, twin) != command(got, ref)) {
				t.Errorf("seed %d: %s is no rival to %s", seed, got.Name(twin), got.Name(ref))
			}
		}
		if _, err := campaign.New(got); err != nil {
			t.Errorf("seed %d can't be played: %v", seed, err)
		}
	}
}

func command(s scenario.Scenario, division scenario.Ref) int32 {
	d := s.Division(division)
	return d.Soldiers * s.Generals[s.Find(scenario.KindGeneral, int32(d.Generals[0])).Index].Command
}

func BenchmarkLargestMap(b *testing.B) {
	s := standard.Blank("", scenario.MaxSide, scenario.MaxSide)
	whole := region.Rect(s.Map.Bounds())
	island := region.Polygon([]scenario.Point{at(2048, 9), at(4000, 2048), at(2048, 4000), at(9, 2048)}, s.Map.Bounds())
	s.Map = whole.Subtract(island).Fill(s.Map, standard.Sea)
	for name, edit := range map[string]func(){
		"wand":    func() { region.Patch(s.Map, whole, at(2048, 2048)) },
		"terrain": func() { region.OfTerrain(s.Map, s.Map.Bounds(), standard.Sea) },
		"invert":  func() { whole.Subtract(island) },
		"rotate":  func() { mapedit.Clockwise.Apply(s, island, standard.Sea) },
		"smooth":  func() { mapedit.Smooth(s, whole, standard.Sea) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				edit()
			}
		})
	}
}
