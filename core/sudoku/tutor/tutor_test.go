package tutor

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
)

// conclusion writes a step's result as "2f=9" for a digit placed and "2f-9" for one removed.
func conclusion(s *Step) string {
	var words []string
	for _, c := range s.Remove {
		words = append(words, fmt.Sprintf("%v-%v", c.Pos, c.Digit))
	}
	for _, c := range s.Place {
		words = append(words, fmt.Sprintf("%v=%v", c.Pos, c.Digit))
	}
	return strings.Join(words, " ")
}

// checkStep fails unless a step changes something, agrees with the solution and draws only real links.
func checkStep(t *testing.T, p *position, s *Step) {
	t.Helper()
	sound := len(s.Place)+len(s.Remove) > 0
	for _, c := range s.Place {
		sound = sound && p.solution[c.Pos] == c.Digit && p.candidates[c.Pos].Has(c.Digit)
	}
	for _, c := range s.Remove {
		sound = sound && p.solution[c.Pos] != c.Digit && p.candidates[c.Pos].Has(c.Digit)
	}
	for _, link := range s.Links {
		// Nishio's strong links hold only under its assumption.
		sound = sound && holds(p, link, link.Strong && s.Technique != Nishio)
	}
	if !sound {
		t.Fatalf("unsound: %+v\nin %v", *s, p.candidates)
	}
}

func holds(p *position, link Link, strongly bool) bool {
	a, b := link.From, link.To
	if !p.candidates[a.Pos].Has(a.Digit) || !p.candidates[b.Pos].Has(b.Digit) || a == b {
		return false
	}
	if a.Pos == b.Pos {
		return !strongly || p.candidates[a.Pos].Len() == 2
	}
	return a.Digit == b.Digit && slices.ContainsFunc(sharedHouses(sudoku.CellsOf(a.Pos, b.Pos)),
		func(h sudoku.House) bool { return !strongly || p.placesIn(h, a.Digit).Len() == 2 })
}

// minimalPuzzle is harder, on the whole, than the generator's symmetric ones.
func minimalPuzzle(random *rand.Rand) (puzzle, solution sudoku.Grid) {
	for i, p := range random.Perm(81)[:5] {
		puzzle[p] = sudoku.Digit(i + 1)
	}
	solution, _ = solver.Solve(puzzle)
	puzzle = solution
	for _, p := range random.Perm(81) {
		puzzle[p] = sudoku.Empty
		if _, verdict := solver.Solve(puzzle); verdict != solver.OneSolution {
			puzzle[p] = solution[p]
		}
	}
	return puzzle, solution
}

// Besides the steps taken, this tries every technique wherever singles run out, so that those
// which an easier one would have hidden are tested too.
func TestNoStepIsEverWrong(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		puzzle, solution := minimalPuzzle(random)
		for p, tried := newPosition(puzzle.Candidates(), solution, true), false; !p.open.IsEmpty(); {
			step := p.next(trialScore)
			checkStep(t, p, step)
			if step.Score > 25 && !tried {
				tried = true
				for _, rung := range ladder {
					if other := rung.find(p); other != nil {
						checkStep(t, p, other)
					}
				}
			}
			p.apply(step)
		}
	}
}

type example struct {
	score, conclusion string
	position          *position
}

// examples reads testdata/positions.txt, which has a paragraph for each technique, in their order.
func examples(t *testing.T) (all []example) {
	t.Helper()
	data, err := os.ReadFile("testdata/positions.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, paragraph := range strings.Split(strings.TrimSpace(string(data)), "\n\n")[1:] {
		lines := strings.Split(paragraph, "\n")
		puzzle, _ := sudoku.ParseGrid(lines[1])
		solution, _ := solver.Solve(puzzle)
		p := newPosition(puzzle.Candidates(), solution, true)
		for w := range strings.FieldsSeq(strings.Join(lines[2:], " ")) {
			p.remove(sudoku.At(int(w[0]-'1'), int(w[1]-'a')), sudoku.Digit(w[3]-'0'))
		}
		heading := strings.Split(lines[0], "; ")
		all = append(all, example{heading[1], heading[2], p})
	}
	return all
}

func TestEachTechniqueOnItsOwnPosition(t *testing.T) {
	all := examples(t)
	for technique := HiddenSingle; technique <= Trial; technique++ {
		want := all[technique-HiddenSingle]
		got := want.position.next(trialScore)
		if got.Technique != technique || got.Score.String() != want.score || conclusion(got) != want.conclusion {
			t.Errorf("technique %d: got %d, %v, %s; want %s, %s", technique, got.Technique, got.Score, conclusion(got), want.score, want.conclusion)
		}
		checkStep(t, want.position, got)
	}
}

func TestUniquenessIsNotAssumedWithoutCause(t *testing.T) {
	all := examples(t)
	for technique := UniqueRectangle1; technique <= BUGPlusOne; technique++ {
		p := all[technique-HiddenSingle].position
		p.unique = false
		if got := p.next(trialScore).Technique; UniqueRectangle1 <= got && got <= BUGPlusOne {
			t.Errorf("used technique %d", got)
		}
	}
}

func TestMistakesComeFirst(t *testing.T) {
	start := sudoku.NewBoard(sudoku.CoursePuzzles()[0]) // 1a is 1, and sees an 8
	for want, board := range map[Technique]sudoku.Board{
		WrongEntry:     start.WithEntry(0, 5).WithNotes(1, sudoku.DigitsOf(9)),
		MissingNote:    start.WithNotes(0, sudoku.DigitsOf(5, 6)),
		ImpossibleNote: start.WithNotes(0, sudoku.DigitsOf(1, 8)),
	} {
		step, err := Hint(board)
		if err != nil || step.Technique != want || step.Cells[0] != 0 {
			t.Fatalf("got %+v, %v; want technique %d in 1a", step, err, want)
		}
		if next, _ := Hint(step.Apply(board)); next.Technique.IsMistake() && next.Cells[0] == 0 {
			t.Errorf("technique %d didn't mend the mistake", want)
		}
	}
}

func TestHintsAloneSolveAnyBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	boards := []sudoku.Board{sudoku.NewBoard(sudoku.Grid{}).WithEntry(40, 7).WithNotes(0, sudoku.DigitsOf(8, 9))}
	for range 40 {
		puzzle, _ := minimalPuzzle(random)
		boards = append(boards, sudoku.NewBoard(puzzle))
	}
	for _, board := range boards {
		for count := 0; !board.IsSolved(); count++ {
			step, err := Hint(board)
			if err != nil || step.Technique.IsMistake() || count > 500 {
				t.Fatalf("%v, hint %d: %+v, %v", board.Clues(), count, step, err)
			}
			board = step.Apply(board)
		}
		if _, err := Hint(board); !errors.Is(err, ErrSolved) {
			t.Errorf("a solved board: %v", err)
		}
	}
}

func TestImproperPuzzlesAreNotRated(t *testing.T) {
	if _, err := Rate(sudoku.Grid{}); !errors.Is(err, ErrManySolutions) {
		t.Errorf("the empty grid: %v", err)
	}
	if _, err := Explain(sudoku.Grid{1, 1}); !errors.Is(err, ErrNoSolution) {
		t.Errorf("a conflict: %v", err)
	}
}

func TestLevelBoundaries(t *testing.T) {
	for score, want := range map[Score]Level{15: Easy, 17: Medium, 28: Medium, 30: Hard, 40: Hard, 41: Expert, 60: Expert, 61: Master, 90: Master} {
		if got := score.Level(); got != want {
			t.Errorf("%v is %v, want %v", score, got, want)
		}
	}
}
