//go:build !linux

package startheap

func advise(region, bool) {}
