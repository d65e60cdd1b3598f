package results

import (
	"context"
	"database/sql"
	_ "embed" // for the schema
	"fmt"

	"arbiter/internal/base/fail"
)

// applicationID marks our files. It spells "Arbi".
const applicationID = 0x41726269

var (
	//go:embed migrations/001.sql
	schema1 string
	//go:embed migrations/002.sql
	schema2 string
	//go:embed migrations/003.sql
	schema3 string
	//go:embed migrations/004.sql
	schema4 string
)

// migration takes a database from one version to the next. A released migration never changes.
type migration struct {
	schema   string
	backfill func(*sql.Tx) error // fills the new columns of the rows that were there; may be nil
}

// migrations are in order. A database's version is how many it has had.
func migrations() []migration {
	return []migration{
		{schema: schema1},
		{schema: schema2, backfill: backfillVersion2},
		{schema: schema3},
		{schema: schema4},
	}
}

func currentVersion() int { return len(migrations()) }

type querier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// versionOf is 0 for an empty database. It refuses one that is not ours, or is from a later release.
func versionOf(db querier, path string) (int, error) {
	const query = `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`
	var id, version, objects int
	err := db.QueryRowContext(context.Background(), query).Scan(&id, &version, &objects)
	switch {
	case err != nil:
		return 0, err
	case id == 0 && version == 0 && objects == 0:
		return 0, nil
	case id != applicationID || version < 1:
		return 0, notOurs(path)
	case version > currentVersion():
		return 0, fail.Inputf("%s was written by a newer Arbiter (format %d; this one reads up to %d) "+
			"and was left untouched; upgrade Arbiter or choose another --db", path, version, currentVersion())
	}
	return version, nil
}

func notOurs(path string) error {
	return fail.Inputf("%s is not an Arbiter database and was left untouched; choose another file with --db", path)
}

// migrate brings the database to the current version, in one transaction. It had the given one just now.
func (s *Store) migrate(found int) error {
	if found == 1 {
		if err := s.read(func() error { return s.exec(findVariants) }); err != nil {
			return err
		}
	}
	return s.write(func(tx *sql.Tx) error {
		// Another process may have migrated while we waited for the lock.
		version, err := versionOf(tx, s.path)
		if err != nil {
			return err
		}
		for _, step := range migrations()[version:] {
			if err := step.apply(tx); err != nil {
				return err
			}
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, currentVersion())
		_, err = tx.Exec(stamp)
		return err
	})
}

func (m migration) apply(tx *sql.Tx) error {
	if _, err := tx.Exec(m.schema); err != nil {
		return err
	}
	if m.backfill == nil {
		return nil
	}
	return m.backfill(tx)
}
