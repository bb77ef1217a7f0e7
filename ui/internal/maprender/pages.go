package maprender

import (
	"image"
	"image/draw"
	"slices"

	"gridwork/core/scenario"
)

// pageSize is that of the pieces in which the drawn map is kept. They are wide because rows are
// what gets copied.
var pageSize = image.Pt(pageWidth, pageHeight)

const pageWidth, pageHeight = 1024, 64 // powers of two

// newPagesAFrame spreads the keeping of a new view over some frames. Writing all of it twice would
// overflow the processor's cache, and be wasted if the zoom is still changing.
const newPagesAFrame = 4

// pageStride leaves spare bytes after each row. A brush works in whole strips, and may run into them.
const pageStride = 4 * (pageWidth + stripWidth)

type page struct {
	picture   image.RGBA // in the map's pixels; empty until it is drawn
	grid      scenario.Grid
	stamps    []stamp
	placement int // of the pieces, from which the stamps are
}

// drawFromPages draws an area of a picture whose bounds are in the map's pixels.
func (r *Renderer) drawFromPages(dst *image.RGBA, area image.Rectangle, grid scenario.Grid) {
	wanted, whole := squaresOf(area, pageSize), mapBounds(grid, r.ground.zoom)
	r.keepPages(wanted)
	r.ground.encode(grid)
	allowed := newPagesAFrame
	if r.ground.slow() {
		allowed = wanted.Dx() * wanted.Dy()
	}
	for index := range pointsIn(wanted) {
		if r.pages[index] == nil && allowed > 0 {
			r.pages[index] = r.newPage()
			allowed--
		}
	}
	r.share(area, wanted.Dx()*wanted.Dy(), func(b *brush, job int) {
		index := wanted.Min.Add(image.Pt(job/wanted.Dy(), job%wanted.Dy())) // downwards, as those have the same columns
		p, drawn, part := r.pages[index], pageArea(index).Intersect(whole), pageArea(index).Intersect(area)
		if p == nil {
			p, drawn = &b.scratch, part
			p.picture.Rect = image.Rectangle{}
		}
		r.refresh(p, b, drawn, grid)
		draw.Draw(dst, part, &p.picture, part.Min, draw.Src)
	})
}

func pageArea(index image.Point) image.Rectangle {
	return image.Rectangle{Max: pageSize}.Add(image.Pt(index.X*pageSize.X, index.Y*pageSize.Y))
}

// keepPages lets go of all pages but these, and saves their memory for others.
func (r *Renderer) keepPages(wanted image.Rectangle) {
	if r.pages == nil {
		r.pages = map[image.Point]*page{}
	}
	for index, p := range r.pages {
		if !index.In(wanted) {
			delete(r.pages, index)
			r.spare = append(r.spare, p)
		}
	}
}

func (r *Renderer) newPage() *page {
	if last := len(r.spare) - 1; last >= 0 {
		p := r.spare[last]
		r.spare, p.picture.Rect = r.spare[:last], image.Rectangle{}
		return p
	}
	return new(page)
}

// refresh draws a page again, unless it already shows this area as it is now.
func (r *Renderer) refresh(p *page, b *brush, area image.Rectangle, grid scenario.Grid) {
	if p.picture.Pix == nil {
		p.picture = image.RGBA{Pix: make([]byte, pageStride*pageHeight), Stride: pageStride}
	}
	fresh := p.picture.Rect == area && sameCells(p.grid, grid, area, r.ground.zoom)
	if !fresh {
		p.stamps = r.pieces.appendStamps(p.stamps[:0], area)
	} else if p.placement != r.pieces.placement {
		stamps := r.pieces.appendStamps(nil, area)
		p.stamps, fresh = stamps, slices.Equal(p.stamps, stamps)
	}
	p.picture.Rect, p.grid, p.placement = area, grid, r.pieces.placement
	if !fresh {
		b.drawPage(&p.picture, grid)
		r.sprites.stamp(&p.picture, p.stamps...)
	}
}

// sameCells reports whether two maps share all the chunks that an area shows.
func sameCells(a, b scenario.Grid, area image.Rectangle, zoom float64) bool {
	if a == b {
		return true
	}
	first, last := cellsIn(area, zoom)
	cells := image.Rect(first.X, first.Y, last.X+1, last.Y+1)
	for chunk := range pointsIn(squaresOf(cells, square(scenario.ChunkSide))) {
		if p := scenario.Point(chunk.Mul(scenario.ChunkSide)); a.ChunkAt(p) != b.ChunkAt(p) {
			return false
		}
	}
	return true
}
