//go:build ios || (darwin && !cgo)

package filepick

// System is nil, as there is none for a desktop.
var System SystemDialog
