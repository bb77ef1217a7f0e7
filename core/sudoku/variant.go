package sudoku

import (
	"fmt"
	"slices"
	"strings"
)

// Variant is the rules that a puzzle has beyond the classic ones. The bit operators mix them.
type Variant uint8

// The variants.
const (
	Diagonal Variant = 1 << iota // the two long diagonals are houses too
	Jigsaw                       // regions of any shape take the boxes' place
	Killer                       // cages have sums

	Classic Variant = 0
)

// VariantCount is the number of mixes, so ranging over it visits each.
const VariantCount = Killer << 1

var variantNames = []string{"diagonal", "jigsaw", "killer"}

// Has reports whether a mix includes a variant.
func (v Variant) Has(one Variant) bool { return v&one != 0 }

// String returns the name in commands and files, such as "classic" or "diagonal+killer".
func (v Variant) String() string {
	var names []string
	for i, name := range variantNames {
		if v.Has(1 << i) {
			names = append(names, name)
		}
	}
	if names == nil {
		return "classic"
	}
	return strings.Join(names, "+")
}

// MarshalText returns the variant's name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads names in any case and order, with "+" or "," between them.
func (v *Variant) UnmarshalText(text []byte) error {
	var mix Variant
	for name := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(string(text), ",", "+")), "+") {
		name = strings.TrimSpace(name)
		if i := slices.Index(variantNames, name); i >= 0 {
			mix |= 1 << i
		} else if name != Classic.String() {
			return fmt.Errorf("%q is not one of %v, %s", name, Classic, strings.Join(variantNames, ", "))
		}
	}
	*v = mix
	return nil
}
