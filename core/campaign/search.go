package campaign

import (
	"slices"

	"gridwork/core/scenario"
)

// search finds where one division can get to in a turn, by the rules of package reach, which a test holds it to.
// It costs what it visits, whatever the size of the map.
type search struct {
	visits []visit
	queue  []int32  // a heap of positions in visits
	seen   []uint32 // by cell: the last round that came there
	round  uint32
}

type visit struct {
	at    scenario.Point
	spent int64
	from  int32 // a position in visits
}

// explore returns a finished search, which the caller puts back in the world's pool.
func (g *Game) explore(d *Division) *search {
	s, pooled := g.searches.Get().(*search)
	if !pooled {
		s = &search{seen: make([]uint32, len(g.cells))}
	}
	s.round++
	s.visits, s.queue, s.seen[g.index(d.At)] = append(s.visits[:0], visit{at: d.At}), append(s.queue[:0], 0), s.round
	mobility := int64(g.troops(d.TroopType).Move)
	for mobility > 0 && len(s.queue) > 0 {
		from := s.pop()
		for _, step := range steps {
			// A cell costs the same from every side, so the first way to it is the cheapest.
			next := s.visits[from].at.Add(step)
			if !g.contains(next) || s.seen[g.index(next)] == s.round {
				continue
			}
			s.seen[g.index(next)] = s.round
			if spent := s.visits[from].spent + int64(g.cell(next).cost); spent <= mobility && g.visibleEnemy(next, d.Nation) == nil {
				s.push(visit{next, spent, from})
			}
		}
	}
	return s
}

func (s *search) before(i, j int) bool {
	a, b := s.queue[i], s.queue[j]
	return s.visits[a].spent < s.visits[b].spent || s.visits[a].spent == s.visits[b].spent && a < b
}

func (s *search) push(v visit) {
	s.queue, s.visits = append(s.queue, int32(len(s.visits))), append(s.visits, v)
	for i := len(s.queue) - 1; i > 0 && s.before(i, (i-1)/2); i = (i - 1) / 2 {
		s.queue[i], s.queue[(i-1)/2] = s.queue[(i-1)/2], s.queue[i]
	}
}

func (s *search) pop() int32 {
	top, last := s.queue[0], len(s.queue)-1
	s.queue[0], s.queue = s.queue[last], s.queue[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && s.before(child+1, child) {
			child++
		}
		if s.before(i, child) {
			break
		}
		s.queue[i], s.queue[child] = s.queue[child], s.queue[i]
	}
	return top
}

func (s *search) pathTo(goal scenario.Point) []scenario.Point {
	i := slices.IndexFunc(s.visits, func(v visit) bool { return v.at == goal })
	if i < 0 {
		return nil
	}
	path := []scenario.Point{goal}
	for i > 0 {
		i = int(s.visits[i].from)
		path = append(path, s.visits[i].at)
	}
	slices.Reverse(path)
	return path
}
