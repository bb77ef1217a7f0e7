package action

import (
	"strings"

	"fyne.io/fyne/v2"
)

// These have the key of a US keyboard at the index of each scan code, or else a space.
const (
	pcKeys  = "                QWERTYUIOP[]  ASDFGHJKL     ZXCVBNM,."
	macKeys = "ASDFHGZXCV BQWERYT            ]OU[IP LJ K  , NM."

	x11Offset = 8 // of X11's key codes from a PC's scan codes
)

// latinName names a key by its place on the keyboard if Fyne has no name for it, as for
// the letters of a Russian or Greek layout.
func latinName(event *fyne.KeyEvent, goos string) fyne.KeyName {
	if event.Name != fyne.KeyUnknown {
		return event.Name
	}
	keys, code := pcKeys, event.Physical.ScanCode
	switch goos {
	case "windows":
	case "darwin":
		keys = macKeys
	default:
		code -= x11Offset
	}
	if code < 0 || code >= len(keys) {
		return fyne.KeyUnknown
	}
	return fyne.KeyName(strings.TrimSpace(keys[code : code+1]))
}
