package campaign

import (
	"slices"

	"gridwork/core/scenario"
)

// Reach returns the cells on which a division could end a whole move, its own first. It ignores
// what the division has done this turn, and the enemies that are hidden from it.
func (g Game) Reach(d Division) []scenario.Point {
	s := g.explore(&d, nowhere)
	defer g.searches.Put(s)
	cells := make([]scenario.Point, 0, len(s.visits))
	for _, v := range s.visits {
		if g.canStop(&d, v.at) {
			cells = append(cells, v.at)
		}
	}
	return cells
}

// Path returns the way that a division would take to a cell of its reach, from its own. It is nil for any other cell.
func (g Game) Path(d Division, to scenario.Point) []scenario.Point {
	if !g.canStop(&d, to) {
		return nil
	}
	s := g.explore(&d, to)
	defer g.searches.Put(s)
	return s.pathTo(to)
}

func (g *Game) canStop(d *Division, at scenario.Point) bool {
	other := g.occupant(at)
	return other == nil || other.ID == d.ID || other.Hidden && other.Nation != d.Nation
}

func (g *Game) visibleEnemy(at scenario.Point, of NationID) *Division {
	if d := g.occupant(at); d != nil && d.Nation != of && !d.Hidden {
		return d
	}
	return nil
}

func (g *Game) enemyBeside(at scenario.Point, of NationID) bool {
	return slices.ContainsFunc(steps[:], func(step scenario.Point) bool { return g.visibleEnemy(at.Add(step), of) != nil })
}

// lurkers returns the hidden enemies beside a cell.
func (g *Game) lurkers(at scenario.Point, of NationID) (found []Division) {
	for _, step := range steps {
		if d := g.occupant(at.Add(step)); d != nil && d.Nation != of && d.Hidden {
			found = append(found, *d)
		}
	}
	return found
}

func (c *change) move(d Division, to scenario.Point) error {
	if d.Moved {
		return HasMoved
	}
	path := c.Path(d, to)
	if len(path) < 2 {
		return OutOfReach
	}
	var lurkers []Division
	for i := 1; i < len(path) && lurkers == nil; i++ {
		if found := c.lurkers(path[i], d.Nation); found != nil {
			lurkers, path = found, path[:i+1]
		}
	}
	c.occupy(d.At, 0)
	for c.occupant(path[len(path)-1]) != nil { // it was ambushed while it passed a friend
		path = path[:len(path)-1]
	}
	d.At, d.Moved, d.Acted, d.Hidden = path[len(path)-1], true, lurkers != nil, false
	c.occupy(d.At, d.ID)
	c.update(d)
	moved := d.event(Moved)
	moved.Path = path
	c.report(moved)
	for _, lurker := range lurkers {
		c.ambush(lurker.ID, d.ID)
	}
	return nil
}
