package results

import (
	"database/sql"

	"arbiter/internal/base/tables"
)

// Tables is opaque, and for Arbiter's own use.
type Tables = tables.Access

// Tables is for Arbiter's own use: its queue keeps jobs in the store. Other programs can do nothing with it.
func (s *Store) Tables() Tables {
	return tables.New(s.db, s.read, func(change func(*sql.Tx) error) error {
		writable, err := s.writable()
		if err != nil {
			return err
		}
		return writable.write(change)
	})
}
