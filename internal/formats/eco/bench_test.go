package eco

import "testing"

func BenchmarkReadList(b *testing.B) {
	for b.Loop() {
		readList()
	}
}
