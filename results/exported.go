package results

import (
	"encoding/json"
	"fmt"
	"strings"

	"arbiter/internal/base/table"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// exportedGame is a game as the exports see it. Its JSON is a line of the jsonl export.
type exportedGame struct {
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
	Variant     string   `json:"variant"`
	Nodes       []*int64 `json:"nodes"` // by move, with nil where it is not known; nil if none is
	// Tuned has a tune's values for White and for Black.
	Tuned json.RawMessage `json:"tuned,omitempty"`

	record *game.Record
}

func newExportedGame(run *Run, r *game.Record, moves string) *exportedGame {
	return &exportedGame{
		Number:      r.Number,
		Pair:        unlessZero(r.Pair),
		Round:       r.Round,
		White:       run.Engines[r.Players[game.White]].Name,
		Black:       run.Engines[r.Players[game.Black]].Name,
		Result:      string(r.Result),
		Termination: string(r.Reason),
		Plies:       len(r.Moves),
		StartFEN:    r.StartFEN,
		Moves:       strings.Fields(moves),
		BookPlies:   r.BookPlies,
		Worker:      unlessZero(r.Worker),
		TimeFactor:  unlessZero(r.TimeFactor),
		Variant:     r.Variant,
		Tuned:       json.RawMessage(r.Tuned),
		record:      r,
	}
}

func unlessZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// fillNodes fills Nodes, which only JSON shows.
func (g *exportedGame) fillNodes() {
	moves := g.record.Moves
	for i := range moves {
		if moves[i].Nodes == 0 {
			continue
		}
		if g.Nodes == nil {
			g.Nodes = make([]*int64, len(moves))
		}
		g.Nodes[i] = &moves[i].Nodes
	}
}

const csvHeader = "number,pair,round,white,black,result,termination,plies,start_fen,moves,book_plies\n"

func (g *exportedGame) csv() string {
	var pair any = ""
	if g.Pair != nil {
		pair = *g.Pair
	}
	cells := table.Cells(g.Number, pair, g.Round, g.White, g.Black, g.Result, g.Termination, g.Plies,
		g.StartFEN, strings.Join(g.Moves, " "), g.BookPlies)
	return table.CSV([][]string{cells})
}

// epdOperand replaces what would end an operand, since EPD has no escapes.
var epdOperand = strings.NewReplacer(`"`, "'", ";", ",", `\`, "/")

// epd is the final position, with the players in c0 and the result in c9.
func (g *exportedGame) epd() string {
	fields := strings.Fields(g.record.FinalFEN)
	position := strings.Join(fields[:len(fields)-2], " ")
	counters := fields[len(fields)-2:]
	players := epdOperand.Replace(text.Clean(g.White + " vs " + g.Black))
	return fmt.Sprintf(`%s hmvc %s; fmvn %s; id "%d"; c0 "%s"; c1 "%s"; c9 "%s";`+"\n",
		position, counters[0], counters[1], g.Number, players, g.Termination, g.Result)
}
