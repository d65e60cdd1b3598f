//go:build !linux

package proc

import "time"

// threadWaits is empty, since the system does not tell.
func threadWaits(int) map[string]time.Duration { return nil }
