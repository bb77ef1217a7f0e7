package render

import "sync"

// cacheBytes is what one cache may hold before it starts afresh.
const cacheBytes = 32 << 20

// cache keeps pictures that are slow to make, for any number of goroutines. The zero cache is empty.
type cache[K comparable, P interface{ bytes() int }] struct {
	mutex    sync.RWMutex
	pictures map[K]P
	bytes    int
}

func (c *cache[K, P]) get(key K, paint func(K) P) P {
	var picture [1]P
	c.getAll(picture[:], []K{key}, paint)
	return picture[0]
}

// getAll fills in a picture for each key. It paints with no lock held, so two goroutines may paint the same one.
func (c *cache[K, P]) getAll(pictures []P, keys []K, paint func(K) P) {
	c.mutex.RLock()
	for i, key := range keys {
		picture, known := c.pictures[key]
		if !known {
			c.mutex.RUnlock()
			picture = paint(key)
			c.put(key, picture)
			c.mutex.RLock()
		}
		pictures[i] = picture
	}
	c.mutex.RUnlock()
}

func (c *cache[K, P]) put(key K, picture P) {
	const overhead = 128
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.pictures == nil || c.bytes > cacheBytes {
		c.pictures, c.bytes = map[K]P{}, 0
	}
	c.pictures[key] = picture
	c.bytes += picture.bytes() + overhead
}
