package analysis

import (
	"image/color"
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/playtest"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/widgets"
)

// setReport gives the overlay a play-test to show, or takes it away.
func (o *overlay) setReport(report *playtest.Report) {
	o.report, o.checks = report, nil
	switch {
	case o.kind != battlesOverlay && o.kind != holdersOverlay:
	case report == nil:
		o.choose(noOverlay)
	default:
		o.shade()
	}
}

// toggles returns the checks that lay the play-test over the map. They follow the overlay's kind from then on.
func (o *overlay) toggles() (battles, holders fyne.CanvasObject) {
	o.checks = map[overlayKind]*widgets.Check{}
	for _, kind := range []overlayKind{battlesOverlay, holdersOverlay} {
		o.checks[kind] = widgets.NewCheck(tr.T("Show on the map"), o.kind == kind, func(checked bool) {
			if checked != (o.kind == kind) {
				o.toggle(kind)
			}
		})
	}
	return o.checks[battlesOverlay], o.checks[holdersOverlay]
}

func shadeCells(shades map[scenario.Point]render.Shade) func(scenario.Point, scenario.TerrainID) render.Shade {
	return func(at scenario.Point, _ scenario.TerrainID) render.Shade { return shades[at] }
}

// battlesShading ranks the cells by the soldiers who fell there. Each band has a quarter of the losses, but for the stray last tenth.
func battlesShading(r *playtest.Report) shading {
	entries := []legendEntry{
		{render.Shade{Tint: color.NRGBA{R: 150, G: 10, B: 40, A: 220}, Mark: render.HatchMark}, tr.T("Fiercest")},
		{tint(0xe8482c), tr.T("Heavy")}, {tint(0xfda044), tr.T("Some")}, {tint(0xfee9a0), tr.T("Skirmishes")},
	}
	losses := slices.Sorted(maps.Values(r.Battles))
	var all, passed int64
	for _, fallen := range losses {
		all += fallen
	}
	bands := map[int64]render.Shade{}
	for _, fallen := range slices.Backward(losses) {
		if _, banded := bands[fallen]; !banded && passed <= all-all/10 {
			bands[fallen] = entries[passed/(all/int64(len(entries))+1)].shade
		}
		passed += fallen
	}
	shades := map[scenario.Point]render.Shade{}
	for at, fallen := range r.Battles {
		shades[at] = bands[fallen]
	}
	return shading{title: tr.T("Where the battles were"), entries: entries, shade: shadeCells(shades)}
}

// holdersShading rings each castle in the colour of whoever held it longest, with that one's percentage of the turns above it.
func holdersShading(r *playtest.Report) shading {
	const mostEntries, firmly = 8, 67 // the second is a percentage
	s, shades := r.Opening.Scenario(), map[scenario.Point]render.Shade{}
	p := shading{title: tr.T("Longest holder, and percent of turns"), shade: shadeCells(shades)}
	colours := map[campaign.NationID]render.Shade{campaign.NoNation: tint(0xc9ccd2)}
	for _, id := range r.Sides {
		c := s.Nations[id].Color.Nearest()
		colours[id] = render.Shade{Tint: color.NRGBA{R: c.R, G: c.G, B: c.B, A: 175}}
		if len(p.entries) < mostEntries {
			p.entries = append(p.entries, legendEntry{colours[id], r.Name(id)})
		}
	}
	p.entries = append(p.entries, legendEntry{colours[campaign.NoNation], r.Name(campaign.NoNation)}, legendEntry{render.Shade{Mark: render.HatchMark}, tr.T("Contested")})
	for castle := range r.Opening.Castles() {
		holder, at := r.Holders(castle.ID)[0], s.Castles[castle.ID].At
		shade, figure, share := colours[holder], tint(0xffffff), r.Held(castle.ID, holder).Percent()
		if share < firmly {
			shade.Mark = render.HatchMark
		}
		for i := range 3 * 3 {
			shades[at.Add(scenario.Point{X: i%3 - 1, Y: i/3 - 1})] = shade
		}
		figure.Text = strconv.Itoa(int(share + 0.5))
		shades[at.Add(scenario.Point{Y: -1})] = figure
	}
	return p
}
