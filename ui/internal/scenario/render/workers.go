package render

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// pixelsPerWorker is about the least that repays waking another core.
const pixelsPerWorker = 400_000

// share does jobs 0 to count-1, which together draw so many pixels anew, on as many cores as that is worth.
func (r *Renderer) share(pixels, count int, do func(b *brush, job int)) {
	workers := max(min(pixels/pixelsPerWorker, runtime.GOMAXPROCS(0)), 1)
	if r.ground.shading != nil {
		workers = 1 // it is the caller's code, which expects the caller's goroutine
	}
	var taken atomic.Int64
	work := func(b *brush) {
		for job := int(taken.Add(1)); job <= count; job = int(taken.Add(1)) {
			do(b, job-1)
		}
	}
	var others sync.WaitGroup
	brushes := r.ground.brushesFor(workers)
	for _, b := range brushes[1:] {
		others.Go(func() { work(b) })
	}
	work(brushes[0])
	others.Wait()
}
