package view

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gridwork/core/sudoku"
	"gridwork/core/sudoku/tutor"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/sudoku/model"
	"gridwork/ui/internal/sudoku/text"
)

func (v *view) showAllSteps() { v.listSteps(tr.T("Finding all steps…"), true) }

// listSteps opens All Steps, or brings it up to date with the game.
func (v *view) listSteps(label string, listing bool) {
	board := v.model.Game().Board()
	prepare(v, label, func(ctx context.Context) ([]tutor.Step, error) { return tutor.Steps(ctx, board) }, func(steps []tutor.Step, err error) {
		if err != nil {
			v.window.Notify(shell.Notice{Text: text.NoHint(err)})
			return
		}
		steps = byTechnique(steps)
		v.open(study{topic: v.allSteps(board, steps), listing: listing}, func() {
			v.model.BackToGame()
			v.model.CountHint()
			v.model.ShowStep(steps[0])
		})
		v.window.Autosave()
	})
}

// byTechnique gathers each technique's steps where its easiest stands.
func byTechnique(steps []tutor.Step) []tutor.Step {
	first := map[tutor.Technique]int{}
	for i, step := range slices.Backward(steps) {
		first[step.Technique] = i
	}
	slices.SortStableFunc(steps, func(a, b tutor.Step) int { return cmp.Compare(first[a.Technique], first[b.Technique]) })
	return steps
}

func (v *view) allSteps(board sudoku.Board, steps []tutor.Step) *topic {
	t := &topic{
		title: tr.T("All Steps"), caption: tr.N(len(steps), "%d step applies now", "%d steps apply now"),
		folds: true, cardShare: 0.5, phases: []model.Phase{model.Playing},
		draw: func(i int) {
			if board == v.model.Game().Board() { // or a new list is on its way
				v.model.ShowStep(steps[i])
			}
		},
		describe: func(hint *model.Hint) message {
			m := v.stepMessage(hint)
			m.main = cardButton{tr.T("Apply"), v.actions.apply}
			return m
		},
		changed: func() {
			if board != v.model.Game().Board() || bind.Get(v.model.Hint()) == nil {
				v.listSteps("", false)
			}
		},
	}
	for _, step := range steps {
		e := entry{group: text.Technique(step.Technique), name: func() string { return v.notation().Result(step) }}
		if !step.Technique.IsMistake() {
			e.detail = step.Score.String()
		}
		t.entries = append(t.entries, e)
	}
	return t
}

func (v *view) showPath() {
	puzzle := v.summary().Puzzle.Puzzle
	work := func(ctx context.Context) ([]tutor.Step, error) {
		return tutor.ExplainWithin(ctx, puzzle, tutor.TopScore)
	}
	prepare(v, tr.T("Finding the solution path…"), work, func(steps []tutor.Step, _ error) {
		if len(steps) == 0 { // it has one solution, so every cell is a clue
			v.window.Notify(shell.Notice{Text: text.NoHint(tutor.ErrSolved)})
			return
		}
		t, board := v.path(puzzle, steps), v.model.Game().Board()
		reached := max(slices.IndexFunc(steps, func(s tutor.Step) bool { return isAhead(s, board) }), 0)
		v.open(study{topic: t, chosen: reached, listing: true}, func() {
			v.model.CountHint()
			t.draw(reached)
		})
		v.window.Autosave()
	})
}

// isAhead reports whether a step would still change a board.
func isAhead(step tutor.Step, board sudoku.Board) bool {
	candidates := tutor.Candidates(board)
	return slices.ContainsFunc(slices.Concat(step.Place, step.Remove), func(c tutor.Candidate) bool { return candidates[c.Pos].Has(c.Digit) })
}

func (v *view) path(puzzle sudoku.Puzzle, steps []tutor.Step) *topic {
	before := []sudoku.Board{puzzle.Board().FillNotes()}
	hardest := slices.MaxFunc(steps, func(a, b tutor.Step) int { return cmp.Compare(a.Score, b.Score) })
	t := &topic{
		title: tr.T("Solution Path"), caption: tr.N(len(steps), "%d step, up to %v", "%d steps, up to %v", hardest.Score),
		cardShare: 0.5, phases: []model.Phase{model.Studying},
		draw: func(i int) { v.model.Exhibit(before[i], steps[i]) },
		describe: func(hint *model.Hint) message {
			m := v.stepMessage(hint)
			m.main = cardButton{tr.T("Play From Here"), v.actions.playFrom}
			return m
		},
	}
	for i, step := range steps {
		before = append(before, step.Apply(before[i]))
		t.entries = append(t.entries, entry{
			name:   func() string { return fmt.Sprintf("%d. %s", i+1, text.Technique(step.Technique)) },
			detail: fmt.Sprintf("%s %v", text.Level(step.Score.Level()), step.Score),
		})
	}
	return t
}
