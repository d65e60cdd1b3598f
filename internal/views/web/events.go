package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"arbiter/internal/tournament/standings"
)

const (
	boardsEvery    = 200 * time.Millisecond
	standingsEvery = time.Second
	// mostBehind is how many messages a viewer may lag before it is dropped. Its browser then connects anew.
	mostBehind  = 25
	mostViewers = 256
)

// audience is those who follow the event stream. Each message is made once for all of them.
type audience struct {
	viewersMutex sync.Mutex
	viewers      map[chan []byte]bool
	broadcasting bool
	closed       bool
}

// join returns nil if the viewer cannot be taken.
func (l *Live) join() chan []byte {
	l.viewersMutex.Lock()
	defer l.viewersMutex.Unlock()
	if l.closed || len(l.viewers) >= mostViewers {
		return nil
	}
	if l.viewers == nil {
		l.viewers = map[chan []byte]bool{}
	}
	viewer := make(chan []byte, mostBehind)
	l.viewers[viewer] = true
	if !l.broadcasting {
		l.broadcasting = true
		go l.broadcast()
	}
	return viewer
}

func (a *audience) leave(viewer chan []byte) {
	a.viewersMutex.Lock()
	defer a.viewersMutex.Unlock()
	delete(a.viewers, viewer)
}

func (a *audience) count() int {
	a.viewersMutex.Lock()
	defer a.viewersMutex.Unlock()
	return len(a.viewers)
}

// tell reports whether anyone is left to hear the next message.
func (a *audience) tell(message []byte, last bool) bool {
	a.viewersMutex.Lock()
	defer a.viewersMutex.Unlock()
	for viewer := range a.viewers {
		lagging := false
		select {
		case viewer <- message:
		default:
			lagging = true
		}
		if lagging || last {
			close(viewer)
			delete(a.viewers, viewer)
		}
	}
	a.closed = a.closed || last
	a.broadcasting = len(a.viewers) > 0
	return a.broadcasting
}

func (l *Live) broadcast() {
	var shown *standings.Summary
	for tick := 1; ; tick++ {
		time.Sleep(boardsEvery)
		state, summary := l.state()
		message := event("live", state)
		if summary != shown && tick%int(standingsEvery/boardsEvery) == 0 {
			message = append(message, standingsEvent(summary)...)
			shown = summary
		}
		if !l.tell(message, false) {
			return
		}
	}
}

// End gives the viewers the last news, and lets them go.
func (l *Live) End() {
	if l.count() == 0 {
		l.tell(nil, true)
		return
	}
	state, summary := l.state()
	l.tell(slices.Concat(event("live", state), standingsEvent(summary), event("end", state.Status)), true)
}

func event(name string, value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		name = "failure"
		data = []byte(strconv.Quote(err.Error()))
	}
	return fmt.Appendf(nil, "event: %s\ndata: %s\n\n", name, data)
}

// standingsEvent carries the page's own rendering, so that figures are formatted in one place.
func standingsEvent(summary *standings.Summary) []byte {
	if summary == nil {
		return nil
	}
	var panel strings.Builder
	if err := templates().ExecuteTemplate(&panel, "panel", panelOf(summary, true)); err != nil {
		return event("failure", err.Error())
	}
	return event("panel", panel.String())
}

func (s *Server) events(w http.ResponseWriter, r *http.Request) error {
	live := s.live.Load()
	if live == nil {
		return errNotLive
	}
	viewer := live.join()
	if viewer == nil {
		send(w, http.StatusServiceUnavailable, "text/plain", []byte("the run has ended, or has too many viewers\n"))
		return nil
	}
	defer live.leave(viewer)
	w.Header().Set("Content-Type", "text/event-stream")
	if r.Method == http.MethodHead {
		return nil
	}
	state, summary := live.state()
	message := append(event("live", state), standingsEvent(summary)...)
	for sendNow(w, message) {
		select {
		case next, open := <-viewer:
			if !open {
				return nil
			}
			message = next
		case <-r.Context().Done():
			return nil
		}
	}
	return nil
}

// sendNow tells whether the viewer is still there.
func sendNow(w http.ResponseWriter, message []byte) bool {
	if _, err := w.Write(message); err != nil {
		return false
	}
	return http.NewResponseController(w).Flush() == nil
}
