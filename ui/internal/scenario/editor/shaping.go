package editor

import (
	"bytes"
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/fileio/source"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/dialogs"
	"gridwork/ui/internal/scenario/editor/field"
	"gridwork/ui/internal/scenario/mapedit"
	"gridwork/ui/internal/scenario/region"
	"gridwork/ui/internal/scenario/tracing"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/action"
)

// mapActions are the Map menu.
type mapActions struct {
	pictures                                          action.Group
	smoothCoasts, smoothTerrain, mirror, resize, crop *action.Action
}

func (a mapActions) groups() []action.Group {
	return []action.Group{a.pictures, {a.smoothCoasts, a.smoothTerrain, a.mirror}, {a.resize, a.crop}}
}

func (v *view) mapActions() mapActions {
	w := v.w
	hasTerrains := func() bool { return len(w.State().Terrains) > 0 }
	inHand := func() scenario.Ref { return w.Index().Lookup(scenario.KindTerrain, int32(bind.Get(w.Terrain()))) }
	return mapActions{
		pictures: action.Group{
			{Label: tr.T("Terrain from Picture…"), Run: v.traceTerrain, Enabled: hasTerrains},
			{Label: tr.T("Reference Picture…"), Keys: action.Keys(action.Shift(fyne.KeyG)), Run: v.placeReference},
			{
				Label: tr.T("Show Reference Picture"), Keys: bare(fyne.KeyG), Run: v.toggleReference,
				Enabled: func() bool { return bind.Get(w.Reference).Loaded() }, Checked: func() bool { return bind.Get(w.Reference).Shown() },
			},
		},
		smoothCoasts: &action.Action{
			Label: tr.T("Smooth Coasts"), Keys: bare(fyne.KeyM), Enabled: func() bool { return v.sea() >= 0 },
			Run: func() { v.smooth(tr.T("Smooth coasts"), w.State().Terrains[v.sea()].ID) },
		},
		smoothTerrain: &action.Action{
			Label: tr.T("Smooth the Palette's Terrain"), Keys: action.Keys(action.Shift(fyne.KeyM)), Enabled: hasTerrains,
			Run: func() { v.smooth(tr.F("Smooth %s", field.NameOf(w.State().Scenario, inHand())), bind.Get(w.Terrain())) },
		},
		mirror: &action.Action{Label: tr.T("Mirror Half the Map…"), Run: func() { dialogs.MirrorHalf(v.window, w) }},
		resize: &action.Action{Label: tr.T("Resize Map…"), Keys: ctrl(fyne.KeyR), Run: func() { dialogs.Resize(w) }},
		crop:   &action.Action{Label: tr.T("Crop to Selection"), Run: func() { dialogs.Crop(w) }, Enabled: v.hasArea},
	}
}

// sea returns the position of the first terrain with the standard sheet's sea tile, or -1.
func (v *view) sea() int {
	return slices.IndexFunc(v.w.State().Terrains, func(t scenario.Terrain) bool { return t.Image == scenario.TileSea })
}

// smooth works on the selection, or else on the whole map.
func (v *view) smooth(step string, terrain scenario.TerrainID) {
	s, selected, area := v.w.State().Scenario, v.area(), v.area()
	if area.Empty() {
		area = v.wholeMap()
	}
	editMap(v.window, v.w, step, large(area), func() (scenario.Scenario, region.Region) { return mapedit.Smooth(s, area, terrain), selected })
}

func (v *view) toggleReference() {
	reference := bind.Get(v.w.Reference)
	reference.Hidden = !reference.Hidden
	bind.Set(v.w.Reference, reference)
}

func (v *view) placeReference() {
	if reference := bind.Get(v.w.Reference); reference.Loaded() {
		dialogs.Reference(v.w, reference, v.chooseReference)
	} else {
		v.chooseReference()
	}
}

func (v *view) chooseReference() {
	v.pickPicture(func(picture tracing.Picture) { dialogs.Reference(v.w, v.w.NewReference(picture), v.chooseReference) })
}

// traceTerrain takes the reference picture where it lies, if one shows.
func (v *view) traceTerrain() {
	if reference := bind.Get(v.w.Reference); reference.Shown() {
		dialogs.TerrainFromPicture(v.window, v.w, reference.Picture, reference.Over)
	} else {
		v.pickPicture(func(picture tracing.Picture) { dialogs.TerrainFromPicture(v.window, v.w, picture, scenario.Rect{}) })
	}
}

func (v *view) pickPicture(picked func(tracing.Picture)) {
	v.window.PickFile(func(file source.File) {
		shell.Run(v.window, shell.Task[tracing.Picture]{
			Label: tr.F("Opening %s…", file.Name),
			Work: func(context.Context, func(float64)) (tracing.Picture, error) {
				return tracing.Read(bytes.NewReader(file.Data), file.Name)
			},
			Done: func(picture tracing.Picture, err error) {
				if err != nil {
					v.window.Fail(tr.T("The picture could not be opened"), err)
				} else {
					picked(picture)
				}
			},
		})
	})
}
