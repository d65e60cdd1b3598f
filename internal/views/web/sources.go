package web

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
)

const (
	gamesPerPage = 50
	largestPage  = 1000
)

// runList has the runs that can be read: a damaged one must not hide the others.
type runList struct {
	Runs   []standings.Overview
	Damage error // names the runs that are left out
}

func (s *Server) readableRuns() (runList, error) {
	stored, err := s.store.Runs()
	if err != nil && len(stored) == 0 {
		return runList{}, err
	}
	return runList{Runs: standings.Overviews(stored, s.store.Snapshot), Damage: err}, nil
}

func (s *Server) shownRuns(*http.Request) (any, error) { return s.readableRuns() }

func (s *Server) runs(*http.Request) (any, error) {
	list, err := s.readableRuns()
	return list.Runs, err
}

func (s *Server) run(r *http.Request) (runs.Run, error) {
	run, err := s.store.Find(r.PathValue("run"))
	if fail.IsInput(err) {
		err = notFound{fmt.Errorf("there is no run %q", r.PathValue("run"))}
	}
	return run, err
}

func (s *Server) standings(r *http.Request) (*standings.Summary, error) {
	run, err := s.run(r)
	if err != nil {
		return nil, err
	}
	return s.store.Snapshot(run)
}

func (s *Server) summary(r *http.Request) (any, error) { return s.standings(r) }

func (s *Server) path(r *http.Request) (any, error) {
	summary, err := s.standings(r)
	if err != nil || summary.SPRT == nil {
		return []standings.Step{}, err
	}
	return summary.SPRT.Path, nil
}

// gameList is a page of games.
type gameList struct {
	Total int             `json:"total"`
	Page  int             `json:"page"`
	Pages int             `json:"pages"`
	Games []runs.GameLine `json:"games"`

	Run    runs.Run    `json:"-"`
	Filter runs.Filter `json:"-"`
	query  url.Values
}

// Link leads to another page of the same list.
func (l gameList) Link(page int) string {
	query := maps.Clone(l.query)
	query.Set("page", strconv.Itoa(page))
	return "?" + query.Encode()
}

func positive(name, value string, fallback, most int) (int, error) {
	n, err := strconv.Atoi(cmp.Or(value, strconv.Itoa(fallback)))
	if err != nil || n < 1 || n > most {
		return 0, fail.Inputf("%s must be a whole number from 1 to %d, not %q", name, most, value)
	}
	return n, nil
}

func (s *Server) games(r *http.Request) (any, error) {
	query := r.URL.Query()
	run, err := s.run(r)
	if err != nil {
		return nil, err
	}
	page, err := positive("page", query.Get("page"), 1, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	size, err := positive("per_page", query.Get("per_page"), gamesPerPage, largestPage)
	if err != nil {
		return nil, err
	}
	filter := runs.Filter{
		Engine:  query.Get("engine"),
		Result:  query.Get("result"),
		Reason:  query.Get("reason"),
		Opening: strings.TrimSpace(query.Get("opening")),
	}
	list := gameList{Page: page, Run: run, Filter: filter, query: query}
	list.Games, list.Total, err = s.store.Browse(run, list.Filter, (page-1)*size, size)
	list.Pages = max(1, (list.Total+size-1)/size)
	return list, err
}

// ratingHistory is an engine's ratings across runs.
type ratingHistory struct {
	Engine  string                 `json:"engine"`
	Ratings []standings.PastRating `json:"ratings"`
}

func (s *Server) history(r *http.Request) (any, error) { return s.storedHistory(r) }

// shownHistory has the ratings that the runs' own pages show, which for two engines are not the stored ones.
func (s *Server) shownHistory(r *http.Request) (any, error) {
	history, err := s.storedHistory(r)
	if err != nil {
		return nil, err
	}
	for i := range history.Ratings {
		if err := s.showAsInRun(&history.Ratings[i], history.Engine); err != nil {
			return nil, err
		}
	}
	return history, nil
}

func (s *Server) showAsInRun(past *standings.PastRating, engine string) error {
	run, err := s.store.Find(strconv.FormatInt(past.Run, 10))
	if err != nil || len(run.Engines) != 2 && len(run.Anchors()) == 0 {
		return err
	}
	summary, err := s.store.Snapshot(run)
	if err != nil {
		return err
	}
	for _, row := range standings.ShownRows(summary) {
		if row.Engine == engine {
			standings.ShowAs(past, row.Rating)
		}
	}
	return nil
}

func (s *Server) storedHistory(r *http.Request) (ratingHistory, error) {
	name := r.URL.Query().Get("name")
	ratings, err := s.store.History(name)
	if err == nil && len(ratings) == 0 {
		err = notFound{fmt.Errorf("no run has an engine named %q", name)}
	}
	return ratingHistory{name, ratings}, err
}

func (s *Server) download(w http.ResponseWriter, r *http.Request) error {
	summary, err := s.standings(r)
	if err != nil {
		return err
	}
	file := r.PathValue("file")
	attach := func(contentType string) {
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="run-%d-%s"`, summary.ID, file))
	}
	switch file {
	case "games.pgn":
		attach("application/x-chess-pgn")
		err = s.store.Export(w, summary.Run, "pgn")
	case "standings.csv":
		attach("text/csv; charset=utf-8")
		_, err = io.WriteString(w, summary.CSV())
	case "standings.md":
		attach("text/markdown; charset=utf-8")
		_, err = io.WriteString(w, summary.Markdown())
	case "report.html":
		attach("text/html; charset=utf-8")
		err = Report(w, summary)
	default:
		return notFound{fmt.Errorf("a run has no file %q", file)}
	}
	if err != nil {
		panic(http.ErrAbortHandler) // so that half a file does not look whole
	}
	return nil
}
