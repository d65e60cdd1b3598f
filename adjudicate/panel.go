package adjudicate

import (
	"slices"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/syzygy"
	"arbiter/internal/tournament/spec"
)

// Panel is a tournament's adjudication, with its tablebases open. It is safe for concurrent use.
type Panel struct {
	settings spec.Adjudication
	tables   *syzygy.Tables // nil without tablebases
}

// NewPanel opens the tablebases, if there are any. The caller must Close the panel.
func NewPanel(settings spec.Adjudication) (p *Panel, err error) {
	p = &Panel{settings: settings}
	if len(settings.Syzygy.Folders) > 0 {
		if p.tables, err = syzygy.Open(settings.Syzygy.Folders); err != nil {
			return nil, fail.At(settings.Syzygy.Origin, "%w", err)
		}
	}
	return p, nil
}

// Close releases the tablebases.
func (p *Panel) Close() {
	if p.tables != nil {
		p.tables.Close()
	}
}

// Tables names the tablebases that can decide a game.
func (p *Panel) Tables() []string {
	if p.tables == nil {
		return nil
	}
	return slices.DeleteFunc(p.tables.Names(), func(name string) bool { return !p.covers(len(name) - 1) })
}

func (p *Panel) covers(men int) bool {
	return p.settings.Syzygy.Men == 0 || men <= p.settings.Syzygy.Men
}

// Position is the verdict of the rules, and then of the tablebases. The error is a damaged table.
func (p *Panel) Position(board game.Board) (game.Verdict, error) {
	verdict := Rules(board)
	chessBoard, isChess := board.(*chess.Game)
	if verdict.Over() || p.tables == nil || !isChess || !p.covers(chessBoard.Position().Occupied().Count()) {
		return verdict, nil
	}
	value, found, err := p.tables.Probe(chessBoard.Position())
	if !found {
		return verdict, err
	}
	ruled, only := p.byTable(value, board), p.settings.Syzygy
	if drawn := ruled.Result == game.Draw; drawn && only.NoDraws || !drawn && only.NoWins {
		return verdict, nil
	}
	return ruled, nil
}

func (p *Panel) byTable(value syzygy.Value, board game.Board) game.Verdict {
	loser, ignoreFifty := board.Turn(), p.settings.Syzygy.IgnoreFifty
	if value > syzygy.Draw {
		loser, value = loser.Other(), -value
	}
	switch halfmoves, _ := board.Counters(); {
	case value == syzygy.Draw || value == syzygy.BlessedLoss && !ignoreFifty:
		return game.Verdict{Result: game.Draw, Reason: game.Tablebase}
	case halfmoves > 0 && !ignoreFifty:
		return game.Playing() // the table's win needs a clock of 0; from here it may come too late
	}
	return game.Verdict{Result: game.LossFor(loser), Reason: game.Tablebase}
}

// Referee follows one game.
type Referee struct {
	panel    *Panel
	board    game.Board
	trackers []tracker
}

// Follow starts on a game whose book moves, so many plies, have been played.
func (p *Panel) Follow(board game.Board, bookPlies int) *Referee {
	r, s := &Referee{panel: p, board: board}, p.settings
	if s.Resign != nil && s.Resign.TwoSided && s.Dialect == spec.Fastchess {
		r.trackers = append(r.trackers, &lopsidedTracker{ResignRule: *s.Resign})
	} else if s.Resign != nil {
		r.trackers = append(r.trackers, &resignTracker{ResignRule: *s.Resign})
	}
	if s.Draw != nil {
		r.trackers = append(r.trackers, &drawTracker{DrawRule: *s.Draw, dialect: s.Dialect, plies: bookPlies})
	}
	limit := &moveLimit{pliesLeft: 2 * s.MaxMoves}
	if s.Dialect == spec.Cutechess {
		slices.Reverse(r.trackers)
		limit.pliesLeft -= bookPlies
	}
	if s.MaxMoves > 0 {
		r.trackers = append(r.trackers, limit)
	}
	return r
}

// Forfeit is the verdict on a side's fault in the panel's dialect. Where the opponent cannot mate,
// fastchess still gives the win, and cutechess-cli gives a draw after a crash or a stall too.
func (p *Panel) Forfeit(board game.Board, offender game.Color, reason game.Reason) game.Verdict {
	switch dialect := p.settings.Dialect; {
	case dialect == spec.Fastchess:
		return game.Verdict{Result: game.LossFor(offender), Reason: reason}
	case dialect == spec.Cutechess && reason != game.IllegalMove && !board.CanMate(offender.Other()):
		return game.Verdict{Result: game.Draw, Reason: reason}
	}
	return Forfeit(board, offender, reason)
}

// After judges the game after a move, given what the mover said of it.
func (r *Referee) After(move *game.Move) (game.Verdict, error) {
	score := move.Score
	if dialect := r.panel.settings.Dialect; dialect == spec.Cutechess && move.Depth == 0 {
		score = game.Score{}
	} else if dialect != "" {
		score.Bound = false
	}
	verdict, err := r.panel.Position(r.board)
	for i := 0; err == nil && !verdict.Over() && i < len(r.trackers); i++ {
		verdict = r.trackers[i].after(r.board, score)
	}
	return verdict, err
}
