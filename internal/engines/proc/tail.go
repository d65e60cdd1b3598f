package proc

import "sync"

const tailBytes = 4 << 10

// tail keeps the end of a stream. It is safe for concurrent use.
type tail struct {
	mutex sync.Mutex
	kept  []byte
}

func (t *tail) add(data []byte) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.kept = append(t.kept, data[max(0, len(data)-tailBytes):]...)
	if excess := len(t.kept) - tailBytes; excess > 0 {
		t.kept = append(t.kept[:0], t.kept[excess:]...)
	}
}

func (t *tail) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return string(t.kept)
}
