package tutor

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/internal/lists"
)

// agreement rates every puzzle of the list that Sudoku Explainer's scale was fitted to.
func agreement(tb testing.TB) (correlation, withoutTrial float64) {
	tb.Helper()
	var ours, theirs []float64
	var upToSeven, solved float64
	for _, entry := range lists.Read(tb, "rated.txt") {
		want, err := strconv.ParseFloat(entry.Remark, 64)
		if err != nil {
			tb.Fatal(err)
		}
		rating, err := Rate(entry.Puzzle)
		if err != nil {
			tb.Fatal(err)
		}
		ours, theirs = append(ours, float64(rating.Score)), append(theirs, want)
		if want <= 7.0 {
			if upToSeven++; rating.Hardest != Trial {
				solved++
			}
		}
	}
	return pearson(ranks(ours), ranks(theirs)), solved / upToSeven
}

func TestRatingsAgreeWithThePublicList(t *testing.T) {
	if correlation, withoutTrial := agreement(t); correlation < 0.93 || withoutTrial < 0.98 {
		t.Errorf("rank correlation %.3f, want 0.93; %.3f up to 7.0 need no trial, want 0.98", correlation, withoutTrial)
	}
}

// On Sudoku Explainer's scale, a puzzle is 1.5 or less exactly if hidden singles solve it.
func TestRatingsAgreeWithPlainElimination(t *testing.T) {
	const puzzles = 300
	random := rand.New(rand.NewPCG(7, 8))
	easy, trials := 0, 0
	for range puzzles {
		puzzle, solution := minimalPuzzle(random)
		rating, err := Rate(puzzle)
		solved := withHiddenSingles(puzzle) == solution
		if err != nil || solved != (rating.Score <= 15) {
			t.Errorf("%v is rated %v (%v); solved by hidden singles: %v", puzzle, rating.Score, err, solved)
		}
		if solved {
			easy++
		}
		if rating.Hardest == Trial {
			trials++
		}
	}
	if easy < puzzles/10 || easy > puzzles*9/10 || trials > puzzles/10 {
		t.Errorf("of %d puzzles, %d are easy and %d need a trial", puzzles, easy, trials)
	}
}

// withHiddenSingles goes on filling each cell that alone in a house can take a digit.
func withHiddenSingles(g sudoku.Grid) sudoku.Grid {
	singles := hiddenSinglesOf(g)
	if singles == (sudoku.Grid{}) {
		return g
	}
	for p := range singles.Filled().All() {
		g[p] = singles[p]
	}
	return withHiddenSingles(g)
}

func hiddenSinglesOf(g sudoku.Grid) (singles sudoku.Grid) {
	candidates := g.Candidates()
	for p := range sudoku.CellCount {
		var row, column, box sudoku.Digits
		for q := range p.Peers().All() {
			if q/9 == p/9 {
				row |= candidates[q]
			}
			if q%9 == p%9 {
				column |= candidates[q]
			}
			if q/27 == p/27 && q%9/3 == p%9/3 {
				box |= candidates[q]
			}
		}
		for d := range (candidates[p] &^ (row & column & box)).All() {
			singles[p] = d
		}
	}
	return singles
}

func BenchmarkRatePublicList(b *testing.B) {
	var correlation, withoutTrial float64
	for b.Loop() {
		correlation, withoutTrial = agreement(b)
	}
	b.ReportMetric(correlation, "rank-correlation")
	b.ReportMetric(100*withoutTrial, "%-to-7.0-without-trial")
}

// ranks gives equal values the mean of their ranks.
func ranks(values []float64) []float64 {
	sorted, ranked := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, v := range values {
		from, _ := slices.BinarySearch(sorted, v)
		to, _ := slices.BinarySearch(sorted, math.Nextafter(v, math.Inf(1)))
		ranked[i] = float64(from+to-1) / 2
	}
	return ranked
}

// pearson is for ranks, whose mean is known.
func pearson(x, y []float64) float64 {
	mean := float64(len(x)-1) / 2
	var xy, xx, yy float64
	for i := range x {
		dx, dy := x[i]-mean, y[i]-mean
		xy, xx, yy = xy+dx*dy, xx+dx*dx, yy+dy*dy
	}
	return xy / math.Sqrt(xx*yy)
}

// BenchmarkHintsOfPublicList plays every puzzle by hints alone.
func BenchmarkHintsOfPublicList(b *testing.B) {
	entries := lists.Read(b, "rated.txt")
	var times []time.Duration
	var trials int
	for b.Loop() {
		trials = 0
		for _, entry := range entries {
			tried := 0
			for board := sudoku.NewBoard(entry.Puzzle).FillNotes(); !board.IsSolved(); {
				start := time.Now()
				step, err := Hint(board)
				times = append(times, time.Since(start))
				if err != nil || step.Technique.IsMistake() {
					b.Fatal(entry.Puzzle, step, err)
				}
				if step.Technique == Trial {
					tried = 1
				}
				board = step.Apply(board)
			}
			trials += tried
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "99th-percentile-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
	b.ReportMetric(float64(trials), "puzzles-with-a-trial")
}
