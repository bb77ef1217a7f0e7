//go:build darwin && !ios && cgo

package apple

/*
#cgo LDFLAGS: -framework AppKit
#include <stdbool.h>
#include <stdint.h>

bool gridworkIsKeyWindow(uintptr_t window);
void gridworkAcceptFiles(void);
*/
import "C"

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// System returns the services of macOS.
func System() Services { return Services{IsKeyWindow: isKeyWindow, OnOpenFile: onOpenFile} }

func isKeyWindow(window fyne.Window) (is bool) {
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			mac, ok := context.(driver.MacWindowContext)
			is = ok && bool(C.gridworkIsKeyWindow(C.uintptr_t(mac.NSWindow)))
		})
	}
	return is
}

var openFile func(path string)

func onOpenFile(open func(path string)) {
	openFile = open
	C.gridworkAcceptFiles()
}

// gridworkOpenFile may be called while GLFW makes the first window, so it leaves the work for later.
//
//export gridworkOpenFile
func gridworkOpenFile(name *C.char) {
	path := C.GoString(name)
	go fyne.Do(func() { openFile(path) })
}
