package results

import (
	"database/sql"
	"time"
)

// An import holds the write lock for one batch at a time.
const (
	importBatchGames = 2000
	importBatchBytes = 2 << 20
	// othersTurn is the least pause between two long writes. SQLite has no queue, so other writers
	// get their turn only if they happen to ask in one; they ask every 25 ms at least.
	othersTurn = 30 * time.Millisecond
)

// importBatch is what an import has yet to store.
type importBatch struct {
	games  []storedGame
	bytes  int
	paired []Outcome // games of this batch or an earlier one, now with their pairs
}

func (b *importBatch) add(o Outcome, d *details) {
	b.games = append(b.games, storedGame{Outcome: o, details: d})
	b.bytes += d.size()
}

func (b *importBatch) full() bool {
	return len(b.games) >= importBatchGames || b.bytes >= importBatchBytes
}

// moveTo writes the batch and empties it.
func (b *importBatch) moveTo(tx *sql.Tx, run int64) error {
	inserter, err := newInserter(tx, run)
	if err != nil {
		return err
	}
	inserter.imported = true
	for i := range b.games {
		if err := inserter.insert(b.games[i].Outcome, b.games[i].details); err != nil {
			return err
		}
	}
	if err := b.writePairs(tx, run); err != nil {
		return err
	}
	clear(b.games)
	b.games = b.games[:0]
	b.paired = b.paired[:0]
	b.bytes = 0
	return nil
}

func (b *importBatch) writePairs(tx *sql.Tx, run int64) error {
	update, err := tx.Prepare(`UPDATE outcomes SET pair = ?, checksum = ? WHERE run = ? AND number = ?`)
	if err != nil {
		return err
	}
	var summer summer
	for i := range b.paired {
		o := &b.paired[i]
		if _, err := update.Exec(o.Pair, summer.ofOutcome(o), run, o.Number); err != nil {
			return err
		}
	}
	return nil
}
