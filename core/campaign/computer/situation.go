package computer

import (
	"gridwork/core/campaign"
	"gridwork/core/campaign/internal/ratio"
	"gridwork/core/scenario"
)

// situation is one division's view of the field, while it chooses its move.
type situation struct {
	*planner
	army      *army
	foes      []*army
	march     march
	pace      int64 // the points for a turn's march
	wary      int64 // the percentage by which the enemy's next blows count
	fortune   luck
	makesRoom bool
}

// option is a cell to move to, and whom to strike from there.
type option struct {
	at     scenario.Point
	target *army
	score  int64
}

func (p *planner) situationOf(a *army) situation {
	const leastPace = 30
	s := situation{planner: p, army: a, foes: p.foesNear(a), pace: leastPace + percent(a.might, p.haste), fortune: p.luck.of(p.game.Turn()).of(int(a.ID))}
	if a.mission.purpose != idle {
		s.march, s.makesRoom = p.atlas.march(a.TroopType, a.mission.goal), p.isInTheWay(a)
	}
	if len(s.foes) > 0 {
		s.wary = s.wariness()
	}
	for _, foe := range s.foes {
		foe.blow, foe.answer = s.exchange(foe)
	}
	return s
}

// wariness is the doctrine's caution, more where the enemy is the stronger and less where he is the weaker.
func (s *situation) wariness() int64 {
	const least, most = 15, 200
	nearest := closest(s.foes, s.army.At)
	midway := scenario.Point{X: (nearest.At.X + s.army.At.X + int(s.fortune&1)) / 2, Y: (nearest.At.Y + s.army.At.Y + int(s.fortune>>1&1)) / 2}
	against := ratio.Scale(s.presence(s.planner.foes, nearest.At), 100, max(s.presence(s.own, midway), s.army.might))
	wary := percent(clamp(percent(against, against), least, most), percent(s.caution, s.patience()))
	if why := s.army.mission.purpose; why == escorting || why == conquering && s.army.lasts < wellFed*2/3 { // there is no time to wait
		return wary / 2
	}
	return wary
}

// exchange returns the soldiers that a foe's blow would take on ground that gives no cover, and the points that the answer would cost him.
func (s *situation) exchange(foe *army) (blow, answer int64) {
	const counterShare = 50
	endless := s.army.Division
	endless.Soldiers = ratio.Max
	blow = percent(s.game.Forecast(foe.remains(), endless).Dealt, 100+s.game.DefenceBonus(endless.At, s.nation))
	if foe.troops.Counter != 0 && foe.attackRange() <= s.army.attackRange() {
		answer = min(foe.cost(percent(s.game.Forecast(s.army.Division, foe.Division).Dealt, counterShare)), foe.worth)
	}
	return blow, answer
}

func (s *situation) bestOption() option {
	const inertia = 3 // points, so that nobody shuffles about for nothing
	best := s.bestAt(s.army.At)
	best.score += s.whim + inertia
	if s.army.mission.purpose == idle && len(s.foes) == 0 {
		return best
	}
	for _, at := range s.reach(s.army)[1:] {
		o := s.bestAt(at)
		if o.score += s.fortune.of(at.Y<<16 + at.X).upTo(s.whim); o.score > best.score {
			best = o
		}
	}
	return best
}

// bestAt weighs standing on a cell against each blow that could be struck from there.
func (s *situation) bestAt(at scenario.Point) option {
	progress := s.progress(at) - s.homesickness(at)
	best := option{at: at, score: progress + s.occupation(at) - s.danger(at, 0, nil, 0)}
	attacker := s.army.Division
	attacker.At = at
	for _, foe := range s.foes {
		if campaign.Distance(at, foe.At) > s.army.attackRange() {
			continue
		}
		f := s.game.Forecast(attacker, foe.remains())
		if score := progress + s.gain(foe, f.Dealt) - s.army.cost(f.Taken) - s.danger(at, f.Taken, foe, f.Dealt); f.Dealt > 0 && score > best.score {
			best = option{at, foe, score}
		}
	}
	return best
}

// progress is what a cell is worth to the division's mission.
func (s *situation) progress(at scenario.Point) int64 {
	m := s.army.mission
	if m.purpose == idle {
		return 0
	}
	left := max(s.march.from(at), m.standoff)
	if s.army.isHomebound() || m.purpose == escorting {
		left *= 2
	}
	if s.makesRoom && campaign.Distance(at, m.goal) <= 1 {
		left += turn
	}
	return -s.pace * int64(left) / int64(turn)
}

// occupation is what a cell is worth to a division that strikes no blow from it.
func (s *situation) occupation(at scenario.Point) int64 {
	const held = 40 // points
	castle, onCastle := s.game.CastleAt(at)
	switch {
	case !onCastle:
		return 0
	case castle.Owner == s.nation && len(s.foes) > 0 && s.isVital(castle):
		return s.siege
	case castle.Owner == s.nation && len(s.foes) > 0 && s.army.mission.goal == at:
		return held
	case castle.Owner == s.nation:
		return 0
	}
	left, _ := s.game.Walls(castle)
	worth := s.siege
	if s.housesKing(castle) {
		worth *= 4
	}
	return min(ratio.Scale(worth, s.game.Breach(s.army.Division), max(left, 1)), worth) + s.pace
}

// gain is what a blow is worth: the soldiers that it takes, and a share of the prize if the division can be destroyed this turn.
func (s *situation) gain(foe *army, dealt int64) int64 {
	left := foe.Soldiers - foe.doomed
	gain := ratio.Scale(dealt, percent(foe.worth, s.malice+max(100-s.patience(), 0)), foe.Soldiers)
	if castle, onCastle := s.game.CastleAt(foe.At); onCastle && (foe.At == s.army.mission.goal || castle.Owner == s.nation) {
		gain += gain / 2 // he is in the way, or on our walls
	}
	if foe.menacing && !s.army.king {
		gain += percent(gain, s.zeal)
	}
	switch {
	case dealt >= left:
		return gain + foe.prize + foe.might/2
	case foe.exposure >= foe.Soldiers:
		return gain + percent(ratio.Scale(foe.prize+foe.might/2, dealt, left), s.focus)
	}
	return gain + percent(ratio.Scale(min(foe.prize, typicalWorth), dealt, 2*left), s.focus)
}

// danger is what the enemy's next turn would cost on a cell, after an exchange with a target, who may be nil.
func (s *situation) danger(at scenario.Point, taken int64, target *army, dealt int64) int64 {
	if len(s.foes) == 0 {
		return 0
	}
	var lost, points, strikers int64
	shield := 100 + s.game.DefenceBonus(at, s.nation)
	for foe := range s.threats.on(at) {
		blow := ratio.Scale(foe.blow, 100, shield)
		if left := foe.Soldiers - foe.doomed; foe == target {
			blow = percent(blow, ratio.Root(ratio.Scale(left-dealt, 100*100, left)))
		}
		// He strikes only once, so a division that tempts him no more than another adds little.
		net := ratio.Scale(blow, s.army.worth, s.army.Soldiers) - foe.answer
		lost, points, strikers = lost+blow, points+max(net-foe.tempted, net/3, 0), strikers+1
	}
	if strikers == 0 {
		return 0
	}
	if target == nil && s.game.HasCover(at) {
		points = percent(points, 100-s.stealth)
	}
	const flanking = 10
	lost = percent(lost, 100+flanking*min(strikers-1, 3)) + taken
	return percent(points, s.wary) + s.peril(lost)
}

// peril is the fear of being destroyed by a loss. It sets in early for a king, who must outlive a surprise too.
func (s *situation) peril(lost int64) int64 {
	share := ratio.Scale(lost, 100, s.army.Soldiers)
	if s.army.king {
		const margin = 45
		risk := ratio.Scale(min(share, 300)-s.kingRisk, 100, margin)
		return percent(percent(kingWorth/8, risk), risk)
	}
	const safe, fatal = 70, 100
	return percent(ratio.Scale(s.army.prize+s.army.might/2, min(share, fatal)-safe, fatal-safe), s.dread)
}

// settle notes what the enemy gains by striking the division where it has ended its move.
func (s *situation) settle() {
	if len(s.foes) == 0 {
		return
	}
	shield := 100 + s.game.DefenceBonus(s.army.At, s.nation)
	for foe := range s.threats.on(s.army.At) {
		foe.tempted = max(foe.tempted, ratio.Scale(ratio.Scale(foe.blow, 100, shield), s.army.worth, s.army.Soldiers)-foe.answer)
	}
}
