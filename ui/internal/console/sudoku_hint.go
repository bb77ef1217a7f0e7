package console

import (
	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	sudokutext "gridwork/ui/internal/sudoku/text"
)

// sudokuHint is a hint that is being given. The console shows no notes, so it runs on to the
// first step that changes a digit.
type sudokuHint struct {
	steps     []tutor.Step
	explained bool
}

func (c *sudokuConsole) giveHint(string) error {
	switch steps := c.hint.steps; {
	case steps == nil:
		found, err := stepsToADigit(c.game.Board().ClearNotes())
		if err != nil {
			return reply("%s", sudokutext.NoHint(err))
		}
		c.hint.steps = found
		c.game.Hints++
		c.say("%s Type hint again for the reasoning.", sudokutext.Where(found[0]))
	case !c.hint.explained:
		c.hint.explained = true
		for _, step := range steps {
			c.say("%s: %s", sudokutext.Technique(step.Technique), sudokutext.Why(step))
		}
		c.say("Type hint again to apply it.")
	default:
		if last, board := steps[len(steps)-1], c.game.Board(); last.Technique == tutor.WrongEntry {
			c.change(c.game.Play(last.Apply(board)), "Cleared %v.", last.Cells[0])
		} else {
			placed := last.Place[0]
			c.change(c.game.Play(board.Place(placed.Pos, placed.Digit)), "Put %v in %v.", placed.Digit, placed.Pos)
		}
	}
	return nil
}

func stepsToADigit(board sudoku.Board) (steps []tutor.Step, err error) {
	for before := board.Digits(); board.Digits() == before; {
		step, err := tutor.Hint(board)
		if err != nil {
			return nil, err
		}
		steps, board = append(steps, step), step.Apply(board)
	}
	return steps, nil
}
