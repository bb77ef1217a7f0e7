package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes makes a classic console obey escape codes, which it would otherwise print. An old one can't.
func enableEscapes(terminal *os.File) bool {
	var mode uint32
	console := windows.Handle(terminal.Fd())
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
