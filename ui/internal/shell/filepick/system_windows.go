package filepick

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf16"
	"unsafe"

	"github.com/TheTitanrain/w32"
	"golang.org/x/sys/windows"
)

// System is the dialog of Windows. The library that shows macOS's would give it no owner, and so let it get lost behind the window.
func System(_ context.Context, owner uintptr, request Request) (string, error) {
	runtime.LockOSThread() // why a dialog ended is kept with its thread
	defer runtime.UnlockOSThread()

	var filters strings.Builder
	for _, filter := range request.Filters {
		fmt.Fprintf(&filters, "%s\x00*%s\x00", filter.Name, strings.Join(filter.Extensions, ";*"))
	}
	path := make([]uint16, windows.MAX_LONG_PATH)
	copy(path, wide(request.Name))
	dialog := w32.OPENFILENAME{
		Owner: w32.HWND(owner), Title: &wide(request.Title)[0], InitialDir: &wide(request.Folder)[0],
		Filter: &wide(filters.String())[0], File: &path[0], MaxFile: uint32(len(path)),
		Flags: w32.OFN_NOCHANGEDIR | w32.OFN_PATHMUSTEXIST | w32.OFN_HIDEREADONLY,
	}
	dialog.StructSize = uint32(unsafe.Sizeof(dialog))

	show, check := w32.GetOpenFileName, uint32(w32.OFN_FILEMUSTEXIST)
	if request.saves() {
		show, check = w32.GetSaveFileName, w32.OFN_OVERWRITEPROMPT
	}
	dialog.Flags |= check
	chosen := show(&dialog)
	if chosen {
		return windows.UTF16ToString(path), nil
	}
	if code := w32.CommDlgExtendedError(); code != 0 {
		return "", fmt.Errorf("the dialog failed with code %#x", code)
	}
	return "", nil
}

// wide allows a NUL within the text, as a list of filters has.
func wide(text string) []uint16 { return utf16.Encode([]rune(text + "\x00")) }
