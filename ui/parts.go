//go:build cgo

package ui

import (
	"slices"

	"gridwork/ui/internal/shell"
)

var partMakers []func() shell.Part

func parts() []shell.Part {
	var all []shell.Part
	for _, part := range partMakers {
		all = append(all, part())
	}
	slices.SortFunc(all, func(a, b shell.Part) int { return int(a.Kind) - int(b.Kind) })
	return all
}
