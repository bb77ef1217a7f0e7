package computer

import (
	"cmp"
	"math"
	"slices"

	"gridwork/core/campaign"
	"gridwork/core/campaign/internal/ratio"
	"gridwork/core/scenario"
)

// assault is a blow that a division has moved up for.
type assault struct{ attacker, target *army }

// sizeUpTargets works out what all the divisions together could do to each enemy.
func (p *planner) sizeUpTargets() {
	for _, a := range p.own {
		if a.Acted || !p.goesOn() {
			continue
		}
		for _, foe := range p.foesNear(a) {
			if a.cells == nil {
				a.cells = p.reach(a)
			}
			if slices.ContainsFunc(a.cells, func(at scenario.Point) bool { return campaign.Distance(at, foe.At) <= a.attackRange() }) {
				foe.exposure += p.game.Forecast(a.Division, foe.Division).Dealt
			}
		}
	}
}

// manoeuvre moves each division to its best cell. Those that fight hand to hand go first, so that
// the archers find the enemy flanked and the king finds the line formed.
func (p *planner) manoeuvre() {
	rank := func(a *army) int {
		if a.king {
			return math.MaxInt32
		}
		return a.attackRange()
	}
	order := slices.Clone(p.own)
	slices.SortStableFunc(order, func(a, b *army) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(b.might, a.might)) })
	for _, a := range order {
		if a.Acted || !p.goesOn() {
			continue
		}
		s := p.situationOf(a)
		best := s.bestOption()
		if best.at != a.At {
			p.give(campaign.Order{Kind: campaign.Move, Division: a.ID, At: best.at})
			p.refresh(a)
		}
		s.settle()
		p.act(a, best.target, len(s.foes) > 0)
	}
}

// act gives a division that has moved the best thing to do where it stands.
func (p *planner) act(a, target *army, enemyNear bool) {
	castle, onCastle := p.game.CastleAt(a.At)
	switch {
	case target != nil:
		target.doomed += p.game.Forecast(a.Division, target.remains()).Dealt
		p.assaults = append(p.assaults, assault{a, target})
		if !p.encircles || !target.alive() {
			p.strike()
		}
	case onCastle && castle.Owner != p.nation: // only a division that does nothing wears the walls down
	case p.workAtHome(a):
	case p.hides && enemyNear && !a.Hidden && p.game.HasCover(a.At):
		p.give(campaign.Order{Kind: campaign.Hide, Division: a.ID})
	}
}

// strike deals the blows that have been decided on. Those that go unanswered come first, and weaken the answer to the rest.
func (p *planner) strike() {
	answered := func(a assault) int64 { return p.game.Forecast(a.attacker.Division, a.target.Division).Taken }
	slices.SortStableFunc(p.assaults, func(a, b assault) int { return cmp.Compare(answered(a), answered(b)) })
	for _, blow := range p.assaults {
		if blow.target.doomed = 0; !blow.target.alive() {
			blow.target = p.secondTarget(blow.attacker)
		}
		if blow.target != nil {
			p.give(campaign.Order{Kind: campaign.Attack, Division: blow.attacker.ID, At: blow.target.At})
			p.refresh(blow.attacker, blow.target)
		}
	}
	p.assaults = p.assaults[:0]
}

// secondTarget returns whom else a division had better strike, now that its target is gone.
func (p *planner) secondTarget(a *army) *army {
	s := p.situationOf(a)
	return s.bestAt(a.At).target
}

// remains returns a division as it will be after the blows that have been decided on.
func (a *army) remains() campaign.Division {
	d := a.Division
	d.Soldiers -= a.doomed
	return d
}

// situation is one division's view of the field, while it chooses its move.
type situation struct {
	*planner
	army    *army
	foes    []*army
	march   march
	pace    int64 // the points for a turn's march
	wary    int64 // the percentage by which the enemy's next blows count
	fortune luck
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
		s.march = p.atlas.march(a.TroopType, a.mission.goal)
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
	nearest := slices.MinFunc(s.foes, func(a, b *army) int {
		return cmp.Compare(campaign.Distance(a.At, s.army.At), campaign.Distance(b.At, s.army.At))
	})
	midway := scenario.Point{X: (nearest.At.X + s.army.At.X + int(s.fortune&1)) / 2, Y: (nearest.At.Y + s.army.At.Y + int(s.fortune>>1&1)) / 2}
	against := ratio.Scale(s.presence(s.planner.foes, nearest.At), 100, max(s.presence(s.own, midway), s.army.might))
	return percent(clamp(percent(against, against), least, most), percent(s.caution, s.patience()))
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
	progress := s.progress(at)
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
	if m.purpose == foraging || m.purpose == refitting {
		left *= 2
	}
	return -s.pace * int64(left) / int64(turn)
}

// occupation is what a cell is worth to a division that strikes no blow from it.
func (s *situation) occupation(at scenario.Point) int64 {
	castle, onCastle := s.game.CastleAt(at)
	switch {
	case !onCastle:
		return 0
	case castle.Owner == s.nation && len(s.foes) > 0 && s.army.mission.goal == at:
		return s.hold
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
	gain := ratio.Scale(dealt, percent(foe.worth, s.malice), foe.Soldiers)
	if castle, onCastle := s.game.CastleAt(foe.At); onCastle && (foe.At == s.army.mission.goal || castle.Owner == s.nation) {
		gain += gain / 2 // he is in the way, or on our walls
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
	if s.hides && target == nil && s.game.HasCover(at) {
		points = percent(points, s.cover)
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
