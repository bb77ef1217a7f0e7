package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAFaultIsFoundOnItsOwnSystemOnly(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"go.mod":       {Data: []byte("module m\ngo 1.26\n")},
		"m.go":         {Data: []byte("package m\nfunc twice(n int) int { return 2 * n }\n")},
		"m_android.go": {Data: []byte("package m\nfunc f() { twice(`two`) }\n")},
		"m_darwin.go":  {Data: []byte("package m\nimport \"C\"\nfunc g() { C.beep(); twice(2) }\n")},
		"m_ios.go":     {Data: []byte("package m\nimport \"C\"\nfunc h() { C.beep(); thrice(2) }\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for target, place := range map[string]string{"android/arm64": "m_android.go:2", "ios/arm64": "m_ios.go:3"} {
		if err := check(dir, target); err == nil || !strings.Contains(err.Error(), place) {
			t.Errorf("%s: got %v, want an error at %s", target, err, place)
		}
	}
	if err := check(dir, "darwin/arm64"); err != nil {
		t.Error(err)
	}
}
