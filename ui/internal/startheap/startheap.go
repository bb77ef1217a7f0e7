// Package startheap keeps the memory manager out of the way of the first window, whose fonts
// are some 50 MiB of allocations on one core while the GL driver loads on another.
package startheap

import (
	"runtime"
	"runtime/debug"
	"sync"
	"time"
	"unsafe"
)

// During runs the start without the garbage collector. A little later it gives back what that
// left, since an idle app would never collect it.
func During(start func()) {
	const unlessOver = 256 << 20 // bytes, as for a large map
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(unlessOver))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	start()
	time.AfterFunc(2*time.Second, func() {
		advise(reserved(), false)
		debug.FreeOSMemory()
	})
}

// Reserve has the next allocations come from huge pages, where the system offers them. Small ones
// take 10,000 faults, which hold up every thread that maps a library. Only the first call does anything.
func Reserve() { reserved() }

var reserved = sync.OnceValue(func() region {
	room := regionOf(make([]byte, 64<<20))
	advise(room, true)
	runtime.GC() // frees the room, which nothing has touched
	return room
})

// region is addresses, which unlike a slice don't keep the memory from being used again.
type region struct{ start, length uintptr }

func regionOf(memory []byte) region {
	return region{uintptr(unsafe.Pointer(&memory[0])), uintptr(len(memory))}
}
