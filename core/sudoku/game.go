package sudoku

import (
	"errors"
	"time"

	"gridwork/core/history"
)

// The reasons for which a move is refused.
var (
	ErrClue       = errors.New("sudoku: the cell holds a clue")
	ErrOutOfRange = errors.New("sudoku: no such cell or digit")
)

// Progress is what a game keeps that undo doesn't restore.
type Progress struct {
	Elapsed time.Duration
	Hints   int

	// Finished stays set once the puzzle has been solved, so that it is counted only once.
	Finished bool
}

// Game is one puzzle being played. Each has its own history, so undo never reaches another puzzle.
// Make one with [NewGame] or [RestoreGame].
type Game struct {
	Progress
	history history.History[Board]
}

// NewGame starts a game from a board.
func NewGame(start Board) Game { return Game{history: history.New(start)} }

// RestoreGame is the inverse of [Game.Boards].
func RestoreGame(boards []Board, current int, progress Progress) Game {
	return Game{Progress: progress, history: history.Restore(boards, current)}
}

// Board returns the present position, which answers for its cells, its legality and being solved.
func (g Game) Board() Board { return g.history.Current() }

// Boards returns every position, oldest first and undone ones included, and the index of the present one.
func (g Game) Boards() (boards []Board, current int) { return g.history.States() }

// Revision identifies the present position.
func (g Game) Revision() history.Revision { return g.history.Revision() }

// Play makes an edit of [Game.Board] the present position, as one step. One that changed nothing is no step.
func (g Game) Play(next Board) Game {
	if next != g.Board() {
		g.history = g.history.Push(next)
	}
	return g
}

// Place enters a digit, legal or not, as [Board.Place] does.
func (g Game) Place(p Pos, d Digit) (Game, error) {
	switch {
	case p >= CellCount || d > 9:
		return g, ErrOutOfRange
	case g.Board().Cell(p).IsClue():
		return g, ErrClue
	}
	return g.Play(g.Board().Place(p, d)), nil
}

// Clear empties a cell.
func (g Game) Clear(p Pos) (Game, error) { return g.Place(p, Empty) }

// CanUndo reports whether there is an earlier position.
func (g Game) CanUndo() bool { return g.history.CanUndo() }

// CanRedo reports whether there is an undone position.
func (g Game) CanRedo() bool { return g.history.CanRedo() }

// Undo goes back a step, if there is one.
func (g Game) Undo() Game {
	g.history = g.history.Undo()
	return g
}

// Redo goes forward a step, if there is one.
func (g Game) Redo() Game {
	g.history = g.history.Redo()
	return g
}

// Restart begins the puzzle again with the clock at zero. Hints that were seen still count.
func (g Game) Restart() Game {
	g.history, g.Elapsed = history.New(g.Board().Bare()), 0
	return g
}

// BackToCorrect undoes until every entry agrees with the solution. If the mistakes are older
// than the history, as in a file that has none, it clears them instead.
func (g Game) BackToCorrect(solution Grid) Game {
	for earlier := g; ; earlier = earlier.Undo() {
		if earlier.Board().Mistakes(solution).IsEmpty() {
			return earlier
		}
		if !earlier.CanUndo() {
			return g.Play(g.Board().Clear(g.Board().Mistakes(solution)))
		}
	}
}
