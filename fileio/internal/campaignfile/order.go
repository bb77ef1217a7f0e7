package campaignfile

import (
	"slices"
	"strconv"
	"strings"

	"gridwork/core/campaign"
)

// order is written as a word and its numbers, since a long game has thousands.
type order campaign.Order

var orderWords = []string{
	campaign.End: "end", campaign.Move: "move", campaign.Attack: "attack", campaign.Hide: "hide", campaign.Recruit: "recruit",
	campaign.Drill: "drill", campaign.Persuade: "persuade", campaign.Transfer: "transfer", campaign.Raise: "raise", campaign.Yield: "yield",
}

// badOrder is text that is not an order.
type badOrder string

func (b badOrder) Error() string { return string(b) }

// operands returns the fields that an order's kind uses. Division stands in for the one that is not an int.
func (o *order) operands(division *int) []*int {
	switch o.Kind {
	case campaign.End:
		return nil
	case campaign.Move, campaign.Attack:
		return []*int{division, &o.At.X, &o.At.Y}
	case campaign.Persuade, campaign.Transfer:
		return []*int{division, (*int)(&o.General)}
	case campaign.Raise:
		return []*int{(*int)(&o.Castle), (*int)(&o.TroopType), (*int)(&o.General)}
	case campaign.Yield:
		return []*int{(*int)(&o.Nation)}
	default:
		return []*int{division}
	}
}

func (o order) MarshalText() ([]byte, error) {
	text := []byte(orderWords[o.Kind])
	for _, operand := range o.operands(new(int(o.Division))) {
		text = strconv.AppendInt(append(text, ' '), int64(*operand), 10)
	}
	return text, nil
}

func (o *order) UnmarshalText(text []byte) error {
	words := strings.Split(string(text), " ")
	kind := slices.Index(orderWords, words[0])
	if kind < 0 {
		return badOrder(text)
	}
	*o = order{Kind: campaign.OrderKind(kind)}
	var division int
	operands := o.operands(&division)
	if len(words) != 1+len(operands) {
		return badOrder(text)
	}
	for i, operand := range operands {
		number, err := strconv.ParseInt(words[1+i], 10, 32)
		if err != nil {
			return badOrder(text)
		}
		*operand = int(number)
	}
	o.Division = campaign.DivisionID(division)
	return nil
}
