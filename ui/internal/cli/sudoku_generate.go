package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/generator"
	"gridwork/core/sudoku/tutor"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/fileio/sudokupdf"
	"gridwork/ui/internal/console"
)

// puzzleOrder is the flags with which "generate" and "print" ask for new puzzles.
type puzzleOrder struct {
	level tutor.Level
	count int
	seed  func() uint64
	jobs  func() (int, error)
}

func puzzleOrderFlags(cmd *cobra.Command, count int) *puzzleOrder {
	order := &puzzleOrder{seed: seedFlag(cmd), jobs: jobsFlag(cmd, "puzzles")}
	cmd.Flags().TextVar(&order.level, "level", tutor.Medium, "make puzzles of level `L`: easy, medium, hard, expert or master")
	order.count = count
	numberFlag(cmd, &order.count, "count", "make `N` puzzles")
	return order
}

func (o *puzzleOrder) check() (jobs int, err error) {
	if o.count < 1 {
		return 0, usageError{fmt.Errorf("--count must be at least 1, not %d", o.count)}
	}
	return o.jobs()
}

// puzzles gives each puzzle its own source of randomness, so that the number of jobs changes nothing.
// It shows a progress bar on progress, if that is a terminal.
func (o *puzzleOrder) puzzles(progress io.Writer) (iter.Seq[sudoku.Grid], error) {
	jobs, err := o.check()
	if o.count < 100 {
		progress = io.Discard // they are made before a bar could be read
	}
	seed := o.seed()
	tasks := func(yield func(func() sudoku.Grid) bool) {
		for i := range uint64(o.count) {
			if !yield(generation(o.level, rand.NewPCG(seed, i))) {
				return
			}
		}
	}
	return func(yield func(sudoku.Grid) bool) {
		advance := progressBar(progress, o.count)
		for puzzle := range inOrder(jobs, tasks) {
			advance()
			if !yield(puzzle) {
				return
			}
		}
	}, err
}

func generation(level tutor.Level, randomness rand.Source) func() sudoku.Grid {
	return func() sudoku.Grid {
		puzzle, _ := generator.Generate(context.Background(), level, rand.New(randomness)) // fails only if cancelled
		return puzzle
	}
}

func generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Make new puzzles",
		Long: "Print new puzzles, one a line. Each has one solution, symmetric clues and the level asked for.\n\n" +
			"With --technique, explain uses that technique on each, and nothing of a higher level. Some are so rare\n" +
			"that the search gives up, with exit status 1.",
		Example: "  gridwork sudoku generate --level hard --count 100 --seed 7 > hard.txt\n  gridwork sudoku generate --technique x-wing",
		Args:    cobra.NoArgs,
	}
	order := puzzleOrderFlags(cmd, 1)
	name := cmd.Flags().String("technique", "", "make puzzles that need the technique `NAME`, such as x-wing")
	tries := numberFlag(cmd, new(20000), "tries", "with --technique, give up after `N` puzzles in a row that don't need it")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch changed := cmd.Flags().Changed; {
		case changed("technique") && changed("level"):
			return usageError{errors.New("--technique decides the level, so it can't be used with --level")}
		case changed("technique"):
			technique, err := techniqueNamed(*name)
			if err != nil {
				return err
			}
			return hunt{technique, *tries}.run(order, cmd.OutOrStdout(), cmd.ErrOrStderr())
		case changed("tries"):
			return usageError{errors.New("--tries is only for --technique")}
		}
		progress := cmd.ErrOrStderr()
		if console.IsTerminal(cmd.OutOrStdout()) {
			progress = io.Discard // the puzzles themselves show it
		}
		puzzles, err := order.puzzles(progress)
		if err != nil {
			return err
		}
		for puzzle := range puzzles {
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), puzzle); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func printCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print [FILE] -o OUT.pdf",
		Short: "Lay puzzles out as PDF sheets",
		Long: "Write PDF sheets of new puzzles, or of those in FILE, with the solutions at the back.\n\n" +
			"With FILE, --level picks the puzzles of that level and --count takes the first so many. One that\n" +
			"has not exactly one solution is reported and left out, and the exit status is then 1.",
		Example: "  gridwork sudoku print --level hard --count 12 --per-page 6 -o hard.pdf\n  gridwork sudoku print puzzles.txt --paper letter -o sheets.pdf",
		Args:    cobra.MaximumNArgs(1),
	}
	order, encoding := puzzleOrderFlags(cmd, 4), encodingFlag(cmd)
	path := cmd.Flags().StringP("output", "o", "", "write the sheets to `OUT.pdf`")
	paper := cmd.Flags().String("paper", "a4", "the `SIZE` of the paper: a4 or letter")
	perPage := numberFlag(cmd, new(4), "per-page", "put `N` puzzles on a page: 1, 2, 4 or 6")
	_ = cmd.MarkFlagRequired("output") // fails only if there is no such flag
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		papers := map[string]sudokupdf.Paper{"a4": sudokupdf.A4, "letter": sudokupdf.Letter}
		options := sudokupdf.Options{Paper: cmp.Or(papers[strings.ToLower(*paper)], sudokupdf.Paper(*paper)), PerPage: *perPage}
		if err := options.Validate(); err != nil {
			return usageError{err}
		}
		if !strings.HasSuffix(strings.ToLower(*path), ".pdf") {
			return usageError{fmt.Errorf("the output's name must end in .pdf, and %q doesn't", *path)}
		}
		puzzles, verdict := puzzlesToPrint(cmd, args, order, *encoding)
		if len(puzzles) == 0 {
			return cmp.Or(verdict, errors.New("the file has no puzzle of that level"))
		}
		var pdf bytes.Buffer
		if err := sudokupdf.Encode(&pdf, puzzles, options); err != nil {
			return err
		}
		return cmp.Or(destination{path: *path}.write(source.File{Name: filepath.Base(*path), Data: pdf.Bytes()}), verdict)
	}
	return cmd
}

// puzzlesToPrint may return both puzzles and errReported, if it had to leave others out.
func puzzlesToPrint(cmd *cobra.Command, args []string, order *puzzleOrder, encoding source.Encoding) (puzzles []sudokupdf.Puzzle, verdict error) {
	generated, err := order.puzzles(cmd.ErrOrStderr())
	if err != nil {
		return nil, err
	}
	if len(args) == 0 {
		for clues := range generated {
			puzzle, _ := sudokupdf.Prepare(clues) // a generated puzzle has one solution
			puzzles = append(puzzles, puzzle)
		}
		return puzzles, nil
	}
	input, name, err := openPuzzles(cmd, args)
	if err != nil {
		return nil, err
	}
	defer input.Close()
	number := 0
	for clues, fault := range fileio.ScanPuzzles(input, name, encoding) {
		var puzzle sudokupdf.Puzzle
		if fault == nil {
			number++
			puzzle, err = sudokupdf.Prepare(clues)
			if err != nil {
				fault = source.Finding{File: name, Message: fmt.Sprintf("puzzle %d has %v, and is left out", number, err)}
			}
		}
		if fault != nil {
			cmd.PrintErrln(fault.Error())
			verdict = errReported
		} else if !cmd.Flags().Changed("level") || puzzle.Level() == order.level {
			puzzles = append(puzzles, puzzle)
		}
		if cmd.Flags().Changed("count") && len(puzzles) == order.count {
			break
		}
	}
	return puzzles, verdict
}
