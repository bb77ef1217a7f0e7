package tmx

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"gridwork/fileio/internal/companion"
	"gridwork/fileio/internal/picture"
	"gridwork/fileio/source"
)

// pictures holds one tile set's picture at a time, since tiles come in their sets' order.
type pictures struct {
	*decoder
	from    pictureSource
	picture image.Image
	pixels  int64 // of all that have been read
}

type pictureSource struct{ file, name, clearColor string }

// maxPixelsRead bounds the time that a map of many large pictures can take.
const maxPixelsRead = 8 * picture.MaxPixels

// of returns where a tile is, or nil.
func (p *pictures) of(t tile) (image.Image, image.Rectangle) {
	if t.set == nil {
		return nil, image.Rectangle{}
	}
	whole := func(e *element, name string) int { return int(min(max(measure(e, name), 0), picture.MaxPixels)) }
	var part image.Rectangle
	if own := t.set.tiles[t.number]; own != nil && own.first("image") != nil {
		if !p.load(t.set, own.first("image")) {
			return nil, part
		}
		if part = image.Rect(0, 0, whole(own, "width"), whole(own, "height")).Add(image.Pt(whole(own, "x"), whole(own, "y"))); part.Empty() {
			part = p.picture.Bounds()
		}
	} else if p.load(t.set, t.set.first("image")) {
		set := t.set.element
		size, margin, spacing := image.Pt(whole(set, "tilewidth"), whole(set, "tileheight")), whole(set, "margin"), whole(set, "spacing")
		columns := max((p.picture.Bounds().Dx()-margin+spacing)/max(size.X+spacing, 1), 1)
		corner := image.Pt(margin+int(t.number)%columns*(size.X+spacing), margin+int(t.number)/columns*(size.Y+spacing))
		part = image.Rectangle{Max: size}.Add(corner)
	} else {
		return nil, part
	}
	if part.Empty() || !part.In(p.picture.Bounds()) {
		p.notice(t.set.inMap, "some tiles are outside their set's picture; they are plain colours")
		return nil, part
	}
	return p.picture, part
}

func (p *pictures) load(set *tileSet, e *element) bool {
	if e == nil {
		return false
	}
	from := pictureSource{set.file, e.get("source"), strings.TrimPrefix(e.get("trans"), "#")}
	if from == p.from {
		return p.picture != nil
	}
	if p.from, p.picture = from, nil; p.pixels > maxPixelsRead {
		p.notice(e, "the pictures are past the limit of %d million pixels in all; the rest are plain colours", maxPixelsRead/1_000_000)
		return false
	}
	file, err := companion.Read(p.dir, from.file, from.name, companion.Relative)
	if err == nil {
		p.picture, err = picture.Decode(file.Data)
	}
	if err != nil {
		p.notice(e, "can't read the picture %s: %s; its tiles are plain colours", source.Quote(e.get("source")), companion.Cause(err))
		return false
	}
	p.pixels += int64(p.picture.Bounds().Dx() * p.picture.Bounds().Dy())
	if rgb, err := strconv.ParseUint(from.clearColor, 16, 24); err == nil {
		p.picture = keyed{p.picture, color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}}
	}
	return true
}

// keyed is a picture in which one colour stands for nothing.
type keyed struct {
	image.Image
	key color.NRGBA
}

func (k keyed) ColorModel() color.Model { return color.RGBA64Model }

func (k keyed) At(x, y int) color.Color { return k.RGBA64At(x, y) }

// RGBA64At is what the scalers of x/image read.
func (k keyed) RGBA64At(x, y int) color.RGBA64 {
	if c := k.Image.At(x, y); color.NRGBAModel.Convert(c) != k.key {
		return color.RGBA64Model.Convert(c).(color.RGBA64)
	}
	return color.RGBA64{}
}
