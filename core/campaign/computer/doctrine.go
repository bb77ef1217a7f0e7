package computer

import "gridwork/core/campaign"

// doctrine is what a level of the computer knows and dares. The numbers are percentages, unless they are points of worth.
type doctrine struct {
	odds       int64 // the might that it wants for an attack, against the defenders'
	resolve    int64 // how much more a division counts once it has marched out, so that a party doesn't turn back lightly
	horizon    int64 // of a turn: the march from which defenders no longer count
	guard      int64 // the might that it wants for a defence, against the invaders'
	alarm      int64 // of a turn: the march from which invaders no longer count
	sally      int64 // the might with which defenders go out to meet the invaders
	caution    int64 // how much the enemy's next blows count, where the sides are equal
	dread      int64 // how much the loss of a whole division counts
	haste      int64 // of a division's might: what a turn's march is worth
	focus      int64 // of the prize for destroying a division: what helping to do so is worth
	malice     int64 // how much the enemy's losses count, against its own
	siege      int64 // points for taking a castle's walls
	hold       int64 // points for standing in a castle that it defends
	cover      int64 // of the danger: what is left of it where a division can hide
	whim       int64 // points by which it misjudges a cell
	thrift     int64 // of a typical division's price: what it saves up before a division stays home to recruit
	battered   int64 // of a typical division: one that is smaller goes home
	raw        int64 // of full training: a division below it drills before it recruits; 0 for one that never drills
	kingRisk   int64 // of his division: what the king may stand to lose in a turn without a worry
	leastRaise int64
	variety    int64
	plans      int  // how many plans it tries out against the enemy's likely answer
	governors  bool // it leaves able generals in its castles
	hides      bool
	waits      bool // the first to arrive wait for the rest
	encircles  bool // all move before any strikes, so that each has the others on the flanks
}

var doctrines = [...]doctrine{
	campaign.Novice: {
		odds: 70, resolve: 50, horizon: 400, guard: 40, alarm: 300, sally: 50, caution: 20, dread: 20, haste: 10, malice: 100, siege: 500, hold: 40, cover: 100,
		whim: 60, thrift: 60, battered: 25, kingRisk: 50, leastRaise: 25, variety: 3,
	},
	campaign.Veteran: {
		odds: 115, resolve: 40, horizon: 700, guard: 90, alarm: 450, sally: 120, caution: 80, dread: 70, haste: 8, focus: 50, malice: 110, siege: 500, hold: 40, cover: 66,
		whim: 8, thrift: 15, battered: 28, raw: 60, kingRisk: 35, leastRaise: 25, variety: 3, governors: true, hides: true, waits: true,
	},
	campaign.Strategist: {
		odds: 115, resolve: 30, horizon: 700, guard: 115, alarm: 550, sally: 120, caution: 110, dread: 55, haste: 6, focus: 100, malice: 130, siege: 450, hold: 40, cover: 30,
		whim: 4, thrift: 12, battered: 22, raw: 100, kingRisk: 25, leastRaise: 40, variety: 3, governors: true, hides: true, waits: true, encircles: true, plans: 6,
	},
}

func doctrineOf(level campaign.Player) doctrine {
	return doctrines[min(max(level, campaign.Novice), campaign.Strategist)]
}

// luck is a source of whims that depend only on the seed and on what is asked, not on the order of asking.
type luck uint64

// of returns the luck of one subject, by SplitMix64's finalizer.
func (l luck) of(subject int) luck {
	l += luck(subject+1) * 0x9e3779b97f4a7c15
	l = (l ^ l>>30) * 0xbf58476d1ce4e5b9
	l = (l ^ l>>27) * 0x94d049bb133111eb
	return l ^ l>>31
}

// upTo returns a number from 0 to most.
func (l luck) upTo(most int64) int64 { return int64(uint64(l) >> 32 * uint64(most+1) >> 32) }
