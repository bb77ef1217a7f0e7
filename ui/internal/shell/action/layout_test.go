package action

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestANamelessKeyIsNamedByItsPlace(t *testing.T) {
	// The codes are those of linux/input-event-codes.h plus 8, of scan code set 1, and of Carbon's kVK_ANSI constants.
	for want, codes := range map[fyne.KeyName][3]int{
		fyne.KeyQ: {24, 0x10, 0x0C}, fyne.KeyP: {33, 0x19, 0x23}, fyne.KeyA: {38, 0x1E, 0x00}, fyne.KeyH: {43, 0x23, 0x04},
		fyne.KeyL: {46, 0x26, 0x25}, fyne.KeyZ: {52, 0x2C, 0x06}, fyne.KeyN: {57, 0x31, 0x2D}, fyne.KeyB: {56, 0x30, 0x0B},
		fyne.KeyK: {45, 0x25, 0x28}, fyne.KeyT: {28, 0x14, 0x11}, fyne.KeyPeriod: {60, 0x34, 0x2F},
		fyne.KeyLeftBracket: {34, 0x1A, 0x21}, fyne.KeyRightBracket: {35, 0x1B, 0x1E}, fyne.KeyUnknown: {3, 0x15B, 0x0A},
	} {
		for i, goos := range []string{"linux", "windows", "darwin"} {
			event := &fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: codes[i]}}
			if got := latinName(event, goos); got != want {
				t.Errorf("%s: code %d is %q, want %q", goos, codes[i], got, want)
			}
			event.Name = fyne.KeyW // as on a French layout
			if got := latinName(event, goos); got != fyne.KeyW {
				t.Errorf("%s: a key named W is %q", goos, got)
			}
		}
	}
}
