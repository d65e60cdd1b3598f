package web

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
)

// gauges collects samples by metric, since the text format wants those of one metric together.
type gauges struct {
	names   []string
	samples map[string]string
}

var labelEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// add takes the labels as names and values in turn. It leaves out a figure that does not exist.
func (g *gauges) add(name, help string, value float64, labels ...string) {
	if !standings.Figure(value).Exists() {
		return
	}
	if name = "arbiter_" + name; g.samples[name] == "" {
		g.names, g.samples[name] = append(g.names, name), fmt.Sprintf("# HELP %s %s\n# TYPE %[1]s gauge\n", name, help)
	}
	var pairs []string
	for label := range slices.Chunk(labels, 2) {
		pairs = append(pairs, label[0]+`="`+labelEscapes.Replace(strings.ToValidUTF8(label[1], "?"))+`"`)
	}
	g.samples[name] += fmt.Sprintf("%s%s %g\n", name, strings.TrimSuffix("{"+strings.Join(pairs, ",")+"}", "{}"), value)
}

func (g *gauges) addRun(s *standings.Summary) {
	run := []string{"run", strconv.FormatInt(s.ID, 10), "name", s.Name}
	with := func(label, value string) []string { return append(slices.Clip(run), label, value) }
	g.add("run_status", "1 for the run's status.", 1, with("status", string(s.Status))...)
	g.add("games", "Games stored.", float64(s.Games), run...)
	g.add("games_planned", "Games planned; 0 if that is not known.", float64(s.Planned), run...)
	g.add("forfeits", "Games lost by an engine's fault.", float64(s.Forfeits), run...)
	for _, reason := range slices.Sorted(maps.Keys(s.Terminations)) {
		g.add("terminations", "Games by how they ended.", float64(s.Terminations[reason]), with("reason", string(reason))...)
	}
	for _, row := range s.Standings {
		g.add("engine_points", "Points scored.", row.Points, with("engine", row.Engine)...)
		g.add("engine_elo", "Elo relative to the run's average.", float64(row.Elo), with("engine", row.Engine)...)
		g.add("engine_elo_error", "The 95% margin of that.", float64(row.EloError), with("engine", row.Engine)...)
	}
	for _, worker := range s.Workers {
		g.add("worker_games", "Games that a worker played.", float64(worker.Games), with("worker", worker.Name)...)
		g.add("worker_forfeits", "Forfeits on a worker.", float64(worker.Forfeits), with("worker", worker.Name)...)
	}
	if test := s.SPRT; test != nil {
		g.add("sprt_llr", "The log-likelihood ratio.", test.LLR, run...)
		g.add("sprt_lower", "The ratio that accepts H0.", test.Lower, run...)
		g.add("sprt_upper", "The ratio that accepts H1.", test.Upper, run...)
	}
}

// metrics covers the latest run and any that are being played.
func (s *Server) metrics(w http.ResponseWriter, _ *http.Request) error {
	stored, err := s.store.Runs()
	if err != nil {
		return err
	}
	g := &gauges{samples: map[string]string{}}
	g.add("runs", "Runs in the database.", float64(len(stored)))
	for i, run := range stored {
		if run.Status != runs.Running && i < len(stored)-1 {
			continue
		}
		summary, err := s.store.Snapshot(run)
		if err != nil {
			return err
		}
		g.addRun(summary)
	}
	if s.live != nil {
		state, _ := s.live.state()
		g.add("games_per_minute", "The rate since this process began.", float64(state.Progress.PerMinute))
		g.add("viewers", "Clients of the event stream.", float64(s.live.count()))
	}
	var body []byte
	for _, name := range g.names {
		body = append(body, g.samples[name]...)
	}
	send(w, http.StatusOK, "text/plain; version=0.0.4; charset=utf-8", body)
	return nil
}
