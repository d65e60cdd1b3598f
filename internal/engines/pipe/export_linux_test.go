package pipe

import "time"

// AwaitReads returns once so many reads are in progress.
func AwaitReads(count int32) {
	for waiting.Load() < count {
		time.Sleep(time.Millisecond)
	}
}
