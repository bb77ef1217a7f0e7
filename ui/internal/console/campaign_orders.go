package console

import (
	"slices"
	"strconv"
	"strings"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/fileio/source"
)

// orderForm is how an order is typed. Castles, generals and troop types go by their ids in the file.
type orderForm struct {
	word, operands, help string
	kind                 campaign.OrderKind
}

var orderForms = []orderForm{
	{"move", "ID X Y", "move a division", campaign.Move},
	{"attack", "ID X Y", "strike the enemy on a cell", campaign.Attack},
	{"hide", "ID", "lie in ambush", campaign.Hide},
	{"recruit", "ID", "take on soldiers, at a castle", campaign.Recruit},
	{"drill", "ID", "train, at a castle", campaign.Drill},
	{"persuade", "ID GENERAL", "try to win over a free or captive general, at a castle", campaign.Persuade},
	{"transfer", "ID GENERAL", "leave a general in the castle, or take one along", campaign.Transfer},
	{"raise", "CASTLE TROOPS GENERAL", "raise a new division", campaign.Raise},
	{"end", "", "end the turn; a division that stands on another's castle and has not acted wears down its walls", campaign.End},
}

func (f orderForm) usage() string { return strings.TrimSpace(f.word + " " + f.operands) }

func orderHelp() string {
	var lines []string
	for _, form := range orderForms {
		lines = append(lines, form.usage()+"\t"+form.help)
	}
	return strings.Join(lines, "\n")
}

func parseOrder(s scenario.Scenario, line string) (campaign.Order, error) {
	words := strings.Fields(strings.ReplaceAll(line, ",", " "))
	i := slices.IndexFunc(orderForms, func(f orderForm) bool { return len(words) > 0 && strings.EqualFold(f.word, words[0]) })
	if i < 0 {
		return campaign.Order{}, reply("%s is not an order. Type help for the list.", source.Quote(line))
	}
	form := orderForms[i]
	order, operands := campaign.Order{Kind: form.kind}, strings.Fields(form.operands)
	if len(words) != 1+len(operands) {
		return order, reply("Type it as: %s", form.usage())
	}
	for i, operand := range operands {
		number, err := strconv.ParseInt(words[1+i], 10, 32)
		if err != nil {
			return order, reply("%s is not a number. Type it as: %s", source.Quote(words[1+i]), form.usage())
		}
		if err := setOperand(&order, s, operand, int32(number)); err != nil {
			return order, err
		}
	}
	return order, nil
}

func setOperand(o *campaign.Order, s scenario.Scenario, operand string, number int32) (err error) {
	find := func(kind scenario.Kind, noun string) int {
		ref := s.Find(kind, number)
		if ref.Kind == scenario.KindNone {
			err = reply("No %s has the id %d.", noun, number)
		}
		return ref.Index
	}
	switch operand {
	case "ID":
		o.Division = campaign.DivisionID(number)
	case "X":
		o.At.X = int(number)
	case "Y":
		o.At.Y = int(number)
	case "CASTLE":
		o.Castle = campaign.CastleID(find(scenario.KindCastle, "castle"))
	case "TROOPS":
		o.TroopType = campaign.TroopTypeID(find(scenario.KindTroopType, "troop type"))
	default:
		o.General = campaign.GeneralID(find(scenario.KindGeneral, "general"))
	}
	return err
}
