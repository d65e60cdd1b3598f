package pgn

import (
	"bytes"
	"cmp"
	"errors"
	"strconv"
	"strings"

	"arbiter/internal/base/textfile"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

// Result reconciles the Result tag with the end of the moves. It is Unfinished if neither gives one.
func (g *Game) Result() (game.Result, error) {
	raw := bytes.TrimSpace(g.RawTag("Result"))
	tagged, ok := parseResult(raw)
	switch {
	case !ok && len(raw) > 0 && string(raw) != "?":
		return "", g.errorAtTag("Result", "the result %.20q must be 1-0, 0-1, 1/2-1/2 or *", raw)
	case !ok || tagged == game.Unfinished:
		return cmp.Or(g.Marker, game.Unfinished), nil
	case g.Marker != "" && g.Marker != game.Unfinished && g.Marker != tagged:
		return "", g.errorAtTag("Result", "the Result tag says %s, but the moves end with %s; correct one of them",
			tagged, g.Marker)
	case g.Marker == "":
		if plies, err := strconv.Atoi(g.Tag("PlyCount")); err == nil && plies > len(g.moves) {
			return "", g.Errorf(
				"this game is cut short: it has %d of its %d plies and no result; complete or remove it",
				len(g.moves), plies)
		}
	}
	return tagged, nil
}

// Variant is what the tags say that the game is; the fallback if they say nothing.
func (g *Game) Variant(fallback variant.Name) (variant.Name, error) {
	tag := g.Tag("Variant")
	if tag == "" {
		return fallback, nil
	}
	rules, err := variant.FromTag(tag)
	if err != nil {
		return "", g.errorAtTag("Variant", "%w", err)
	}
	return rules, nil
}

// Replay plays up to so many plies of the game under some rules. It returns the moves as engines write them.
func (g *Game) Replay(rules variant.Name, plies int) (game.Opening, game.Board, error) {
	return g.ReplayFrom(g.Tag("FEN"), rules, plies)
}

// ReplayFrom is Replay with a mended FEN tag.
func (g *Game) ReplayFrom(fen string, rules variant.Name, plies int) (game.Opening, game.Board, error) {
	board, err := rules.NewBoard(cmp.Or(fen, rules.StartFEN()))
	if err != nil {
		return game.Opening{}, nil, g.errorAtTag("FEN", "%w", err)
	}
	line := game.Opening{FEN: board.FEN()}
	for _, found := range g.moves[:min(plies, len(g.moves))] {
		word := typography.Replace(textfile.String(g.slice(found.text)))
		move, err := board.Resolve(word)
		if err == nil {
			_, err = board.Play(move)
		}
		if err != nil {
			return game.Opening{}, nil, g.errorAt(found.text, "%w %q in %s; correct it or remove the game",
				err, word, board.FEN())
		}
		line.Moves = append(line.Moves, move)
	}
	return line, board, nil
}

// typography undoes what word processors and figurine fonts do to moves.
var typography = strings.NewReplacer("–", "-", "—", "-", "‑", "-", "×", "x",
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N")

// Record replays a finished game, and works out why it ended. The caller seats it.
func (g *Game) Record(result game.Result, scores *ScoreReader) (*game.Record, variant.Name, error) {
	rules, err := g.Variant(variant.Standard)
	if err != nil {
		return nil, "", err
	}
	line, board, err := g.Replay(rules, len(g.moves))
	if errors.Is(err, chess.ErrNeedsChess960) {
		rules = variant.Chess960
		line, board, err = g.Replay(rules, len(g.moves))
	}
	if err != nil {
		return nil, "", err
	}
	r := &game.Record{
		StartFEN: line.FEN,
		FinalFEN: board.FEN(),
		Verdict:  game.Verdict{Result: result, Reason: board.Ending()},
	}
	r.Moves = make([]game.Move, len(line.Moves))
	for i, move := range line.Moves {
		r.Moves[i].Text = move
	}
	scores.Read(g, r)
	switch {
	case r.Reason == game.Checkmate && result != game.LossFor(board.Turn()):
		return nil, "", g.errorAtTag("Result", "the result is %s, but %s is checkmated; correct it",
			result, board.Turn())
	case r.Reason == game.Ongoing || r.Reason != game.Checkmate && result != game.Draw:
		r.Reason = g.statedReason(result)
	}
	if r.Reason.IsForfeit() {
		r.Fault = &game.Fault{Side: board.Turn()}
		if result == game.LossFor(board.Turn().Other()) {
			r.Fault.Side = board.Turn().Other()
		}
	}
	return r, rules, nil
}
