package pgn_test

import (
	"bufio"
	"os"
	"strings"
	"testing"
	"time"

	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
)

// benchmarkGame is the game that the overhead benchmark plays.
func benchmarkGame(t testing.TB) *game.Record {
	t.Helper()
	line, err := os.ReadFile("../../../bench/game.txt")
	if err != nil {
		t.Fatal(err)
	}
	record := &game.Record{
		Seat:     game.Seat{Number: 1, Round: 1, Players: [2]int{0, 1}},
		StartFEN: chess.StartFEN,
		Started:  time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC),
	}
	for ply, text := range strings.Fields(string(line)) {
		record.Moves = append(record.Moves, game.Move{
			Text:    text,
			Score:   game.Score{Kind: game.Centipawns, Value: int32(3*ply - 100)},
			Depth:   12,
			Elapsed: time.Duration(ply) * time.Millisecond,
		})
	}
	record.Verdict = game.Verdict{Result: game.Draw, Reason: referee(t, record)}
	return record
}

// referee does with the board what the arena does, and fills in the moves' notation.
func referee(t testing.TB, record *game.Record) (ending game.Reason) {
	board, err := variant.Standard.NewBoard(record.StartFEN)
	if err != nil {
		t.Fatal(err)
	}
	for i := range record.Moves {
		move := &record.Moves[i]
		move.Notation, err = board.Play(move.Text)
		if err != nil {
			t.Fatal(err)
		}
		ending = board.Ending()
	}
	return ending
}

func reportPerPly(b *testing.B, record *game.Record) {
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(record.Moves)), "ns/ply")
}

func BenchmarkReferee(b *testing.B) {
	record := benchmarkGame(b)
	b.ReportAllocs()
	for b.Loop() {
		referee(b, record)
	}
	reportPerPly(b, record)
}

func BenchmarkClassify(b *testing.B) {
	record := benchmarkGame(b)
	eco.Prepare()
	b.ReportAllocs()
	for b.Loop() {
		eco.Classify(record.StartFEN, record.Moves)
	}
	reportPerPly(b, record)
}

func BenchmarkFormat(b *testing.B) {
	record := benchmarkGame(b)
	opening := eco.Classify(record.StartFEN, record.Moves)
	engines := []spec.Engine{{Name: "first"}, {Name: "second"}}
	formatter := pgn.Formatter{Tournament: &spec.Tournament{Name: "bench", Variant: variant.Standard, Engines: engines}}
	b.ReportAllocs()
	for b.Loop() {
		formatter.Format(record, opening)
	}
	reportPerPly(b, record)
}

func BenchmarkReadScores(b *testing.B) {
	record := benchmarkGame(b)
	engines := []spec.Engine{{Name: "first"}, {Name: "second"}}
	formatter := pgn.Formatter{Tournament: &spec.Tournament{Name: "bench", Variant: variant.Standard, Engines: engines}}
	text := formatter.Format(record, eco.Opening{})
	g, err := pgn.NewReader(bufio.NewReader(strings.NewReader(text)), "bench").Next()
	if err != nil {
		b.Fatal(err)
	}
	var scores pgn.ScoreReader
	b.ReportAllocs()
	for b.Loop() {
		scores.Read(g, record)
	}
	reportPerPly(b, record)
}
