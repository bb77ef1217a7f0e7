package art

// Over blends one pixel over another. Each is the four bytes of an [image.RGBA], read as little-endian.
func Over(top, under uint32) uint32 { return top + faded(under, 255-top>>24) }

// faded multiplies a pixel's four channels by share/255, all at once.
func faded(pixel, share uint32) uint32 {
	const lanes, half = 0x00ff00ff00ff00ff, 0x0080008000800080
	wide := (uint64(pixel&0x00ff00ff)|uint64(pixel&0xff00ff00)<<24)*uint64(share) + half
	wide = (wide + wide>>8&lanes) >> 8 & lanes
	return uint32(wide | wide>>24)
}
