package model_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"gridwork/core/battleship"
	"gridwork/core/battleship/coach"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/battleship/seat"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/shell/lifecycle"
)

// duel has a destroyer on A1 and B1 of board 1, and two ships on board 2: from A1 to E1, and A3 and B3.
const duel = "5\nD21\nD00\nC51,D21\nC00,D02\n// gridwork 1\n"

const againstCadet, againstPerson = "// opponent cadet\n// seed 1\n", "// opponent person\n"

func start(t *testing.T, text string) *model.Battleship {
	t.Helper()
	test.NewTempApp(t) // bindings need an app, but no window
	opened, err := fileio.Read(strings.NewReader(text), nil, "game.txt", source.UTF8)
	if err != nil {
		t.Fatal(err)
	}
	m := model.New()
	m.Start(seat.Local(opened.Document.(fileio.Battleship).Match))
	return m
}

func at(name string) battleship.Cell {
	cell, _ := battleship.ParseCell(name)
	return cell
}

func phase(m *model.Battleship) model.Phase { return bind.Get(m.Summary()).Phase }

// hulls counts the ships that are shown on the viewer's sea and on the enemy's.
func hulls(m *model.Battleship) [2]int {
	return [2]int{len(bind.Get(m.Own.Hulls())), len(bind.Get(m.Enemy.Hulls()))}
}

// exchange fires at a cell, and has the computer miss.
func exchange(t *testing.T, m *model.Battleship, cell, answer string) {
	t.Helper()
	if err := errors.Join(m.Aim(at(cell)), m.ComputerFires([]battleship.Cell{at(answer)})); err != nil {
		t.Fatal(err)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestAShotNotifiesOnlyItsCellAndTheOneBefore(t *testing.T) {
	m := start(t, duel+againstCadet)
	exchange(t, m, "C3", "E5")
	var notified []string
	for c := range m.Match().Game().Target(battleship.First).Cells() {
		bind.Watch(m.Enemy.Cell(c), func(model.Cell) { notified = append(notified, c.String()) })
	}
	notified = nil
	exchange(t, m, "A1", "D5")
	if want := []string{"A1", "C3"}; !slices.Equal(notified, want) {
		t.Errorf("notified %v, want %v", notified, want)
	}
	expect(t, "A1", bind.Get(m.Enemy.Cell(at("A1"))), model.Cell{Result: battleship.Hit, Last: true})
}

func TestMovesAreRefusedOutOfTheirPhase(t *testing.T) {
	m := start(t, duel+againstCadet)
	expect(t, "the computer in the player's turn", m.ComputerFires([]battleship.Cell{at("A1")}), battleship.ErrNotNow)
	expect(t, "shuffling in battle", m.Shuffle(rand.New(rand.NewPCG(1, 1))), battleship.ErrNotNow)
	expect(t, "stage", bind.Get(m.Status()).Stage, lifecycle.Untouched)
	expect(t, "a shot", m.Aim(at("C3")), nil)
	expect(t, "phase", phase(m), model.AwaitingComputer)
	expect(t, "a second shot", m.Aim(at("C4")), battleship.ErrNotNow)
	expect(t, "stage after a shot", bind.Get(m.Status()).Stage, lifecycle.InProgress)
}

func TestNoBindingHoldsAShipThatTheViewerMayNotSee(t *testing.T) {
	m := start(t, duel+againstPerson)
	expect(t, "on opening", hulls(m), [2]int{})
	m.TakeOver()
	expect(t, "for player 1", hulls(m), [2]int{2, 0})
	expect(t, "a shot", m.Aim(at("A1")), nil)
	expect(t, "while handing over", hulls(m), [2]int{})
	m.Undo()
	expect(t, "phase after an undo", phase(m), model.HandingOver)
	m.TakeOver()
	expect(t, "for player 2", hulls(m), [2]int{1, 0})
}

func TestPlacingCanBeUndoneAndARefusalChangesNothing(t *testing.T) {
	m := start(t, duel+againstCadet+"// placing 1\n")
	destroyer := func() battleship.Ship { return bind.Get(m.Own.Hulls())[1].Ship }
	before := destroyer()
	moved := before
	moved.Y = 0
	expect(t, "refused over the carrier", m.Place(1, moved) != nil, true)
	expect(t, "undo after a refusal", bind.Get(m.Status()).CanUndo, false)
	moved.Y = 4
	expect(t, "on open water", m.Place(1, moved), nil)
	expect(t, "moved", destroyer(), moved)
	m.Undo()
	expect(t, "undone", destroyer(), before)
	m.Ready()
	expect(t, "phase", phase(m), model.Aiming)
}

func TestTheHeatMapMarksAMatchAsAssistedForGood(t *testing.T) {
	m := start(t, duel+againstCadet)
	game := m.Match().Game()
	m.WantHeat(true)
	m.SetHeat(coach.HeatOf(game.Target(battleship.First).Knowledge(game.Rules()), rand.New(rand.NewPCG(1, 1))))
	expect(t, "the middle's warmth", bind.Get(m.Enemy.Cell(at("C3"))).Warmth, 1)
	m.WantHeat(false)
	expect(t, "the middle without it", bind.Get(m.Enemy.Cell(at("C3"))), model.Cell{})
	expect(t, "assisted", m.Match().Assisted, true)
}

func TestAReviewShowsTheSeaAsItWasBeforeEachShot(t *testing.T) {
	m := start(t, duel+againstCadet)
	exchange(t, m, "A1", "E5")
	expect(t, "the last shot", m.Aim(at("B1")), nil)
	expect(t, "stage", bind.Get(m.Status()).Stage, lifecycle.Finished)
	steps, err := coach.Review(context.Background(), m.Match().Game(), battleship.First, rand.New(rand.NewPCG(1, 1)), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	result := func() battleship.Result { return bind.Get(m.Enemy.Cell(at("A1"))).Result }
	m.StartReview(battleship.First, steps)
	expect(t, "A1 at the first step", result(), battleship.Unshot)
	m.GoToStep(99)
	expect(t, "the last step", bind.Get(m.Summary()).Step, 1)
	expect(t, "A1 at the last step", result(), battleship.Hit)
	m.EndReview()
	expect(t, "A1 at the end", result(), battleship.Sunk)
}
