// Package web shows runs in a browser: live, from the database, and as one HTML file. It only reads.
package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"arbiter/internal/base/address"
	"arbiter/internal/base/fail"
	"arbiter/results"
)

const (
	policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
	// writePatience is how long a viewer may refuse to read before it is dropped.
	writePatience = 10 * time.Second
)

// Server is a socket that is ready to serve.
type Server struct {
	listener net.Listener
	http     http.Server
	store    *results.Store
	live     *Live // nil where nothing is being played
}

// Listen takes the address, so that a port in use is found before any game.
func Listen(at string) (*Server, error) {
	host, port, err := address.Complete(at)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fail.Inputf("cannot serve on %s: %w; choose another address, or port 0 for any free one", at, err)
	}
	return &Server{listener: listener}, nil
}

// URL is where a browser finds the server.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Serve answers in the background until Close. The live run may be nil.
func (s *Server) Serve(store *results.Store, live *Live) {
	s.store, s.live = store, live
	s.http = http.Server{Handler: s.guard(s.routes()), ReadHeaderTimeout: writePatience, IdleTimeout: time.Minute, ErrorLog: log.New(io.Discard, "", 0)}
	go func() { _ = s.http.Serve(s.listener) }() // it returns when we close it
}

// Close gives viewers a moment to get the last news, and then drops them.
func (s *Server) Close() {
	if s.live != nil {
		s.live.close()
	}
	ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
	defer cancel()
	_ = s.http.Shutdown(ctx) // whatever is left is closed next
	_, _ = s.http.Close(), s.listener.Close()
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, handler := range map[string]func(http.ResponseWriter, *http.Request) error{
		"/{$}":                           s.home,
		"/runs":                          s.page("runs", s.runs),
		"/runs/{run}":                    s.page("run", s.summary),
		"/runs/{run}/games":              s.page("games", s.games),
		"/runs/{run}/games/{number}":     s.page("game", s.game),
		"/runs/{run}/{file}":             s.download,
		"/engine":                        s.page("engine", s.history),
		"/api/runs":                      api(s.runs),
		"/api/runs/{run}":                api(s.summary),
		"/api/runs/{run}/llr":            api(s.path),
		"/api/runs/{run}/games":          api(s.games),
		"/api/runs/{run}/games/{number}": api(s.game),
		"/api/engine":                    api(s.history),
		"/api/live":                      api(s.now),
		"/api/events":                    s.events,
		"/metrics":                       s.metrics,
		"/":                              func(http.ResponseWriter, *http.Request) error { return missing{errors.New("there is no such page")} },
		"/assets/{file}": func(w http.ResponseWriter, r *http.Request) error {
			http.ServeFileFS(w, r, embedded, "assets/"+path.Base(r.PathValue("file")))
			return nil
		},
	} {
		mux.HandleFunc("GET "+pattern, func(w http.ResponseWriter, r *http.Request) {
			if err := handler(w, r); err != nil {
				s.refuse(w, r, err)
			}
		})
	}
	return mux
}

// guard checks the Host header on loopback, where a hostile page could otherwise reach us by rebinding its own name.
func (s *Server) guard(next http.Handler) http.Handler {
	local := s.listener.Addr().(*net.TCPAddr).IP.IsLoopback()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff",
			"Referrer-Policy": "no-referrer", "Cross-Origin-Resource-Policy": "same-origin", "Cache-Control": "no-cache"} {
			w.Header().Set(name, value)
		}
		if local && !address.IsLoopback((&url.URL{Host: r.Host}).Hostname()) {
			http.Error(w, "this server answers only to localhost", http.StatusForbidden)
			return
		}
		next.ServeHTTP(impatient{w}, r)
	})
}

// impatient gives each write a deadline, so that a stuck viewer holds nothing for long.
type impatient struct{ http.ResponseWriter }

func (w impatient) Write(data []byte) (int, error) {
	if err := http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(writePatience)); err != nil {
		return 0, err
	}
	return w.ResponseWriter.Write(data)
}

func (w impatient) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// missing is an error for something that is not there.
type missing struct{ error }

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	status := http.StatusInternalServerError
	if errors.As(err, new(missing)) {
		status = http.StatusNotFound
	} else if fail.IsInput(err) {
		status = http.StatusBadRequest
	}
	if strings.HasPrefix(r.URL.Path, "/api/") {
		_ = writeJSON(w, status, map[string]string{"error": err.Error()}) // there is nobody left to tell
	} else {
		_ = s.render(w, status, "error", err.Error())
	}
}

// source gets what a page and its API route both show.
type source func(*http.Request) (any, error)

func api(get source) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		value, err := get(r)
		if err != nil {
			return err
		}
		return writeJSON(w, http.StatusOK, value)
	}
}

func writeJSON(w http.ResponseWriter, status int, value any) error {
	content, err := json.Marshal(value)
	if err == nil {
		send(w, status, "application/json", append(content, '\n'))
	}
	return err
}

func send(w http.ResponseWriter, status int, contentType string, content []byte) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(content) // a viewer may leave at any time
}
