//go:build !linux

package pipe

// AwaitReads has nothing to wait for, since here every read goes the same way.
func AwaitReads(int32) {}
