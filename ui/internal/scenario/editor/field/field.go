// Package field describes each field of each kind of record once. The inspector, the tables and
// the exchange with spreadsheets are all built from these descriptions. It knows no toolkit.
package field

import (
	"slices"

	"gridwork/core/scenario"
)

// Control is how a field is shown and edited.
type Control uint8

// The controls.
const (
	Text    Control = iota
	Number          // typed
	Flag            // 0 or not, where any other number is kept as it is
	Color           // typed, or taken from a picker
	Tile            // taken from the sheet
	Choice          // one record of the Target kind
	Members         // any number of records of the Target kind
	Derived         // only shown
)

// Field is one thing that a person can see, and mostly change, of a record.
type Field struct {
	Label   string
	Hint    string // a sentence for the status line
	Control Control
	IsID    bool

	// Get returns the value as it is shown, searched and copied.
	Get func(x *Index, ref scenario.Ref) string
	// Rank, if there is one, is the number that the field sorts by.
	Rank func(x *Index, ref scenario.Ref) int
	// Set takes what was typed or pasted. Its error is a sentence to show beside the field.
	Set func(d *Draft, ref scenario.Ref, text string) error

	Link *Link // of a Choice or Members
}

// Link is the part of a field that refers to other records.
type Link struct {
	Target scenario.Kind
	None   string // the name of the empty choice, if it is allowed

	// Chosen returns the records that are referred to, with the zero Ref for an unknown id.
	Chosen func(x *Index, ref scenario.Ref) []scenario.Ref
	// Choose sets or adds a target, and returns where the edited record is afterwards.
	Choose func(s scenario.Scenario, ref, target scenario.Ref) (scenario.Scenario, scenario.Ref)
	// SetAll sets the targets of many records. Only a Choice with a None may be given no target.
	SetAll func(d *Draft, pairings []Pairing)
	// Remove drops the member at a position. It is nil if a member can't be without a list.
	Remove func(s scenario.Scenario, ref scenario.Ref, position int) scenario.Scenario
}

// Apply returns the scenario with one field set from text. The same value returns the same scenario.
func (f Field) Apply(s scenario.Scenario, ref scenario.Ref, text string) (scenario.Scenario, error) {
	d := Draft{Scenario: s}
	if err := f.Set(&d, ref, text); err != nil {
		return s, err
	}
	return d.Scenario, nil
}

// Draft is a scenario that copies each list the first time that it is written to, so that pasting
// a whole table costs one copy.
type Draft struct {
	scenario.Scenario
	owned map[scenario.Ref]bool // by the list's first place
}

// own makes the list that holds a record safe to write to.
func (d *Draft) own(ref scenario.Ref) {
	ref.Index = 0
	if d.owned[ref] {
		return
	}
	switch ref.Kind {
	case scenario.KindTerrain:
		d.Terrains = slices.Clone(d.Terrains)
	case scenario.KindCastle:
		d.Castles = slices.Clone(d.Castles)
	case scenario.KindGeneral:
		d.Generals = slices.Clone(d.Generals)
	case scenario.KindTroopType:
		d.TroopTypes = slices.Clone(d.TroopTypes)
	case scenario.KindNation:
		d.Nations = slices.Clone(d.Nations)
	case scenario.KindDivision:
		d.own(scenario.Ref{Kind: scenario.KindNation})
		d.Nations[ref.Nation].Divisions = slices.Clone(d.Nations[ref.Nation].Divisions)
	case scenario.KindNone:
	}
	if d.owned == nil {
		d.owned = map[scenario.Ref]bool{}
	}
	d.owned[ref] = true
}
