package results

import (
	"cmp"
	"database/sql"
	"strings"

	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/spec"
)

// Copies of a run have its key. Where two were both played on, their later games have the same ids, so the one that
// is imported becomes a branch: it gets a key of its own for those games, and remembers the first as its root.

// relative is a run here that has the same root as one in the source.
type relative struct {
	id         int64
	key, root  string
	seed       uint64
	status     Status
	planned    int
	stagedFrom int64 // its id in the source, if it is not published yet
}

// kin is how a run of the source stands to those here.
type kin struct {
	root    string
	all     []relative // the one with its key first
	same    *relative  // has all that it has
	shorter *relative  // has nothing that it lacks
}

// sameGame is SQL for two rows of games, a and b. Engines that repeat themselves play the same game in both copies.
const sameGame = `a.number = b.number AND a.digest = b.digest AND a.white = b.white AND a.black = b.black
	AND a.termination = b.termination AND a.tuned IS b.tuned`

// holdsAll is SQL for whether the run ?2 of the database {ours} has all that the run ?1 of {theirs} has.
// A game that it has since set aside counts, but one that it has yet to set aside does not.
const holdsAll = `SELECT NOT EXISTS (
		SELECT 1 FROM {theirs}.outcomes a WHERE run = ?1
		AND NOT EXISTS (SELECT 1 FROM {ours}.outcomes b WHERE b.run = ?2 AND ` + sameGame + `)
		AND NOT EXISTS (SELECT 1 FROM {ours}.set_aside_games b WHERE b.run = ?2 AND ` + sameGame + `)
	) AND NOT EXISTS (
		SELECT 1 FROM {theirs}.set_aside_games a WHERE run = ?1
		AND NOT EXISTS (SELECT 1 FROM {ours}.set_aside_games b WHERE b.run = ?2 AND ` + sameGame + `)
	)`

func (m *merger) kinOf(run Run) (k kin, err error) {
	const rootQuery = `SELECT coalesce(branch_of, key) FROM other.runs WHERE id = ?`
	if err := m.ask(rootQuery, []any{run.ID}, &k.root); err != nil {
		return k, err
	}
	k.all, err = collect(m.store, func(rows *sql.Rows) (r relative, err error) {
		err = rows.Scan(&r.id, &r.key, &r.seed, &r.status, &r.planned)
		return r, err
	}, `SELECT id, key, seed, status, planned FROM runs
		WHERE ? IN (key, branch_of) ORDER BY key <> ?, id`, k.root, run.Key)
	if err != nil {
		return k, err
	}
	for _, r := range m.staged {
		if r.root == k.root {
			k.all = append(k.all, r)
		}
	}
	for i := range k.all {
		if err := m.compare(run, &k.all[i], &k); err != nil {
			return k, err
		}
	}
	return k, nil
}

// compare notes a relative in the kin if it is the first that is the same or shorter.
func (m *merger) compare(run Run, r *relative, k *kin) error {
	if r.seed != run.Seed || k.same != nil { // a queued job that two copies began has one key, and two seeds
		return nil
	}
	if run.Format == spec.Import { // which never grows, and may have lost games on its way
		k.same = r
		return nil
	}
	var weHoldAll, theyHoldAll bool
	ours := strings.NewReplacer("{ours}", "main", "{theirs}", "other").Replace(holdsAll)
	if err := m.ask(ours, []any{run.ID, r.id}, &weHoldAll); err != nil {
		return err
	}
	theirs := strings.NewReplacer("{ours}", "other", "{theirs}", "main").Replace(holdsAll)
	if err := m.ask(theirs, []any{r.id, run.ID}, &theyHoldAll); err != nil {
		return err
	}
	// A killed import may have left ours with all the games, but unfinished.
	canGrow := theyHoldAll && r.stagedFrom == 0
	lacksEnd := canGrow && run.Status == Finished && r.status == Interrupted && r.planned == run.Planned
	if weHoldAll && !lacksEnd {
		k.same = r
	} else if canGrow {
		k.shorter = cmp.Or(k.shorter, r)
	}
	return nil
}

// branch changes a run of the source's copy so that it can stand beside its relatives here. It gets another name,
// so that the original command goes on with ours.
func (m *merger) branch(run Run, k kin) (Run, error) {
	const suffix = "-diverged"
	key := newKey()
	if err := m.giveIDs(run, key, k); err != nil {
		return run, err
	}
	branch := identity.Renamed(run, strings.TrimSuffix(run.Name, suffix)+suffix, nil)
	branch.Key = key
	branch.FormerNames = nil
	return branch, m.source.write(func(tx *sql.Tx) error {
		if err := m.source.saveNames(tx, &run, &branch); err != nil {
			return err
		}
		_, err := tx.Exec(`UPDATE runs SET key = ?, branch_of = ? WHERE id = ?`, key, k.root, run.ID)
		return err
	})
}
