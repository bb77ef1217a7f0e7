package computer

import (
	"slices"

	"gridwork/core/campaign"
	"gridwork/core/campaign/internal/ratio"
	"gridwork/core/scenario"
)

type purpose uint8

const (
	idle       purpose = iota
	besieging          // it stands on the walls
	foraging           // it goes home for food
	defending          // it meets an invader
	refitting          // it goes home to recruit, drill or win a general over
	conquering         // it marches on a castle or an army
	gathering          // it waits at the front until there are enough for an attack
)

// mission is where a division is wanted, and why.
type mission struct {
	purpose  purpose
	goal     scenario.Point
	standoff duration // how near the goal is near enough
}

func (p *planner) unassigned() []*army {
	return only(p.own, func(a *army) bool { return a.mission.purpose == idle })
}

// shelterKing takes the king home when his division is worn down, or when he is outmatched where he stands.
func (p *planner) shelterKing() {
	const worn, outmatched = 45, 150 // percent
	for _, king := range only(p.own, func(a *army) bool { return a.king }) {
		enemy := p.presence(p.foes, king.At)
		if enemy > percent(p.presence(p.own, king.At), outmatched) || enemy > 0 && king.Soldiers < percent(p.game.TypicalSoldiers(), worn) {
			safe := only(p.held, func(id campaign.CastleID) bool { return p.presence(p.foes, p.sites[id].At) <= enemy })
			if home, eta := p.soonest(king, safe); eta < never {
				king.mission = mission{purpose: refitting, goal: p.sites[home].At}
			}
		}
	}
}

// presence returns the might that some armies could soon bring to a cell, as the crow flies.
func (p *planner) presence(armies []*army, at scenario.Point) (might int64) {
	const near, far = turn, 5 * turn / 2
	for _, a := range armies {
		if steps := campaign.Distance(a.At, at) - min(a.attackRange(), mostSpan); steps < 3*mostSpan && a.alive() {
			might += fade(a.might, duration(steps)*turn/duration(max(p.span(a), 1)), near, far)
		}
	}
	return might
}

// pressSieges keeps a division on the walls that it has got to.
func (p *planner) pressSieges() {
	for _, a := range p.unassigned() {
		if castle, onCastle := p.game.CastleAt(a.At); onCastle && castle.Owner != p.nation {
			a.mission = mission{purpose: besieging, goal: a.At}
		}
	}
}

// feedTheHungry sends a division home while it still has food for the way, unless a castle that it can take is nearer.
func (p *planner) feedTheHungry() {
	const plenty = 7 * turn
	for _, a := range p.unassigned() {
		ration := p.game.Ration(a.Division)
		lasts := duration(ratio.Scale(a.Food, int64(turn), ration))
		if lasts >= plenty {
			continue
		}
		granary, eta := p.soonest(a, only(p.held, func(id campaign.CastleID) bool { return p.game.Castle(id).Food >= 4*ration }))
		if eta == never || lasts > eta+turn {
			continue
		}
		const siege = 2 * turn
		if prey, sooner := p.soonest(a, p.foreign); sooner+siege > eta || p.defenders(p.sites[prey].At, p.game.Castle(prey).Owner) > a.might {
			a.mission = mission{purpose: foraging, goal: p.sites[granary].At}
		}
	}
}

// defendCastles sends enough divisions to each castle that invaders are near.
func (p *planner) defendCastles() {
	var threatened []*objective
	for _, id := range p.held {
		if threat, leader := p.invaders(id); leader != nil {
			o := &objective{at: p.sites[id].At, value: p.castleValue(id), need: percent(threat, p.guard), invader: leader, enemy: threat}
			o.vital = len(p.held) == 1 || p.housesKing(p.game.Castle(id))
			threatened = append(threatened, o)
		}
	}
	for _, a := range p.unassigned() {
		for _, o := range threatened {
			const tooLate = 5 * turn
			o.consider(a, a.might, p.etaWithin(a, o.at, tooLate), tooLate)
		}
	}
	auction(threatened, func(o *objective, party []bid) {
		if p.presence(p.own, o.invader.At) >= percent(o.enemy, percent(p.sally, p.patience())) && !o.vital {
			o.at = o.invader.At
		}
		for _, b := range party {
			b.army.mission = mission{purpose: defending, goal: o.at}
		}
		p.manned = append(p.manned, o)
	})
}

// invaders returns the might of the enemies who are making for a castle, and the nearest of them.
func (p *planner) invaders(id campaign.CastleID) (might int64, leader *army) {
	first, near, far := never, duration(p.alarm)/2, duration(p.alarm)
	for _, foe := range p.foes {
		eta := p.etaWithin(foe, p.sites[id].At, far)
		if eta >= far || p.nearest(p.held, foe.At, 1)[0] != id && !p.housesKing(p.game.Castle(id)) || eta > turn && p.isAtHome(foe, eta) {
			continue
		}
		might += fade(foe.might, eta, near, far)
		if eta < first {
			first, leader = eta, foe
		}
	}
	return might, leader
}

// isAtHome reports whether a foe is nearer to a castle of its own than a given march.
func (p *planner) isAtHome(foe *army, than duration) bool {
	return slices.ContainsFunc(p.foreign, func(id campaign.CastleID) bool {
		return p.etaWithin(foe, p.sites[id].At, than) < than*2/3 && p.game.Castle(id).Owner == foe.Nation
	})
}

// fade returns all of a value up to one time, none of it from a later one, and a part in between.
func fade(value int64, at, whole, none duration) int64 {
	return ratio.Scale(value, int64(none-max(at, whole)), int64(none-whole))
}

func (p *planner) housesKing(c campaign.Castle) bool {
	return c.Owner != campaign.NoNation && slices.Contains(c.Generals, p.game.King(c.Owner))
}

// castleValue says how much a castle is wanted, by its owner or by anyone else.
func (p *planner) castleValue(id campaign.CastleID) int64 {
	const plain, mostWealth, royal, fancy = 100, 100, 200, 40
	castle := p.game.Castle(id)
	value := plain + min(ratio.Scale(castle.Money+20*int64(p.sites[id].MoneyProduct), 40, p.gauge.price), mostWealth)
	if p.housesKing(castle) {
		value += royal
	}
	return value + p.luck.of(int(id)).upTo(fancy)
}

// refit keeps as many divisions at the castles as there is money or a general to be had for.
func (p *planner) refit() {
	budget := p.game.Treasury(p.nation)
	candidates := p.unassigned()
	slices.SortStableFunc(candidates, func(a, b *army) int { return int(a.worth - b.worth) })
	free, courted := only(p.held, func(id campaign.CastleID) bool { return !p.game.Besieged(p.game.Castle(id)) }), p.prospect() != nil
	for _, a := range candidates {
		home, eta := p.soonest(a, free)
		size := ratio.Scale(a.Soldiers, 100, p.game.TypicalSoldiers())
		savings := percent(p.game.Price(a.TroopType, p.game.TypicalSoldiers()), p.thrift)
		const large = 150
		switch {
		case eta == never:
			continue
		case size < p.battered && eta < 6*turn && (budget >= savings/2 || a.king),
			size < large && eta <= turn/2 && budget >= savings,
			size < large && eta <= 3*turn && budget >= 5*savings:
			budget -= 2 * savings
			free = only(free, func(id campaign.CastleID) bool { return id != home })
		case courted && eta <= turn/2:
			courted = false
		default:
			continue
		}
		a.mission = mission{purpose: refitting, goal: p.sites[home].At}
	}
}

// conquer sends a strong enough party against each castle that is worth the march.
func (p *planner) conquer() {
	const considered = 6
	byCastle, odds := make([]*objective, len(p.sites)), p.boldOdds()
	var objectives []*objective
	for _, a := range p.unassigned() {
		might := a.might
		if _, home := p.soonest(a, p.held); home > turn/2 {
			might += percent(might, p.resolve)
		}
		for _, id := range p.nearest(p.foreign, a.At, considered) {
			if byCastle[id] == nil {
				enemy := p.defenders(p.sites[id].At, p.game.Castle(id).Owner)
				byCastle[id] = &objective{at: p.sites[id].At, value: p.castleValue(id), need: percent(enemy, odds), enemy: enemy}
				objectives = append(objectives, byCastle[id])
			}
			byCastle[id].consider(a, might, p.eta(a, p.sites[id].At), never)
		}
	}
	auction(objectives, func(o *objective, party []bid) {
		const assemblyPoint = 5 * turn / 2 // from the castle
		standoff := duration(0)
		if p.waits {
			standoff = clamp(party[len(party)-1].eta-turn*3/2, 0, assemblyPoint)
		}
		for _, b := range party {
			b.army.mission = mission{purpose: conquering, goal: o.at, standoff: standoff}
		}
		p.manned = append(p.manned, o)
	})
}

// defenders returns the might that an attack on a cell would meet.
func (p *planner) defenders(at scenario.Point, owner campaign.NationID) (might int64) {
	near, far := duration(p.horizon)/3, duration(p.horizon)
	for _, foe := range p.foes {
		switch eta := p.etaWithin(foe, at, far); {
		case eta >= far:
		case foe.At == at:
			might += percent(foe.might, 100+p.game.DefenceBonus(at, foe.Nation)/2)
		case foe.Nation == owner:
			might += fade(foe.might, eta, near, far)
		default:
			might += fade(foe.might, eta, turn/2, far/2)
		}
	}
	return might
}

// boldOdds are the odds that the nation attacks at. They fall as the game wears on, so that it ends.
func (p *planner) boldOdds() int64 { return percent(p.odds, p.patience()) }

// patience is a percentage, which starts near 100.
func (p *planner) patience() int64 {
	const least, temper, lostByTheLimit = 35, 30, 130
	worn := int64(p.game.Turn()) * lostByTheLimit / int64(p.game.TurnLimit())
	return max(100+p.luck.of(-2).upTo(temper)-worn, least)
}

// reinforce adds the divisions that are left over to the attack that needs them most.
func (p *planner) reinforce() {
	for _, a := range p.unassigned() {
		best := never
		for _, o := range p.manned {
			const unopposed = 4 * turn
			eta := p.etaWithin(a, o.at, best)
			if o.enemy == 0 {
				eta += unopposed
			}
			if eta < best {
				best, a.mission = eta, mission{purpose: conquering, goal: o.at}
			}
		}
	}
}

// gather brings the rest together at the castle nearest the enemy. With no castle to go to, they hunt.
func (p *planner) gather() {
	rest := p.unassigned()
	if len(rest) == 0 {
		return
	}
	front := p.front()
	for _, a := range rest {
		if _, eta := p.soonest(a, p.foreign); eta == never || len(front) == 0 {
			p.hunt(a)
		} else if home, eta := p.soonest(a, front); eta < never {
			a.mission = mission{purpose: gathering, goal: p.sites[home].At}
		}
	}
}

// front returns the nation's castles that are about as near to a foreign one as any is.
func (p *planner) front() []campaign.CastleID {
	gaps, least := make([]int, len(p.sites)), int(never)
	for _, id := range p.held {
		for _, other := range p.nearest(p.foreign, p.sites[id].At, 1) {
			gaps[id] = campaign.Distance(p.sites[id].At, p.sites[other].At)
		}
		least = min(least, gaps[id])
	}
	return only(p.held, func(id campaign.CastleID) bool { return gaps[id] <= least*5/4 })
}

func (p *planner) hunt(a *army) {
	best := int(never)
	for _, foe := range p.foes {
		if distance := campaign.Distance(a.At, foe.At); distance < best {
			best, a.mission = distance, mission{purpose: conquering, goal: foe.At}
		}
	}
}
