package cli_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"gridwork/fileio/source"
	"gridwork/ui/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gridwork": func() {
		os.Exit(cli.Run(os.Args[1:], cli.Env{
			Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: "test",
			OpenWindows: func([]string, source.Encoding) error { return errors.New("no windows in this test") },
		}))
	}})
}

// TestScripts runs testdata/*.txtar. In them $SAMPLES is the folder of sample files,
// "exits N ARGS" runs gridwork and wants that status, and "hasjson GOT WANT" compares JSON.
func TestScripts(t *testing.T) {
	samples, err := filepath.Abs("../../../fileio/testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: func(env *testscript.Env) error { env.Setenv("SAMPLES", samples); return nil },
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "hasjson": hasJSON},
	})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	got, err := "exit status 0", ts.Exec("gridwork", args[1:]...)
	if err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("got %s, want exit status %s", got, args[0])
	}
}

func hasJSON(ts *testscript.TestScript, _ bool, args []string) {
	var got, want any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &got))
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[1])), &want))
	dropAddedKeys(got, want)
	if diff := cmp.Diff(want, got); diff != "" {
		ts.Fatalf("JSON differs (-want +got):\n%s", diff)
	}
}

// dropAddedKeys lets the output have more keys than a sample's JSON, as scripts are told that it may.
func dropAddedKeys(got, want any) {
	switch got := got.(type) {
	case map[string]any:
		want, _ := want.(map[string]any)
		for key := range got {
			if _, ok := want[key]; !ok {
				delete(got, key)
			}
			dropAddedKeys(got[key], want[key])
		}
	case []any:
		want, _ := want.([]any)
		for i := range min(len(got), len(want)) {
			dropAddedKeys(got[i], want[i])
		}
	}
}
