package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"gridwork/core/sudoku"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/console"
)

var sudokuPart = part{
	commands: func() []*cobra.Command {
		return []*cobra.Command{group("sudoku", "Play, solve, rate, explain, generate and print Sudoku puzzles",
			"  gridwork sudoku play\n  gridwork sudoku generate --level hard | gridwork sudoku explain",
			sudokuPlayCommand(), solveCommand(), rateCommand(), explainCommand(), stepsCommand(), generateCommand(), printCommand())}
	},
	print:     printSudoku,
	printJSON: printSudokuJSON,
}

func printSudoku(w io.Writer, document fileio.Document) error {
	games := document.(fileio.Sudoku).Games
	for i, game := range games {
		if i > 0 {
			fmt.Fprintln(w)
		}
		if len(games) > 1 {
			fmt.Fprintf(w, "Puzzle %d\n", i+1)
		}
		if err := console.PrintSudoku(w, game.Board()); err != nil {
			return err
		}
	}
	return nil
}

func printSudokuJSON(w io.Writer, document fileio.Document) error {
	type puzzle struct {
		Givens  string            `json:"givens"`
		Entries string            `json:"entries"`
		Notes   map[string]string `json:"notes,omitempty"`
		Seconds int               `json:"seconds,omitempty"`
		Hints   int               `json:"hints,omitempty"`
	}
	var puzzles []puzzle
	for _, game := range document.(fileio.Sudoku).Games {
		board, notes := game.Board(), map[string]string{}
		for cell := range sudoku.CellCount {
			if noted := board.Cell(cell).Notes(); noted != 0 {
				notes[cell.String()] = noted.String()
			}
		}
		puzzles = append(puzzles, puzzle{board.Clues().String(), board.Entries().String(), notes, int(game.Elapsed.Seconds()), game.Hints})
	}
	return writeJSON(w, struct {
		Kind    string   `json:"kind"`
		Puzzles []puzzle `json:"puzzles"`
	}{document.Kind().String(), puzzles})
}

func sudokuPlayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [PUZZLE|FILE]",
		Short: "Play Sudoku in the terminal",
		Long: "Play Sudoku in the terminal: a puzzle of 81 characters, a saved game, the first puzzle of a\n" +
			"file, or else the first built-in puzzle. Type help in the game for the moves.",
		Example: "  gridwork sudoku play\n  gridwork sudoku play game.txt",
		Args:    cobra.MaximumNArgs(1),
	}
	encoding, seed := encodingFlag(cmd), seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		file := fileio.NewSudoku(sudoku.CoursePuzzles()[0])
		if len(args) > 0 {
			file, err = openSudoku(cmd, args[0], *encoding)
			if err != nil {
				return err
			}
		}
		terminal := console.Terminal{In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Encoding: *encoding}
		return console.PlaySudoku(terminal, file, rand.New(rand.NewPCG(seed(), 0)))
	}
	return cmd
}

func openSudoku(cmd *cobra.Command, arg string, encoding source.Encoding) (fileio.Sudoku, error) {
	var opened fileio.Opened
	var err error
	if isPuzzleArgument(arg) {
		opened, err = fileio.Read(strings.NewReader(arg), nil, argumentName, source.UTF8)
		for _, finding := range opened.Findings {
			cmd.PrintErrln(finding.Error())
		}
	} else {
		opened, err = openAndWarn(cmd, arg, encoding)
	}
	file, ok := opened.Document.(fileio.Sudoku)
	if err == nil && !ok {
		err = source.Finding{File: arg, Message: fmt.Sprintf("this is a %s file, not a Sudoku", opened.Document.Kind())}
	}
	return file, err
}
