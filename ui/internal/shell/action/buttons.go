package action

import (
	"cmp"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// Button returns an ordinary button that runs an action and is enabled with it.
func (t *Table) Button(a *Action) *widgets.Button {
	button := widgets.NewButton(cmp.Or(a.Caption, a.Label), a.Icon, nil)
	t.Bind(button, a)
	return button
}

// Bind makes a button run an action, and be enabled with it.
func (t *Table) Bind(button *widgets.Button, a *Action) {
	button.OnTapped = func() { t.Run(a) }
	t.follow(func() {
		if a.enabled() {
			button.Enable()
		} else {
			button.Disable()
		}
	})
}

// ToolButton returns an icon over a caption that runs an action, and is lit while that is checked.
// It is no stop for Tab, since the menus and keys reach the same actions.
func (t *Table) ToolButton(a *Action) fyne.CanvasObject {
	b := &toolButton{table: t, action: a}
	b.ExtendBaseWidget(b)
	t.follow(func() {
		if enabled, checked := a.enabled(), a.checked(); enabled != b.enabled || checked != b.checked {
			b.enabled, b.checked = enabled, checked
			b.Refresh()
		}
	})
	return b
}

func (t *Table) follow(update func()) {
	update()
	t.buttons = append(t.buttons, update)
}

type toolButton struct {
	widget.BaseWidget
	table                     *Table
	action                    *Action
	enabled, checked, hovered bool
}

func (b *toolButton) Tapped(*fyne.PointEvent)        { b.table.Run(b.action) }
func (b *toolButton) MouseMoved(*desktop.MouseEvent) {}

func (b *toolButton) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.Refresh()
	b.table.tooltip.showUnder(b, b.action)
}

func (b *toolButton) MouseOut() {
	b.hovered = false
	b.Refresh()
	b.table.tooltip.hide()
}

func (b *toolButton) CreateRenderer() fyne.WidgetRenderer {
	const iconSide, margin = 20, 5
	ground := &canvas.Rectangle{CornerRadius: 7}
	_, _, resource := b.style()
	icon := widget.NewIcon(resource)
	caption := widgets.NewCaption(cmp.Or(b.action.Caption, strings.TrimSuffix(b.action.Label, "…")))
	caption.Align = fyne.TextAlignCenter
	return widgets.NewRenderer([]fyne.CanvasObject{ground, icon, caption},
		func() fyne.Size {
			return caption.MinSize().AddWidthHeight(2*margin, iconSide+2*margin).Max(fyne.NewSquareSize(widgets.TouchSize))
		},
		func(size fyne.Size) {
			ground.FillColor, caption.Shade, icon.Resource = b.style()
			ground.Resize(size)
			widgets.Place(icon, float32(int(size.Width-iconSide)/2), margin+1, iconSide, iconSide)
			widgets.Place(caption, 0, margin+iconSide+1, size.Width, caption.MinSize().Height)
		}, b)
}

func (b *toolButton) style() (ground color.Color, ink theme.Shade, icon fyne.Resource) {
	ground, ink, iconColor := color.Color(color.Transparent), theme.Muted, fynetheme.ColorNameForeground
	switch {
	case !b.enabled:
		ink, iconColor = theme.Disabled, fynetheme.ColorNameDisabled
	case b.checked:
		ground, ink, iconColor = theme.AccentTint.Color(), theme.Accent, fynetheme.ColorNamePrimary
	case b.hovered:
		ground, ink = theme.Sunken.Color(), theme.Ink
	}
	if b.action.Icon != nil {
		icon = fynetheme.NewColoredResource(b.action.Icon, iconColor)
	}
	return ground, ink, icon
}
