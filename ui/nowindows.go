//go:build !cgo

package ui

import "gridwork/fileio/source"

func openWindows(metadata, []string, source.Encoding) error {
	return noWindows("this is the console build, which was made without cgo and has no windows")
}
