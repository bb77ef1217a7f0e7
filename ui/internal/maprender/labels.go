package maprender

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const (
	longestLabel = 24  // characters
	labelPadding = 0.4 // at each end, in ems
)

// placeLabels gives each piece in turn the first free place beside it, or no label.
func (p *pieces) placeLabels(placed []piece) {
	whole := mapBounds(p.scene.Scenario.Map, p.zoom)
	taken := occupancy{}
	gap := round(22 * p.scene.scale()) // far out, the map matters more than having every name
	if !p.asMarkers() {
		gap = 0
		for _, piece := range placed {
			taken.add(piece.area.Inset(piece.area.Dx() / 6))
		}
	}
	for _, piece := range placed {
		if piece.name == "" || piece.label == lightLabel && p.zoom < leastDivisionNameZoom*p.scene.scale() {
			continue
		}
		look := label(piece.name, piece.label, p.scene, p.zoom)
		for _, area := range placesBeside(piece.area, look.size) {
			area = area.Add(image.Pt(max(-area.Min.X, 0)+min(whole.Max.X-area.Max.X, 0), 0))
			if area.In(whole) && !taken.overlaps(area.Inset(-gap)) {
				taken.add(area)
				p.add(look, area)
				break
			}
		}
	}
}

func placesBeside(piece image.Rectangle, size image.Point) [4]image.Rectangle {
	middle := centered(size, piece)
	return [...]image.Rectangle{
		middle.Add(image.Pt(0, piece.Max.Y-middle.Min.Y)), middle.Add(image.Pt(0, piece.Min.Y-middle.Max.Y)),
		middle.Add(image.Pt(piece.Max.X-middle.Min.X, 0)), middle.Add(image.Pt(piece.Min.X-middle.Max.X, 0)),
	}
}

// occupancy holds rectangles by the squares that they touch.
type occupancy map[image.Point][]image.Rectangle

var occupancySquare = square(96)

func (o occupancy) add(area image.Rectangle) {
	for index := range pointsIn(squaresOf(area, occupancySquare)) {
		o[index] = append(o[index], area)
	}
}

func (o occupancy) overlaps(area image.Rectangle) bool {
	for index := range pointsIn(squaresOf(area, occupancySquare)) {
		for _, other := range o[index] {
			if other.Overlaps(area) {
				return true
			}
		}
	}
	return false
}

// label sizes a label by the kinds of its characters, so only those that get seen need a font.
func label(text string, kind spriteKind, scene Scene, zoom float64) sprite {
	if utf8.RuneCountInString(text) > longestLabel {
		text = fmt.Sprintf("%.*s…", longestLabel-1, text)
	}
	ems := 2 * labelPadding
	for _, r := range text {
		switch width.LookupRune(r).Kind() {
		case width.EastAsianWide, width.EastAsianFullwidth:
			ems++
		default:
			ems += 0.64
		}
	}
	// Labels grow more slowly than the map, and never shrink below what can be read.
	const pixelsInAPoint, usualZoom, smallest = 1.2, 40, 9
	growth := math.Sqrt(max(zoom/usualZoom/scene.scale(), 1))
	em := math.Round(max(float64(scene.Properties.FontSize)*pixelsInAPoint*growth, smallest) * scene.scale())
	return sprite{
		kind: kind, text: text, font: scene.Properties.Font, fontSize: int(em),
		size: image.Pt(int(math.Ceil(ems*em)), round(1.4*em)),
	}
}

func paintLabel(s sprite) *image.RGBA {
	plate := map[spriteKind]color.RGBA{darkLabel: ink, lightLabel: paper, pathLabel: amber}[s.kind]
	picture := image.NewRGBA(image.Rectangle{Max: s.size})
	padding := round(labelPadding * float64(s.fontSize))
	text := typeset(s.text, s.font, s.fontSize, contrasting(plate), s.size.Sub(image.Pt(2*padding, 0)))
	area := centered(text.Rect.Size(), picture.Rect)
	paintPlate(picture, image.Rect(area.Min.X-padding, 0, area.Max.X+padding, s.size.Y), plate)
	overlay(picture, area, text)
	return picture
}
