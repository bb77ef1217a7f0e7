package tmx

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/companion"
	"gridwork/fileio/source"
)

// object is an object with all that it has from its template.
type object struct {
	*element
	tile   tile   // that it shows, if it has a gid
	offset vector // of its layer
}

type template struct {
	object *element
	sets   []*tileSet
}

func (d *decoder) object(e *element, in layer) object {
	o, sets := object{element: e, offset: in.shift}, d.sets
	if t := d.template(e); t != nil {
		if e.get("gid") == "" {
			sets = t.sets
		}
		o.element = &element{
			name: e.name, offset: e.offset, attributes: slices.Concat(e.attributes, t.object.attributes),
			children: slices.Concat(e.children, t.object.children), properties: slices.Concat(t.object.properties, e.properties),
		}
	}
	if g, err := strconv.ParseUint(o.get("gid"), 10, 32); err == nil {
		o.tile = tileOf(sets, gid(g)&^flipBits)
	}
	return o
}

// template returns nil if an object names none, or one that can't be read.
func (d *decoder) template(e *element) *template {
	const mostTemplates = 1024
	name := e.get("template")
	if t, tried := d.templates[name]; tried || name == "" {
		return t
	}
	if len(d.templates) == mostTemplates {
		d.notice(e, "there are more templates than the limit of %d; the rest are not used", mostTemplates)
		return nil
	}
	d.templates[name] = nil
	root, file, err := d.readXML(e, d.name, name, "template")
	if err == nil && (root == nil || root.first("object") == nil) {
		err = errors.New("it is not a template in Tiled's XML")
	}
	if err != nil {
		d.notice(e, "can't read the template %s: %s; its objects have only their own values", source.Quote(name), companion.Cause(err))
		return nil
	}
	d.templates[name] = &template{root.first("object"), d.tileSets(root, file)}
	return d.templates[name]
}

// class is the object's own, or else its tile's.
func (o object) class() string {
	if set := o.tile.set; set != nil && set.tiles[o.tile.number] != nil {
		return cmp.Or(o.element.class(), set.tiles[o.tile.number].class())
	}
	return o.element.class()
}

// cellOf returns the cell under an object's middle. An object turns about its x and y.
func (d *decoder) cellOf(o object) scenario.Point {
	sin, cos := math.Sincos(measure(o.element, "rotation") * math.Pi / 180)
	m := o.middle()
	at := vectorOf(o.element, "x", "y").plus(o.offset).plus(vector{m.x*cos - m.y*sin, m.x*sin + m.y*cos})
	cell := func(pixel float64, size, origin int) int {
		const slack = 1e-9 // a quarter turn is not exact
		if math.IsNaN(pixel) {
			return 0
		}
		return int(min(max(math.Floor(pixel/float64(size)+slack)-float64(origin), math.MinInt32), math.MaxInt32))
	}
	width, height := d.tileSize()
	return scenario.Point{X: cell(at.x, width, d.origin.X), Y: cell(at.y, height, d.origin.Y)}
}

// middle is measured from the object's x and y, before it is turned.
func (o object) middle() vector {
	if shape := cmp.Or(o.first("polygon"), o.first("polyline")); shape != nil {
		return middleOf(shape.get("points"))
	}
	size := vectorOf(o.element, "width", "height")
	if o.get("gid") == "" {
		return vector{size.x / 2, size.y / 2}
	}
	alignment, shift := "", vector{}
	if set := o.tile.set; set != nil {
		own := o.tile.size()
		size = vector{cmp.Or(size.x, own.x), cmp.Or(size.y, own.y)}
		alignment, shift = set.get("objectalignment"), set.shift()
		shift = vector{shift.x * size.x / max(own.x, 1), shift.y * size.y / max(own.y, 1)}
	}
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	half := func(length float64, start, end string) float64 {
		switch {
		case strings.Contains(alignment, start):
			return length / 2
		case strings.Contains(alignment, end):
			return -length / 2
		}
		return 0
	}
	return shift.plus(vector{half(size.x, "left", "right"), half(size.y, "top", "bottom")})
}

// size is what the tile's set says, without a look at the picture.
func (t tile) size() vector {
	if own := t.set.tiles[t.number]; own != nil && own.first("image") != nil {
		return cmp.Or(vectorOf(own, "width", "height"), vectorOf(own.first("image"), "width", "height"))
	}
	return vectorOf(t.set.element, "tilewidth", "tileheight")
}

// middleOf returns the middle of the box round some points, which are written "x,y x,y".
func middleOf(points string) vector {
	var xs, ys []float64
	for point := range strings.FieldsSeq(points) {
		x, y, _ := strings.Cut(point, ",")
		xs, ys = append(xs, finite(x)), append(ys, finite(y))
	}
	if len(xs) == 0 {
		return vector{}
	}
	return vector{(slices.Min(xs) + slices.Max(xs)) / 2, (slices.Min(ys) + slices.Max(ys)) / 2}
}
