package table

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/widgets"
)

const cellPadding, pictureSide = 7, 18

func rowHeight() float32 {
	return float32(int(widgets.ForFinger(fyne.NewSquareSize(2 * theme.TextSize())).Height))
}

func numeric(f field.Field) bool { return f.Rank != nil && f.Control != field.Tile }

// measure finds the least width of each column. A number is never cut short, as a name may be.
func (g *grid) measure() {
	x := g.index
	g.widths, g.measuredAt = g.widths[:0], theme.TextSize()
	for _, f := range g.fields {
		var content float32
		if f.Rank == nil {
			content = g.namesWidth(f)
		} else {
			least, most := 0, 999
			for _, ref := range g.refs {
				n := f.Rank(x, ref)
				least, most = min(least, n), max(most, n)
			}
			digits := max(len(strconv.Itoa(least)), len(strconv.Itoa(most)))
			content = fyne.MeasureText(strings.Repeat("0", digits), theme.TextSize(), fyne.TextStyle{}).Width + 2
		}
		if !numeric(f) && f.Control != field.Members {
			content += pictureSide + cellPadding
		}
		heading := fyne.MeasureText(f.Label+" ↑", theme.CaptionTextSize(), fyne.TextStyle{Bold: true}).Width
		g.widths = append(g.widths, widgets.ForFinger(fyne.NewSquareSize(max(content, heading)+2*cellPadding)).Width)
	}
}

// namesWidth goes by the first rows, and is bounded so that one long name doesn't push the other columns away.
func (g *grid) namesWidth(f field.Field) float32 {
	const sample, leastLetters, mostLetters = 100, 3, 9
	var longest string
	for _, ref := range g.refs[:min(len(g.refs), sample)] {
		if text := f.Get(g.index, ref); len(text) > len(longest) {
			longest = text
		}
	}
	width := fyne.MeasureText(fmt.Sprintf("%.40s", longest), theme.TextSize(), fyne.TextStyle{}).Width + 4
	return min(max(width, leastLetters*theme.TextSize()), mostLetters*theme.TextSize())
}

// edges returns where each column starts, and where the last ends. Columns of names share what is left over.
func (g *grid) edges(room float32) []float32 {
	if g.measuredAt != theme.TextSize() {
		g.measure()
	}
	names := float32(0)
	for i, f := range g.fields {
		room -= g.widths[i]
		if f.Rank == nil {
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

// shownEdges are the edges as they are drawn: the names stay at the left, and the other columns scroll under them.
func (g *grid) shownEdges() []float32 {
	edges, left := g.edges(g.Size().Width), g.scroll.Offset.X
	if len(edges) > 1 {
		names := left + edges[1]
		for i := range edges {
			edges[i] = max(edges[i], names)
		}
		edges[0] = left
	}
	return edges
}

// bounds returns the place of the cells between two corners. The headings take the first row.
func (g *grid) bounds(first, last cell) (x, y, width, height float32) {
	edges := g.shownEdges()
	return edges[first.column], float32(first.row+1) * rowHeight(), edges[last.column+1] - edges[first.column], float32(last.row+1-first.row) * rowHeight()
}

func (g *grid) reveal() {
	if g.at.row < 0 || g.scroll.Size().Height <= rowHeight() {
		return
	}
	offset, view := g.scroll.Offset, g.scroll.Size()
	g.Resize(g.MinSize().Max(view)) // the scroller may not have heard of new rows yet
	_, y, _, height := g.bounds(g.at, g.at)
	offset.Y = min(y-height, max(offset.Y, y+height-view.Height))
	if edges, column := g.edges(g.Size().Width), g.at.column; column > 0 {
		offset.X = min(edges[column]-edges[1], max(offset.X, edges[column+1]-view.Width))
	}
	g.scroll.ScrollToOffset(offset)
}
