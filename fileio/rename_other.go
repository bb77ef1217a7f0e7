//go:build !windows

package fileio

import "os"

func rename(from, to string) error { return os.Rename(from, to) }
