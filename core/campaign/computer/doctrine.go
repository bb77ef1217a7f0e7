package computer

import "gridwork/core/campaign"

// doctrine is what a level of the computer knows and dares. The numbers are percentages, unless they are points of worth.
type doctrine struct {
	odds      int64 // the might that it wants for an attack, against the defenders'
	guard     int64 // likewise for a defence, against the attackers'
	caution   int64 // how much the enemy's next blows count, where the sides are equal
	haste     int64 // of a division's might: what a turn's march is worth
	focus     int64 // of the prize for destroying a division: what helping to do so is worth
	whim      int64 // points by which it misjudges a cell
	thrift    int64 // of a typical division's price: what it saves up before a division stays home to recruit
	governors bool  // it leaves able generals in its castles
	drills    bool
	hides     bool
	waits     bool // the first to arrive wait for the rest
	encircles bool // all move before any strikes, so that each has the others on the flanks
}

var doctrines = [...]doctrine{
	campaign.Novice:     {odds: 70, guard: 40, caution: 20, haste: 10, whim: 60, thrift: 60},
	campaign.Veteran:    {odds: 130, guard: 70, caution: 80, haste: 8, focus: 60, whim: 8, thrift: 15, governors: true, drills: true, hides: true, waits: true},
	campaign.Strategist: {odds: 130, guard: 70, caution: 80, haste: 8, focus: 60, whim: 4, thrift: 15, governors: true, drills: true, hides: true, waits: true, encircles: true},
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
