package tutor

import (
	"slices"

	"gridwork/core/sudoku"
)

// claim says that a candidate is true, if it is odd, or false.
type claim uint16

const claimCount = claim(sudoku.CellCount) * 9 * 2

func isFalse(c Candidate) claim { return (claim(c.Pos)*9 + claim(c.Digit) - 1) * 2 }
func isTrue(c Candidate) claim  { return isFalse(c) + 1 }

func (c claim) affirms() bool { return c%2 == 1 }

func (c claim) candidate() Candidate {
	return Candidate{sudoku.Pos(c / 2 / 9), sudoku.Digit(c/2%9 + 1)}
}

// implications holds, for each claim, those that follow from it in one link.
type implications [claimCount][]claim

// implicationsFor uses the kinds of link that a kind of chain may have.
func (p *position) implicationsFor(t Technique) *implications {
	graph := new(implications)
	follow := make([]claim, 0, 4096) // one array, which the lists are cut from
	cut := func(from claim) {
		graph[from], follow = slices.Clip(follow), follow[len(follow):]
	}
	for _, c := range p.among(p.open, sudoku.AllDigits) {
		others := p.candidates[c.Pos] &^ sudoku.DigitsOf(c.Digit)
		for peer := range p.places[c.Digit].And(c.Pos.Peers()).All() {
			follow = append(follow, isFalse(Candidate{peer, c.Digit}))
		}
		for d := range others.All() {
			if t == AlternatingChain {
				follow = append(follow, isFalse(Candidate{c.Pos, d}))
			}
		}
		cut(isTrue(c))

		if t != XChain && others.Len() == 1 {
			follow = append(follow, isTrue(Candidate{c.Pos, others.First()}))
		}
		for _, h := range c.Pos.Houses() {
			if rest := p.placesIn(h, c.Digit).Without(c.Pos); t != XYChain && rest.Len() == 1 {
				follow = append(follow, isTrue(Candidate{rest.First(), c.Digit}))
			}
		}
		cut(isFalse(c))
	}
	return graph
}

// consequences is what follows from one assumption, each by its shortest chain.
type consequences struct {
	claims []claim           // nearest first
	length [claimCount]uint8 // in claims, with both ends; 0 for what doesn't follow
	cause  [claimCount]claim
}

// trace searches breadth first, for chains of up to so many claims.
func (c *consequences) trace(graph *implications, assumption claim, longest uint8) {
	for _, old := range c.claims {
		c.length[old] = 0
	}
	c.claims, c.length[assumption] = append(slices.Grow(c.claims[:0], 64), assumption), 1
	for i := 0; i < len(c.claims) && c.length[c.claims[i]] < longest; i++ {
		from := c.claims[i]
		for _, to := range graph[from] {
			if c.length[to] == 0 {
				c.claims, c.length[to], c.cause[to] = append(c.claims, to), c.length[from]+1, from
			}
		}
	}
}

// linksTo returns the chain from the assumption to a claim.
func (c *consequences) linksTo(end claim) (links []Link) {
	for ; c.length[end] > 1; end = c.cause[end] {
		links = append(links, Link{From: c.cause[end].candidate(), To: end.candidate(), Strong: end.affirms()})
	}
	slices.Reverse(links)
	return links
}

// lengthScore is what Sudoku Explainer's scale adds for a chain of so many claims.
func lengthScore(length int) (added Score) {
	for _, limit := range []int{4, 6, 8, 12, 16, 24, 32, 48, 64} {
		if length > limit {
			added++
		}
	}
	return added
}
