package campaign

import (
	"slices"

	"gridwork/core/scenario"
)

// Ration returns the food that a division eats in a turn.
func (g Game) Ration(d Division) int64 { return max(scale(d.Soldiers, g.ration, g.soldiers*unit), 1) }

// Base returns the castle at which a division is fed, recruits and drills: one of its nation's that
// it stands on, or else one beside it that is not besieged.
func (g Game) Base(d Division) (Castle, bool) {
	if c, ok := g.CastleAt(d.At); ok && c.Owner == d.Nation {
		return c, true
	}
	for _, step := range steps {
		if c, ok := g.CastleAt(d.At.Add(step)); ok && c.Owner == d.Nation && !g.Besieged(c) {
			return c, true
		}
	}
	return Castle{}, false
}

// garrison returns the divisions whose base a castle is.
func (g *Game) garrison(c Castle) (found []Division) {
	for d := range g.within(g.site(c.ID).At, 1) {
		if base, ok := g.Base(*d); ok && base.ID == c.ID {
			found = append(found, *d)
		}
	}
	return found
}

// Yield returns what a castle adds to its stores in a turn, with the generals who are there now, or else its king from afar.
func (g Game) Yield(c Castle) (food, money int64) {
	if c.Owner == NoNation || g.Besieged(c) {
		return 0, 0
	}
	present := slices.Clip(c.Generals)
	for _, d := range g.garrison(c) {
		present = append(present, d.Generals...)
	}
	governance := max(g.talent(present, politics), percent(g.talent(g.kings[c.Owner:][:1], politics), kingsReach))
	share, site := 100+governorBonus*governance/g.talentScale, g.site(c.ID)
	return percent(amount(site.FoodProduct), share), percent(amount(site.MoneyProduct), share)
}

func (c *change) collect() {
	collected := Event{Kind: Collected, Nation: c.active, Other: NoNation}
	for castle := range c.Castles() {
		if castle.Owner != c.active {
			continue
		}
		food, money := c.Yield(castle)
		castle.Food, castle.Money, castle.Levied = add(castle.Food, food), add(castle.Money, money), false
		collected.Food, collected.Money = collected.Food+food, collected.Money+money
		if _, whole := c.Walls(castle); !c.Besieged(castle) {
			castle.Damage = max(castle.Damage-scaleUp(whole, wallRepair, 100), 0)
		}
		c.updateCastle(castle)
	}
	c.report(collected)
}

func (c *change) feed() {
	ate := Event{Kind: Ate, Nation: c.active, Other: NoNation}
	for id := range DivisionID(c.divisions.length) {
		d, inField := c.Division(id)
		if !inField || d.Nation != c.active {
			continue
		}
		ration := c.Ration(d)
		if base, ok := c.Base(d); ok {
			c.provision(&d, base.ID, (carriedRations+1)*ration)
		}
		eaten := min(d.Food, ration)
		d.Food, ate.Food = d.Food-eaten, ate.Food+eaten
		c.update(d)
		if eaten < ration {
			c.desert(d, scaleUp(max(percent(d.Soldiers, desertion), percent(c.soldiers, leastDesertion), 1), ration-eaten, ration))
		}
	}
	c.report(ate)
}

// provision fills a division's food from a castle, up to an amount.
func (c *change) provision(d *Division, from CastleID, upTo int64) {
	castle := c.Castle(from)
	if drawn := min(castle.Food, min(upTo, maxAmount)-d.Food); drawn > 0 {
		d.Food, castle.Food = d.Food+drawn, castle.Food-drawn
		c.updateCastle(castle)
	}
}

// desert takes soldiers from a hungry division. The generals of one that melts away go home, if they have one.
func (c *change) desert(d Division, soldiers int64) {
	deserted := d.event(Deserted)
	deserted.Soldiers = min(soldiers, d.Soldiers)
	c.report(deserted)
	d.Soldiers -= deserted.Soldiers
	if d.Soldiers > 0 {
		c.update(d)
		return
	}
	c.destroy(d, NoNation)
	if home, ok := c.capital(d.Nation); ok {
		c.lodge(home, d.Generals...)
	} else {
		c.capture(d.Generals, d.Nation, NoNation, scenario.Point{})
	}
}
