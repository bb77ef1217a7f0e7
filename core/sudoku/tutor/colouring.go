package tutor

import (
	"slices"

	"gridwork/core/sudoku"
)

// cluster is candidates that strong links join. All those of one colour are true, and all those of the other false.
type cluster struct {
	graph    *implications
	colours  [2]candidateSet
	ruledOut [2]candidateSet // by each colour, if it is the true one
	links    []Link          // by which the colours spread, with the first taken as false
}

// clusters colours the candidates along some kinds of link. It leaves out clusters with too few.
func (p *position) clusters(kinds linkKinds, fewestLinks int) (all []*cluster) {
	g := p.implicationsOf(kinds)
	coloured := make([]bool, len(g.nodes))
	for i := range g.nodes {
		if first := claim(2 * i); !coloured[i] && len(g.follows[first]) > 0 {
			claims, links := g.spread(first)
			c := &cluster{graph: g, links: links}
			for _, at := range claims {
				coloured[at/2] = true
				c.paint(at)
			}
			if len(links) >= fewestLinks {
				all = append(all, c)
			}
		}
	}
	return all
}

// spread follows the strong links from a claim. Their ends are opposites, so they lead both ways.
func (g *implications) spread(first claim) (claims []claim, links []Link) {
	claims = []claim{first}
	for i := 0; i < len(claims); i++ {
		from := claims[i]
		for _, to := range g.follows[from.denial()] {
			if from.affirms() {
				to = to.opposite()
			}
			if !slices.Contains(claims, to) {
				claims, links = append(claims, to), append(links, linkOf(g.node(from), g.node(to), to.affirms()))
			}
		}
	}
	return claims, links
}

// linksFrom spreads from a candidate that is taken as false.
func (c *cluster) linksFrom(start Candidate) []Link {
	_, links := c.graph.spread(c.graph.denials[start.Pos][start.Digit])
	return links
}

func (c *cluster) paint(at claim) {
	g, colour := c.graph, at%2
	n := g.node(at)
	c.colours[colour].add(n.digit, n.cells)
	for _, denial := range g.follows[at.denial().opposite()] {
		c.ruledOut[colour].add(g.node(denial).digit, g.node(denial).cells)
	}
}

func (c *cluster) step(removed candidateSet) *Step {
	first, second := c.colours[0].list(), c.colours[1].list()
	return &Step{
		Remove: removed.list(), Digits: digitsOf(first) | digitsOf(second), Cells: list(c.colours[0].cells().Or(c.colours[1].cells())),
		Colours: [][]Candidate{first, second}, Links: slices.Clone(c.links),
	}
}

func simpleColouring(p *position, yield yielder) {
	for _, c := range p.clusters(strongInHouse, 2) {
		if !p.judge(c, yield) {
			return
		}
	}
}

// medusa colours across digits, through the cells with two candidates.
func medusa(p *position, yield yielder) {
	for _, c := range p.clusters(plainLinks, 2) {
		oneDigit := !slices.ContainsFunc(c.links, func(l Link) bool { return l.From.Digit != l.To.Digit })
		if !oneDigit && !p.judge(c, yield) {
			return
		}
	}
}

// judge removes a colour that can't be true, or else what both colours rule out.
func (p *position) judge(c *cluster, yield yielder) (more bool) {
	for colour := range c.colours {
		if clash := p.clashOf(c, colour); clash != nil {
			step := c.step(c.colours[colour])
			step.Clash = clash
			if !yield(step) {
				return false
			}
		}
	}
	trapped := c.ruledOut[0].and(c.ruledOut[1])
	for i := range trapped {
		trapped[i] = trapped[i].Minus(c.colours[0][i]).Minus(c.colours[1][i])
	}
	return trapped.isEmpty() || yield(c.step(trapped))
}

// clashOf returns two candidates of a colour that exclude each other, or all those of a cell that it would empty.
func (p *position) clashOf(c *cluster, colour int) []Candidate {
	if own := c.colours[colour].and(c.ruledOut[colour]); !own.isEmpty() {
		all := own.list()
		for _, other := range all[1:] {
			if p.exclusive(all[0], other) {
				return []Candidate{all[0], other}
			}
		}
	}
	for cell := range c.ruledOut[colour].cells().Minus(c.colours[0].cells()).Minus(c.colours[1].cells()).All() {
		all := p.among(sudoku.CellsOf(cell), sudoku.AllDigits)
		if len(all) > 1 && !slices.ContainsFunc(all, func(x Candidate) bool { return !c.ruledOut[colour].has(x) }) {
			return all
		}
	}
	return nil
}

func (p *position) exclusive(a, b Candidate) bool {
	return a.Pos == b.Pos || a.Digit == b.Digit && p.peers[a.Pos].Has(b.Pos)
}

// multiColouring finds two clusters of a digit, with a colour of one that sees a colour of the
// other. Those two aren't both true, so one of their opposites is.
func multiColouring(p *position, yield yielder) {
	clusters := p.clusters(strongInHouse, 1)
	for i, a := range clusters {
		for j, b := range clusters {
			if i == j || a.links[0].From.Digit != b.links[0].From.Digit {
				continue
			}
			for way := range 4 {
				if step := p.bridge(a, way/2, b, way%2, i < j); step != nil && !yield(step) {
					return
				}
			}
		}
	}
}

// bridge tries colour x of one cluster with colour y of another. What is the same both ways round is tried only once.
func (p *position) bridge(a *cluster, x int, b *cluster, y int, once bool) *Step {
	seen, seenOpposite := a.ruledOut[x].and(b.colours[y]), a.ruledOut[x].and(b.colours[1-y])
	removed := a.ruledOut[1-x].and(b.ruledOut[1-y])
	switch {
	case seen.isEmpty():
		return nil
	case !seenOpposite.isEmpty() && y == 0:
		removed = a.colours[x] // it sees both, and so is false
	case removed.isEmpty() || !once:
		return nil
	}
	near, opposite, far := a.colours[x].list(), a.colours[1-x].list(), seen.list()[0]
	bridge := Link{From: near[slices.IndexFunc(near, func(c Candidate) bool { return p.exclusive(c, far) })], To: far}
	step := &Step{
		Remove: removed.list(), Digits: sudoku.DigitsOf(far.Digit),
		Cells:   list(a.colours[0].cells().Or(a.colours[1].cells()).Or(b.colours[0].cells()).Or(b.colours[1].cells())),
		Colours: [][]Candidate{opposite, near, b.colours[y].list(), b.colours[1-y].list()},
		Links:   slices.Concat(a.linksFrom(opposite[0]), []Link{bridge}, b.linksFrom(far)),
	}
	if removed != a.colours[x] {
		step.Clash = []Candidate{bridge.From, far}
	}
	return step
}
