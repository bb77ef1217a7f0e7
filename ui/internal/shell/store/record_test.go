package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"gridwork/ui/internal/shell/store"
)

type tally struct{ Wins int }

var tallyRecord = store.Record[tally]{Name: "tally", Version: 1}

func addWin(t *tally) { t.Wins++ }

// watched is a store with the troubles that it has reported.
type watched struct {
	*store.Store
	dir      string
	troubles []store.Problem
}

func open(dir string) *watched {
	w := &watched{dir: dir}
	w.Store = store.New(dir, func(problem store.Problem) { w.troubles = append(w.troubles, problem) })
	return w
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func content(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func TestRunningCopiesAddToEachOthersRecords(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for range 3 {
		copies.Go(func() {
			for range 10 {
				if _, err := tallyRecord.Update(open(dir).Store, addWin); err != nil {
					t.Error(err)
				}
			}
		})
	}
	copies.Wait()
	if got := tallyRecord.Load(open(dir).Store).Wins; got != 30 {
		t.Errorf("%d of 30 wins were kept", got)
	}
}

func TestADamagedRecordIsSetAside(t *testing.T) {
	for _, damaged := range []string{"", `{"version":1,"da`, `{"version":1,"data":"text"}`, `{"Wins":3}`} {
		s := open(t.TempDir())
		must(t, os.WriteFile(filepath.Join(s.dir, "tally.json"), []byte(damaged), 0o644))

		got, err := tallyRecord.Update(s.Store, addWin)

		if got.Wins != 1 || err != nil || len(s.troubles) != 1 {
			t.Fatalf("%q: got %v, %v, with troubles %v", damaged, got, err, s.troubles)
		}
		if aside := s.troubles[0]; aside.Newer || content(aside.Path) != damaged {
			t.Errorf("%q was not kept: %+v", damaged, aside)
		}
	}
}

func TestANewerRecordIsNeverOverwritten(t *testing.T) {
	const newer = `{"version":2,"data":[1,2]}`
	s := open(t.TempDir())
	path := filepath.Join(s.dir, "tally.json")
	must(t, os.WriteFile(path, []byte(newer), 0o644))

	tallyRecord.Load(s.Store)
	_, err := tallyRecord.Update(s.Store, addWin)

	if !errors.Is(err, store.ErrNewer) || content(path) != newer {
		t.Errorf("got %v, and the file holds %s", err, content(path))
	}
	if len(s.troubles) != 1 || !s.troubles[0].Newer {
		t.Errorf("the troubles are %+v, want one about a newer file", s.troubles)
	}
}
