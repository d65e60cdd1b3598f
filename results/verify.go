package results

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbiter/adjudicate"
	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
)

// mostProblems is how many a verification lists. It counts them all.
const mostProblems = 100

// Verification is what Verify found.
type Verification struct {
	Sound        bool      `json:"sound"`
	Runs         int       `json:"runs"`
	Games        int       `json:"games"` // that were replayed
	ProblemCount int       `json:"problem_count"`
	Problems     []Problem `json:"problems"` // the first of them
}

// Problem is one piece of damage.
type Problem struct {
	Run  int64  `json:"run,omitempty"`  // 0 for the file as a whole
	Game int    `json:"game,omitempty"` // 0 for the run as a whole
	What string `json:"problem"`
}

func (v *Verification) add(run int64, number int, what string) {
	v.Sound = false
	v.ProblemCount++
	if len(v.Problems) < mostProblems {
		v.Problems = append(v.Problems, Problem{Run: run, Game: number, What: text.Clean(what)})
	}
}

// addError notes what kept a part from being read, without the remedy that points here.
func (v *Verification) addError(run int64, err error) {
	if damage, ok := errors.AsType[damageError](err); ok {
		v.add(run, damage.Game, damage.What)
	} else if err != nil {
		v.add(run, 0, strings.TrimSuffix(err.Error(), "; "+damageRemedy))
	}
}

// Verify checks a database's structure, and replays every game of every run. It changes nothing.
// Damage is no error, even where it keeps the file from opening.
func (w Waiting) Verify(path string) (*Verification, error) {
	v := &Verification{Sound: true, Problems: []Problem{}}
	s, err := w.OpenExisting(path)
	if isDamaged(err) {
		v.addError(0, err)
		return v, nil
	}
	if err != nil {
		return nil, err
	}
	defer s.Close()
	for _, query := range []string{integrityQuery, straysQuery} {
		found, err := collect(s, scanValue[string], query)
		v.addError(0, err)
		for _, what := range found {
			v.add(0, 0, strings.Join(strings.Fields(what), " "))
		}
	}
	ids, err := collect(s, scanValue[int64], `SELECT id FROM runs ORDER BY id`)
	v.addError(0, err)
	for _, id := range ids {
		v.Runs++
		v.addError(id, s.verifyRun(v, id))
	}
	return v, nil
}

const (
	integrityQuery = `SELECT 'SQLite finds: ' || integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'`
	straysQuery    = `
		SELECT format('%d games belong to run %s, which does not exist', count(*), run) FROM outcomes
		WHERE run NOT IN (SELECT id FROM runs UNION SELECT run FROM unfinished_imports) GROUP BY run
		UNION ALL
		SELECT format('game %s of run %s has moves but no result', number, run) FROM game_texts t
		WHERE NOT EXISTS (SELECT 1 FROM outcomes o WHERE o.run = t.run AND o.number = t.number)
		UNION ALL
		SELECT format('game %s of run %s has a result but no moves', number, run) FROM outcomes o
		WHERE NOT EXISTS (SELECT 1 FROM game_texts t WHERE o.run = t.run AND o.number = t.number)
		LIMIT 100`
)

func (s *Store) verifyRun(v *Verification, id int64) error {
	run, err := s.Find(strconv.FormatInt(id, 10))
	if err != nil {
		return err
	}
	w := s.walkDetails(&run)
	w.onDamage = func(number int, damage string) error {
		v.add(id, number, damage)
		return nil
	}
	r := replayer{run: &run, reader: bufio.NewReader(nil), halves: map[int]Outcome{}}
	err = w.each(func(g *storedGame, record *game.Record) error {
		v.Games++
		if damage := r.damageOf(g, record); damage != "" {
			v.add(id, g.Number, damage)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if run.Format == spec.Import && v.Sound && len(r.halves) > 0 {
		v.add(id, 0, text.Count(len(r.halves), "pair")+" with only one game")
	}
	if err := s.Forfeits(run, 0, func(Forfeit) error { return nil }); err != nil {
		return err
	}
	return s.verifyEvidence(v, &run)
}

// verifyEvidence wants each forfeit of a played run to have the evidence that was stored with it.
func (s *Store) verifyEvidence(v *Verification, run *Run) error {
	const query = `SELECT number FROM faults f WHERE run = ? AND NOT voided AND NOT EXISTS (
			SELECT 1 FROM outcomes o WHERE o.run = f.run AND o.number = f.number
			AND o.termination = f.reason AND f.player = iif(o.offender, o.black, o.white)
		) LIMIT ?`
	numbers, err := collect(s, scanValue[int], query, run.ID, mostProblems)
	for _, number := range numbers {
		v.add(run.ID, number, "the evidence of a forfeit does not fit the game")
	}
	return err
}

// replayer checks the games of one run against the referee and against their PGN.
type replayer struct {
	run    *Run
	reader *bufio.Reader
	halves map[int]Outcome // by pair: the games of an import whose partner has not come yet
}

func (r *replayer) damageOf(g *storedGame, record *game.Record) string {
	if damage := r.pairDamage(g.Outcome); damage != "" {
		return damage
	}
	r.reader.Reset(strings.NewReader(record.PGN))
	written, err := pgn.NewReader(r.reader, "PGN").Next()
	if err != nil {
		return "its PGN cannot be read: " + err.Error()
	}
	if damage := r.tagDamage(written, record); damage != "" {
		return damage
	}
	rules := variant.Name(record.Variant)
	board, err := rules.NewBoard(record.StartFEN)
	if err != nil {
		return "its start position: " + err.Error()
	}
	for i := range record.Moves {
		if r.run.Format != spec.Import && i > record.BookPlies && board.Ending() != game.Ongoing {
			return fmt.Sprintf("it goes on after %s at ply %d", board.Ending(), i)
		}
		if _, err := board.Play(record.Moves[i].Text); err != nil {
			return fmt.Sprintf("ply %d is the %v %.20q", i+1, err, record.Moves[i].Text)
		}
	}
	if board.FEN() != record.FinalFEN {
		return "its moves do not lead to its final position"
	}
	if !r.endsSo(board, g.Outcome) {
		found := adjudicate.Rules(board)
		return fmt.Sprintf("it is stored as %s by %s, but the referee finds %s (%s)",
			g.Result, g.Reason, found.Result, found.Reason)
	}
	line, _, err := written.Replay(rules, written.Plies())
	same := func(text string, move game.Move) bool { return text == move.Text }
	if err != nil || line.FEN != record.StartFEN || !slices.EqualFunc(line.Moves, record.Moves, same) {
		return "its PGN has other moves"
	}
	return ""
}

// pairDamage is for imports. The pairs of a played run follow from its numbers, and every read checks them.
func (r *replayer) pairDamage(o Outcome) string {
	if r.run.Format != spec.Import || o.Pair == 0 {
		return ""
	}
	first, found := r.halves[o.Pair]
	if !found {
		r.halves[o.Pair] = o
		return ""
	}
	delete(r.halves, o.Pair)
	if o.Players != [2]int{first.Players[1], first.Players[0]} {
		return fmt.Sprintf("it does not make a pair with game %d", first.Number)
	}
	return ""
}

func (r *replayer) tagDamage(written *pgn.Game, record *game.Record) string {
	if result, err := written.Result(); err != nil || result != record.Result {
		return "its PGN has another result"
	}
	for side, tag := range [...]string{"White", "Black"} {
		if !sameName(written.Tag(tag), r.run.Engines[record.Players[side]].Name) {
			return fmt.Sprintf("its PGN has another player as %s, %.40q", tag, written.Tag(tag))
		}
	}
	id := written.Tag(pgn.IDTag)
	if r.run.Format != spec.Import && id != "" && id != r.run.Key+"-"+strconv.Itoa(record.Number) {
		return fmt.Sprintf("its PGN is that of another game, %.40q", id)
	}
	return ""
}

// sameName allows for the spaces and control characters that an import tidies.
func sameName(a, b string) bool {
	return a == b || slices.Equal(strings.Fields(text.Clean(a)), strings.Fields(text.Clean(b)))
}

// endsSo tells whether the final position agrees with the verdict. It does not ask engines' scores or tablebases.
func (r *replayer) endsSo(board game.Board, o Outcome) bool {
	byRules := adjudicate.Rules(board)
	switch o.Reason {
	case game.Checkmate, game.Stalemate, game.FiftyMove, game.Threefold, game.Insufficient:
		return byRules == o.Verdict
	}
	if r.run.Format == spec.Import {
		return byRules.Reason != game.Checkmate // people play on where a draw could be claimed
	}
	switch {
	case byRules.Over() || o.Reason == game.Unknown:
		return false
	case o.Reason == game.MaxMoves:
		return o.Result == game.Draw
	case o.Reason.IsForfeit() && o.Result == game.Draw:
		return !board.CanMate(o.Offender.Other())
	}
	return true
}
