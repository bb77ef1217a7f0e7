package bind

import "fyne.io/fyne/v2/data/binding"

// OnChange calls changed at the start and after a change of any of the values, for as long as they live.
func OnChange(changed func(), values ...binding.DataItem) {
	for _, value := range values {
		value.AddListener(binding.NewDataListener(changed))
	}
}

// Derive returns a value that is computed when one of its sources changes, however many watch it,
// and that tells them only if the result is another.
//
// It is a listener of its sources, so in a running app it follows them a moment later. It is for
// showing: code that acts on the user's input reads the sources.
func Derive[T comparable](compute func() T, sources ...binding.DataItem) Value[T] {
	return DeriveFunc(compute, func(a, b T) bool { return a == b }, sources...)
}

// DeriveFunc is [Derive] for results that == can't compare.
func DeriveFunc[T any](compute func() T, same func(a, b T) bool, sources ...binding.DataItem) Value[T] {
	item := binding.NewItem(same)
	Set(item, compute())
	OnChange(func() { Set(item, compute()) }, sources...)
	return item
}

// NeverSame is the comparison for values that have none, so that every new one is a change.
func NeverSame[T any](_, _ T) bool { return false }
