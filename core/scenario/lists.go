package scenario

import "slices"

// These return a changed copy of a shared list, or the list itself if nothing changes.

func with[T any](list []T, i int, value T) []T {
	list = slices.Clone(list)
	list[i] = value
	return list
}

func inserted[T any](list []T, i int, value T) []T {
	return slices.Concat(list[:i], []T{value}, list[i:])
}

func appended[T any](list []T, value T) []T { return inserted(list, len(list), value) }

func moved[T any](list []T, from, to int) []T {
	return slices.Insert(slices.Delete(slices.Clone(list), from, from+1), to, list[from])
}

// without drops the items whose position is unwanted.
func without[T any](list []T, unwanted func(i int) bool) []T {
	first := 0
	for first < len(list) && !unwanted(first) {
		first++
	}
	if first == len(list) {
		return list
	}
	kept := append(make([]T, 0, len(list)-1), list[:first]...)
	for i := first + 1; i < len(list); i++ {
		if !unwanted(i) {
			kept = append(kept, list[i])
		}
	}
	return kept
}

// updated replaces the items for which change reports true.
func updated[T any](list []T, change func(T) (T, bool)) []T {
	result := list
	for i, item := range list {
		if item, changed := change(item); changed {
			if same(result, list) {
				result = slices.Clone(list)
			}
			result[i] = item
		}
	}
	return result
}

// same reports whether two lists are one and the same, which implies equal.
func same[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// SameRecords reports, in constant time, whether two scenarios share all their lists of records.
// It tells a view that an edit changed no more than the map.
func (s Scenario) SameRecords(other Scenario) bool {
	return same(s.Terrains, other.Terrains) && same(s.Castles, other.Castles) && same(s.Generals, other.Generals) &&
		same(s.TroopTypes, other.TroopTypes) && same(s.Nations, other.Nations)
}

// Same reports, in constant time, whether an edit returned the scenario that it was given.
func (s Scenario) Same(other Scenario) bool {
	return s.Title == other.Title && s.Map == other.Map && s.SameRecords(other)
}
