package shell_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

// startTask starts a task that adds its name to done if its result arrives.
func startTask(w *shell.Window, name string, forThisRevision bool, done *[]string) (cancel func()) {
	return shell.Run(w, shell.Task[string]{
		ForThisRevision: forThisRevision,
		Work:            func(context.Context, func(float64)) (string, error) { return name, nil },
		Done:            func(result string, _ error) { *done = append(*done, result) },
	})
}

func TestAResultIsDroppedOnceItIsNoLongerWanted(t *testing.T) {
	_, w := newUser(t).editing()
	var done []string
	startTask(w, "any revision", false, &done)
	startTask(w, "this revision", true, &done)
	startTask(w, "cancelled", false, &done)()
	if len(done) > 0 {
		t.Fatalf("%q came before the call had returned", done)
	}
	w.View().Undo()
	shelltest.Settle(w)

	startTask(w, "of the last document", false, &done)
	shelltest.Run(t, w, "New…")
	if !slices.Equal(done, []string{"any revision"}) {
		t.Errorf("the results are %q", done)
	}
}

func TestATimerFiresOnceUnlessItsDocumentHasGone(t *testing.T) {
	u := newUser(t)
	w := u.start(u.sample("scenario/chuhan.dat")).Windows()[0]
	var fired []int
	for _, seconds := range []int{3, 2, 1} {
		w.After(time.Duration(seconds)*time.Second, func() { fired = append(fired, seconds) })
	}
	w.After(time.Second, func() { t.Error("a stopped timer fired") })()
	shelltest.Wait(w, 2*time.Second)
	w.Close()
	shelltest.Wait(w, time.Minute)
	if !slices.Equal(fired, []int{1, 2}) {
		t.Errorf("the timers that fired are %v", fired)
	}
}

func TestClosingDuringASaveWaitsForIt(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	shelltest.Begin(t, w, "Save")
	w.Close()
	if viewOf(w).closed || shelltest.Question(w) != "" {
		t.Fatalf("it closed, or asked %q", shelltest.Question(w))
	}
	shelltest.Settle(w)
	u.wantSaved("chuhan.dat", true)
	if !viewOf(w).closed {
		t.Error("it never closed")
	}
}

func TestAnEditDuringASaveStaysUnsaved(t *testing.T) {
	u := newUser(t)
	_, w := u.editing()
	shelltest.Begin(t, w, "Save")
	retitle(w, "later")
	u.wantSaved("chuhan.dat", true)
	if !w.Modified() {
		t.Error("the later edit counts as saved")
	}
}

func TestOfTwoSavesTheLaterOneWins(t *testing.T) {
	u := newUser(t)
	app, w := u.editing()
	shelltest.Begin(t, w, "Save")
	viewOf(w).retitle("later")
	shelltest.Begin(t, w, "Save")
	for executor := shelltest.ExecutorOf(app); executor.Working() > 0; {
		executor.StepNewest()
	}
	u.wantQuestion(w, "")
	if !strings.HasPrefix(read(w.Path()), "later") || w.Modified() {
		t.Errorf("modified is %v, and the file starts %.10q", w.Modified(), read(w.Path()))
	}
}

func TestASlowAutosaveDoesNotBringBackDiscardedChanges(t *testing.T) {
	u := newUser(t)
	app, w := u.editing()
	viewOf(w).retitle("later")
	shelltest.ExecutorOf(app).Advance(time.Second)
	if shelltest.ExecutorOf(app).Working() != 1 {
		t.Fatal("no autosave is under way")
	}
	w.Close()
	shelltest.Answer(t, w, widgets.Destructive)
	if got := u.autosaves(); got != 0 {
		t.Errorf("there are %d autosaves", got)
	}
}
