package tutor

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
)

// resultOf writes a step's result as "2f=9" for a digit placed and "2f-9" for one removed.
func resultOf(s *Step) string {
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
		// A net's strong links hold only under its assumption.
		sound = sound && holds(p, link, link.Strong && s.Technique != Nishio && s.Technique != ForcingNet)
	}
	if !sound {
		t.Fatalf("unsound: %+v\nin %v", *s, p.candidates)
	}
}

// holds checks a link against the rules, and not against the solution, which a wrong one may fit by chance.
func holds(p *position, link Link, strongly bool) bool {
	from, to, x, y := link.FromCells(), link.ToCells(), link.From.Digit, link.To.Digit
	switch set := link.Set.Cells; {
	case !from.Within(p.places[x]) || !to.Within(p.places[y]) || link.From == link.To && from == to:
		return false
	case !set.IsEmpty():
		return strongly && x != y && p.sharedHouses(set) != nil && p.digitsIn(set).Len() == set.Len()+1 &&
			from == set.And(p.places[x]) && to == set.And(p.places[y])
	case x != y:
		return from == to && from.Len() == 1 && (!strongly || p.candidates[from.First()].Len() == 2)
	case strongly:
		return p.placesIn(link.House, x) == from.Or(to)
	}
	return p.seeing(to, from) == to
}

func mustNext(t *testing.T, p *position, ladder []rung) *Step {
	t.Helper()
	step, err := p.next(t.Context(), ladder, TopScore)
	if err != nil {
		t.Fatal(err)
	}
	return step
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

// Besides the steps taken, this tries every instance of every technique here and there, so that
// those which an easier one would have hidden are tested too.
func TestNoStepIsEverWrong(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		puzzle, solution := minimalPuzzle(random)
		for p, tried := startOf(sudoku.Puzzle{Clues: puzzle}, solution), false; !p.open.IsEmpty(); {
			step := mustNext(t, p, hintLadder)
			checkStep(t, p, step)
			if !tried && (step.Score > 25 || i%100 == 0 && p.open.Len() < 40) {
				tried = true
				for _, rung := range hintLadder {
					if rung.score < 70 || i%20 == 0 {
						rung.steps(p, func(other *Step) bool { checkStep(t, p, other); return true })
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

// examples reads testdata/positions.txt, which has a paragraph for each technique of the rating, in their order.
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
		p := startOf(sudoku.Puzzle{Clues: puzzle}, solution)
		for w := range strings.FieldsSeq(strings.Join(lines[2:], " ")) {
			p.remove(sudoku.At(int(w[0]-'1'), int(w[1]-'a')), sudoku.Digit(w[3]-'0'))
		}
		heading := strings.Split(lines[0], "; ")
		all = append(all, example{heading[1], heading[2], p})
	}
	return all
}

func TestEachRatedTechniqueOnItsOwnPosition(t *testing.T) {
	all := examples(t)
	for technique := HiddenSingle; technique < Trial; technique++ {
		want := all[technique-HiddenSingle]
		got := mustNext(t, want.position, ratingLadder)
		if got.Technique != technique || got.Score.String() != want.score || resultOf(got) != want.conclusion {
			t.Errorf("technique %d: got %d, %v, %s; want %s, %s", technique, got.Technique, got.Score, resultOf(got), want.score, want.conclusion)
		}
		checkStep(t, want.position, got)
	}
}

func TestUniquenessIsNotAssumedWithoutCause(t *testing.T) {
	all := examples(t)
	for technique := UniqueRectangle1; technique <= BUGPlusOne; technique++ {
		p := all[technique-HiddenSingle].position
		p.unique = false
		for _, rung := range hintLadder {
			if got := rung.technique; UniqueRectangle1 <= got && got <= BUGPlusOne || UniqueRectangle5 <= got && got <= AvoidableRectangle2 {
				rung.steps(p, func(*Step) bool { t.Errorf("used technique %d", got); return false })
			}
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
