package battleship

import "slices"

// packer fits a fleet by filling the board from the top left: the first open cell is either a
// ship's corner or water. Ships that must lie apart are packed one cell larger, on a board one larger.
type packer struct {
	side, gap int
	ships     []Ship
	order     []int // largest first, so equal shapes are neighbours
	deadEnds  map[skyline]bool
	stepsLeft int
}

// skyline is a partly filled board: how far down each column is filled, and with which ships.
type skyline struct {
	depth  [MaxNewSize + 1]uint8
	placed uint32
}

// pack returns a legal layout of a setup that is within the limits, always the same one.
func pack(s Setup) ([]Ship, error) {
	const mostSteps = 200_000 // some tens of milliseconds
	gap := s.Rules.gap()
	p := packer{side: s.Size + gap, gap: gap, deadEnds: make(map[skyline]bool), stepsLeft: mostSteps}
	water := p.side * p.side
	for i, t := range s.Fleet {
		p.ships, p.order = append(p.ships, Ship{Type: t}), append(p.order, i)
		water -= (t.Width + gap) * (t.Height + gap)
	}
	slices.SortStableFunc(p.order, func(a, b int) int { return largestFirst(s.Fleet[a].Shape(), s.Fleet[b].Shape()) })
	switch {
	case p.fill(skyline{}, water):
		return p.ships, nil
	case p.stepsLeft < 0:
		return nil, ErrTooCrowded
	}
	return nil, ErrNoRoom
}

func (p *packer) fill(sky skyline, water int) bool {
	if sky.placed == 1<<len(p.ships)-1 {
		return true
	}
	if water < 0 || p.deadEnds[sky] {
		return false
	}
	if p.stepsLeft--; p.stepsLeft < 0 {
		return false
	}
	depths := sky.depth[:p.side]
	y := slices.Min(depths)
	x, room := slices.Index(depths, y), 1
	for x+room < p.side && depths[x+room] == y {
		room++
	}
	var tried Shape
	for _, i := range p.order {
		t := p.ships[i].Type
		if sky.placed>>i&1 == 1 || t.Shape() == tried {
			continue
		}
		if t.Shape().Beam+p.gap > p.side-int(y) {
			return false
		}
		tried = t.Shape()
		if p.try(sky, water, i, Ship{t, x, int(y)}, room) || p.try(sky, water, i, Ship{t.Turned(), x, int(y)}, room) {
			return true
		}
	}
	flooded := sky
	flooded.depth[x]++
	if p.fill(flooded, water-1) {
		return true
	}
	p.deadEnds[sky] = true
	return false
}

func (p *packer) try(sky skyline, water, index int, ship Ship, room int) bool {
	width, bottom := ship.Type.Width+p.gap, ship.Y+ship.Type.Height+p.gap
	if width > room || bottom > p.side {
		return false
	}
	for x := range width {
		sky.depth[ship.X+x] = uint8(bottom)
	}
	sky.placed |= 1 << index
	if !p.fill(sky, water) {
		return false
	}
	p.ships[index] = ship
	return true
}
