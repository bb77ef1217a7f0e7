package tutor

import (
	"slices"

	"gridwork/core/sudoku"
)

// eachChain visits the shortest chain from each false node to each true one, if it has three links or more.
func (p *position) eachChain(kinds linkKinds, found *shortlist, visit func(from *consequences, start, end claim)) {
	from := p.implicationsOf(kinds).newConsequences()
	for start := claim(0); int(start) < len(from.follows); start += 2 {
		from.trace(start, found.longest)
		for _, end := range from.claims {
			if end.affirms() && from.length[end] >= 4 && int(from.length[end]) <= found.longest {
				visit(from, start, end)
			}
		}
	}
}

// chains finds a chain from a false node to a true one. One of the two is then true, so whatever
// both would rule out is false. Finish completes the step, or rejects it.
func (p *position) chains(kinds linkKinds, found *shortlist, finish func(*Step) bool) {
	p.eachChain(kinds, found, func(from *consequences, start, end claim) {
		oneDigit := from.node(start).digit == from.node(end).digit
		if end == start.opposite() || kinds&weakInCell == 0 && !oneDigit || !from.bearOnEachOther(start, end) {
			return
		}
		length, removed := int(from.length[end]), from.ruledOutByBoth(start, end)
		found.offerRemoval(length, removed, func() *Step {
			if found.every && from.doublesBack(end) {
				return nil
			}
			step := &Step{Score: lengthScore(length), Remove: removed.list(), Links: from.linksTo(end)}
			if last := len(step.Remove) - 1; !oneDigit && step.Remove[last].Pos == step.Links[0].From.Pos && step.Remove[0].Pos != step.Remove[last].Pos {
				slices.Reverse(step.Remove) // the start's cell comes first
			}
			if kinds&weakInCell == 0 {
				step.Digits = digitsOf(step.Remove)
			}
			if !finish(step) {
				return nil
			}
			return step
		})
	})
}

func asItIs(*Step) bool { return true }

func xChain(p *position, found *shortlist)           { p.chains(strongInHouse, found, asItIs) }
func xyChain(p *position, found *shortlist)          { p.chains(strongInCell, found, asItIs) }
func alternatingChain(p *position, found *shortlist) { p.chains(plainLinks, found, asItIs) }

func groupedChain(kinds linkKinds) search {
	return func(p *position, found *shortlist) { p.chains(kinds, found, kinds.outline) }
}

// outline lists a chain's sets, and reports whether it needs the hardest of these kinds of link.
// If not, it belongs to a lower rung.
func (k linkKinds) outline(step *Step) bool {
	grouped := false
	for _, link := range step.Links {
		grouped = grouped || !link.FromGroup.Or(link.ToGroup).IsEmpty()
		if link.Set != (Set{}) {
			step.Sets = append(step.Sets, link.Set)
		}
	}
	if k&setLinks != 0 {
		return len(step.Sets) > 0
	}
	return grouped || k&groupLinks == 0
}

// selfProving finds a candidate that is true even if it is assumed false, so its cell holds nothing else.
func selfProving(kinds linkKinds) search {
	return func(p *position, found *shortlist) {
		from := p.implicationsOf(kinds).newConsequences()
		for _, c := range p.among(p.open, sudoku.AllDigits) {
			start := from.denials[c.Pos][c.Digit]
			from.trace(start, found.longest)
			end := start.opposite()
			length := int(from.length[end])
			if length == 0 {
				continue
			}
			found.offerRemoval(length, setOf(p.among(sudoku.CellsOf(c.Pos), sudoku.AllDigits&^sudoku.DigitsOf(c.Digit))...), func() *Step {
				step := &Step{Score: lengthScore(length), Links: from.linksTo(end)}
				if from.doublesBack(from.cause[end]) || !kinds.outline(step) {
					return nil
				}
				return step
			})
		}
	}
}

// loop finds a chain whose true end rules out its false start. Its claims then hold or fail
// together, so each weak link has a true end too.
func loop(kinds linkKinds) search {
	return func(p *position, found *shortlist) {
		p.eachChain(kinds, found, func(from *consequences, start, end claim) {
			if !from.excludes(end, start) || from.doublesBack(end) {
				return
			}
			length := int(from.length[end])
			found.offerRemoval(length, from.ruledOutByLoop(start, end), func() *Step {
				step := &Step{Score: lengthScore(length), Links: append(from.linksTo(end), linkOf(from.node(end), from.node(start), false))}
				if !kinds.outline(step) {
					return nil
				}
				return step
			})
		})
	}
}

// excludes reports whether two nodes can't both be true.
func (g *implications) excludes(a, b claim) bool {
	x, y := &g.nodes[a/2], &g.nodes[b/2]
	if x.digit == y.digit {
		return y.cells.Within(g.victims[a/2])
	}
	return x.cells == y.cells && x.cells.Len() == 1
}

func (c *consequences) ruledOutByLoop(start, end claim) (removed candidateSet) {
	for next := start; ; next, end = c.cause[end], c.cause[c.cause[end]] {
		for i, cells := range c.ruledOutByBoth(end, next) {
			removed[i] = removed[i].Or(cells)
		}
		// A set on the way lacks one of the link's two digits, and so holds all its others.
		set := c.sets[[2]claim{c.cause[end], end}]
		for d := range (c.digitsIn(set) &^ sudoku.DigitsOf(c.node(end).digit, c.node(c.cause[end]).digit)).All() {
			removed.add(d, c.seeing(c.places[d], set.And(c.places[d])))
		}
		if c.cause[end] == start {
			return removed
		}
	}
}

// remotePair finds an even number of cells with the same two candidates, each seeing the next.
// They alternate, so a cell that sees an odd and an even one sees both digits.
func remotePair(p *position, found *shortlist) {
	pairs := p.withCount(2)
	var extend func(path []sudoku.Pos, unused sudoku.Cells)
	extend = func(path []sudoku.Pos, unused sudoku.Cells) {
		if len(path) >= 4 && len(path)%2 == 0 {
			p.offerRemotePair(path, found)
		}
		const longest = 10 // the paths multiply, and longer ones add nothing in practice
		for next := range unused.And(p.peers[path[len(path)-1]]).All() {
			if len(path) < min(longest, found.longest) {
				extend(append(path, next), unused.Without(next))
			}
		}
	}
	for start := range pairs.All() {
		x := p.candidates[start].First()
		extend([]sudoku.Pos{start}, pairs.And(p.places[x]).And(p.places[p.otherDigit(start, x)]).Without(start))
	}
}

func (p *position) offerRemotePair(path []sudoku.Pos, found *shortlist) {
	pair, ends := p.candidates[path[0]], sudoku.CellsOf(path[0], path[len(path)-1])
	var sides [2]sudoku.Cells
	for i, cell := range path {
		sides[i%2] = sides[i%2].With(cell)
	}
	victims := p.seeingAny(sides[0]).And(p.seeingAny(sides[1])).Minus(sides[0]).Minus(sides[1])
	if p.digitsIn(p.seeing(victims, ends))&pair == 0 {
		return // a shorter path does as much
	}
	found.offerRemoval(len(path), setOf(p.among(victims, pair)...), func() *Step {
		var chain []Candidate
		d := pair.First()
		for _, cell := range path {
			chain = append(chain, Candidate{cell, d}, Candidate{cell, p.otherDigit(cell, d)})
			d = p.otherDigit(cell, d)
		}
		return &Step{Digits: pair, Cells: slices.Clone(path), Links: alternate(chain...)}
	})
}
