package match

import (
	"cmp"
	"slices"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
)

// Strike is an attack that a division can make, after a move if From is not where it stands.
type Strike struct {
	From     scenario.Point
	Target   campaign.Division
	Forecast campaign.Forecast
}

// Options are where a division can go and what it can hit.
type Options struct {
	Moves   []scenario.Point
	Strikes []Strike // one for each target, from the best cell
}

// OptionsOf returns what a division has left of its turn. For one whose turn it is not, that is its next.
func OptionsOf(game campaign.Game, d campaign.Division) (o Options) {
	if d.Acted {
		return o
	}
	cells := []scenario.Point{d.At}
	if !d.Moved {
		cells = game.Reach(d)
	}
	o.Moves = cells[1:]
	for _, from := range cells {
		there := d
		there.At = from
		for _, target := range game.Targets(there) {
			strike := Strike{from, target, game.Forecast(there, target)}
			switch i := slices.IndexFunc(o.Strikes, func(s Strike) bool { return s.Target.ID == target.ID }); {
			case i < 0:
				o.Strikes = append(o.Strikes, strike)
			case isBetter(game, d, strike, o.Strikes[i]):
				o.Strikes[i] = strike
			}
		}
	}
	return o
}

// isBetter prefers smaller losses, then better ground, then distance from the target. Among equals the nearer cell comes first.
func isBetter(game campaign.Game, d campaign.Division, a, b Strike) bool {
	return cmp.Or(
		cmp.Compare(a.Forecast.Dealt-a.Forecast.Taken, b.Forecast.Dealt-b.Forecast.Taken),
		cmp.Compare(game.DefenceBonus(a.From, d.Nation), game.DefenceBonus(b.From, d.Nation)),
		cmp.Compare(campaign.Distance(a.From, a.Target.At), campaign.Distance(b.From, b.Target.At)),
	) > 0
}

// StrikeAt returns the strike at the enemy on a cell, if there is one.
func (o Options) StrikeAt(at scenario.Point) (Strike, bool) {
	i := slices.IndexFunc(o.Strikes, func(s Strike) bool { return s.Target.At == at })
	if i < 0 {
		return Strike{}, false
	}
	return o.Strikes[i], true
}

// Threats returns the cells that a nation's enemies could strike in their next turn.
func Threats(game campaign.Game, nation campaign.NationID) map[scenario.Point]bool {
	s, threatened := game.Scenario(), map[scenario.Point]bool{}
	for d := range game.Divisions() {
		if d.Nation != nation {
			spread(threatened, game.Reach(d), int(s.TroopTypes[d.TroopType].AttackRange), s.Map.Bounds())
		}
	}
	return threatened
}

// Exposure returns the soldiers that a division would lose if each enemy that can reach it next turn struck it, as if alone.
func Exposure(game campaign.Game, d campaign.Division) (losses int64) {
	troops := game.Scenario().TroopTypes
	for enemy := range game.Divisions() {
		if enemy.Nation == d.Nation {
			continue
		}
		inRange := func(from scenario.Point) bool {
			return campaign.Distance(from, d.At) <= int(troops[enemy.TroopType].AttackRange)
		}
		if slices.ContainsFunc(game.Reach(enemy), inRange) {
			losses += game.Forecast(enemy, d).Dealt
		}
	}
	return min(losses, d.Soldiers)
}

// spread adds the cells within a distance of some others. With no distance it adds none, as such troops strike nobody.
func spread(into map[scenario.Point]bool, edge []scenario.Point, distance int, bounds scenario.Rect) {
	seen := map[scenario.Point]bool{}
	for ; distance > 0 && len(edge) > 0; distance-- {
		var wider []scenario.Point
		for _, at := range edge {
			for _, step := range [...]scenario.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
				if next := at.Add(step); bounds.Contains(next) && !seen[next] {
					seen[next], into[next], wider = true, true, append(wider, next)
				}
			}
		}
		edge = wider
	}
}

// Besieges reports whether a division will wear down walls if it does no more this turn.
func Besieges(game campaign.Game, d campaign.Division) bool {
	castle, onCastle := game.CastleAt(d.At)
	return onCastle && castle.Owner != d.Nation && !d.Acted
}

// IsIdle reports whether a division still waits for orders. One in ambush or at a siege has its work.
func IsIdle(game campaign.Game, d campaign.Division) bool {
	return d.Nation == game.Active() && !d.Acted && !d.Hidden && !Besieges(game, d) && (!d.Moved || len(game.Targets(d)) > 0 || CanMuster(game, d))
}

// CanMuster reports whether a division can recruit or drill where it stands.
func CanMuster(game campaign.Game, d campaign.Division) bool {
	return slices.ContainsFunc([]campaign.OrderKind{campaign.Recruit, campaign.Drill}, func(kind campaign.OrderKind) bool {
		_, _, refusal := game.Apply(campaign.Order{Kind: kind, Division: d.ID})
		return refusal == nil
	})
}
