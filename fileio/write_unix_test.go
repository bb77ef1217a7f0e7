//go:build unix

package fileio_test

import (
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gridwork/fileio"
	"gridwork/fileio/source"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantFolder checks every file, so that a temporary one left behind fails too.
func wantFolder(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	var got []string
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		got = append(got, entry.Name()+"="+string(data))
	}
	if strings.Join(got, " ") != strings.Join(want, " ") {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestWriteKeepsPermissionsAndLinks(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(dir+"/real", []byte("old"), 0o640))
	must(t, os.Symlink("real", dir+"/link"))
	must(t, os.Symlink("future", dir+"/dangling"))

	must(t, fileio.WriteFile(dir+"/link", []byte("new")))
	must(t, fileio.WriteFile(dir+"/dangling", []byte("made")))

	wantFolder(t, dir, "dangling=made", "future=made", "link=new", "real=new")
	if info, _ := os.Stat(dir + "/real"); info.Mode() != 0o640 {
		t.Errorf("the mode is %v", info.Mode())
	}
	if target, err := os.Readlink(dir + "/link"); target != "real" {
		t.Errorf("the link leads to %q, %v", target, err)
	}
}

func TestOneFileThatCannotBeWrittenStopsThemAll(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(dir+"/a", []byte("old"), 0o644))
	must(t, os.WriteFile(dir+"/b", []byte("old"), 0o444))

	err := fileio.Folder(dir).Write(source.File{Name: "a", Data: []byte("new")}, source.File{Name: "b", Data: []byte("new")})

	if want := "can't write " + dir + "/b: the file is read-only"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	wantFolder(t, dir, "a=old", "b=old")
}

func TestAWriteClearsAwayWhatAKilledOneLeft(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{".gridwork-OLD.tmp", ".gridwork-NEW.tmp", "old.tmp"} {
		must(t, os.WriteFile(dir+"/"+name, nil, 0o644))
		if name != ".gridwork-NEW.tmp" {
			must(t, os.Chtimes(dir+"/"+name, time.Time{}, time.Now().Add(-2*time.Hour)))
		}
	}
	must(t, fileio.WriteFile(dir+"/map", []byte("new")))
	wantFolder(t, dir, ".gridwork-NEW.tmp=", "map=new", "old.tmp=")
}

// A limit on file size fails a write half way, as a full disk does.
func TestAWriteThatRunsOutOfRoomLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(dir+"/map", []byte("old"), 0o644))
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	signal.Ignore(syscall.SIGXFSZ)
	defer signal.Reset(syscall.SIGXFSZ)

	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := fileio.WriteFile(dir+"/map", make([]byte, 2<<20))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	if !errors.Is(err, syscall.EFBIG) || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v", err)
	}
	wantFolder(t, dir, "map=old")
}

func TestAReadOnlyFolderLeavesTheOldFile(t *testing.T) {
	dir, err := os.MkdirTemp("", "gridwork") //nolint:usetesting // t.TempDir is closed to other users
	must(t, err)
	must(t, os.WriteFile(dir+"/map", []byte("old"), 0o666))
	must(t, os.Chmod(dir, 0o555))
	t.Cleanup(func() { must(t, errors.Join(os.Chmod(dir, 0o755), os.RemoveAll(dir))) })
	if os.Geteuid() == 0 { // root may write anywhere
		const nobody = 65534
		if err := syscall.Seteuid(nobody); err != nil {
			t.Skip("can't stop being root:", err)
		}
		defer func() { must(t, syscall.Seteuid(0)) }()
	}

	if err := fileio.WriteFile(dir+"/map", []byte("new")); !errors.Is(err, os.ErrPermission) {
		t.Errorf("got %v", err)
	}
	wantFolder(t, dir, "map=old")
}

func TestACompanionThatIsAPipeIsRefusedUnopened(t *testing.T) {
	dir := t.TempDir()
	must(t, syscall.Mkfifo(dir+"/sheet.gif", 0o644))
	if _, err := source.ReadCompanion(fileio.Folder(dir), "sheet.gif"); err == nil || !strings.Contains(err.Error(), "not a regular file") {
		t.Errorf("got %v", err)
	}
}
