package book

import "testing"

// The C++ standard fixes this output of std::mt19937_64.
func TestTwisterGivesTheStandardsValue(t *testing.T) {
	random := newTwister(5489)
	for range 9999 {
		random.Uint64()
	}
	if got := random.Uint64(); got != 9981545732273789042 {
		t.Errorf("got %d", got)
	}
}
