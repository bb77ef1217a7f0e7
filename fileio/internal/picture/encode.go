package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"slices"
)

// PNG returns a picture as a PNG file.
func PNG(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := png.Encode(&out, picture)
	return out.Bytes(), err
}

// IsGIF reports whether a file is a GIF picture.
func IsGIF(data []byte) bool { return bytes.HasPrefix(data, []byte("GIF8")) }

// GIF returns a picture as a GIF file, with a palette made for it. A GIF's pixels are solid or
// clear, so those in between become a fine pattern of both.
func GIF(picture image.Image) ([]byte, error) {
	counts := map[color.NRGBA]int{}
	eachSolidPixel(picture, func(_, _ int, c color.NRGBA) { counts[c]++ })

	palette, indexes := color.Palette{color.NRGBA{}}, map[color.NRGBA]uint8{}
	for _, group := range medianCut(counts, 255) {
		for _, c := range group {
			indexes[c.color] = uint8(len(palette))
		}
		palette = append(palette, group.mean())
	}
	paletted := image.NewPaletted(image.Rectangle{Max: picture.Bounds().Size()}, palette)
	eachSolidPixel(picture, func(x, y int, c color.NRGBA) { paletted.SetColorIndex(x, y, indexes[c]) })

	var out bytes.Buffer
	err := gif.Encode(&out, paletted, nil)
	return out.Bytes(), err
}

func eachSolidPixel(picture image.Image, visit func(x, y int, c color.NRGBA)) {
	thresholds := [2][2]uint8{{48, 160}, {208, 96}}
	bounds := picture.Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			c := color.NRGBAModel.Convert(picture.At(bounds.Min.X+x, bounds.Min.Y+y)).(color.NRGBA)
			if c.A > thresholds[y%2][x%2] {
				c.A = 255
				visit(x, y, c)
			}
		}
	}
}

type usedColor struct {
	color  color.NRGBA
	pixels int
}

func (u usedColor) channels() [3]int { return [3]int{int(u.color.R), int(u.color.G), int(u.color.B)} }

// colorGroup is the colours that share one place in a palette.
type colorGroup []usedColor

// medianCut splits the group with the widest spread, again and again.
func medianCut(counts map[color.NRGBA]int, most int) []colorGroup {
	var all colorGroup
	for c, pixels := range counts {
		all = append(all, usedColor{c, pixels})
	}
	if len(all) == 0 {
		return nil
	}
	groups, spreads := []colorGroup{all}, []int{all.sortByWidestChannel()}
	for len(groups) < most && slices.Max(spreads) > 0 {
		i := slices.Index(spreads, slices.Max(spreads))
		low, high := groups[i][:len(groups[i])/2], groups[i][len(groups[i])/2:]
		groups[i], spreads[i] = low, low.sortByWidestChannel()
		groups, spreads = append(groups, high), append(spreads, high.sortByWidestChannel())
	}
	return groups
}

func (g colorGroup) sortByWidestChannel() (spread int) {
	widest := 0
	for channel := range 3 {
		least, most := 255, 0
		for _, c := range g {
			least, most = min(least, c.channels()[channel]), max(most, c.channels()[channel])
		}
		if most-least > spread {
			widest, spread = channel, most-least
		}
	}
	slices.SortFunc(g, func(a, b usedColor) int {
		x, y := a.channels(), b.channels()
		return cmp.Or(x[widest]-y[widest], slices.Compare(x[:], y[:]))
	})
	return spread
}

func (g colorGroup) mean() color.NRGBA {
	var sums [3]int64
	var pixels int64
	for _, c := range g {
		for channel, value := range c.channels() {
			sums[channel] += int64(value) * int64(c.pixels)
		}
		pixels += int64(c.pixels)
	}
	return color.NRGBA{R: uint8(sums[0] / pixels), G: uint8(sums[1] / pixels), B: uint8(sums[2] / pixels), A: 255}
}
