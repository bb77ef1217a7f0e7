package playtest

import (
	"gridwork/core/campaign"
	"gridwork/core/campaign/computer"
	"gridwork/core/scenario"
)

// Troops are what a troop type achieved, in all the games together.
type Troops struct {
	Raised      int64 // divisions
	Dealt, Lost int64 // soldiers, in battle
	Castles     int64 // taken
}

// tally is what happened in some games. It holds only sums, so the order in which games end doesn't matter.
type tally struct {
	Troops  []Troops                 // by troop type
	Battles map[scenario.Point]int64 // the soldiers who fell on each cell
	held    [][]int64                // turns, by castle and then by one more than the nation
}

func newTally(game campaign.Game) tally {
	s := game.Scenario()
	t := tally{Troops: make([]Troops, len(s.TroopTypes)), Battles: map[scenario.Point]int64{}, held: make([][]int64, len(s.Castles))}
	for castle := range t.held {
		t.held[castle] = make([]int64, 1+len(s.Nations))
	}
	return t
}

func (t *tally) note(before campaign.Game, step computer.Step) {
	troops := func(game campaign.Game, id campaign.DivisionID) *Troops {
		d, _ := game.Division(id)
		return &t.Troops[d.TroopType]
	}
	var breach campaign.Event
	for _, e := range step.Events {
		switch e.Kind {
		case campaign.Struck, campaign.StruckBack, campaign.Ambushed:
			troops(before, e.Division).Dealt += e.Soldiers
			troops(before, e.Target).Lost += e.Soldiers
			t.Battles[e.At] += e.Soldiers
		case campaign.Raised:
			troops(step.Game, e.Division).Raised++
		case campaign.Breached:
			breach = e
		case campaign.Took:
			if breach.Division != 0 && breach.Castle == e.Castle { // and not handed over by a nation that fell
				troops(before, breach.Division).Castles++
			}
		default:
		}
	}
	if _, over := step.Game.Result(); over || step.Game.Turn() > before.Turn() {
		for castle := range before.Castles() {
			t.held[castle.ID][castle.Owner+1]++
		}
	}
}

func (t *tally) add(other tally) {
	for id, more := range other.Troops {
		sum := &t.Troops[id]
		*sum = Troops{sum.Raised + more.Raised, sum.Dealt + more.Dealt, sum.Lost + more.Lost, sum.Castles + more.Castles}
	}
	for at, fallen := range other.Battles {
		t.Battles[at] += fallen
	}
	for castle, holders := range other.held {
		for holder, turns := range holders {
			t.held[castle][holder] += turns
		}
	}
}
