package results

import (
	"database/sql"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
)

// rowMove copies a run's rows from the attached database, to another id in ours.
type rowMove struct{ from, to int64 }

// copy takes the rows that meet a condition, which calls them "theirs", and whose parameters start at ?3.
// It asks the schema for the columns, so that those of later formats come along.
func (move rowMove) copy(tx *sql.Tx, table, condition string, args ...any) error {
	runColumn := "run"
	if table == "runs" {
		runColumn = "id"
	}
	var columns string
	var hasID bool
	err := tx.QueryRow(`SELECT coalesce(', ' || group_concat(name, ', ') FILTER (WHERE name NOT IN ('id', 'run')), ''),
		max(name = 'id') FROM pragma_table_info(?, 'main')`, table).Scan(&columns, &hasID)
	if err != nil {
		return err
	}
	statement := fmt.Sprintf(`INSERT INTO main.%[1]s (%[2]s%[3]s) SELECT ?2%[3]s FROM other.%[1]s theirs
		WHERE %[2]s = ?1 AND %[4]s`, table, runColumn, columns, condition)
	if hasID {
		statement += ` ORDER BY id` // the rows get new ids, in the same order
	}
	_, err = tx.Exec(statement, append([]any{move.from, move.to}, args...)...)
	return err
}

func anyRow(string) string { return "TRUE" }

// copyGames fills some tables in batches of game numbers. Condition gives the SQL that picks the rows of a table.
// Finish, if not nil, ends each batch's transaction, and is told how many rows the first table got.
func (m *merger) copyGames(
	move rowMove, tables []string, condition func(table string) string, finish func(*sql.Tx, int) error,
) error {
	for after := 0; after < math.MaxInt; {
		last, err := m.endOfBatch(move.from, after)
		if err != nil {
			return err
		}
		err = m.store.writeAndYield(func(tx *sql.Tx) error {
			var added int
			for i, table := range tables {
				inBatch := `number > ?3 AND number <= ?4 AND ` + condition(table)
				if err := move.copy(tx, table, inBatch, after, last); err != nil {
					return err
				}
				if i == 0 {
					if err := tx.QueryRow(`SELECT changes()`).Scan(&added); err != nil {
						return err
					}
				}
			}
			if finish == nil {
				return nil
			}
			return finish(tx, added)
		})
		if err != nil {
			return err
		}
		after = last
	}
	return nil
}

// endOfBatch is the last game number of the batch that follows one. The last batch has no end.
func (m *merger) endOfBatch(run int64, after int) (int, error) {
	const query = `SELECT number, size FROM (
		SELECT number, octet_length(pgn) AS size FROM game_texts WHERE run = ?1 AND number > ?2 UNION ALL
		SELECT number, octet_length(pgn) FROM set_aside_games WHERE run = ?1 AND number > ?2 ORDER BY 1 LIMIT ?3)`
	type sized struct{ number, bytes int }
	games, err := collect(m.source, func(rows *sql.Rows) (g sized, err error) {
		err = rows.Scan(&g.number, &g.bytes)
		return g, err
	}, query, run, after, importBatchGames)
	total := 0
	for i, g := range games {
		total += g.bytes
		if total >= importBatchBytes || i+1 == importBatchGames {
			return g.number, err
		}
	}
	return math.MaxInt, err
}

// runInResult matches a run's id in the JSON of a job's result.
var runInResult = regexp.MustCompile(`"run":\d+`)

// copyJobs brings the jobs that can never be played again. The others need files that lie beside their database.
// What is pinned of a job holds keys that were drawn at random, and so tells it from all others.
func (m *merger) copyJobs(tx *sql.Tx) error {
	const query = `SELECT id, run, result, status = 'cancelled' OR status = 'finished'
			AND NOT EXISTS (SELECT 1 FROM other.runs r WHERE r.id = theirs.run AND r.note <> '')
		FROM other.jobs theirs WHERE pinned NOT IN (SELECT pinned FROM main.jobs) ORDER BY id`
	const insert = `INSERT INTO main.jobs (
			name, kind, priority, status, run, verdict, note, pinned, progress, log, result, notified, created_at
		) SELECT name, kind, priority, status, nullif(?, 0), verdict, note, pinned, progress, log, ?, TRUE, created_at
		FROM other.jobs WHERE id = ?`
	left := 0
	err := eachRow(tx, func(rows *sql.Rows) error {
		var id int64
		var run sql.NullInt64
		var result string
		var isOver bool
		if err := rows.Scan(&id, &run, &result, &isOver); err != nil {
			return err
		}
		if !isOver {
			left++
			return nil
		}
		m.Jobs++
		_, err := tx.Exec(insert, m.ids[run.Int64], runInResult.ReplaceAllStringFunc(result, m.renumber), id)
		return err
	}, query)
	if left > 0 {
		m.Warnings = append(m.Warnings, fmt.Sprintf("left %s in the queue of %s; "+
			"arbiter resume goes on with their runs here",
			text.Count(left, "unfinished job"), text.Clean(m.path)))
	}
	return err
}

func (m *merger) renumber(field string) string {
	name, digits, _ := strings.Cut(field, ":")
	id, _ := strconv.ParseInt(digits, 10, 64) // one that is too large is no run's
	return fmt.Sprintf("%s:%d", name, m.ids[id])
}
