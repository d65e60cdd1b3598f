package adjudicate

import (
	"slices"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/syzygy"
	"arbiter/internal/tournament/conventions"
)

// Adjudicator is a tournament's adjudication, with its tablebases open. It is safe for concurrent use.
type Adjudicator struct {
	settings    Settings
	conventions conventions.Conventions
	tables      *syzygy.Tables // nil without tablebases
}

// New opens the tablebases, if there are any. The caller must Close the adjudicator.
func New(settings Settings) (*Adjudicator, error) {
	a := &Adjudicator{settings: settings, conventions: conventions.For(settings.Dialect, settings.AsReleased)}
	if len(settings.Syzygy.Folders) == 0 {
		return a, nil
	}
	tables, err := syzygy.Open(settings.Syzygy.Folders)
	if err != nil {
		return nil, fail.At(settings.Syzygy.Origin, "%w", err)
	}
	a.tables = tables
	return a, nil
}

// SetAsReleased changes that setting. No game may be in progress.
func (a *Adjudicator) SetAsReleased(released bool) {
	a.conventions = conventions.For(a.settings.Dialect, released)
}

// Close releases the tablebases.
func (a *Adjudicator) Close() {
	if a.tables != nil {
		a.tables.Close()
	}
}

// Tables names the tablebases that can decide a game.
func (a *Adjudicator) Tables() []string {
	if a.tables == nil {
		return nil
	}
	return slices.DeleteFunc(a.tables.Names(), func(name string) bool {
		men := len(name) - len("v")
		return !a.covers(men)
	})
}

func (a *Adjudicator) covers(men int) bool {
	return a.settings.Syzygy.Men == 0 || men <= a.settings.Syzygy.Men
}

// Opening is the verdict before the engines' first move. The error is a damaged table.
func (a *Adjudicator) Opening(board Board) (Verdict, error) {
	if a.conventions.TablesNeedZeroClock {
		return a.Position(board)
	}
	return Rules(board), nil
}

// Position is the verdict of the rules, and then of the tablebases. The error is a damaged table.
func (a *Adjudicator) Position(board Board) (Verdict, error) {
	verdict := Rules(board)
	if verdict.Over() || a.tables == nil {
		return verdict, nil
	}
	chessBoard, isChess := board.(*chess.Game)
	if !isChess || !a.covers(chessBoard.Position().Occupied().Count()) {
		return verdict, nil
	}
	if halfmoves, _ := board.Counters(); halfmoves > 0 && a.conventions.TablesNeedZeroClock {
		return verdict, nil
	}
	value, found, err := a.tables.Probe(chessBoard.Position())
	if !found {
		return verdict, err
	}
	ruled := a.byTable(value, board)
	drawn := ruled.Result == game.Draw
	if drawn && a.settings.Syzygy.NoDraws || !drawn && a.settings.Syzygy.NoWins {
		return verdict, nil
	}
	return ruled, nil
}

func (a *Adjudicator) byTable(value syzygy.Value, board Board) Verdict {
	loser := board.Turn()
	if value > syzygy.Draw {
		loser = loser.Other()
		value = -value
	}
	fiftyCounts := !a.settings.Syzygy.IgnoreFifty
	halfmoves, _ := board.Counters()
	switch {
	case value == syzygy.Draw || value == syzygy.BlessedLoss && fiftyCounts:
		return Verdict{Result: game.Draw, Reason: game.Tablebase}
	case halfmoves > 0 && fiftyCounts:
		return game.Playing() // the table's win needs a clock of 0; from here it may come too late
	}
	return Verdict{Result: game.LossFor(loser), Reason: game.Tablebase}
}

// Forfeit is the verdict on a side's fault under the tournament's conventions.
func (a *Adjudicator) Forfeit(board Board, offender Color, reason Reason) Verdict {
	if a.conventions.FlagFallAlwaysLoses {
		return Verdict{Result: game.LossFor(offender), Reason: reason}
	}
	if chessBoard, isChess := board.(*chess.Game); isChess && a.conventions.BareKingCannotWin {
		bareKing := chessBoard.Position().OfColor(offender.Other()).Count() == 1
		if bareKing && reason != game.Crash && reason != game.FalseClaim {
			return Verdict{Result: game.Draw, Reason: reason}
		}
		return Verdict{Result: game.LossFor(offender), Reason: reason}
	}
	return Forfeit(board, offender, reason)
}
