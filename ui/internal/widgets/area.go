package widgets

import "fyne.io/fyne/v2"

// Area is a part of a container, which a layout shares out by cutting pieces off it.
type Area struct{ X, Y, Width, Height float32 }

// AreaOf returns the whole of a container.
func AreaOf(size fyne.Size) Area { return Area{0, 0, size.Width, size.Height} }

// CutTop splits a strip off the top, and leaves a gap under it.
func (a *Area) CutTop(height, gap float32) Area {
	top := Area{a.X, a.Y, a.Width, height}
	a.Y, a.Height = a.Y+height+gap, a.Height-height-gap
	return top
}

// CutBottom splits a strip off the bottom, and leaves a gap over it.
func (a *Area) CutBottom(height, gap float32) Area {
	bottom := Area{a.X, a.Y + a.Height - height, a.Width, height}
	a.Height -= height + gap
	return bottom
}

// CutLeft splits a strip off the left, and leaves a gap after it.
func (a *Area) CutLeft(width, gap float32) Area {
	left := Area{a.X, a.Y, width, a.Height}
	a.X, a.Width = a.X+width+gap, a.Width-width-gap
	return left
}

// CutRight splits a strip off the right, and leaves a gap before it.
func (a *Area) CutRight(width, gap float32) Area {
	right := Area{a.X + a.Width - width, a.Y, width, a.Height}
	a.Width -= width + gap
	return right
}

// Inset returns the area within a margin. A negative one makes it larger.
func (a Area) Inset(horizontal, vertical float32) Area {
	return Area{a.X + horizontal, a.Y + vertical, a.Width - 2*horizontal, a.Height - 2*vertical}
}

// Centred returns an area of at most some size in the middle of this one.
func (a Area) Centred(width, height float32) Area {
	return a.Inset(max(a.Width-width, 0)/2, max(a.Height-height, 0)/2)
}

// Put gives the area to an object. It keeps to whole units, so that pictures stay sharp.
func (a Area) Put(object fyne.CanvasObject) {
	Place(object, float32(int(a.X)), float32(int(a.Y)), float32(int(max(a.Width, 0))), float32(int(max(a.Height, 0))))
}

// Share lays objects side by side, equally wide.
func (a Area) Share(gap float32, objects ...fyne.CanvasObject) {
	width := (a.Width+gap)/float32(len(objects)) - gap
	for _, object := range objects {
		a.CutLeft(width, gap).Put(object)
	}
}
