// Package tables lets Arbiter's own packages keep tables in the store, without SQL becoming part of its public API.
package tables

import "database/sql"

// Access is the way into one store. Only the functions of this package can use it.
type Access struct {
	db    *sql.DB
	read  func(queries func() error) error
	write func(change func(*sql.Tx) error) error
}

// New is for the store. Its read runs queries on the database, perhaps more than once, and its write a transaction.
func New(db *sql.DB, read func(queries func() error) error, write func(change func(*sql.Tx) error) error) Access {
	return Access{db: db, read: read, write: write}
}

// Read returns what scan makes of each row of a query. A query may be repeated, so scan must have no other effect.
// It upgrades no file: the tables that an earlier format lacks are empty.
func Read[T any](a Access, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	var found []T
	err := a.read(func() error {
		found = nil
		rows, err := a.db.Query(query, args...)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			item, err := scan(rows)
			if err != nil {
				return err
			}
			found = append(found, item)
		}
		return rows.Err()
	})
	if err != nil {
		return nil, err
	}
	return found, nil
}

// Write runs one transaction, and first upgrades a file of an earlier format.
// The change holds the write lock, so it must be short, and must reach the store only through its transaction.
func Write(a Access, change func(*sql.Tx) error) error { return a.write(change) }
