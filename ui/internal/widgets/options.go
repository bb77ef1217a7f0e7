package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// option is one of a row of buttons of which one is lit. Space chooses it, and Enter goes to the dialog.
type option struct{ Button }

func (o *option) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeySpace {
		o.Tapped(nil)
	} else {
		PassKey(o, event)
	}
}

// NewOptions returns a row of choices.
func NewOptions(labels []string, chosen int, choose func(int)) *fyne.Container {
	var all []*option
	light := func(lit int) {
		for i, o := range all {
			o.Importance = widget.MediumImportance
			if i == lit {
				o.Importance = widget.HighImportance
			}
			o.Refresh()
		}
	}
	row := Flow()
	for i, label := range labels {
		o := &option{}
		o.Text, o.OnTapped = label, func() {
			light(i)
			choose(i)
		}
		o.Extend(o)
		all = append(all, o)
		row.Add(o)
	}
	light(chosen)
	return row
}
