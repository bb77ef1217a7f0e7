package action

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Key is a key with its modifiers.
type Key struct {
	Name      fyne.KeyName
	Modifiers fyne.KeyModifier
}

// Bare is a key by itself. It reaches an action when the focused widget passes it on.
func Bare(name fyne.KeyName) Key { return Key{Name: name} }

// Shift is a key with Shift, which reaches an action as a [Bare] one does.
func Shift(name fyne.KeyName) Key { return Key{name, fyne.KeyModifierShift} }

// Ctrl is a key with Ctrl, or with Cmd on macOS.
func Ctrl(name fyne.KeyName) Key { return Key{name, fyne.KeyModifierShortcutDefault} }

// CtrlShift is a key with Shift and Ctrl, or Cmd on macOS.
func CtrlShift(name fyne.KeyName) Key {
	return Key{name, fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// Keys lists an action's keys.
func Keys(keys ...Key) []Key { return keys }

var keyLabels = map[fyne.KeyName]string{
	fyne.KeyReturn: "Enter", fyne.KeyEnter: "Enter", fyne.KeyEscape: "Esc", fyne.KeyBackspace: "Backspace",
	fyne.KeyPageUp: "Page Up", fyne.KeyPageDown: "Page Down",
}

// String returns the key as the help sheet writes it.
func (k Key) String() string {
	label, ok := keyLabels[k.Name]
	if !ok {
		label = string(k.Name)
	}
	for _, modifier := range []struct {
		bit  fyne.KeyModifier
		name string
	}{{fyne.KeyModifierShift, "Shift"}, {fyne.KeyModifierAlt, "Alt"}, {fyne.KeyModifierControl, "Ctrl"}, {fyne.KeyModifierSuper, "Cmd"}} {
		if k.Modifiers&modifier.bit != 0 {
			label = modifier.name + "+" + label
		}
	}
	return label
}

// typed reports whether Fyne delivers the key as a key event, and never as a shortcut.
func (k Key) typed() bool { return k.Modifiers&^fyne.KeyModifierShift == 0 }

// editing returns the shortcut that Fyne makes of the key if text fields use it too, or else nil.
func (k Key) editing() fyne.Shortcut {
	switch k {
	case Ctrl(fyne.KeyZ):
		return &fyne.ShortcutUndo{}
	case Ctrl(fyne.KeyY):
		return &fyne.ShortcutRedo{}
	case Ctrl(fyne.KeyX):
		return &fyne.ShortcutCut{Clipboard: fyne.CurrentApp().Clipboard()}
	case Ctrl(fyne.KeyC):
		return &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
	case Ctrl(fyne.KeyV):
		return &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
	case Ctrl(fyne.KeyA):
		return &fyne.ShortcutSelectAll{}
	}
	return nil
}

func (k Key) shortcut() fyne.Shortcut {
	if shortcut := k.editing(); shortcut != nil {
		return shortcut
	}
	return &desktop.CustomShortcut{KeyName: k.Name, Modifier: k.Modifiers}
}

// menuShortcut leaves bare keys out of the menus of macOS, which would take them from text fields.
func (k Key) menuShortcut() fyne.Shortcut {
	if k.typed() && runtime.GOOS == "darwin" {
		return nil
	}
	return k.shortcut()
}
