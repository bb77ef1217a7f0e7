package text

import (
	"gridwork/core/campaign"
	"gridwork/ui/internal/i18n/tr"
)

// Event is the log's sentence for something that happened between two positions, or "" if it needs none.
func Event(before, after campaign.Game, e campaign.Event) string {
	name := func(id campaign.DivisionID) string {
		d, known := before.Division(id)
		if !known {
			d, _ = after.Division(id)
		}
		return d.Name
	}
	division, soldiers := name(e.Division), Number(e.Soldiers)
	switch e.Kind {
	case campaign.Struck:
		return tr.F("%s attacks %s: -%s", division, name(e.Target), soldiers)
	case campaign.StruckBack:
		return tr.F("%s strikes back: -%s", division, soldiers)
	case campaign.Ambushed:
		return tr.F("%s ambushes %s: -%s", division, name(e.Target), soldiers)
	case campaign.Destroyed:
		return tr.F("%s is destroyed.", division)
	case campaign.Hid:
		return tr.F("%s lies in ambush.", division)
	case campaign.Spotted:
		return tr.F("%s is found in hiding.", division)
	case campaign.Recruited:
		return tr.F("%s recruits %s.", division, soldiers)
	case campaign.Drilled:
		return tr.F("%s drills: training +%d", division, e.Points)
	case campaign.Deserted:
		return tr.F("%s has no food, and %s desert.", division, soldiers)
	case campaign.Breached:
		if e.Points == 0 {
			return ""
		}
		return tr.F("%s batters the walls of %s: -%d", division, Castle(after, e.Castle), e.Points)
	default:
		return affairOfState(after, e, division)
	}
}

func affairOfState(g campaign.Game, e campaign.Event, division string) string {
	switch nation := Nation(g, e.Nation); e.Kind {
	case campaign.Raised:
		return tr.F("%s raises a division under %s.", Castle(g, e.Castle), General(g, e.General))
	case campaign.Swayed:
		return tr.F("%s listens, but is not yet won over.", General(g, e.General))
	case campaign.WonOver:
		return tr.F("%s joins %s.", General(g, e.General), nation)
	case campaign.Transferred:
		if d, _ := g.Division(e.Division); d.Generals[len(d.Generals)-1] == e.General {
			return tr.F("%s joins %s.", General(g, e.General), division)
		}
		return tr.F("%s stays to govern %s.", General(g, e.General), Castle(g, e.Castle))
	case campaign.Captured:
		return tr.F("%s captures %s.", nation, General(g, e.General))
	case campaign.Took:
		return tr.F("%s takes %s.", nation, Castle(g, e.Castle))
	case campaign.Yielded:
		return tr.F("%s yields to %s.", nation, Nation(g, e.Other))
	case campaign.Fell:
		return tr.F("%s has fallen.", nation)
	case campaign.Ended:
		return Result(g)
	default:
		return ""
	}
}
