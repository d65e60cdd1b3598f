package web

import (
	"bytes"
	"embed"
	"encoding/json"
	"html/template"
	"io"
	"net/http"
	"slices"
	"strconv"
	"sync"

	"arbiter/internal/base/version"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/standings"
)

//go:embed assets templates
var embedded embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"add":      func(a, b int) int { return a + b },
		"panel":    func(s *standings.Summary) panel { return panelOf(s, true) },
		"reasons":  game.Reasons,
		"list":     func(items ...string) []string { return items },
		"newest":   newestFirst,
		"pastElo":  standings.PastEloText,
		"status":   standings.StatusText,
		"warnings": standings.Warnings,
		"json": func(value any) (string, error) {
			data, err := json.Marshal(value)
			return string(data), err
		},
	}).ParseFS(embedded, "templates/*.html"))
})

func newestFirst(oldestFirst []standings.Overview) []standings.Overview {
	reversed := slices.Clone(oldestFirst)
	slices.Reverse(reversed)
	return reversed
}

// panel is a run's figures, as the live page, the run's page and the report all show them.
type panel struct {
	*standings.Summary
	Linked bool // there is a server to link to
	Zero   float64
	Rows   []panelRow
	Path   *chart
}

type panelRow struct {
	standings.Row
	Bar *whisker
}

func panelOf(s *standings.Summary, linked bool) panel {
	var all span
	rows := standings.ShownRows(s)
	for _, row := range rows {
		all.cover(row.Elo, row.EloError)
	}
	bars := scale{all.low, all.high, 5, 155}
	p := panel{Summary: s, Linked: linked, Zero: bars.at(0)}
	for _, row := range rows {
		shown := panelRow{Row: row}
		if row.Elo.Exists() {
			shown.Bar = new(bars.whisker(0, row.Elo, row.EloError))
		}
		p.Rows = append(p.Rows, shown)
	}
	if s.SPRT != nil {
		p.Path = pathChart(s.SPRT)
	}
	return p
}

// view is what the frame of every page gets.
type view struct {
	Live bool
	Data any
}

func (s *Server) render(w http.ResponseWriter, status int, name string, data any) error {
	var page bytes.Buffer
	err := templates().ExecuteTemplate(&page, name, view{Live: s.live.Load() != nil, Data: data})
	if err != nil {
		return err
	}
	send(w, status, "text/html; charset=utf-8", page.Bytes())
	return nil
}

func (s *Server) page(name string, get source) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		data, err := get(r)
		if err != nil {
			return err
		}
		return s.render(w, http.StatusOK, name, data)
	}
}

func (s *Server) home(w http.ResponseWriter, r *http.Request) error {
	live := s.live.Load()
	if live == nil {
		return s.page("runs", s.shownRuns)(w, r)
	}
	state, _ := live.state()
	if state.Run == 0 {
		return s.render(w, http.StatusOK, "live", nil)
	}
	r.SetPathValue("run", strconv.FormatInt(state.Run, 10))
	return s.page("live", s.summary)(w, r)
}

// Report writes a run as one page that needs no other file, and runs no script.
func Report(w io.Writer, summary *standings.Summary) error {
	sheet, err := embedded.ReadFile("assets/style.css")
	if err != nil {
		return err
	}
	return templates().ExecuteTemplate(w, "report", map[string]any{
		"Style":   template.CSS(sheet),
		"Panel":   panelOf(summary, false),
		"Version": version.Number,
	})
}
