package campaign

import "slices"

const (
	leafLength   = 16
	branchLength = 32
	branchSpan   = leafLength * branchLength
)

// vector is an immutable list in which a change copies little, so that an order costs the same in a large game as in a small one.
type vector[T any] struct {
	branches []*[branchLength]*[leafLength]*T
	length   int
}

// newVector returns a vector of zero values.
func newVector[T any](length int) vector[T] {
	leaf, branch := new([leafLength]*T), new([branchLength]*[leafLength]*T)
	copy(leaf[:], slices.Repeat([]*T{new(T)}, leafLength))
	for i := range branch {
		branch[i] = leaf
	}
	return vector[T]{slices.Repeat([]*[branchLength]*[leafLength]*T{branch}, (length+branchSpan-1)/branchSpan), length}
}

// at returns an item, which must not be written to.
func (v vector[T]) at(i int) *T {
	n := uint(i)
	return v.branches[n/branchSpan][n/leafLength%branchLength][n%leafLength]
}

func (v vector[T]) with(i int, item T) vector[T] {
	v.branches = slices.Clone(v.branches)
	branch := &v.branches[i/branchSpan]
	*branch = new(**branch)
	leaf := &(*branch)[i/leafLength%branchLength]
	*leaf = new(**leaf)
	(*leaf)[i%leafLength] = &item
	return v
}

func (v vector[T]) appended(item T) vector[T] {
	if v.length%branchSpan == 0 {
		v.branches = slices.Concat(v.branches, newVector[T](1).branches)
	}
	v.length++
	return v.with(v.length-1, item)
}
