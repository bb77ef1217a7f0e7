package maprender

import "image"

// cacheBytes is what one cache may hold before it starts afresh.
const cacheBytes = 32 << 20

// cache keeps pictures that are slow to make. The zero cache is empty.
type cache[K comparable] struct {
	pictures map[K]*image.RGBA
	bytes    int
}

func (c *cache[K]) get(key K, paint func(K) *image.RGBA) *image.RGBA {
	if picture, ok := c.pictures[key]; ok {
		return picture
	}
	if c.pictures == nil || c.bytes > cacheBytes {
		*c = cache[K]{pictures: map[K]*image.RGBA{}}
	}
	const overhead = 128
	picture := paint(key)
	c.pictures[key] = picture
	c.bytes += len(picture.Pix) + overhead
	return picture
}
