//go:build darwin && !ios && cgo

package filepick

import (
	"context"
	"errors"
	"net/url"

	"github.com/sqweek/dialog"
)

// System is the panel of macOS. It gets no filters, as it would offer no way to turn them off.
func System(_ context.Context, _ uintptr, request Request) (string, error) {
	folder := url.URL{Scheme: "file", Path: request.Folder} // the library reads it as a URL
	panel := dialog.File().Title(request.Title).SetStartDir(folder.String()).SetStartFile(request.Name)
	show := panel.Load
	if request.saves() {
		show = panel.Save
	}
	path, err := show()
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
