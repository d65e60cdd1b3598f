package results

import (
	"database/sql"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
)

// The table imported holds marks, by which games without an id of ours are recognised. A mark belongs to the run
// that has the game, and goes with it. Its first byte and its length tell its kind. Those of files only ever confirm
// what those of games say, so that they cannot keep out a game whose run is gone.
const (
	marksGame = 'g'
	marksFile = 'f'
	marksRun  = 'r' // all of its games are marked

	fileMarkSize = 17
	oldMarkSize  = 16 // the hashes of formats 1 to 3, which have no kind
	batchMarks   = 10_000
)

// withoutIDs picks the runs whose games are known by their text alone: imports, and those of the front ends.
const withoutIDs = `(format = 'import' OR
	(SELECT instr(pgn, '[` + pgn.IDTag + ` "') = 0 FROM game_texts WHERE run = runs.id ORDER BY number LIMIT 1))`

// gameMark ends with what makes it unique, in any database, since games may be alike. Marks sort as their keys do.
func gameMark(key pgnimport.Key, runKey string, alikeBefore int) []byte {
	mark := binary.BigEndian.AppendUint64([]byte{marksGame}, key.Game)
	mark = binary.BigEndian.AppendUint64(mark, key.Stamp)
	mark = binary.BigEndian.AppendUint32(mark, crc32.ChecksumIEEE([]byte(runKey)))
	return binary.BigEndian.AppendUint32(mark, uint32(alikeBefore))
}

func stampOf(gameMark []byte) uint64 { return binary.BigEndian.Uint64(gameMark[9:]) }

func fileMark(sum uint64, run int64) []byte {
	mark := binary.BigEndian.AppendUint64([]byte{marksFile}, sum)
	return binary.BigEndian.AppendUint64(mark, uint64(run))
}

// runMark has the number of games, since a run that is resumed gains more.
func runMark(runKey string, games int) []byte {
	return binary.BigEndian.AppendUint64(append([]byte{marksRun}, runKey...), uint64(games))
}

// markGames sorts the keys, since a batch in any other order would rewrite the whole table. It can be done twice.
func (s *Store) markGames(run *Run, keys []pgnimport.Key, fileSums []uint64) error {
	slices.SortFunc(keys, pgnimport.CompareKeys)
	var marks [][]byte
	for _, sum := range fileSums {
		if sum != 0 {
			marks = append(marks, fileMark(sum, run.ID))
		}
	}
	alikeBefore := 0
	for i, key := range keys {
		alikeBefore++
		if i == 0 || key != keys[i-1] {
			alikeBefore = 0
		}
		marks = append(marks, gameMark(key, run.Key, alikeBefore))
		if len(marks) < batchMarks && i < len(keys)-1 {
			continue
		}
		if err := s.writeAndYield(func(tx *sql.Tx) error { return insertMarks(tx, run.ID, marks...) }); err != nil {
			return err
		}
		marks = marks[:0]
	}
	return nil
}

func insertMarks(tx *sql.Tx, run int64, marks ...[]byte) error {
	insert, err := tx.Prepare(`INSERT OR IGNORE INTO imported (fingerprint, run) VALUES (?, ?)`)
	if err != nil {
		return err
	}
	for _, mark := range marks {
		if _, err := insert.Exec(mark, run); err != nil {
			return err
		}
	}
	return nil
}

// markUnmarkedRuns catches up with the front ends, and with imports in earlier formats.
func (s *Store) markUnmarkedRuns() error {
	found, err := s.runsWhere(withoutIDs)
	if found == nil { // a damaged run is left out, and need not stop an import
		return err
	}
	for i := range found {
		if err := s.markRun(&found[i]); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) markRun(run *Run) error {
	mark := runMark(run.Key, run.Games)
	done, err := collect(s, scanValue[int], `SELECT 1 FROM imported WHERE fingerprint = ?`, mark)
	if err != nil || len(done) > 0 {
		return err
	}
	if err := s.giveOrigins(run); err != nil {
		return err
	}
	keys, former, err := s.keysOf(run)
	if err != nil {
		return err
	}
	if err := s.markGames(run, append(keys, former...), []uint64{pgnimport.FileSum(keys)}); err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error { return insertMarks(tx, run.ID, mark) })
}

// keysOf reads the text of a run's games. It passes over those that are damaged.
// The former keys are those that the games had before an engine was renamed.
func (s *Store) keysOf(run *Run) (keys, former []pgnimport.Key, err error) {
	var keyer pgnimport.Keyer
	w := s.walkDetails(run)
	w.onDamage = func(int, string) error { return nil }
	err = w.each(func(_ *storedGame, record *game.Record) error {
		if key, ok := keyer.StoredKey(record); ok {
			keys = append(keys, key)
		}
		if !hasRenamedEngine(run) {
			return nil
		}
		for _, text := range formerTexts(run, record.Players, record.PGN) {
			if key, ok := keyer.StoredKey(&game.Record{Verdict: record.Verdict, PGN: text}); ok {
				former = append(former, key)
			}
		}
		return nil
	})
	return keys, former, err
}

func (s *Store) fileSums() ([]uint64, error) {
	const query = `SELECT fingerprint FROM imported WHERE fingerprint BETWEEN ? AND ? AND length(fingerprint) = ?`
	return collect(s, func(rows *sql.Rows) (uint64, error) {
		mark, err := scanValue[[]byte](rows)
		if err != nil {
			return 0, err
		}
		return binary.BigEndian.Uint64(mark[1:]), nil
	}, query, []byte{marksFile}, []byte{marksFile + 1}, fileMarkSize)
}

// Recognisers gives the hashes by which a list tells that a file has games of these runs. It visits two for each
// game that may lack an id, and returns one for each source of such games. They mean nothing to other programs.
func (s *Store) Recognisers(chosen []Run, visit func(game, stamp uint64)) (sources []uint64, err error) {
	ids, err := collect(s, scanValue[int64], `SELECT id FROM runs WHERE `+withoutIDs)
	if err != nil {
		return nil, err
	}
	for _, run := range chosen {
		if !slices.Contains(ids, run.ID) {
			continue
		}
		keys, former, err := s.keysOf(&run)
		if err != nil {
			return nil, err
		}
		for _, key := range slices.Concat(keys, former) {
			visit(key.Game, key.Stamp)
		}
		sources = append(sources, pgnimport.FileSum(keys))
	}
	files, err := s.fileSums()
	return append(sources, files...), err
}
