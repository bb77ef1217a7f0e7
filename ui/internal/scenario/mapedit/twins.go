package mapedit

import (
	"slices"
	"strconv"
	"strings"

	"gridwork/core/scenario"
	"gridwork/ui/internal/scenario/region"
)

// twins adds copies of castles and divisions to a scenario whose lists are its own.
type twins struct {
	scenario.Scenario
	owners   map[scenario.CastleID]int
	idle     []int       // nations with nothing on the map
	rivals   map[int]int // by the position of the nation that they mirror
	generals map[scenario.GeneralID]int
	names    map[twinName]bool
	numbers  map[twinName]int // the last that was tried after a stem
	ids      map[twinID]bool
	lastID   map[scenario.Kind]int32
}

type twinName struct {
	kind scenario.Kind
	name string
}

type twinID struct {
	kind scenario.Kind
	id   int32
}

func newTwins(before scenario.Scenario, replaced []scenario.Ref, kept region.Region) *twins {
	s := withOwnLists(before.Delete(replaced...))
	s.Generals = slices.Clone(s.Generals)
	t := &twins{
		Scenario: s, owners: s.Owners(), rivals: map[int]int{}, generals: map[scenario.GeneralID]int{},
		names: map[twinName]bool{}, numbers: map[twinName]int{}, ids: map[twinID]bool{}, lastID: map[scenario.Kind]int32{},
	}
	for _, kind := range []scenario.Kind{scenario.KindCastle, scenario.KindGeneral, scenario.KindNation, scenario.KindDivision} {
		for ref := range s.All(kind) {
			t.names[twinName{kind, s.Name(ref)}] = true
			if kind.HasID() {
				t.ids[twinID{kind, s.ID(ref)}] = true
			}
		}
	}
	for i, general := range slices.Backward(s.Generals) {
		t.generals[general.ID] = i
	}
	busy := map[int]bool{}
	for _, ref := range piecesOn(s, kept) {
		busy[t.nationOf(ref)] = true
	}
	for i := range s.Nations {
		if !busy[i] {
			t.idle = append(t.idle, i)
		}
	}
	return t
}

func (t *twins) nationOf(piece scenario.Ref) int {
	if piece.Kind == scenario.KindDivision {
		return piece.Nation
	}
	if owner, owned := t.owners[t.Castles[piece.Index].ID]; owned {
		return owner
	}
	return scenario.NoOwner
}

func (t *twins) add(piece scenario.Ref, at scenario.Point) {
	nation := t.nationOf(piece)
	if piece.Kind == scenario.KindCastle {
		castle := t.Castles[piece.Index]
		castle.ID, castle.Name, castle.At = scenario.CastleID(t.freeID(piece.Kind)), t.freeName(piece.Kind, castle.Name), at
		t.Castles = append(t.Castles, castle)
		if nation != scenario.NoOwner {
			rival := t.rival(nation)
			rival.Castles = append(rival.Castles, castle.ID)
		}
		return
	}
	division, rival := t.Division(piece), t.rival(nation)
	division.Name, division.At, division.Generals = t.freeName(piece.Kind, division.Name), at, slices.Clone(division.Generals)
	for i, id := range division.Generals {
		if id == t.Nations[nation].King {
			division.Generals[i] = rival.King
		} else {
			division.Generals[i] = t.copyGeneral(id)
		}
	}
	rival.Divisions = append(rival.Divisions, division)
}

// rival returns the nation that mirrors another. Its king keeps their name, and gets the other king's talents.
func (t *twins) rival(nation int) *scenario.Nation {
	if i, chosen := t.rivals[nation]; chosen {
		return &t.Nations[i]
	}
	model := t.Nations[nation]
	if len(t.idle) == 0 {
		fresh, _ := scenario.Scenario{Nations: t.Nations[:min(len(t.Nations), 16)]}.Add(scenario.KindNation, scenario.Seed{}) // for a free colour
		t.idle = append(t.idle, len(t.Nations))
		t.Nations = append(t.Nations, scenario.Nation{
			Name: t.freeName(scenario.KindNation, model.Name), King: t.copyGeneral(model.King), Color: fresh.Nations[len(fresh.Nations)-1].Color,
		})
	}
	t.rivals[nation], t.idle = t.idle[0], t.idle[1:]
	rival := &t.Nations[t.rivals[nation]]
	theirs, known := t.generals[model.King]
	if ours, found := t.generals[rival.King]; found && known {
		king := t.Generals[theirs]
		king.ID, king.Name, king.Comments = t.Generals[ours].ID, t.Generals[ours].Name, t.Generals[ours].Comments
		t.Generals[ours] = king
	}
	return rival
}

func (t *twins) copyGeneral(id scenario.GeneralID) scenario.GeneralID {
	i, known := t.generals[id]
	if !known {
		return id
	}
	general := t.Generals[i]
	general.ID, general.Name = scenario.GeneralID(t.freeID(scenario.KindGeneral)), t.freeName(scenario.KindGeneral, general.Name)
	t.Generals = append(t.Generals, general)
	return general.ID
}

func (t *twins) freeID(kind scenario.Kind) int32 {
	t.lastID[kind]++
	for t.ids[twinID{kind, t.lastID[kind]}] {
		t.lastID[kind]++
	}
	return t.lastID[kind]
}

// freeName numbers a name, as Duplicate does.
func (t *twins) freeName(kind scenario.Kind, name string) string {
	stem := twinName{kind, strings.TrimRight(name, "0123456789")}
	for t.names[twinName{kind, name}] {
		t.numbers[stem] = max(t.numbers[stem], 1) + 1
		name = stem.name + strconv.Itoa(t.numbers[stem])
	}
	t.names[twinName{kind, name}] = true
	return name
}
