package results

import (
	"database/sql"
	_ "embed" // for the schema
	"fmt"

	"arbiter/internal/base/fail"
)

// applicationID marks our files. It spells "Arbi".
const applicationID = 0x41726269

//go:embed migrations/001.sql
var firstSchema string

// migrations take a database from each version to the next; its version is how many it has had.
// A released migration never changes.
func migrations() []string { return []string{firstSchema} }

type querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

// versionOf is 0 for an empty database. It refuses one that is not ours, or is from a later release.
func versionOf(db querier, path string) (int, error) {
	var id, version, objects int
	err := db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &objects)
	switch {
	case err != nil:
		return 0, err
	case id == 0 && version == 0 && objects == 0:
		return 0, nil
	case id != applicationID || version < 1:
		return 0, notOurs(path)
	case version > len(migrations()):
		return 0, fail.Inputf("%s was written by a newer Arbiter (format %d; this one reads up to %d) and was left untouched; upgrade Arbiter or choose another --db",
			path, version, len(migrations()))
	}
	return version, nil
}

func notOurs(path string) error {
	return fail.Inputf("%s is not an Arbiter database and was left untouched; choose another file with --db", path)
}

func (s *Store) migrate() error {
	return s.write(func(tx *sql.Tx) error {
		// Another process may have migrated while we waited for the lock.
		version, err := versionOf(tx, s.path)
		if err != nil {
			return err
		}
		for _, step := range migrations()[version:] {
			if _, err := tx.Exec(step); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations())))
		return err
	})
}
