package render

import "sync"

// cacheBytes is what one cache may hold before it starts afresh.
const cacheBytes = 32 << 20

// cache keeps pictures that are slow to make, for any number of goroutines. The zero cache is empty.
type cache[K comparable, P interface{ bytes() int }] struct {
	mutex    sync.Mutex
	pictures map[K]P
	bytes    int
}

func (c *cache[K, P]) get(key K, paint func(K) P) P {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if picture, ok := c.pictures[key]; ok {
		return picture
	}
	if c.pictures == nil || c.bytes > cacheBytes {
		c.pictures, c.bytes = map[K]P{}, 0
	}
	const overhead = 128
	picture := paint(key)
	c.pictures[key] = picture
	c.bytes += picture.bytes() + overhead
	return picture
}
