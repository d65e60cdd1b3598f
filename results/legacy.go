package results

import (
	"context"
	"database/sql/driver"
	_ "embed" // for the views
	"errors"
)

var (
	//go:embed version1.sql
	version1Views string
	//go:embed version2.sql
	version2Views string
	//go:embed version3.sql
	version3Views string
	//go:embed emptytables.sql
	emptyTables string
)

// showAsCurrent lets a reader's connection see a file of an earlier format as if it had been upgraded.
// A real upgrade would make the release that wrote it refuse it.
func showAsCurrent(conn driver.Conn) error {
	rows, err := conn.(driver.QueryerContext).QueryContext(context.Background(), "PRAGMA user_version", nil)
	if err != nil {
		return err
	}
	version := make([]driver.Value, 1)
	err = rows.Next(version)
	_ = rows.Close() // it only read
	if err != nil {
		return err
	}
	switch version[0] {
	case int64(1):
		return execOn(conn, version1Views+emptyTables)
	case int64(2):
		return execOn(conn, version2Views+emptyTables)
	case int64(3):
		return execOn(conn, version3Views)
	}
	return nil
}

// addLegacyFunctions lets SQL work out what format 1 left to its readers.
func addLegacyFunctions(conn driver.Conn) error {
	return errors.Join(addFunction(conn, "anchor_in", anchorIn), addFunction(conn, "variant_of", variantOf))
}

// anchorIn is an engine's anchor in a run's settings, or nil.
func anchorIn(settings, engine string) any {
	if elo, anchored := anchorsInSettings([]byte(settings))[engine]; anchored {
		return elo
	}
	return nil
}

// variantOf is the variant of an imported game, or nil if its text makes no sense.
func variantOf(pgn string) any {
	rules, err := importedVariant(pgn)
	if err != nil {
		return nil
	}
	return string(rules)
}
