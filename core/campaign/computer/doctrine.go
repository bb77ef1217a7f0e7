package computer

import "gridwork/core/campaign"

// doctrine is what a level of the computer knows and dares. A number is a percentage, unless it says that it is points.
type doctrine struct {
	// Strategy.
	odds    int64    // of the defenders' might: what it wants for an attack
	resolve int64    // how much more a division counts once it has marched out, so that a party doesn't turn back lightly
	guard   int64    // of the invaders' might: what it wants for a defence
	sally   int64    // likewise, to go out and meet them
	alarm   duration // from how far invaders are noticed

	// Tactics.
	malice    int64 // how much the enemy's losses count, against its own
	focus     int64 // of the prize for destroying a division: what helping to do so is worth
	caution   int64 // how much the enemy's next blows count, where the sides are equal
	dread     int64 // how much the loss of a whole division counts
	haste     int64 // of a division's might: what a turn's march is worth
	siege     int64 // points for bringing a castle's walls down
	stealth   int64 // of a danger: what it expects to escape by hiding. At 0 it never hides
	whim      int64 // points by which it may misjudge a cell
	encircles bool  // all move before any strikes, so that each has the others on the flanks
	foresees  bool  // it tries several plans against the enemy's likely answer

	// The king.
	kingRisk   int64 // of his division: what he may stand to lose in a turn without a worry
	worn       int64 // of a typical division: with fewer he goes home
	outmatched int64 // of the friendly might about him: against more he goes home
	rally      int64 // of his own might: against more, others come to him
	zeal       int64 // how much more a blow is then worth, at one who could strike him
	leash      int64 // points for each turn that he is from home, with enemies about

	// The realm.
	thrift   int64 // of a typical division's price: what it saves up before a division stays to recruit
	battered int64 // of a typical division: a smaller one goes home
	raw      int64 // of full training: below it, drill comes before recruits. At 0 it never drills
	governs  bool  // it leaves able generals in its castles
}

var doctrines = [...]doctrine{
	campaign.Novice: {
		odds: 80, resolve: 50, guard: 30, sally: 50, alarm: 2 * turn,
		malice: 100, caution: 20, dread: 20, haste: 10, siege: 500, whim: 60,
		kingRisk: 15, worn: 80, outmatched: 70, rally: 60, zeal: 200, leash: 200,
		thrift: 60, battered: 25,
	},
	campaign.Veteran: {
		odds: 90, resolve: 50, guard: 70, sally: 120, alarm: 7 * turn / 2,
		malice: 110, focus: 50, caution: 70, dread: 70, haste: 8, siege: 500, stealth: 30, whim: 10,
		kingRisk: 20, worn: 60, outmatched: 105, rally: 90, zeal: 200, leash: 150,
		thrift: 15, battered: 28, raw: 60, governs: true,
	},
	campaign.Strategist: {
		odds: 100, resolve: 35, guard: 130, sally: 120, alarm: 5 * turn,
		malice: 120, focus: 100, caution: 105, dread: 50, haste: 6, siege: 400, stealth: 70, whim: 4, encircles: true, foresees: true,
		kingRisk: 20, worn: 70, outmatched: 90, rally: 110, zeal: 170, leash: 170,
		thrift: 9, battered: 25, raw: 100, governs: true,
	},
}

func doctrineOf(level campaign.Player) doctrine {
	return doctrines[min(max(level, campaign.Novice), campaign.Strategist)]
}

// patience is a percentage that starts a little over 100, by the nation's temper, and falls as the game wears on, so that it ends.
func (p *planner) patience() int64 {
	const least, temper, lostByTheLimit = 30, 30, 160
	worn := int64(p.game.Turn()) * lostByTheLimit / int64(p.game.TurnLimit())
	return max(100+p.luck.of(-2).upTo(temper)-worn, least)
}
