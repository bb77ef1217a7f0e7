//go:build windows || (darwin && !ios && cgo)

package filepick

import (
	"errors"

	"github.com/sqweek/dialog" // on Linux it would need GTK
)

func newDialog(request Request) *dialog.FileBuilder {
	return dialog.File().Title(request.Title).SetStartFile(request.Name)
}

func show(builder *dialog.FileBuilder, request Request) (string, error) {
	run := builder.Load
	if request.saves() {
		run = builder.Save
	}
	path, err := run()
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
