package view

import (
	"bytes"
	"context"
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/generator"
	"gridwork/core/sudoku/solver"
	"gridwork/core/sudoku/tutor"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/fileio/sudokupdf"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/sudoku/text"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// printJob is the sheets that were asked for: of the puzzles given or, if there are none, of new ones.
type printJob struct {
	sudokupdf.Options
	given  []sudoku.Grid
	level  tutor.Level
	count  int
	random *rand.Rand
}

func (v *view) askSheets() {
	sources, given := []string{tr.T("New puzzles")}, [][]sudoku.Grid{nil}
	if puzzle := v.summary().Puzzle; puzzle.Verdict == solver.OneSolution {
		sources, given = append(sources, tr.T("This puzzle")), append(given, []sudoku.Grid{puzzle.Clues})
	}
	remark := tr.T("The solutions are at the back.")
	if v.list != nil {
		remark = tr.T("The solutions are at the back. A puzzle of the list that has not exactly one is left out.")
		var all []sudoku.Grid
		for _, game := range v.list {
			all = append(all, game.Board().Clues())
		}
		sources, given = append(sources, tr.T("The puzzle list")), append(given, all)
	}
	var levels []string
	for level := range tutor.LevelCount {
		levels = append(levels, text.Level(level))
	}
	form := container.New(layout.NewFormLayout())
	field := func(label string, choices []string, chosen string) *widgets.Select {
		box := widgets.NewSelect(choices, chosen)
		form.Add(widgets.Inset(4, 0, widgets.NewText(label, theme.Muted)))
		form.Add(box)
		return box
	}
	papers := map[bool]sudokupdf.Paper{false: sudokupdf.A4, true: sudokupdf.Letter}
	what := field(tr.T("Print"), sources, sources[0])
	level := field(tr.T("Level"), levels, levels[bind.Get(v.options).Level])
	count := field(tr.T("How many"), []string{"1", "2", "4", "6", "12", "24", "48", "96"}, "12")
	perPage := field(tr.T("On each page"), []string{"1", "2", "4", "6"}, "4")
	paper := field(tr.T("Paper"), []string{string(sudokupdf.A4), string(sudokupdf.Letter)}, string(papers[bind.Get(v.options).Letter]))
	what.OnChanged = func(string) {
		for _, box := range []fyne.Disableable{level, count} {
			box.Enable()
			if what.SelectedIndex() > 0 {
				box.Disable()
			}
		}
	}
	export := func() {
		job := printJob{given: given[what.SelectedIndex()], level: tutor.Level(level.SelectedIndex()), random: v.forkRandom()}
		job.Paper, job.PerPage, job.count = sudokupdf.Paper(paper.Selected), number(perPage), number(count)
		job.Words = sudokupdf.Words{Puzzle: tr.T("Puzzle"), Solution: tr.T("Solution"), Levels: [tutor.LevelCount]string(levels)}
		v.setOption(func(o *options) { o.Letter = job.Paper == sudokupdf.Letter })
		v.window.Export(shell.Export{Name: "sudoku", Extension: ".pdf", Files: job.files})
	}
	v.window.Ask(widgets.Question{
		Title: tr.T("Print to PDF"), Message: remark, Content: form,
		Choices: []widgets.Choice{widgets.Cancel(), {Label: tr.T("Save PDF…"), Role: widgets.Default, Run: export}},
	})
}

func number(box *widgets.Select) int {
	n, _ := strconv.Atoi(box.Selected) // every choice is one
	return n
}

func (j printJob) files(ctx context.Context, _ fileio.Folder, name string, report func(float64)) ([]source.File, error) {
	if j.given != nil {
		j.count = len(j.given)
	}
	var puzzles []sudokupdf.Puzzle
	for i := range j.count {
		clues, err := j.puzzle(ctx, i)
		if err != nil {
			return nil, err
		}
		if puzzle, err := sudokupdf.Prepare(clues); err == nil {
			puzzles = append(puzzles, puzzle)
		}
		report(float64(i+1) / float64(j.count))
	}
	var pdf bytes.Buffer
	err := sudokupdf.Encode(&pdf, puzzles, j.Options)
	return []source.File{{Name: name, Data: pdf.Bytes()}}, err
}

func (j printJob) puzzle(ctx context.Context, i int) (sudoku.Grid, error) {
	if j.given != nil {
		return j.given[i], ctx.Err()
	}
	return generator.Generate(ctx, j.level, j.random)
}
