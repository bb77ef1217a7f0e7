//go:build !darwin || !cgo

package apple

// System returns no services.
func System() Services { return Services{} }
