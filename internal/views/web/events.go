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
	seats        sync.Mutex
	viewers      map[chan []byte]bool
	broadcasting bool
	closed       bool
}

// join returns nil if the viewer cannot be taken.
func (l *Live) join() chan []byte {
	l.seats.Lock()
	defer l.seats.Unlock()
	if l.closed || len(l.viewers) >= mostViewers {
		return nil
	}
	if l.viewers == nil {
		l.viewers = map[chan []byte]bool{}
	}
	viewer := make(chan []byte, mostBehind)
	if l.viewers[viewer] = true; !l.broadcasting {
		l.broadcasting = true
		go l.broadcast()
	}
	return viewer
}

func (a *audience) leave(viewer chan []byte) {
	a.seats.Lock()
	defer a.seats.Unlock()
	delete(a.viewers, viewer)
}

func (a *audience) count() int {
	a.seats.Lock()
	defer a.seats.Unlock()
	return len(a.viewers)
}

// tell reports whether anyone is left to hear the next message.
func (a *audience) tell(message []byte, last bool) bool {
	a.seats.Lock()
	defer a.seats.Unlock()
	for viewer := range a.viewers {
		select {
		case viewer <- message:
			if !last {
				continue
			}
		default:
		}
		close(viewer)
		delete(a.viewers, viewer)
	}
	a.closed, a.broadcasting = a.closed || last, len(a.viewers) > 0
	return a.broadcasting
}

func (l *Live) broadcast() {
	var shown *standings.Summary
	for tick := 1; ; tick++ {
		time.Sleep(boardsEvery)
		state, summary := l.state()
		message := event("live", state)
		if summary != shown && tick%int(standingsEvery/boardsEvery) == 0 {
			message, shown = append(message, standingsEvent(summary)...), summary
		}
		if !l.tell(message, false) {
			return
		}
	}
}

func (l *Live) close() {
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
		name, data = "failure", []byte(strconv.Quote(err.Error()))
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
	if s.live == nil {
		return errNotLive
	}
	viewer := s.live.join()
	if viewer == nil {
		send(w, http.StatusServiceUnavailable, "text/plain", []byte("the run has ended, or has too many viewers\n"))
		return nil
	}
	defer s.live.leave(viewer)
	w.Header().Set("Content-Type", "text/event-stream")
	state, summary := s.live.state()
	for message, open := append(event("live", state), standingsEvent(summary)...), r.Method != http.MethodHead; open; {
		if _, err := w.Write(message); err != nil || http.NewResponseController(w).Flush() != nil {
			break
		}
		select {
		case message, open = <-viewer:
		case <-r.Context().Done():
			open = false
		}
	}
	return nil
}
