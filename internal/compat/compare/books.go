package main

import (
	"fmt"
	"slices"
	"strings"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/variant"
)

// endgames are near an end by the rules or by a tablebase of four men.
func endgames() []string {
	return []string{
		"8/8/8/4k3/8/8/3QK3/8 w - - 0 60",
		"8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45",
		"8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70",
		"6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 3 30",
		"8/P6k/8/8/8/8/p6K/8 w - - 0 50",
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 40",
		"8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90",
		"r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R b KQkq - 4 12",
	}
}

// must is for what fails only by a fault of this tool.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rulesOf(chess960 bool) chess.Rules {
	if chess960 {
		return chess.Chess960
	}
	return chess.Standard
}

func (d dice) startFEN(chess960 bool) string {
	const arrangements = 960
	if chess960 {
		number := d.IntN(arrangements)
		return chess.Chess960FEN(number, number)
	}
	if d.oneIn(3) {
		return pick(d, endgames()...)
	}
	return variant.Standard.StartFEN()
}

// wander plays up to so many random moves that do not end the game, and returns them as PGN has them.
func (d dice) wander(board *chess.Game, plies int) (text string) {
	for ply := range plies {
		move := pick(d, slices.Sorted(slices.Values(board.Moves()))...)
		next := board.Clone()
		san := must(next.Play(move))
		if next.Ending() != board.Ending() {
			break
		}
		_, number := board.Counters()
		if board.Turn() == chess.White {
			text += fmt.Sprintf("%d. ", number)
		} else if ply == 0 {
			text += fmt.Sprintf("%d... ", number)
		}
		text += san + " "
		must(board.Play(move))
	}
	return text
}

// epdBook has so many positions, as FEN, as bare EPD, or as EPD with counters.
func (d dice) epdBook(size int, chess960 bool) (text string) {
	form := d.IntN(3)
	for range size {
		board := must(chess.NewGame(d.startFEN(chess960), rulesOf(chess960)))
		d.wander(board, d.between(0, 7))
		fields := strings.Fields(board.FEN())
		position := strings.Join(fields[:4], " ")
		forms := []string{board.FEN(), position, fmt.Sprintf("%s hmvc %s; fmvn %s;", position, fields[4], fields[5])}
		text += forms[form] + "\n"
	}
	return text
}

// pgnBook has so many games. Now and then one ends in mate.
func (d dice) pgnBook(size int, chess960 bool) (text string) {
	for range size {
		text += "[Event \"?\"]\n"
		if !chess960 && d.oneIn(15) {
			text += "[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"
			continue
		}
		text += "[Result \"*\"]\n"
		fen := d.startFEN(chess960)
		if chess960 {
			text += "[Variant \"fischerandom\"]\n"
		}
		if fen != variant.Standard.StartFEN() {
			text += fmt.Sprintf("[SetUp \"1\"]\n[FEN %q]\n", fen)
		}
		text += "\n" + d.wander(must(chess.NewGame(fen, rulesOf(chess960))), d.between(1, 8)) + "*\n\n"
	}
	return text
}
