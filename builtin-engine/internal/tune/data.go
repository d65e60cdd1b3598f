package main

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"

	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/rules/chess"
)

const (
	// logit is the centipawns that multiply the odds of winning by e.
	logit = 160.0
	// trustInScore is the part of a target that comes from the search's score.
	// The rest is the game's result, which is truer but noisy.
	trustInScore = 0.5
)

type feature struct{ term, count int16 }

type sample struct {
	first, last int32   // its features
	middle, end float32 // how much each kind of weight counts
	target      float32
}

type dataset struct {
	samples  []sample
	features []feature
}

func expectation(centipawns float64) float64 { return 1 / (1 + math.Exp(-centipawns/logit)) }

func (d *dataset) read(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	for number := 1; lines.Scan(); number++ {
		if err := d.add(lines.Text()); err != nil {
			return fmt.Errorf("%s:%d: %w", path, number, err)
		}
	}
	return lines.Err()
}

func (d *dataset) add(line string) error {
	fen, labels, _ := strings.Cut(line, "|")
	var score int
	var result float64
	if _, err := fmt.Sscanf(labels, "%d | %g", &score, &result); err != nil || !(result >= 0 && result <= 1) {
		return errors.New("write FEN | SCORE | RESULT, with a result from 0 to 1")
	}
	position, err := chess.ParseFEN(fen, chess.Chess960)
	if err != nil {
		return err
	}
	if position.OfColor(chess.White).Count() == 1 || position.OfColor(chess.Black).Count() == 1 {
		return nil // the hunt of a bare king has rules of its own
	}
	var trace eval.Trace
	eval.Explain(&position, &trace)
	s := sample{first: int32(len(d.features)), middle: float32(trace.Phase) / eval.FullPhase}
	s.end = (1 - s.middle) * float32(trace.Scale) / eval.FullScale
	s.target = float32(trustInScore*expectation(float64(score)) + (1-trustInScore)*result)
	for term, count := range trace.Counts {
		if count != 0 {
			d.features = append(d.features, feature{int16(term), count})
		}
	}
	s.last = int32(len(d.features))
	d.samples = append(d.samples, s)
	return nil
}
