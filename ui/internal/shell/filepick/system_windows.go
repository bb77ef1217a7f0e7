package filepick

import (
	"context"
	"runtime"
	"strings"

	"golang.org/x/sys/windows"
)

var enableWindow = windows.NewLazySystemDLL("user32.dll").NewProc("EnableWindow")

// System is the dialog of Windows.
func System(_ context.Context, owner uintptr, request Request) (string, error) {
	runtime.LockOSThread() // why a dialog ended is kept with its thread
	defer runtime.UnlockOSThread()

	// The library gives its dialog no owner, so a click on the window would hide the dialog behind it.
	_, _, _ = enableWindow.Call(owner, 0)
	defer enableWindow.Call(owner, 1) //nolint:errcheck // it returns the earlier state

	builder := newDialog(request).SetStartDir(request.Folder)
	for _, filter := range request.Filters {
		var extensions []string
		for _, extension := range filter.Extensions {
			extensions = append(extensions, strings.TrimPrefix(extension, "."))
		}
		builder.Filter(filter.Name, extensions...)
	}
	return show(builder, request)
}
