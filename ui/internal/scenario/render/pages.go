package render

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
// overflow the processor's cache.
const newPagesAFrame = 3

type page struct {
	picture   image.RGBA // in the map's pixels; empty until it is drawn
	grid      scenario.Grid
	stamps    []stamp
	placement int // of the pieces, from which the stamps are
}

// drawPages draws an area of a picture whose bounds are in the map's pixels.
func (r *Renderer) drawPages(dst *image.RGBA, area image.Rectangle, grid scenario.Grid, newGround bool) {
	wanted, whole := squaresOf(area, pageSize), mapBounds(grid, r.ground.zoom)
	r.keepPages(wanted)
	anew := area.Dx()*area.Dy() - len(r.pages)*pageWidth*pageHeight // copying kept pages is not worth a second core
	r.addPages(wanted, newGround)
	r.share(anew, wanted.Dx()*wanted.Dy(), func(b *brush, job int) {
		index := nthDownwards(wanted, job)
		part := pageArea(index).Intersect(area)
		if p := r.pages[index]; p != nil {
			r.refresh(p, b, pageArea(index).Intersect(whole), grid)
			draw.Draw(dst, part, &p.picture, part.Min, draw.Src)
			return
		}
		b.draw(dst, part, grid)
		r.drawPieces(b, dst, part)
	})
}

// nthDownwards goes through pages column by column, as those above each other show the same columns of cells.
func nthDownwards(pages image.Rectangle, n int) image.Point {
	return pages.Min.Add(image.Pt(n/pages.Dy(), n%pages.Dy()))
}

// addPages starts to keep as many of the wanted pages as is worth it.
func (r *Renderer) addPages(wanted image.Rectangle, newGround bool) {
	allowed := newPagesAFrame
	switch {
	case r.ground.slow():
		allowed = wanted.Dx() * wanted.Dy()
	case r.ground.zoom >= leastDirectZoom && !r.ground.detail.flat():
		return
	case newGround: // the zoom may still be changing
		return
	}
	for index := range pointsIn(wanted) {
		if allowed > 0 && r.pages[index] == nil {
			r.pages[index] = r.newPage()
			allowed--
		}
	}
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
	const stride = 4*pageWidth + 64 // rows a power of two apart would evict each other from the processor's cache
	return &page{picture: image.RGBA{Pix: make([]byte, stride*pageHeight), Stride: stride}}
}

// refresh draws a page again, unless it already shows this area as it is now.
func (r *Renderer) refresh(p *page, b *brush, area image.Rectangle, grid scenario.Grid) {
	fresh := p.picture.Rect == area && b.sameCells(p.grid, grid, area)
	if !fresh {
		p.stamps = r.pieces.appendStamps(p.stamps[:0], area)
	} else if p.placement != r.pieces.placement {
		stamps := r.pieces.appendStamps(nil, area)
		p.stamps, fresh = stamps, slices.Equal(p.stamps, stamps)
	}
	p.picture.Rect, p.grid, p.placement = area, grid, r.pieces.placement
	if !fresh {
		b.draw(&p.picture, area, grid)
		r.sprites.stamp(&p.picture, p.stamps...)
	}
}

// sameCells reports whether two maps agree on all the cells that decide how an area looks.
func (b *brush) sameCells(was, now scenario.Grid, area image.Rectangle) bool {
	if was == now {
		return true
	}
	first, last := cellsIn(area, b.zoom)
	cells := image.Rect(first.X, first.Y, last.X+1, last.Y+1).Inset(-blendReach).Intersect(image.Rect(0, 0, now.Width(), now.Height()))
	for chunk := range pointsIn(squaresOf(cells, square(scenario.ChunkSide))) {
		corner := chunk.Mul(scenario.ChunkSide)
		if was.ChunkAt(scenario.Point(corner)) == now.ChunkAt(scenario.Point(corner)) {
			continue
		}
		// Seen from near, one chunk lies under most of the pages.
		part := cells.Intersect(image.Rectangle{Max: square(scenario.ChunkSide)}.Add(corner))
		for at := range pointsIn(part) {
			if was.At(scenario.Point(at)) != now.At(scenario.Point(at)) {
				return false
			}
		}
	}
	return true
}
