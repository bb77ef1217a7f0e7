package computer

import (
	"cmp"
	"slices"

	"gridwork/core/campaign/internal/ratio"
	"gridwork/core/scenario"
)

// objective is a castle to take or to hold.
type objective struct {
	at      scenario.Point
	value   int64
	enemy   int64 // the might that will be met there
	need    int64 // the might that it is worth going with
	invader *army // the nearest, of a castle to hold
	vital   bool  // whoever can must go, enough or not
	bids    []bid
	merit   int64 // as last worked out
}

// bid is a division that could go.
type bid struct {
	army  *army
	might int64
	eta   duration
}

func (o *objective) consider(a *army, might int64, eta, limit duration) {
	if eta < limit {
		o.bids = append(o.bids, bid{a, might, eta})
	}
}

// party returns the fewest of the nearest free divisions that are enough, and notes the merit of sending them.
func (o *objective) party() []bid {
	o.bids = slices.DeleteFunc(o.bids, func(b bid) bool { return b.army.mission.purpose != idle })
	o.merit = 0
	var might int64
	for i, b := range o.bids {
		if might += b.might; might >= o.need || o.vital && i == len(o.bids)-1 {
			const siege, fineness = 3 * turn, 1 << 24
			o.merit = ratio.Scale(o.value, fineness, int64(b.eta+siege)*ratio.Root(2*typicalWorth+o.need))
			return o.bids[:i+1]
		}
	}
	return nil
}

// auction gives parties to objectives, the most rewarding first, while there are divisions enough.
func auction(objectives []*objective, send func(*objective, []bid)) {
	for _, o := range objectives {
		slices.SortStableFunc(o.bids, func(a, b bid) int { return cmp.Compare(a.eta, b.eta) })
		o.party()
	}
	byMerit := func(a, b *objective) int { return cmp.Compare(a.merit, b.merit) }
	slices.SortStableFunc(objectives, byMerit)
	for len(objectives) > 0 {
		o, rest := objectives[len(objectives)-1], objectives[:len(objectives)-1]
		objectives = rest
		switch party := o.party(); {
		case party == nil:
		case len(rest) > 0 && o.merit < rest[len(rest)-1].merit: // its nearest divisions have gone elsewhere
			i, _ := slices.BinarySearchFunc(rest, o, byMerit)
			objectives = slices.Insert(rest, i, o)
		default:
			send(o, party)
		}
	}
}
