package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"arbiter/builtin-engine/internal/search"
)

const benchDepth = 12

var benchPositions = [...]string{
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
	"r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 1 5",
	"r2q1rk1/pp1bbppp/2n1pn2/3p4/2PP4/1PN2N2/PB2BPPP/R2Q1RK1 b - - 2 11",
	"2kr3r/ppqn1pp1/2pbpn1p/7P/3P4/3Q1NN1/PPPB1PP1/2KR3R w - - 5 15",
	"r4rk1/1b2qppp/p2p1n2/1p2p3/3BP1P1/P1N2P2/1PPQ3P/2KR3R w - - 0 18",
	"3r2k1/p4pp1/1p2b2p/2p5/2P1N3/1P3P2/P4KPP/3R4 b - - 1 27",
	"8/5pk1/6p1/R6p/P6P/6P1/r4PK1/8 w - - 3 41",
	"8/2k5/1p1p2p1/1P1P1p1p/2K2P1P/6P1/8/8 w - - 0 50",
}

// bench searches fixed positions on one thread with the default table,
// so that its node count identifies the engine's play.
func (s *dialogue) bench(args []string) error {
	depth, err := strconv.Atoi(cmp.Or(strings.Join(args, " "), strconv.Itoa(benchDepth)))
	if err != nil || depth < 1 || depth > 20 {
		return errors.New("write bench, or bench and a depth from 1 to 20")
	}
	var subject chessSearcher
	subject.prepare(defaultSettings())
	nodes := uint64(0)
	began := time.Now()
	for _, fen := range benchPositions {
		if err := subject.setPosition(fen, nil, defaultSettings()); err != nil {
			return err
		}
		subject.newGame()
		nodes += subject.search(context.Background(), order{Limits: search.Limits{Depth: depth}}, func(analysis) {}).Nodes
	}
	s.out.line(fmt.Sprintf("%d nodes %.0f nps",
		nodes, float64(nodes)/max(time.Since(began), time.Microsecond).Seconds()))
	return nil
}
