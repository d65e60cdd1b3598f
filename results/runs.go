package results

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/version"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
)

// Runs lists the stored runs, oldest first.
func (s *Store) Runs() ([]runs.Run, error) { return s.runsWhere("TRUE") }

// Find returns the run with an id, or the latest with a name. An empty reference means the latest of all.
func (s *Store) Find(reference string) (runs.Run, error) {
	found, err := s.runsWhere(`id = coalesce(
		(SELECT id FROM runs WHERE CAST(id AS TEXT) = ?1), (SELECT max(id) FROM runs WHERE ?1 IN (name, '')))`, reference)
	if err != nil {
		return runs.Run{}, err
	}
	if len(found) > 0 {
		return found[0], nil
	}
	all, err := s.Runs()
	if err != nil {
		return runs.Run{}, err
	}
	if len(all) == 0 {
		return runs.Run{}, fail.Inputf("%s holds no runs; play one first", s.path)
	}
	var names []string
	for _, run := range all {
		names = append(names, run.Name)
	}
	slices.Sort(names)
	return runs.Run{}, fail.Inputf("%s has no run %q (arbiter list shows them); %s", s.path, reference, text.Suggest(reference, slices.Compact(names)))
}

func (s *Store) runsWhere(condition string, args ...any) ([]runs.Run, error) {
	found := []runs.Run{}
	err := s.each(func(rows *sql.Rows) error {
		var r runs.Run
		var settings, test, rules []byte
		var created string
		err := rows.Scan(&r.ID, &r.Name, &r.Key, &r.Identity, &r.Status, &r.Note, &r.Format, &r.Variant, &r.Seed, &r.Games, &r.Replayed, &r.Planned, &settings, &test, &rules, &created)
		if err == nil {
			err = errors.Join(json.Unmarshal(settings, &r.Settings), json.Unmarshal(test, &r.Test), json.Unmarshal(rules, &r.Bracket))
		}
		if err == nil {
			r.Created, err = time.Parse(time.RFC3339, created)
		}
		found = append(found, r)
		return s.failure("reading", err)
	}, `SELECT id, name, key, identity, status, note, format, variant, seed, games, replayed, planned, settings, sprt, bracket, created_at
		FROM runs WHERE `+condition+` ORDER BY id`, args...)
	for i := 0; err == nil && i < len(found); i++ {
		if found[i].Engines, err = s.engines(found[i].ID); err == nil {
			err = s.settleStatus(&found[i])
		}
	}
	return found, err
}

func (s *Store) engines(run int64) (engines []runs.Engine, err error) {
	err = s.each(func(rows *sql.Rows) error {
		var e runs.Engine
		err := rows.Scan(&e.Name, &e.Build, &e.Command, &e.SHA256, &e.Profile.Name, &e.Profile.Author)
		engines = append(engines, e)
		return s.failure("reading", err)
	}, `SELECT name, build, command, sha256, uci_name, uci_author FROM engines WHERE run = ? ORDER BY player`, run)
	return engines, err
}

// insertRun stores a new run, and fills in its id, key and time.
func insertRun(tx *sql.Tx, r *runs.Run) error {
	settings, err := json.Marshal(r.Settings)
	if err != nil {
		return err
	}
	test, err := json.Marshal(r.Test)
	if err != nil {
		return err
	}
	r.Key, r.Created = strings.ToLower(rand.Text()[:12]), time.Now().UTC().Truncate(time.Second)
	err = tx.QueryRow(`INSERT INTO runs (name, key, identity, status, note, format, variant, seed, games, planned, settings, sprt, version, created_at)
		VALUES (?, ?, ?, ?, '', ?, ?, ?, 0, ?, ?, ?, ?, ?) RETURNING id`,
		r.Name, r.Key, r.Identity, r.Status, r.Format, r.Variant, strconv.FormatUint(r.Seed, 10), r.Planned,
		string(settings), string(test), version.Number, r.Created.Format(time.RFC3339)).Scan(&r.ID)
	if err != nil {
		return err
	}
	return insertEngines(tx, r)
}

func insertEngines(tx *sql.Tx, r *runs.Run) error {
	for player, e := range r.Engines {
		_, err := tx.Exec(`INSERT INTO engines VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			r.ID, player, e.Name, e.Build, e.Command, e.SHA256, e.Profile.Name, e.Profile.Author)
		if err != nil {
			return err
		}
	}
	return nil
}

// outcomes visits a run's games in schedule order.
func (s *Store) outcomes(run int64, visit func(game.Outcome)) error {
	var o game.Outcome
	var digest int64
	return s.each(func(rows *sql.Rows) error {
		err := rows.Scan(&o.Number, &o.Pair, &o.Round, &o.Players[0], &o.Players[1], (*string)(&o.Result), (*string)(&o.Reason), &o.Offender, &digest, &o.Worker)
		if o.Digest = uint64(digest); err == nil {
			visit(o)
		}
		return s.failure("reading", err)
	}, `SELECT number, coalesce(pair, 0), round, white, black, result, termination, offender, digest, coalesce(worker, '')
		FROM outcomes WHERE run = ? ORDER BY number`, run)
}

// Summary computes a run's standings from its games.
func (s *Store) Summary(run runs.Run) (*standings.Summary, error) {
	counted := tally.New(&run)
	if err := s.outcomes(run.ID, counted.Add); err != nil {
		return nil, err
	}
	return counted.Summary(run), nil
}
