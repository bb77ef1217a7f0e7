package maprender

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"gridwork/core/scenario"
)

// pageSize is that of the pieces in which the drawn map is kept. They are wide because rows are
// what gets copied.
var pageSize = image.Pt(512, 128)

// Renderer draws maps. It keeps what it drew in pages, and draws a page again only if something on
// it has changed, so most frames are a plain copy. The zero Renderer is ready, for one goroutine.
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
	r.keepPages(pages)
	for index := range pointsIn(pages) {
		picture := r.page(index, whole, scene.Scenario.Map)
		part := picture.Rect.Intersect(shown)
		draw.Draw(dst, part.Sub(origin), picture, part.Min, draw.Src)
	}
	r.drawPointers(dst, scene, view)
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
	area := image.Rectangle{Max: pageSize}.Add(image.Pt(index.X*pageSize.X, index.Y*pageSize.Y)).Intersect(whole)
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
	for _, step := range scene.Overlay.Path {
		if step.Label != "" {
			put(label(step.Label, darkLabel, scene, view.Zoom), step.At)
		}
	}
	if cursor := scene.Cursor; cursor != nil && scene.Scenario.Map.Contains(*cursor) {
		put(sprite{kind: tileSprite, tile: scenario.TileCursor, size: side(1, 10)}, *cursor)
	}
}

func square(side int) image.Point { return image.Pt(side, side) }

func fillAround(dst *image.RGBA, hole image.Rectangle, c color.RGBA) {
	all := dst.Rect
	if hole.Empty() {
		fill(dst, all, c)
		return
	}
	fill(dst, image.Rect(all.Min.X, all.Min.Y, all.Max.X, hole.Min.Y), c)
	fill(dst, image.Rect(all.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), c)
	fill(dst, image.Rect(hole.Max.X, hole.Min.Y, all.Max.X, hole.Max.Y), c)
	fill(dst, image.Rect(all.Min.X, hole.Max.Y, all.Max.X, all.Max.Y), c)
}

func fill(dst *image.RGBA, area image.Rectangle, c color.Color) {
	draw.Draw(dst, area, image.NewUniform(c), image.Point{}, draw.Src)
}

func wash(dst *image.RGBA, area image.Rectangle, c color.Color) {
	draw.Draw(dst, area, image.NewUniform(c), image.Point{}, draw.Over)
}

func overlay(dst *image.RGBA, area image.Rectangle, picture *image.RGBA) {
	draw.Draw(dst, area, picture, image.Point{}, draw.Over)
}
