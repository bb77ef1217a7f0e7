package generator_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/generator"
	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
)

func TestEachVariantComesAtEachLevel(t *testing.T) {
	for variant := range sudoku.VariantCount {
		for level := range tutor.LevelCount {
			puzzle, err := generator.GenerateVariant(t.Context(), variant, level, rand.New(rand.NewPCG(1, uint64(level))))
			solution, verdict := solver.SolvePuzzle(puzzle)
			rating, _ := tutor.RatePuzzle(puzzle)
			if err != nil || verdict != solver.OneSolution || puzzle.Layout.Variant() != variant ||
				rating.Score.Level() != level || rating.Hardest == tutor.Trial || !puzzle.Layout.Conflicts(solution).IsEmpty() {
				t.Errorf("%v %v: %v, verdict %v, %+v", level, variant, err, verdict, rating)
			}
		}
	}
}

func BenchmarkVariants(b *testing.B) {
	for variant := sudoku.Diagonal; variant < sudoku.VariantCount; variant++ {
		for level := range tutor.LevelCount {
			b.Run(fmt.Sprint(variant, "/", level), func(b *testing.B) {
				var times []time.Duration
				for random := rand.New(rand.NewPCG(1, 2)); b.Loop(); {
					start := time.Now()
					if _, err := generator.GenerateVariant(b.Context(), variant, level, random); err != nil {
						b.Fatal(err)
					}
					times = append(times, time.Since(start))
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
			})
		}
	}
}
