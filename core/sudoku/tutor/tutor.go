// Package tutor solves a Sudoku as a person would, a named step at a time, and rates it by the
// hardest step that it needs.
//
// A technique is a function from a position to a [Step], with a rung on the ladder in this file.
package tutor

import (
	"errors"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
)

// The reasons for which a puzzle can't be explained or rated.
var (
	ErrNoSolution    = errors.New("no solution")
	ErrManySolutions = errors.New("multiple solutions")
)

const trialScore Score = 90

// A finder returns its technique's easiest step, or nil. It sets the step's score only to say how
// far above its rung the step lies.
type finder func(*position) *Step

// ladder holds the techniques in the order of their lowest scores.
var ladder = []struct {
	score Score
	find  finder
}{
	{12, hiddenSingle(sudoku.BoxKind)},
	{15, hiddenSingle(sudoku.RowKind)},
	{15, hiddenSingle(sudoku.ColumnKind)},
	{17, direct(pointing)},
	{19, direct(claiming)},
	{20, direct(hiddenSubsets(HiddenPair, 2))},
	{23, nakedSingle},
	{25, direct(hiddenSubsets(HiddenTriple, 3))},
	{26, first(pointing)},
	{28, first(claiming)},
	{30, nakedSubset(NakedPair, 2)},
	{32, fish(XWing, 2)},
	{34, first(hiddenSubsets(HiddenPair, 2))},
	{36, nakedSubset(NakedTriple, 3)},
	{38, fish(Swordfish, 3)},
	{40, first(hiddenSubsets(HiddenTriple, 3))},
	{40, turbot(Skyscraper)},
	{41, turbot(TwoStringKite)},
	{42, turbot(TurbotFish)},
	{42, pivotWing(XYWing, 2)},
	{43, emptyRectangle},
	{44, pivotWing(XYZWing, 3)},
	{45, uniqueRectangle(oneExtraCorner)},
	{45, uniqueRectangle(sameExtraDigit)},
	{45, uniqueRectangle(confinedDigit)},
	{46, uniqueRectangle(extrasInSubset)},
	{50, nakedSubset(NakedQuad, 4)},
	{52, fish(Jellyfish, 4)},
	{54, first(hiddenSubsets(HiddenQuad, 4))},
	{55, largeWing(WXYZWing, 3)},
	{56, bugPlusOne},
	{63, largeWing(VWXYZWing, 4)},
	{64, wWing},
	{65, chain(XChain)},
	{65, chain(XYChain)},
	{70, chain(AlternatingChain)},
	{76, nishio},
	{82, forcingChains},
	{trialScore, trial},
}

// next returns the easiest step, or nil if there is none with a score up to the ceiling.
func (p *position) next(ceiling Score) (easiest *Step) {
	for _, rung := range ladder {
		if rung.score > ceiling {
			break
		}
		if step := rung.find(p); step != nil && rung.score+step.Score <= ceiling {
			step.Score += rung.score
			easiest, ceiling = step, step.Score-1
		}
	}
	return easiest
}

// walk takes steps until the puzzle is solved or needs one above the ceiling, and reports which.
func walk(puzzle sudoku.Grid, ceiling Score, visit func(*Step)) (solved bool, err error) {
	solution, verdict := solver.Solve(puzzle)
	switch verdict {
	case solver.NoSolution:
		return false, ErrNoSolution
	case solver.ManySolutions:
		return false, ErrManySolutions
	case solver.OneSolution:
	}
	for p := newPosition(puzzle.Candidates(), solution, true); !p.open.IsEmpty(); {
		step := p.next(ceiling)
		if step == nil {
			return false, nil
		}
		visit(step)
		p.apply(step)
	}
	return true, nil
}

// Explain returns the steps that solve a puzzle, each the easiest that there is.
func Explain(puzzle sudoku.Grid) (steps []Step, err error) {
	_, err = walk(puzzle, trialScore, func(step *Step) { steps = append(steps, *step) })
	return steps, err
}

// Rating is a puzzle's hardest step. A grid that is already full has the zero score.
type Rating struct {
	Score   Score
	Hardest Technique
}

// Rate finds the hardest step that a puzzle needs.
func Rate(puzzle sudoku.Grid) (Rating, error) {
	rating := Rating{Hardest: HiddenSingle}
	// No step is harder than a trial, so the first one ends the rating.
	solved, err := walk(puzzle, trialScore-1, rating.include)
	if err == nil && !solved {
		rating = Rating{trialScore, Trial}
	}
	return rating, err
}

// HasLevel reports whether a puzzle is of a level and needs no trial. It is quicker than [Rate],
// since it tries nothing above that level.
func HasLevel(puzzle sudoku.Grid, level Level) bool {
	var rating Rating
	solved, _ := walk(puzzle, min(levelCeilings[level], trialScore-1), rating.include)
	return solved && rating.Score.Level() == level
}

func (r *Rating) include(step *Step) {
	if step.Score > r.Score {
		*r = Rating{step.Score, step.Technique}
	}
}
