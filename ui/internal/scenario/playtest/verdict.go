package playtest

import (
	"cmp"
	"slices"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
)

// Verdict says in a few sentences what the figures show. It claims nothing that their intervals leave open.
func (r *Report) Verdict() []string {
	const clearly, tooMany = 1.2, 10 // times a fair share, and percent
	fair := 100 / float64(len(r.Sides))
	best := slices.MaxFunc(r.Sides, func(a, b campaign.NationID) int { return cmp.Compare(r.Wins(a).Count, r.Wins(b).Count) })
	var sentences []string
	switch low, high := r.Wins(best).Interval(); {
	case low > clearly*fair && r.hasNoRival(best):
		sentences = append(sentences, tr.F("%s is the clear favourite.", r.Name(best)))
	case low > fair && r.hasNoRival(best):
		sentences = append(sentences, tr.F("%s has the edge.", r.Name(best)))
	case low > fair:
		sentences = append(sentences, tr.T("It is close at the top."))
	case high-fair < 15:
		sentences = append(sentences, tr.T("The nations are evenly matched."))
	default:
		sentences = append(sentences, tr.T("No nation is clearly ahead. More games would tell more."))
	}
	hopeless := slices.DeleteFunc(slices.Clone(r.Sides), func(nation campaign.NationID) bool {
		_, high := r.Wins(nation).Interval()
		return high > fair/3
	})
	switch {
	case len(hopeless) == 1:
		sentences = append(sentences, tr.F("%s has little chance.", r.Name(hopeless[0])))
	case len(hopeless) > 1:
		sentences = append(sentences, tr.F("%d of the nations have little chance.", len(hopeless)))
	}
	if low, _ := r.FirstMoverWins().Interval(); low > clearly*fair {
		sentences = append(sentences, tr.T("Moving first is a large advantage."))
	}
	if low, _ := r.AtLimit().Interval(); low > tooMany {
		sentences = append(sentences, tr.T("Many games run to the turn limit."))
	}
	return sentences
}

// hasNoRival reports whether a nation beats each of the others more often than chance would have it.
func (r *Report) hasNoRival(best campaign.NationID) bool {
	wins := r.Wins(best).Count
	return !slices.ContainsFunc(r.Sides, func(rival campaign.NationID) bool {
		low, _ := Share{wins, wins + r.Wins(rival).Count}.Interval()
		return rival != best && low <= 50
	})
}

// Caveat is what a reader of any report should know.
func Caveat() string {
	return tr.T("The figures measure the computer as much as the map. People may play it differently.")
}

// Name returns a nation's name, or a word for NoNation.
func (r *Report) Name(nation campaign.NationID) string {
	if nation == campaign.NoNation {
		return tr.T("Nobody")
	}
	return r.Opening.Scenario().Nations[nation].Name
}

// Place names a cell by the castle that is nearest to it.
func (r *Report) Place(at scenario.Point) string {
	castles := r.Opening.Scenario().Castles
	if len(castles) == 0 {
		return tr.F("%d, %d", at.X, at.Y)
	}
	nearest := slices.MinFunc(castles, func(a, b scenario.Castle) int {
		return cmp.Compare(campaign.Distance(a.At, at), campaign.Distance(b.At, at))
	})
	return tr.F("Near %s (%d, %d)", nearest.Name, at.X, at.Y)
}
