package view

import (
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

func (v *view) showRules() {
	rules := widgets.Column(4)
	for _, rule := range [][2]string{
		{tr.T("Winning"), tr.T("A nation falls with its king or its last castle. At the turn limit, the one with the most castles wins.")},
		{tr.T("A turn"), tr.T("Each division may move, and then do one thing. A green dot means that it can do both, and half a dot that it has moved.")},
		{tr.T("Battle"), tr.T("There are no dice. Numbers, training, generals and ground decide, and friends beside the target add to the blow. Survivors strike back if they can reach.")},
		{tr.T("Ambush"), tr.T("A division that hides in cover is unseen. It stops an enemy who comes beside it, and strikes first. A better strategist nearby sees through it.")},
		{tr.T("Sieges"), tr.T("A division that ends its turn on another's castle, without having acted, wears down the walls. At none, the castle is taken.")},
		{tr.T("Supply"), tr.T("Divisions carry food, and refill on or beside their own castles. Without it, soldiers desert.")},
		{tr.T("Generals"), tr.T("A new division needs a general. Win over free and captive ones at a castle, or leave a good politician there to raise its yield.")},
	} {
		rules.Add(widgets.NewHeading(rule[0]))
		rules.Add(widgets.Flush(widgets.NewParagraph(rule[1])))
	}
	v.window.Ask(widgets.Question{Title: tr.T("How to Play"), Content: rules, Width: 620, Choices: []widgets.Choice{widgets.Done()}})
}
