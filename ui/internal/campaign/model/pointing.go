package model

import (
	"slices"

	"fyne.io/fyne/v2/data/binding"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/campaign/match"
)

// Cell is a cell of the map, or none.
type Cell struct {
	At    scenario.Point
	Valid bool
}

// choice is what was picked: a division, which is followed wherever it goes, or else a cell.
type choice struct {
	Cell
	division campaign.DivisionID
}

// Selection is the chosen cell with what is on it.
type Selection struct {
	Cell
	Division *campaign.Division
	Castle   *campaign.Castle
	Options  match.Options // the division's

	marches match.Marches
}

// Aim is what a click on the cell that is pointed at would do.
type Aim struct {
	Path   []scenario.Point // from the division's own cell; nil if it would stay
	Strike *match.Strike
	March  *match.March // if the cell is beyond this turn's reach, and the path only leads towards it
}

// pointing is view state, and so is not in the history.
type pointing struct {
	choice      binding.Item[choice]
	pointer     binding.Item[Cell]
	showThreats binding.Item[bool]

	selection bind.Value[*Selection]
	aim       bind.Value[*Aim]
	threats   bind.Value[map[scenario.Point]bool]
}

func (c *Campaign) initPointing() {
	c.choice, c.pointer, c.showThreats = bind.NewItem(choice{}), bind.NewItem(Cell{}), bind.NewItem(false)
	c.selection = bind.Derive(c.Selected, c.board, c.choice)
	c.aim = bind.Derive(func() *Aim { return c.aimAt(bind.Get(c.selection), bind.Get(c.pointer)) }, c.selection, c.pointer)
	c.threats = bind.DeriveFunc(c.findThreats, func(a, b map[scenario.Point]bool) bool { return a == nil && b == nil }, c.board, c.showThreats)
}

// Selection follows what is selected. It is nil if nothing is.
func (c *Campaign) Selection() bind.Value[*Selection] { return c.selection }

// Aim follows the pointer. It is nil where a click would only select.
func (c *Campaign) Aim() bind.Value[*Aim] { return c.aim }

// Pointer is the cell that is pointed at.
func (c *Campaign) Pointer() binding.Item[Cell] { return c.pointer }

// ShowThreats turns [Campaign.Threats] on.
func (c *Campaign) ShowThreats() binding.Item[bool] { return c.showThreats }

// Threats follows the cells that the enemy can strike next turn, while those are asked for.
func (c *Campaign) Threats() bind.Value[map[scenario.Point]bool] { return c.threats }

func (c *Campaign) findThreats() map[scenario.Point]bool {
	board := bind.Get(c.board)
	if !bind.Get(c.showThreats) || board.Phase != Ordering {
		return nil
	}
	return match.Threats(board.Game, board.Game.Active())
}

// Selected returns what is selected now, or nil.
func (c *Campaign) Selected() *Selection {
	board, choice := bind.Get(c.board), bind.Get(c.choice)
	if board.Phase == NoGame || !choice.Valid {
		return nil
	}
	s := &Selection{Cell: choice.Cell}
	if d, ok := board.Game.Division(choice.division); ok {
		s.At, s.Division = d.At, &d
		if !c.playing {
			s.Options, s.marches = match.OptionsOf(board.Game, d), match.MarchesOf(board.Game, d)
		}
	} else if choice.division != 0 {
		return nil
	}
	if castle, ok := board.Game.CastleAt(s.At); ok {
		s.Castle = &castle
	}
	return s
}

func (c *Campaign) aimAt(s *Selection, pointer Cell) *Aim {
	if s == nil || s.Division == nil || !pointer.Valid {
		return nil
	}
	board, aim, goal := bind.Get(c.board), &Aim{}, pointer.At
	_, occupied := board.Game.DivisionAt(goal)
	switch strike, strikes := s.Options.StrikeAt(goal); {
	case strikes:
		aim.Strike, goal = &strike, strike.From
	case slices.Contains(s.Options.Moves, goal):
	case occupied || len(s.Options.Moves) == 0 || !board.Commands(s.Division.Nation):
		return nil
	default:
		march, ok := s.marches.To(goal, s.Options.Moves)
		if !ok {
			return nil
		}
		aim.March, goal = &march, march.Stop
	}
	if goal != s.At {
		aim.Path = board.Game.Path(*s.Division, goal)
	}
	return aim
}

// Select chooses a cell, or the division on it.
func (c *Campaign) Select(at scenario.Point) {
	d, _ := bind.Get(c.board).Game.DivisionAt(at)
	bind.Set(c.choice, choice{Cell{at, true}, d.ID})
}

// Deselect chooses nothing.
func (c *Campaign) Deselect() {
	bind.Set(c.choice, choice{})
	bind.Set(c.pointer, Cell{})
}

// OrdersFor returns what a click on a cell tells the selected division to do, if anything.
func (c *Campaign) OrdersFor(at scenario.Point) (orders []campaign.Order) {
	s := c.Selected()
	aim := c.aimAt(s, Cell{at, true})
	if aim == nil || !bind.Get(c.board).Commands(s.Division.Nation) {
		return nil
	}
	if aim.Path != nil {
		orders = append(orders, campaign.Order{Kind: campaign.Move, Division: s.Division.ID, At: aim.Path[len(aim.Path)-1]})
	}
	if aim.Strike != nil {
		orders = append(orders, campaign.Order{Kind: campaign.Attack, Division: s.Division.ID, At: at})
	}
	return orders
}

// Idle returns the divisions that wait for the viewer's orders.
func (b *Board) Idle() (idle []campaign.Division) {
	if b.Phase != Ordering {
		return nil
	}
	for d := range b.Game.Divisions() {
		if match.IsIdle(b.Game, d) {
			idle = append(idle, d)
		}
	}
	return idle
}
