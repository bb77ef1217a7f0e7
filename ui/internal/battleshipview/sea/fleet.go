package sea

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridwork/core/model"
	"gridwork/ui/internal/battleshipview/paint"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/look"
	"gridwork/ui/internal/navy"
)

// Fleet is a row of small ships, in which those that are sunk are faded and struck out.
// It names them if it has the room, and shrinks them to fit any size.
type Fleet struct {
	widget.BaseWidget
	vessels []model.Vessel
	entries []fleetEntry
	layer   *fyne.Container
}

type fleetEntry struct {
	hull   *Sprite[hullLook]
	strike *canvas.Line
	name   *kit.Text
}

// NewFleet returns an empty fleet.
func NewFleet() *Fleet {
	f := &Fleet{layer: container.NewWithoutLayout()}
	f.ExtendBaseWidget(f)
	return f
}

// Set changes the ships.
func (f *Fleet) Set(vessels []model.Vessel) {
	f.vessels, f.layer.Objects = slices.Clone(vessels), nil
	slices.SortStableFunc(f.vessels, func(a, b model.Vessel) int { return b.Type.Height - a.Type.Height })
	for i, vessel := range f.vessels {
		if i == len(f.entries) {
			f.entries = append(f.entries, fleetEntry{newHull(), &canvas.Line{StrokeWidth: 2}, kit.NewCaption("")})
		}
		e := f.entries[i]
		e.hull.Set(hullLook{vessel.Type, paint.Ashore})
		e.name.Text, e.name.Align = navy.ShipName(vessel.Type), fyne.TextAlignCenter
		if e.hull.Translucency, e.strike.Hidden = 0, !vessel.Sunk; vessel.Sunk {
			e.hull.Translucency = 0.68
		}
		f.layer.Objects = append(f.layer.Objects, e.hull.Raster, e.strike, e.name)
	}
	f.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (f *Fleet) CreateRenderer() fyne.WidgetRenderer {
	return kit.NewRenderer([]fyne.CanvasObject{f.layer}, func() fyne.Size { return fyne.Size{} }, func(size fyne.Size) {
		const largest, smallestNamed, smallest = 24, 11, 2
		f.layer.Resize(size)
		for pitch := float32(largest); pitch >= smallestNamed; pitch-- {
			if f.arrange(size, pitch, true, false) {
				f.arrange(size, pitch, true, true)
				return
			}
		}
		pitch := float32(largest)
		for pitch > smallest && !f.arrange(size, pitch, false, false) {
			pitch--
		}
		f.arrange(size, pitch, false, true)
	}, f)
}

// arrange reports whether the ships fit in rows at so many units a cell, and places them if asked to.
func (f *Fleet) arrange(size fyne.Size, pitch float32, named, place bool) bool {
	var x, y, deck, caption float32 // deck is the height of the row's broadest ship, which is its first
	for i, vessel := range f.vessels {
		e, width, height := f.entries[i], pitch*float32(vessel.Type.Width), pitch*float32(vessel.Type.Height)
		slot := width
		if named {
			slot, caption = max(width, e.name.MinSize().Width), e.name.MinSize().Height
		}
		if x > 0 && x+slot > size.Width {
			x, y, deck = 0, y+deck+caption+2, 0
		}
		if deck = max(deck, height); !place && (y+deck+caption > size.Height || slot > size.Width) {
			return false
		}
		if place {
			left, top := float32(int(x+(slot-width)/2)), float32(int(y+(deck-height)/2))
			kit.Place(e.hull.Raster, left, top, width, height)
			kit.Place(e.name, x, y+deck, slot, caption)
			e.name.Hidden, e.strike.StrokeColor = !named, look.Danger.Color()
			e.strike.Position1, e.strike.Position2 = fyne.NewPos(left, top+height*0.8), fyne.NewPos(left+width, top+height*0.2)
		}
		x += slot + max(3, pitch/2)
	}
	return true
}
