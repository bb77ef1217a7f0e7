package table

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/scenarioview/field"
)

const cellPadding, pictureSide = 7, 18

func rowHeight() float32 {
	return float32(int(kit.ForFinger(fyne.NewSquareSize(2 * theme.TextSize())).Height))
}

func numeric(f field.Field) bool { return f.Rank != nil && f.Control != field.Tile }

// measure finds the least width of each column. A number is never cut short, as a name may be.
func (g *grid) measure() {
	x := g.index
	g.widths, g.measuredAt = g.widths[:0], theme.TextSize()
	for _, f := range g.fields {
		content := 6 * theme.TextSize()
		if f.Rank != nil {
			least, most := 0, 999
			for _, ref := range g.refs {
				n := f.Rank(x, ref)
				least, most = min(least, n), max(most, n)
			}
			digits := max(len(strconv.Itoa(least)), len(strconv.Itoa(most)))
			content = fyne.MeasureText(strings.Repeat("0", digits), theme.TextSize(), fyne.TextStyle{}).Width + 2
		}
		if f.Control == field.Tile || f.Control == field.Color {
			content += pictureSide + cellPadding
		}
		heading := fyne.MeasureText(f.Label+" ↑", theme.CaptionTextSize(), fyne.TextStyle{Bold: true}).Width
		g.widths = append(g.widths, max(content, heading)+2*cellPadding)
	}
}

// edges returns where each column starts, and where the last ends. Columns of names share what is left over.
func (g *grid) edges(room float32) []float32 {
	if g.measuredAt != theme.TextSize() {
		g.measure()
	}
	names := float32(0)
	for i, f := range g.fields {
		if room -= g.widths[i]; f.Rank == nil {
			names++
		}
	}
	edges := make([]float32, len(g.widths)+1)
	for i, width := range g.widths {
		if g.fields[i].Rank == nil && room > 0 {
			width += min(room/names, width)
		}
		edges[i+1] = edges[i] + float32(int(width))
	}
	return edges
}

// bounds returns the place of the cells between two corners. The headings take the first row.
func (g *grid) bounds(first, last cell) (x, y, width, height float32) {
	edges := g.edges(g.Size().Width)
	return edges[first.column], float32(first.row+1) * rowHeight(), edges[last.column+1] - edges[first.column], float32(last.row+1-first.row) * rowHeight()
}

func (g *grid) reveal() {
	if g.at.row < 0 || g.scroll.Size().Height <= rowHeight() {
		return
	}
	x, y, width, height := g.bounds(g.at, g.at)
	offset, view := g.scroll.Offset, g.scroll.Size()
	g.Resize(g.MinSize().Max(view)) // the scroller may not have heard of new rows yet
	g.scroll.ScrollToOffset(fyne.NewPos(min(x, max(offset.X, x+width-view.Width)), min(y-height, max(offset.Y, y+height-view.Height))))
}
