package maprender

import (
	"image"
	"image/draw"
	"slices"

	"gridwork/core/scenario"
)

// pageSize is that of the pieces in which the drawn map is kept. They are wide because rows are
// what gets copied.
var pageSize = image.Pt(1024, 64)

// From this zoom up, copying rows of tiles is as quick as copying pages.
const leastDirectZoom = 32

// Renderer draws maps. Where cells are small it keeps what it drew in pages, and draws a page again
// only if something on it has changed. The zero Renderer is ready, for one goroutine.
type Renderer struct {
	ground  ground
	pieces  pieces
	sprites sprites
	pages   map[image.Point]*page
	spare   []*page
}

type page struct {
	picture image.RGBA // in the map's pixels
	grid    scenario.Grid
	stamps  []stamp
}

// Draw fills dst with a view of a scene. The view's top left is dst's point (0, 0).
func (r *Renderer) Draw(dst *image.RGBA, scene Scene, view View) {
	r.sprites.use(scene.Properties)
	if changed := r.ground.use(scene, view.Zoom, &r.sprites); changed {
		r.keepPages(image.Rectangle{})
	}
	r.pieces.use(scene, view.Zoom)

	origin := view.origin()
	whole := mapBounds(scene.Scenario.Map, view.Zoom)
	shown := whole.Intersect(dst.Rect.Add(origin))
	fillAround(dst, shown.Sub(origin), scene.Backdrop)

	pages := squaresOf(shown, pageSize)
	if view.Zoom >= leastDirectZoom && !r.ground.flat() {
		r.drawDirectly(&image.RGBA{Pix: dst.Pix, Stride: dst.Stride, Rect: dst.Rect.Add(origin)}, shown, scene.Scenario.Map)
	} else {
		r.keepPages(pages)
		for index := range pointsIn(pages) {
			picture := r.page(index, whole, scene.Scenario.Map)
			part := picture.Rect.Intersect(shown)
			draw.Draw(dst, part.Sub(origin), picture, part.Min, draw.Src)
		}
	}
	r.drawPointers(dst, scene, view)
}

// drawDirectly draws an area of a picture whose bounds are in the map's pixels.
func (r *Renderer) drawDirectly(dst *image.RGBA, area image.Rectangle, grid scenario.Grid) {
	if area.Empty() {
		return
	}
	r.ground.draw(dst.SubImage(area).(*image.RGBA), grid)
	for index := range pointsIn(squaresOf(area, pageSize)) {
		part := dst.SubImage(pageArea(index).Intersect(area)).(*image.RGBA)
		for _, s := range r.pieces.onPage[index] {
			r.sprites.stamp(part, s)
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

func (r *Renderer) page(index image.Point, whole image.Rectangle, grid scenario.Grid) *image.RGBA {
	area := pageArea(index).Intersect(whole)
	stamps := r.pieces.onPage[index]
	p := r.pages[index]
	fresh := p != nil && p.picture.Rect == area && (sameSlice(p.stamps, stamps) || slices.Equal(p.stamps, stamps)) &&
		sameCells(p.grid, grid, area, r.ground.zoom)
	if p == nil {
		p = r.newPage()
		r.pages[index] = p
	}
	p.picture.Rect, p.grid, p.stamps = area, grid, stamps
	if !fresh {
		r.ground.draw(&p.picture, grid)
		for _, s := range stamps {
			r.sprites.stamp(&p.picture, s)
		}
	}
	return &p.picture
}

func (r *Renderer) newPage() *page {
	if last := len(r.spare) - 1; last >= 0 {
		p := r.spare[last]
		r.spare = r.spare[:last]
		return p
	}
	return &page{picture: *image.NewRGBA(image.Rectangle{Max: pageSize})}
}

// sameCells reports whether two maps share all the chunks that an area shows.
func sameCells(a, b scenario.Grid, area image.Rectangle, zoom float64) bool {
	if a == b {
		return true
	}
	first, last := cellsIn(area, zoom)
	cells := image.Rect(first.X, first.Y, last.X+1, last.Y+1)
	for chunk := range pointsIn(squaresOf(cells, image.Pt(scenario.ChunkSide, scenario.ChunkSide))) {
		if p := scenario.Point(chunk.Mul(scenario.ChunkSide)); a.ChunkAt(p) != b.ChunkAt(p) {
			return false
		}
	}
	return true
}

// drawPointers adds what follows the mouse, and so is not worth keeping in pages.
func (r *Renderer) drawPointers(dst *image.RGBA, scene Scene, view View) {
	put := func(s sprite, cell scenario.Point) {
		r.sprites.stamp(dst, stamp{sprite: s, area: centered(s.size, view.Bounds(cell))})
	}
	side := func(share, least float64) image.Point {
		return square(round(max(view.Zoom*share, least*scene.scale())))
	}
	for _, step := range scene.Overlay.Path {
		put(sprite{kind: stepSprite, size: side(0.3, 3)}, step.At)
	}
	var last image.Rectangle // from the goal backwards, so that its label is never the one left out
	for i, step := range slices.Backward(scene.Overlay.Path) {
		if step.Label == "" {
			continue
		}
		text := label(step.Label, pathLabel, scene, view.Zoom)
		area := centered(text.size, view.Bounds(step.At))
		if i == len(scene.Overlay.Path)-1 {
			area = placesBeside(view.Bounds(step.At).Inset(-3), text.size)[1] // above, clear of the pointer
		}
		if !area.Overlaps(last) {
			r.sprites.stamp(dst, stamp{sprite: text, area: area})
			last = area
		}
	}
	if cursor := scene.Cursor; cursor != nil && scene.Scenario.Map.Contains(*cursor) {
		put(sprite{kind: tileSprite, tile: scenario.TileCursor, size: side(1, 10)}, *cursor)
	}
}
