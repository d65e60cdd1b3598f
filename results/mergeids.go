package results

import (
	"database/sql"
	"slices"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

// place notes which run here a run of the source is.
func (m *merger) place(run Run, here relative, k kin) {
	m.ids[run.ID] = here.id
	if here.key != run.Key || len(k.all) > 1 {
		m.rekeyed[run.Key] = here
	}
}

// followOrigins gives the games that a run of the source has taken over the ids that their originals have here.
func (m *merger) followOrigins(run Run) error {
	if len(m.rekeyed) == 0 {
		return nil
	}
	return m.changeIDs(run, run.Key, func(g *storedGame) (game.ID, error) {
		const query = `SELECT coalesce(origin, '') FROM outcomes WHERE run = ? AND number = ? AND digest = ?`
		id := game.IDOf(run.Key, g.Outcome)
		here, isRekeyed := m.rekeyed[id.Key]
		if !isRekeyed {
			return id, nil
		}
		origins, err := collect(m.store, scanValue[string], query, here.id, id.Number, int64(g.Digest))
		if err != nil || len(origins) == 0 {
			return id, err
		}
		return game.IDOf(here.key, Outcome{Seat: game.Seat{Number: id.Number}, Origin: origins[0]}), nil
	})
}

// giveIDs prepares a run of the source's copy to be stored here under a key. A game that a relative has gets the id
// that it has there, so that no list counts it twice. Any other that the run played gets an id with the key.
func (m *merger) giveIDs(run Run, key string, k kin) error {
	return m.changeIDs(run, key, func(g *storedGame) (game.ID, error) { return m.idHere(run, g, key, k) })
}

// changeIDs stores an id for each game of a run of the source's copy, which is to have a key.
func (m *merger) changeIDs(run Run, key string, newID func(*storedGame) (game.ID, error)) error {
	var batch []storedGame
	var size int
	w := m.source.walkDetails(&run)
	w.asStored = true
	for _, table := range []struct {
		each           func(func(*storedGame, *game.Record) error) error
		outcome, texts string
	}{
		{w.each, "outcomes", "game_texts"},
		{w.eachSetAside, "set_aside_games", "set_aside_games"},
	} {
		flush := func() error {
			err := m.source.write(func(tx *sql.Tx) error {
				return saveIDs(tx, run.ID, table.outcome, table.texts, batch)
			})
			batch = batch[:0]
			size = 0
			return err
		}
		err := table.each(func(g *storedGame, _ *game.Record) error {
			old := game.IDOf(run.Key, g.Outcome)
			id, err := newID(g)
			if err != nil || id == old && key == run.Key {
				return err
			}
			g.Origin = ""
			if id != (game.ID{Key: key, Number: g.Number}) {
				g.Origin = id.String()
			}
			g.details.pgn = pgn.WithTag(g.details.pgn, pgn.IDTag, id.String())
			batch = append(batch, *g)
			if size += g.details.size(); size < importBatchBytes {
				return nil
			}
			return flush()
		})
		if err != nil {
			return err
		}
		if err := flush(); err != nil {
			return err
		}
	}
	return nil
}

func (m *merger) idHere(run Run, g *storedGame, key string, k kin) (game.ID, error) {
	const query = `SELECT coalesce(origin, '') FROM outcomes WHERE run = ? AND number = ? AND digest = ? AND white = ?`
	for _, r := range k.all {
		twins, err := collect(m.store, scanValue[string], query, r.id, g.Number, int64(g.Digest), g.Players[game.White])
		if err != nil {
			return game.ID{}, err
		}
		if len(twins) > 0 {
			return game.IDOf(r.key, Outcome{Seat: g.Seat, Origin: twins[0]}), nil
		}
	}
	id := game.IDOf(run.Key, g.Outcome)
	if id.Key == run.Key || slices.ContainsFunc(k.all, func(r relative) bool { return r.key == id.Key }) {
		return game.ID{Key: key, Number: g.Number}, nil
	}
	return id, nil
}

// saveIDs stores the origins and texts of games. Several that are set aside may share a number, but not a checksum.
func saveIDs(tx *sql.Tx, run int64, outcomes, texts string, games []storedGame) error {
	var summer summer
	for i := range games {
		g := &games[i]
		_, err := tx.Exec(`UPDATE `+outcomes+` SET origin = nullif(?, ''), checksum = ?
			WHERE run = ? AND number = ? AND coalesce(checksum, -1) = ?`,
			g.Origin, summer.ofOutcome(&g.Outcome), run, g.Number, g.checksum)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`UPDATE `+texts+` SET pgn = ?, text_checksum = ?
			WHERE run = ? AND number = ? AND coalesce(text_checksum, -1) = ?`,
			g.details.pgn, summer.ofDetails(g.Number, g.details), run, g.Number, g.details.checksum)
		if err != nil {
			return err
		}
	}
	return nil
}
