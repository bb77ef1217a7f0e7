// Package match is a campaign with its players and its past, for the window and the console alike. It imports no Fyne.
package match

import (
	"reflect"
	"slices"

	"gridwork/core/campaign"
	"gridwork/core/campaign/computer"
	"gridwork/core/scenario"
	"gridwork/fileio"
)

// Match is an immutable value. Make one with [Resume].
type Match struct {
	Game       campaign.Game
	Properties scenario.Properties
	Players    []campaign.Player
	Seed       uint64

	last       *record
	turnStarts []Match
}

// record is one order of the past, with what is kept of its events.
type record struct {
	nation campaign.NationID
	order  campaign.Order
	events []campaign.Event
	lines  []Line
	before *record
	count  int // of the orders up to and including this one
}

func (r *record) number() int {
	if r == nil {
		return 0
	}
	return r.count
}

// Step is an order with the match on each side of it.
type Step struct {
	Before, After Match
	Order         campaign.Order
	Events        []campaign.Event
}

// Resume returns a document's match. Its past is made by playing the orders again. If the rules
// have changed since, so that they lead elsewhere, the match goes on without one.
func Resume(document fileio.Campaign) Match {
	start := func(game campaign.Game) Match {
		m := Match{Game: game, Properties: document.Properties, Players: document.Players, Seed: document.Seed}
		m.turnStarts = []Match{m}
		return m
	}
	m := start(document.Game.Restart(document.Game.First()))
	for _, order := range document.Orders {
		step, err := m.Apply(order)
		if err != nil {
			return start(document.Game)
		}
		m = step.After
	}
	if !reflect.DeepEqual(m.Game.Position(), document.Game.Position()) {
		return start(document.Game)
	}
	return m
}

// Document returns what to save.
func (m Match) Document() fileio.Campaign {
	return fileio.Campaign{Game: m.Game, Properties: m.Properties, Players: m.Players, Seed: m.Seed, Orders: m.OrdersAfter(Match{})}
}

// OrdersAfter returns the orders that lead here from an earlier state of the match.
func (m Match) OrdersAfter(earlier Match) (orders []campaign.Order) {
	for r := m.last; r.number() > earlier.last.number(); r = r.before {
		orders = append(orders, r.order)
	}
	slices.Reverse(orders)
	return orders
}

// TurnStarts returns the match as it was at the start of each turn that is known, the first one first.
func (m Match) TurnStarts() []Match { return m.turnStarts }

// Untouched reports whether nothing has been done yet.
func (m Match) Untouched() bool { return m.last == nil && m.Game.Turn() == 1 }

// HasOrdered reports whether the active nation has done anything in this turn.
func (m Match) HasOrdered() bool {
	return m.last != nil && m.last.nation == m.Game.Active() && m.last.order.Kind != campaign.End
}

// Apply carries out an order. The error is a [campaign.Refusal].
func (m Match) Apply(order campaign.Order) (Step, error) {
	game, events, err := m.Game.Apply(order)
	if err != nil {
		return Step{}, err
	}
	return m.step(computer.Step{Order: order, Game: game, Events: events}), nil
}

// Follow returns the steps of a turn that the computer has played from here.
func (m Match) Follow(turn []computer.Step) []Step {
	steps := make([]Step, len(turn))
	for i, s := range turn {
		steps[i] = m.step(s)
		m = steps[i].After
	}
	return steps
}

func (m Match) step(s computer.Step) Step {
	after := m
	after.Game = s.Game
	after.last = &record{
		nation: m.Game.Active(), order: s.Order, lines: linesOf(m.Game, s), before: m.last, count: m.last.number() + 1,
		events: slices.DeleteFunc(slices.Clone(s.Events), func(e campaign.Event) bool { return e.Kind == campaign.Moved }),
	}
	if s.Game.Turn() != m.Game.Turn() {
		after.turnStarts = append(slices.Clip(m.turnStarts), after)
	}
	return Step{Before: m, After: after, Order: s.Order, Events: s.Events}
}

// Player returns who is to move.
func (m Match) Player() campaign.Player { return m.Players[m.Game.Active()] }

// People returns the nations that people play, fallen or not.
func (m Match) People() (nations []campaign.NationID) {
	for nation, player := range m.Players {
		if player == campaign.Person {
			nations = append(nations, campaign.NationID(nation))
		}
	}
	return nations
}

// Over reports whether the game has ended, or all the people in it have fallen.
func (m Match) Over() bool {
	_, over := m.Game.Result()
	people := m.People()
	return over || len(people) > 0 && len(slices.DeleteFunc(people, m.Game.Fallen)) == 0
}

// Resignation returns the order by which the active nation gives up to its strongest rival.
func (m Match) Resignation() campaign.Order {
	order, most := campaign.Order{Kind: campaign.Yield}, int64(-1)
	for i, standing := range m.Game.Standings() {
		if nation := campaign.NationID(i); nation != m.Game.Active() && !m.Game.Fallen(nation) && standing.Soldiers > most {
			order.Nation, most = nation, standing.Soldiers
		}
	}
	return order
}

// Reveals reports whether a step showed its player something hidden, so that to take it back would be to cheat.
func (s Step) Reveals() bool {
	return slices.ContainsFunc(s.Events, func(e campaign.Event) bool { return e.Kind == campaign.Ambushed || e.Kind == campaign.Spotted })
}
