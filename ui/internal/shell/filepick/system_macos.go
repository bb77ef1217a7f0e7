//go:build darwin && !ios && cgo

package filepick

import (
	"context"
	"net/url"
)

// System is the panel of macOS. It gets no filters, as it would offer no way to turn them off.
func System(_ context.Context, _ uintptr, request Request) (string, error) {
	folder := url.URL{Scheme: "file", Path: request.Folder} // the library reads it as a URL
	return show(newDialog(request).SetStartDir(folder.String()), request)
}
