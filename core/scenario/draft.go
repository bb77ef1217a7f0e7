package scenario

// Draft collects changes to a [Grid], copying each chunk the first time that it is written to.
type Draft struct {
	base, changed Grid
}

// Draft starts a batch of changes. The grid itself stays as it is.
func (g Grid) Draft() *Draft { return &Draft{base: g, changed: g} }

// Set changes one cell. A point off the map is ignored.
func (d *Draft) Set(p Point, id TerrainID) {
	if d.changed.Contains(p) && d.changed.At(p) != id {
		d.ownChunk(p)[cellIndex(p)] = id
	}
}

// Grid returns the map with the changes so far. If no cell was changed it is == the original.
func (d *Draft) Grid() Grid {
	d.base = d.changed
	return d.changed
}

// ownChunk relies on this: whatever differs from the base at the same place is the draft's own copy.
func (d *Draft) ownChunk(p Point) *Chunk {
	slot := d.ownSlot(p)
	copyIfShared(slot, d.base.ChunkAt(p))
	return *slot
}

// ownSlot returns where the draft keeps a chunk. A chunk that is put there must not be written to again.
func (d *Draft) ownSlot(p Point) **Chunk {
	b := blockIndex(p)
	copyIfShared(&d.changed.root, d.base.root)
	copyIfShared(&d.changed.root[b], d.base.root[b])
	return &d.changed.root[b][chunkIndex(p)]
}

func copyIfShared[T any](slot **T, shared *T) {
	if *slot == shared {
		*slot = new(*shared)
	}
}
