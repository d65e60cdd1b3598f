package results

import (
	"bufio"
	"cmp"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/runs"
)

// storedGame is a game as the jsonl export writes it.
type storedGame struct {
	Number      int      `json:"number"`
	Pair        *int     `json:"pair"`
	Round       int      `json:"round"`
	White       string   `json:"white"`
	Black       string   `json:"black"`
	Result      string   `json:"result"`
	Termination string   `json:"termination"`
	Plies       int      `json:"plies"`
	StartFEN    string   `json:"start_fen"`
	Moves       []string `json:"moves"`
	BookPlies   int      `json:"book_plies"`
	Worker      *string  `json:"worker,omitempty"`
	TimeFactor  *float64 `json:"time_factor,omitempty"`

	pgn, finalFEN string
}

// Export writes a run's games in schedule order, as pgn, jsonl, csv or epd, or their positions as training data.
func (s *Store) Export(w io.Writer, run runs.Run, format string) error {
	out := bufio.NewWriterSize(w, 64<<10)
	var write func(*storedGame) error
	switch format {
	case "pgn":
		write = func(g *storedGame) error { return writeString(out, g.pgn) }
	case "jsonl":
		encoder := json.NewEncoder(out)
		write = func(g *storedGame) error { return encoder.Encode(g) }
	case "csv":
		_, _ = out.WriteString("number,pair,round,white,black,result,termination,plies,start_fen,moves,book_plies\n") // Flush reports errors
		write = func(g *storedGame) error { return writeString(out, g.csv()) }
	case "epd":
		write = func(g *storedGame) error { return writeString(out, g.epd()) }
	case "training":
		return cmp.Or(s.exportTraining(out, run), out.Flush())
	default:
		return fail.Inputf("unknown format %q; %s", format, text.Suggest(format, []string{"pgn", "jsonl", "csv", "epd", "training"}))
	}
	if err := s.games(run, write); err != nil {
		return err
	}
	return out.Flush()
}

func writeString(out *bufio.Writer, s string) error {
	_, err := out.WriteString(s)
	return err
}

func (g *storedGame) csv() string {
	var pair any = ""
	if g.Pair != nil {
		pair = *g.Pair
	}
	return table.CSV([][]string{table.Cells(g.Number, pair, g.Round, g.White, g.Black, g.Result, g.Termination, g.Plies,
		g.StartFEN, strings.Join(g.Moves, " "), g.BookPlies)})
}

// epd is the final position, with the players in c0 and the result in c9. EPD has no escapes.
func (g *storedGame) epd() string {
	fields := strings.Fields(g.finalFEN)
	counters := len(fields) - 2
	players := strings.NewReplacer(`"`, "'", ";", ",", `\`, "/").Replace(text.Clean(g.White + " vs " + g.Black))
	return fmt.Sprintf(`%s hmvc %s; fmvn %s; id "%d"; c0 "%s"; c1 "%s"; c9 "%s";`+"\n",
		strings.Join(fields[:counters], " "), fields[counters], fields[counters+1], g.Number, players, g.Termination, g.Result)
}

func (s *Store) games(run runs.Run, visit func(*storedGame) error) error {
	return s.each(func(rows *sql.Rows) error {
		var g storedGame
		var white, black int
		var moves string
		err := rows.Scan(&g.Number, &g.Pair, &g.Round, &white, &black, &g.Result, &g.Termination, &g.Plies, &g.BookPlies,
			&g.StartFEN, &g.finalFEN, &moves, &g.pgn, &g.Worker, &g.TimeFactor)
		if err != nil {
			return s.failure("reading", err)
		}
		g.White, g.Black, g.Moves = run.Engines[white].Name, run.Engines[black].Name, strings.Fields(moves)
		return visit(&g)
	}, `SELECT number, pair, round, white, black, result, termination, plies, book_plies, start_fen, final_fen, moves, pgn, worker, time_factor
		FROM outcomes JOIN game_texts USING (run, number) WHERE run = ? ORDER BY number`, run.ID)
}
