package opponent

import (
	"math"
	"slices"

	"gridwork/core/battleship/internal/odds"
)

// hunt is the search for ships that have no hit yet.
type hunt struct {
	*odds.Field
	spots   odds.Set  // those with no hit
	chance  []float64 // of each spot, given that its ship has no hit
	urgency []float64 // of each ship
	value   []float64 // of a shot at each cell
	afloat  int
}

func newHunt(f *odds.Field, unhit []float64) *hunt {
	h := &hunt{
		Field: f, spots: f.NewSet(), chance: make([]float64, len(f.Spots)),
		urgency: make([]float64, len(f.Ships)), value: make([]float64, len(f.Shot)),
	}
	for s, ship := range f.Ships {
		if ship.Sunk {
			continue
		}
		h.afloat++
		h.urgency[s] = math.Pow(2/float64(ship.Shape.Area()), alpha)
		if unhit != nil {
			h.urgency[s] *= unhit[s]
		}
		for i := ship.First; i < ship.End; i++ {
			if f.Spots[i].Hits == 0 {
				h.spots.Add(i)
				h.chance[i] = 1
			}
		}
		normalize(h.chance[ship.First:ship.End])
	}
	if crowd > 0 && unhit == nil {
		h.makeRoom()
	}
	for i, chance := range h.chance {
		if chance > 0 {
			f.Spread(h.value, f.Spots[i], chance*h.urgency[f.Spots[i].Ship])
		}
	}
	return h
}

func (h *hunt) makeRoom() {
	all := make([]float64, len(h.Shot))
	for i, chance := range h.chance {
		if chance > 0 {
			h.Spread(all, h.Spots[i], chance)
		}
	}
	for _, ship := range h.Ships {
		for i := ship.First; i < ship.End; i++ {
			s, sum := h.Spots[i], 0.0
			for y := int(s.Top); y <= int(s.Bottom); y++ {
				for x := int(s.Left); x <= int(s.Right); x++ {
					sum += all[y*h.Size+x]
				}
			}
			h.chance[i] /= 1 + crowd*sum
		}
		normalize(h.chance[ship.First:ship.End])
	}
}

func normalize(weights []float64) {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	if total > 0 {
		for i := range weights {
			weights[i] /= total
		}
	}
}

func (h *hunt) lattices() []lattice {
	var all []lattice
	period := shortestAfloat(h.Field)
	for offset := range period {
		if all = append(all, lattice{period: period, offset: offset}); period > 2 {
			all = append(all, lattice{period: period, offset: offset, falling: true})
		}
	}
	return all
}

func (h *hunt) fewestLeft() (fewest lattice) {
	least := math.MaxInt
	for _, l := range h.lattices() {
		left := 0
		for y := range h.Size {
			for x := range h.Size {
				if h.value[y*h.Size+x] > 0 && l.has(cellAt(x, y)) {
					left++
				}
			}
		}
		if left < least {
			fewest, least = l, left
		}
	}
	return fewest
}

func (h *hunt) favour(l lattice) []float64 {
	favour := make([]float64, len(h.value))
	for y := range h.Size {
		for x := range h.Size {
			if favour[y*h.Size+x] = 1; l.has(cellAt(x, y)) {
				favour[y*h.Size+x] = bonus
			}
		}
	}
	return favour
}

func (h *hunt) favouring(l lattice) []float64 {
	scores := h.favour(l)
	for i, value := range h.value {
		scores[i] *= value
	}
	return scores
}

func (h *hunt) scores() []float64 {
	if h.afloat > planShips {
		return h.favouring(h.fewestLeft())
	}
	var chosen lattice
	least := math.Inf(1)
	for _, l := range h.lattices() {
		if length := h.rehearse(-1, h.favour(l)); length < least {
			chosen, least = l, length
		}
	}
	scores, favour := h.favouring(chosen), h.favour(chosen)
	rest, top, first := slices.Clone(scores), slices.Max(scores), -1
	for n := range planFirsts {
		i := slices.Index(rest, slices.Max(rest))
		if rest[i] <= 0 {
			break
		}
		if rest[i] = 0; n == 0 {
			first = i
		} else if length := h.rehearse(i, favour); length < least-1e-9 {
			first, least = i, length
		}
	}
	if first >= 0 {
		scores[first] = 2 * top
	}
	return scores
}

// rehearse returns the mean number of shots until every ship is found.
func (h *hunt) rehearse(next int, favour []float64) (length float64) {
	spots, value, found := slices.Clone(h.spots), slices.Clone(h.value), make([]float64, len(h.Ships))
	for {
		if next < 0 {
			top := 1e-9
			for i, v := range value {
				if v*favour[i] > top {
					next, top = i, v*favour[i]
				}
			}
			if next < 0 {
				return length
			}
		}
		for i := range h.Through(spots, h.Cell(next)) {
			spot := h.Spots[i]
			spots.Remove(i)
			found[spot.Ship] += h.chance[i]
			h.Spread(value, spot, -h.chance[i]*h.urgency[spot.Ship])
		}
		allFound := 1.0
		for s, ship := range h.Ships {
			if !ship.Sunk {
				allFound = float64(allFound * found[s])
			}
		}
		length, next = length+1-allFound, -1
	}
}
