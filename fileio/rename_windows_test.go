package fileio

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestASaveWaitsForAReaderToLetGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scanned.txt")
	if err := WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := WriteFile(path, []byte("refused")); err == nil {
		t.Error("a file that stayed open was replaced")
	}
	time.AfterFunc(50*time.Millisecond, func() { _ = reader.Close() })
	err = WriteFile(path, []byte("new"))
	if data, _ := os.ReadFile(path); err != nil || string(data) != "new" {
		t.Errorf("the file holds %q: %v", data, err)
	}
}
