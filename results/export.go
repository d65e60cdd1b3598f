package results

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"io"
	"strings"

	"arbiter/internal/fail"
	"arbiter/internal/standings"
	"arbiter/internal/text"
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

	pgn, finalFEN string
}

// Export writes a run's games in schedule order, as pgn or jsonl.
func (s *Store) Export(w io.Writer, run standings.Run, format string) error {
	out := bufio.NewWriterSize(w, 64<<10)
	var write func(*storedGame) error
	switch format {
	case "pgn":
		write = func(g *storedGame) error {
			_, err := out.WriteString(g.pgn)
			return err
		}
	case "jsonl":
		encoder := json.NewEncoder(out)
		write = func(g *storedGame) error { return encoder.Encode(g) }
	default:
		return fail.Inputf("unknown format %q; %s", format, text.Suggest(format, []string{"pgn", "jsonl"}))
	}
	if err := s.games(run, write); err != nil {
		return err
	}
	return out.Flush()
}

func (s *Store) games(run standings.Run, visit func(*storedGame) error) error {
	return s.each(func(rows *sql.Rows) error {
		var g storedGame
		var white, black int
		var moves string
		err := rows.Scan(&g.Number, &g.Pair, &g.Round, &white, &black, &g.Result, &g.Termination, &g.Plies, &g.BookPlies,
			&g.StartFEN, &g.finalFEN, &moves, &g.pgn)
		if err != nil {
			return s.failure("reading", err)
		}
		g.White, g.Black, g.Moves = run.Engines[white].Name, run.Engines[black].Name, strings.Fields(moves)
		return visit(&g)
	}, `SELECT number, pair, round, white, black, result, termination, plies, book_plies, start_fen, final_fen, moves, pgn
		FROM outcomes JOIN game_texts USING (run, number) WHERE run = ? ORDER BY number`, run.ID)
}
