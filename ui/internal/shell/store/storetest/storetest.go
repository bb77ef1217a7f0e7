// Package storetest gives tests the app storage that each release wrote, which every later one must open.
package storetest

import (
	"embed"
	"io/fs"
	"os"
	"testing"

	"gridwork/ui/internal/shell/store"
)

// These files are never to be changed. A new format version gets a folder of its own.
//
//go:embed testdata
var releases embed.FS

// Version1 returns a copy of a store that has a file of every kind in format version 1.
// The test fails if any of them is set aside.
func Version1(tb testing.TB) *store.Store {
	tb.Helper()
	dir := tb.TempDir()
	files, err := fs.Sub(releases, "testdata/version-1")
	if err == nil {
		err = os.CopyFS(dir, files)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return store.New(dir, func(problem store.Problem) { tb.Errorf("a stored file no longer opens: %+v", problem) })
}
