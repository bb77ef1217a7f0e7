//go:build linux

package e2e

import (
	"image"
	"image/color"
	"strings"
	"syscall"
	"testing"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/solver"
)

// sudokuCell returns the middle of a cell, having found the board by the colour of its box lines.
func sudokuCell(w window, row, col int) image.Point {
	board := w.find(color.RGBA{R: 0x3B, G: 0x44, B: 0x56, A: 0xFF}, image.Rect(0, 90, w.size().X*2/3, w.size().Y))
	return board.Min.Add(image.Pt(board.Dx()*(2*col+1)/18, board.Dy()*(2*row+1)/18))
}

func TestSudokuByMouseAndKeys(t *testing.T) {
	d := newDesktop(t)
	d.start(d.sample("sudoku/first.txt"))
	w := d.window("Sudoku")

	w.click(sudokuCell(w, 1, 5))
	w.keys("9", "Up", "5")                          // the second is on a clue
	w.keys("Left", "shift+8", "shift+4", "shift+4") // Shift+8 types "*", but is a note by its key
	w.drag(sudokuCell(w, 0, 0), sudokuCell(w, 0, 1))
	w.keys("6")

	// The pad's 1 is just right of the board, level with its second row.
	w.click(sudokuCell(w, 2, 0))
	w.click(sudokuCell(w, 1, 8).Add(image.Pt(110, 0)))
	w.keys("Right", "3", "ctrl+z", "ctrl+s")

	saved := d.waitForFile("first.txt", "# undone 1")
	if want := "\n5,1,9\n0,2,1\n# gridwork 1\n"; !strings.Contains(saved, want) || !strings.Contains(saved, "\n# notes 1a:6 1b:6 1e:8\n") {
		t.Errorf("saved:\n%s", saved)
	}
}

func TestSudokuTypedInCopiedPastedAndSolved(t *testing.T) {
	d := newDesktop(t)
	d.start(d.sample("sudoku/first.txt"))
	w := d.window("Sudoku")
	solution, _ := solver.Solve(sudoku.CoursePuzzles()[1])
	puzzle := "." + solution.String()[1:]

	w.keys("ctrl+e")
	w.typeText(puzzle)
	w.keys("Return", "ctrl+c", "ctrl+v")
	w.keys("Return") // Give Up, since typing it in was work
	w.keys("Return") // Lock Clues
	w.keys("h", "h", "h")
	w.saveAs("own.txt")
	if saved := d.waitForFile("own.txt", "# finished"); !strings.HasPrefix(saved, puzzle+"\n0,0,"+solution[0].String()+"\n") || !strings.Contains(saved, "# hints 1") {
		t.Errorf("saved:\n%s", saved)
	}
}

func TestAKillerIsDrawnAndMarkedByKeys(t *testing.T) {
	d := newDesktop(t)
	d.start(d.sample("sudoku/first.txt"))
	w := d.window("Sudoku")

	w.keys("ctrl+e", "shift+Right", "k")
	w.keys("1", "2", "Return")
	w.keys("ctrl+Return")
	w.keys("shift+Right", "ctrl+5", "ctrl+shift+2", "alt+5", "shift+3")
	w.saveAs("killer.txt")
	if saved := d.waitForFile("killer.txt", "# gridwork 2"); !strings.Contains(saved, ",12zzzb\n") || !strings.Contains(saved, "# notes 1a:3^5@2/51 1b:3^5@2/51\n") {
		t.Errorf("saved:\n%s", saved)
	}
}

func TestSudokuSurvivesBeingKilled(t *testing.T) {
	d := newDesktop(t)
	program := d.start(d.sample("sudoku/first.txt"))
	d.window("Sudoku").keys("1", "Right", "shift+4", "Right", "7", "ctrl+z")
	d.waitFor("an autosave with the undone move and the clock", func() bool {
		saved := d.autosaved()
		return strings.Contains(saved, "# undone 1") && strings.Contains(saved, "# seconds")
	})
	program.signal(syscall.SIGKILL)

	d.start()
	d.window("^Gridwork$").keys("1") // Continue, on the first card
	w := d.window("Sudoku")
	w.keys("ctrl+y", "ctrl+s")
	if saved := d.waitForFile("first.txt", "2,0,7"); !strings.Contains(saved, "0,0,1") || !strings.Contains(saved, "# notes 1b:4") || !strings.Contains(saved, "# seconds") {
		t.Errorf("saved:\n%s", saved)
	}
}
