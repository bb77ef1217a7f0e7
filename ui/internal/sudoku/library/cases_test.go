package library_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/sudoku/library"
)

// publicCases returns the cases of HoDoKu's regression library that expect a step.
func publicCases(tb testing.TB) (cases []library.Entry) {
	tb.Helper()
	data, err := os.ReadFile("../../../../../shared/public/hodoku/cases.txt")
	if err != nil {
		tb.Skip(err)
	}
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n") {
		entry, err := library.Parse(i+1, line)
		if err != nil {
			tb.Fatal(err)
		}
		if !strings.HasSuffix(entry.Code, "x") {
			cases = append(cases, entry)
		}
	}
	return cases
}

func familyOf(code string) string {
	for _, family := range []struct{ below, name string }{
		{"03", "1 singles, intersections, subsets"}, {"031", "2 fish"}, {"033", "3 finned fish"}, {"04", "4 Franken and mutant fish"},
		{"05", "5 single-digit patterns"}, {"06", "6 colouring"}, {"07", "7 uniqueness"}, {"0709", "8 chains and loops"},
		{"08", "9 grouped chains and loops"}, {"09", "a wings"}, {"11", "b almost locked sets"}, {"12", "c Sue de Coq"},
	} {
		if code < family.below {
			return family.name
		}
	}
	return "d templates"
}

type share struct{ cases, covered, exact int }

// reach lists all steps of a case, and says whether one gives at least its result, and whether one gives just that.
func reach(tb testing.TB, c library.Entry) (found share) {
	tb.Helper()
	steps, err := tutor.Steps(tb.Context(), c.Board)
	if err != nil {
		tb.Fatal(c.Code, err)
	}
	solution, verdict := solver.Solve(c.Board.Clues())
	isTrue := func(x tutor.Candidate) bool { return solution[x.Pos] == x.Digit }
	within := func(some, all []tutor.Candidate) bool {
		return !slices.ContainsFunc(some, func(x tutor.Candidate) bool { return !slices.Contains(all, x) })
	}
	for _, s := range steps {
		wrong := slices.ContainsFunc(s.Remove, isTrue) || len(s.Place) > 0 && !isTrue(s.Place[0])
		if s.Technique.IsMistake() || wrong && verdict == solver.OneSolution {
			tb.Fatalf("%s: %+v", library.Format(c.Code, c.Board), s)
		}
		lastResort := slices.Contains([]tutor.Technique{tutor.Nishio, tutor.CellForcing, tutor.RegionForcing, tutor.ForcingNet, tutor.Trial}, s.Technique)
		if !lastResort && within(c.Remove, s.Remove) && within(c.Place, s.Place) {
			found.covered = 1
			if len(c.Remove) == len(s.Remove) && len(c.Place) == len(s.Place) {
				found.exact = 1
			}
		}
	}
	return share{1, found.covered, found.exact}
}

func (s share) plus(t share) share {
	return share{s.cases + t.cases, s.covered + t.covered, s.exact + t.exact}
}

// Every eighth case keeps the test short. The benchmark has them all.
func TestPublicCasesAreReached(t *testing.T) {
	var all share
	for some := range slices.Chunk(publicCases(t), 8) {
		all = all.plus(reach(t, some[0]))
	}
	if all.exact*100 < all.cases*85 {
		t.Errorf("%+v, want 85%% exact", all)
	}
}

func BenchmarkAllStepsOfPublicCases(b *testing.B) {
	cases := publicCases(b)
	var all share
	var families map[string]share
	var times []time.Duration
	for b.Loop() {
		all, families = share{}, map[string]share{}
		for _, c := range cases {
			start := time.Now()
			found := reach(b, c)
			times, all = append(times, time.Since(start)), all.plus(found)
			families[familyOf(c.Code)] = families[familyOf(c.Code)].plus(found)
		}
	}
	var report strings.Builder
	for _, name := range slices.Sorted(maps.Keys(families)) {
		fmt.Fprintf(&report, "%s: %+v; ", name[2:], families[name])
	}
	b.Log(&report)
	slices.Sort(times)
	b.ReportMetric(100*float64(all.covered)/float64(all.cases), "%-covered")
	b.ReportMetric(100*float64(all.exact)/float64(all.cases), "%-exact")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
}
