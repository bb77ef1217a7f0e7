package generator_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/generator"
	"gridwork/core/sudoku/tutor"
)

func TestPuzzlesAreProperSymmetricAndOfTheirLevel(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 1)), map[sudoku.Grid]bool{}
	for level := range tutor.LevelCount {
		for range 25 {
			puzzle, _ := generator.Generate(t.Context(), level, random)
			rating, err := tutor.Rate(puzzle) // fails unless there is exactly one solution
			if err != nil || rating.Score.Level() != level || rating.Hardest == tutor.Trial || seen[puzzle] {
				t.Fatalf("%v puzzle %v: %+v, %v, repeated: %v", level, puzzle, rating, err, seen[puzzle])
			}
			seen[puzzle] = true
			for cell := range puzzle.Filled().All() {
				if puzzle[80-cell] == sudoku.Empty {
					t.Fatalf("%v is not symmetric at %v", puzzle, cell)
				}
			}
		}
	}
}

// The recorded puzzle shows that a date gives the same one on every platform and in every release.
func TestDailyDependsOnTheDateAlone(t *testing.T) {
	const want = ".3..1.8....27..3......3..9.1...56...68.3.4.59...97...6.2..9......1..79....6.8..2."
	morning := time.Date(2027, 3, 1, 0, 5, 0, 0, time.FixedZone("east", 9*3600))
	for hours, same := range map[time.Duration]bool{0: true, 23: true, 24: false} {
		if got, _ := generator.Daily(t.Context(), morning.Add(hours*time.Hour)); (got.String() == want) != same {
			t.Errorf("after %d hours: %v", hours, got)
		}
	}
}

func TestGenerateCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generator.Generate(ctx, tutor.Hard, rand.New(rand.NewPCG(1, 1))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for level := range tutor.LevelCount {
		b.Run(level.String(), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				_, _ = generator.Generate(b.Context(), level, random)
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
		})
	}
}
