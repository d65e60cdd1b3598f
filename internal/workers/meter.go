package workers

import (
	"fmt"
	"time"
)

const reportEvery = 3 * time.Second

// meter says how a download goes, every few seconds.
type meter struct {
	say           func(string)
	file          file
	began, saidAt time.Time
	said          int64 // how much had arrived by the last report
	spoke         bool
	stalled       bool // the last report said so
}

func (m *meter) report(arrived int64, trouble error, now time.Time) {
	const megabyte = 1e6
	size := float64(m.file.Size) / megabyte
	if arrived == m.file.Size {
		if m.spoke {
			m.say(fmt.Sprintf("Downloaded %s: %.1f MB in %v.", m.file.Name, size, now.Sub(m.began).Round(time.Second)))
		}
		return
	}
	elapsed := now.Sub(m.saidAt)
	if elapsed < reportEvery {
		return
	}
	state := fmt.Sprintf("Downloading %s: %.1f of %.1f MB", m.file.Name, float64(arrived)/megabyte, size)
	stalled := arrived == m.said
	switch {
	case !stalled:
		m.say(fmt.Sprintf("%s, at %.2f MB/s.", state, float64(arrived-m.said)/megabyte/elapsed.Seconds()))
	case !m.stalled:
		m.say(fmt.Sprintf("%s, and waiting to go on (%v).", state, trouble))
	}
	m.said = arrived
	m.saidAt = now
	m.spoke = true
	m.stalled = stalled
}
