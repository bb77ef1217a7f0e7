package generate

import (
	"math/rand/v2"
	"strings"
)

// There are enough of each kind of name for the most castles, nations and generals.
var (
	placeStarts = strings.Fields(`Alder Amber Ash Barrow Black Bram Bright Cold Crow Dun East Elm Fair Fern Fox Glen Gold Grey
		Hart Hazel High Holly Iron Kings Lark Long Marl Mill Moss North Oak Raven Red Rook Rose Rush Salt Silver South Stone
		Swan Thorn West White Willow Wind Wolf Wren Yarrow Yew`)
	townEndings  = strings.Fields("bury by combe dale field gate hall hold ton wall watch worth")
	riverEndings = strings.Fields("beck bourne bridge brook ford lade mead reach weir")
	coastEndings = strings.Fields("bay cliff cove haven hythe ness port strand wick")

	nationStarts  = strings.Fields("Ald Arv Bel Cal Cor Dor Esk Gal Hal Ist Kar Lor Mor Nor Ost Pel Rav Sar Tor Val Ves Zar")
	nationEndings = strings.Fields("ania avia eth ia mark mere ona oria und")

	personStarts  = strings.Fields("Ad Al Bal Ber Ed El Ger God Hal Har Ing Leo Os Rad Ro Sig Thea Ul Wil Yng")
	personEndings = strings.Fields("bert dis frid gar helm mar mund ric run trud vald win")
)

// names makes names that differ from each other.
type names struct {
	random *rand.Rand
	used   map[string]bool
}

func (n names) make(starts, endings []string) string {
	for {
		if name := starts[n.random.IntN(len(starts))] + endings[n.random.IntN(len(endings))]; !n.used[name] {
			n.used[name] = true
			return name
		}
	}
}

func (n names) nation() string { return n.make(nationStarts, nationEndings) }

func (n names) title(shape Shape) string {
	switch shape {
	case Islands:
		return "The Isles of " + n.nation()
	case Inland:
		return "The Marches of " + n.nation()
	default:
		return "The War for " + n.nation()
	}
}
