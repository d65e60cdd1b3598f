package results

import (
	"database/sql"
	"fmt"

	"arbiter/internal/rules/game"
)

// setAsideGame is a row of set_aside_games, whose id tells it from others with the same number.
type setAsideGame struct {
	storedGame
	id int64
}

func scanSetAside(rows *sql.Rows) (g setAsideGame, err error) {
	g.storedGame = new(outcomeScanner).scanWithDetails(rows, &g.id)
	return g, nil
}

// eachSetAside is each for the games that are set aside, always with details. They come in schedule order,
// and those with the same number in the order in which they were set aside.
func (w walk) eachSetAside(visit func(*storedGame, *game.Record) error) error {
	const pageSize = 100
	const query = `SELECT ` + outcomeColumns + `, ` + detailColumns + `, id FROM set_aside_games
		WHERE run = ? AND (number, id) > (?, ?) ORDER BY number, id LIMIT ?`
	var after setAsideGame
	for {
		page, err := collect(w.store, scanSetAside, query, w.run.ID, after.Number, after.id, pageSize)
		if err != nil {
			return err
		}
		for _, g := range page {
			if g.id == 0 { // the scan did not get so far, so the next page cannot be found
				return w.onDamage(0, fmt.Sprintf("the game set aside after number %d cannot be read", after.Number))
			}
			if err := w.visitSetAside(&g.storedGame, visit); err != nil {
				return err
			}
			after = g
		}
		if len(page) < pageSize {
			return nil
		}
	}
}

func (w walk) visitSetAside(g *storedGame, visit func(*storedGame, *game.Record) error) error {
	record := newInspector(w.run).inspect(g) // its neighbours here need not be its partners
	if g.damage != "" {
		return w.onDamage(g.Number, setAsideDamage(g.damage))
	}
	return visit(g, record)
}

func setAsideDamage(damage string) string { return "as it was set aside, " + damage }
