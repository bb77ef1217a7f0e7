package match

import (
	"slices"

	"gridwork/core/campaign"
	"gridwork/core/campaign/computer"
	"gridwork/core/scenario"
	"gridwork/ui/internal/campaign/text"
)

// Viewer is whose eyes a match is seen through: a nation's, [Nobody]'s or [Everybody]'s.
type Viewer campaign.NationID

// The viewers that are no nation.
const (
	Nobody    = Viewer(campaign.NoNation) // sees no hidden division, as when the device changes hands
	Everybody = Nobody - 1                // sees all of them
)

// Is reports whether the viewer is a given nation.
func (v Viewer) Is(nation campaign.NationID) bool { return v >= 0 && v == Viewer(nation) }

// Knows reports whether the viewer may see a nation's secrets.
func (v Viewer) Knows(nation campaign.NationID) bool { return v == Everybody || v.Is(nation) }

// Sees returns a game without what is hidden from the viewer.
func (v Viewer) Sees(game campaign.Game) campaign.Game {
	if v == Everybody {
		return game
	}
	return game.View(campaign.NationID(v)).Game()
}

// Onlooker returns how the match may be shown to all its people at once.
func (m Match) Onlooker() Viewer {
	switch people := slices.DeleteFunc(m.People(), m.Game.Fallen); {
	case len(people) == 0 || m.Over():
		return Everybody
	case len(people) == 1:
		return Viewer(people[0])
	default:
		return Nobody
	}
}

// Line is a sentence of the log.
type Line struct {
	Turn   int
	Nation campaign.NationID // who did it, or whom it befell; may be none
	Text   string
	At     scenario.Point
	Placed bool // whether At is where it happened
	secret bool
}

// IsSecret reports whether only its own nation learns of an event.
func IsSecret(before campaign.Game, e campaign.Event) bool {
	switch e.Kind {
	case campaign.Hid, campaign.Recruited, campaign.Drilled, campaign.Swayed, campaign.Transferred, campaign.Collected, campaign.Ate:
		return true
	case campaign.Deserted, campaign.Destroyed:
		d, _ := before.Division(e.Division)
		return d.Hidden && e.Other == campaign.NoNation
	default:
		return false
	}
}

func linesOf(before campaign.Game, s computer.Step) (lines []Line) {
	turn := before.Turn()
	for _, e := range s.Events {
		if e.Kind == campaign.Collected {
			turn = s.Game.Turn()
		}
		if sentence := text.Event(before, s.Game, e); sentence != "" {
			placed := e.Division != 0 || e.Kind == campaign.Took || e.Kind == campaign.Captured
			lines = append(lines, Line{Turn: turn, Nation: e.Nation, Text: sentence, At: e.At, Placed: placed, secret: IsSecret(before, e)})
		}
	}
	return lines
}

// Log returns the last lines that a viewer may read, at most so many, the newest first.
func (m Match) Log(v Viewer, most int) (lines []Line) {
	for r := m.last; r != nil && len(lines) < most; r = r.before {
		for _, line := range slices.Backward(r.lines) {
			if (!line.secret || v.Knows(line.Nation)) && len(lines) < most {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// Lines returns what a viewer may read of a step, in order.
func (s Step) Lines(v Viewer) []Line {
	return slices.DeleteFunc(slices.Clone(s.After.last.lines), func(line Line) bool { return line.secret && !v.Knows(line.Nation) })
}

// Summary is what a nation got at the start of its turn, and its fortunes since the start of the one before.
type Summary struct{ Money, Food, Eaten, Lost, Deserted, Felled int64 }

// Summary returns that of a nation's latest turn. There is none for the first.
func (m Match) Summary(nation campaign.NationID) (s Summary, ok bool) {
	var upkeep Summary // desertions follow the collection that they belong to
	for r := m.last; r != nil; r = r.before {
		for _, e := range slices.Backward(r.events) {
			own := e.Nation == nation
			switch {
			case own && e.Kind == campaign.Collected && ok:
				return s, true
			case own && e.Kind == campaign.Collected:
				s, ok = upkeep, true
				s.Money, s.Food = e.Money, e.Food
			case own && e.Kind == campaign.Ate:
				upkeep.Eaten = e.Food
			case own && e.Kind == campaign.Deserted:
				upkeep.Deserted += e.Soldiers
			case IsBlow(e) && own:
				s.Felled += e.Soldiers
			case IsBlow(e) && e.Other == nation:
				s.Lost += e.Soldiers
			}
		}
	}
	return s, ok
}

// IsBlow reports whether one division struck another.
func IsBlow(e campaign.Event) bool {
	return e.Kind == campaign.Struck || e.Kind == campaign.StruckBack || e.Kind == campaign.Ambushed
}
