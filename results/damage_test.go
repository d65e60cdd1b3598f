package results_test

import (
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
	"arbiter/results"
)

func verify(t *testing.T, path string) *results.Verification {
	t.Helper()
	found, err := results.Waiting{}.Verify(path)
	check(t, err)
	return found
}

// everyRead returns the error of each way to read the run m. Those of statistics need no moves.
func everyRead(t *testing.T, store *results.Store) (ofStatistics, ofMoves map[string]error) {
	run := find(t, store, "m")
	ofStatistics = map[string]error{"ratings": store.AddToPool(results.NewPool(), run, []string{"a", "b"})}
	_, ofStatistics["standings"] = store.Summary(run)
	ledger, err := store.Preview(results.Wanted{Run: match("m")})
	check(t, err)
	ofStatistics["resuming"] = ledger.Outcomes(func(results.Outcome) {})
	ofMoves = map[string]error{}
	_, ofMoves["breakdown"] = store.Breakdown(run, "start")
	for _, format := range []string{"pgn", "jsonl", "csv", "epd", "training"} {
		ofMoves[format] = store.Export(io.Discard, run, format)
	}
	return ofStatistics, ofMoves
}

func TestDamageIsRefusedWhereverGamesAreRead(t *testing.T) {
	const (
		outcome    = "UPDATE outcomes SET "
		oldOutcome = outcome + "checksum = NULL, " // as format 1 has it
		oldText    = "UPDATE game_texts SET text_checksum = NULL, "
	)
	for _, c := range []struct {
		change, want string
		inMoves      bool
	}{
		{oldOutcome + "result = '1-1'", "game 2 is damaged", false},
		{oldOutcome + "result = '*'", "game 2 is damaged", false},
		{oldOutcome + "termination = 'max-movet'", "game 2 is damaged", false},
		{oldOutcome + "termination = 'checkmate'", "game 2 is damaged", false},
		{oldOutcome + "termination = 'stalemate', result = '1-0'", "game 2 is damaged", false},
		{oldOutcome + "termination = 'crash', result = '1-0', offender = 0", "game 2 is damaged", false},
		{oldOutcome + "white = 7", "game 2 is damaged", false},
		{oldOutcome + "black = -1", "game 2 is damaged", false},
		{oldOutcome + "white = black", "game 2 is damaged", false},
		{oldOutcome + "white = black, black = white", "game 2 is damaged", false},
		{oldOutcome + "white = 'x'", "game 2 is damaged", false},
		{oldOutcome + "offender = 2", "game 2 is damaged", false},
		{oldOutcome + "pair = 5", "game 2 is damaged", false},
		{oldOutcome + "pair = NULL", "game 2 is damaged", false},
		{oldOutcome + "number = 1 << 50", "run 1 is damaged", false},
		{oldOutcome + "number = -2", "run 1 is damaged", false},
		{"DELETE FROM outcomes", "run 1 is damaged", false},
		{outcome + "result = '1-0'", "game 2 is damaged", false},
		{outcome + "round = 3", "game 2 is damaged", false},
		{outcome + "book_plies = 1", "game 2 is damaged", true},
		{"UPDATE game_texts SET pgn = pgn || ' '", "game 2 is damaged", true},
		{oldOutcome + "result = '1-0'", "game 2 is damaged", true},
		{oldText + "moves = 'e2e4 e7e6'", "game 2 is damaged", true},
		{oldText + "final_fen = ''", "game 2 is damaged", true},
		{"DELETE FROM game_texts", "run 1 is damaged", true},
	} {
		t.Run(c.change, func(t *testing.T) {
			path := newPath(t)
			store := open(t, path)
			check(t, begin(t, store, match("m")).commit(played(1, game.Draw), played(2, game.Draw), played(3, game.Draw)))
			execute(t, path, c.change+" WHERE number = 2")
			ofStatistics, ofMoves := everyRead(t, store)
			if c.inMoves {
				ofStatistics = nil
			}
			for _, errs := range []map[string]error{ofStatistics, ofMoves} {
				for name, err := range errs {
					if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "verify") {
						t.Errorf("%s: got %v, want %q and the remedy", name, err, c.want)
					}
				}
			}
		})
	}
}

func TestADamagedGameDoesNotDisplaceTheGoodOneInThePGNFile(t *testing.T) {
	path := newPath(t)
	w := begin(t, open(t, path), match("m"))
	record := played(1, game.Draw)
	record.PGN = `[GameId "` + w.Run.Key + `-1"]` + "\n" + record.PGN
	check(t, w.commit(record))
	file := testkit.Write(t, t.TempDir(), "games.pgn", record.PGN)
	execute(t, path, "UPDATE game_texts SET pgn = replace(pgn, 'e5', 'e6')")
	var numbers results.GameSet
	numbers.Add(1)
	if _, err := w.MendPGN(file, numbers); err == nil || !strings.Contains(err.Error(), "game 1 is damaged") {
		t.Errorf("got %v", err)
	}
	equal(t, "the file", testkit.Read(t, file), record.PGN)
}

func TestVerifyPassesWhatTheReleaseWroteAndImports(t *testing.T) {
	path := version1(t)
	want := &results.Verification{Sound: true, Runs: 39, Games: 341, Problems: []results.Problem{}}
	equal(t, "as released", verify(t, path), want)
	open(t, path)
	equal(t, "upgraded", verify(t, path), want)

	path = newPath(t)
	for _, name := range []string{"mixed", "match", "drop-in"} {
		_, err := open(t, path).Import(name, testkit.Case("release/"+name+".pgn"))
		check(t, err)
	}
	equal(t, "imports", verify(t, path).Problems, want.Problems)
}

func TestVerifyFindsWhatOnlyAReplayCan(t *testing.T) {
	const first = " WHERE run = (SELECT id FROM runs WHERE name = 'match') AND number = 1"
	const firstImported = " WHERE run = (SELECT id FROM runs WHERE name = 'mixed') AND number = 1"
	for _, c := range [][2]string{
		{"UPDATE game_texts SET final_fen = start_fen" + first, "final position"},
		{`UPDATE game_texts SET pgn = replace(pgn, '[White "', '[White "x')` + first, "another player"},
		{`UPDATE game_texts SET pgn = replace(pgn, '[GameId "', '[GameId "x')` + first, "another game"},
		{"UPDATE game_texts SET pgn = replace(pgn, ' 2. ', ' 2. Ka5 ')" + first, "other moves"},
		{"UPDATE game_texts SET thoughts = x'00'" + first, "do not fit"},
		{"UPDATE outcomes SET plies = plies + 1" + first, "plies"},
		{"UPDATE outcomes SET termination = 'threefold' WHERE termination = 'max-moves'", "the referee finds"},
		{"UPDATE outcomes SET pair = 9" + firstImported, "only one game"},
		{"UPDATE faults SET reason = 'stall' WHERE reason <> 'stall'", "evidence"},
		{"UPDATE runs SET games = games + 1", "it counts"},
		{"UPDATE runs SET sprt = '{'", "settings"},
		{"DELETE FROM runs WHERE name = 'match'", "does not exist"},
		{"DELETE FROM game_texts" + first, "no moves"},
	} {
		change, want := c[0], c[1]
		path := version1(t)
		execute(t, path, change)
		found := verify(t, path)
		says := func(p results.Problem) bool { return strings.Contains(p.What, want) }
		if found.Sound || !slices.ContainsFunc(found.Problems, says) {
			t.Errorf("%s: got %+v, want %q", change, found, want)
		}
	}
}

func TestVerifyHoldsTheStoredFiguresToTheGames(t *testing.T) {
	path := newPath(t)
	_, err := importText(t, open(t, path), firstGame)
	check(t, err)
	execute(t, path, `UPDATE snapshots SET summary = json_set(summary, '$.summary.standings[0].wins', 3)`)
	equal(t, "problems", verify(t, path).Problems,
		[]results.Problem{{Run: 1, What: "the figures that list and serve show are not those of its games"}})
}

func TestVerifyListsOnlySoManyProblems(t *testing.T) {
	path := version1(t)
	execute(t, path, "UPDATE outcomes SET result = '2-0'")
	found := verify(t, path)
	equal(t, "listed and counted", []int{len(found.Problems), found.ProblemCount}, []int{100, 341})
}

func TestVerifyReportsBrokenPages(t *testing.T) {
	whole := testkit.Read(t, version1(t))
	for name, content := range map[string]string{
		"cut short": whole[:len(whole)/2],
		"zeroed":    whole[:40960] + strings.Repeat("\x00", 8192) + whole[49152:],
	} {
		path := newPath(t)
		check(t, os.WriteFile(path, []byte(content), 0o644))
		equal(t, name+" is sound", verify(t, path).Sound, false)
	}
}

func TestADamagedCopyReplacesNoBackup(t *testing.T) {
	sql := func(change string) func(string) {
		return func(path string) { execute(t, path, change) }
	}
	breakPage := func(path string) {
		const pageSize = 4096
		page, err := strconv.Atoi(query(t, path, "SELECT rootpage FROM sqlite_schema WHERE name = 'game_texts'"))
		check(t, err)
		content := []byte(testkit.Read(t, path))
		clear(content[(page-1)*pageSize : page*pageSize])
		check(t, os.WriteFile(path, content, 0o644))
	}
	for name, damage := range map[string]func(path string){
		"a result":     sql("UPDATE outcomes SET result = '1-1'"),
		"a checksum":   sql("UPDATE game_texts SET pgn = pgn || ' '"),
		"a lost game":  sql("DELETE FROM outcomes"),
		"the settings": sql("UPDATE runs SET sprt = '{'"),
		"a page":       breakPage,
	} {
		path := newPath(t)
		store, err := results.Open(path)
		check(t, err)
		_, err = importText(t, store, firstGame)
		check(t, err)
		good := newPath(t)
		check(t, store.Backup(good))
		check(t, store.Close())
		before := testkit.Read(t, good)
		damage(path)

		var said string
		reader := openWith(t, results.Waiting{Say: func(message string) { said += message }}.OpenExisting, path)
		if err := reader.Backup(good); err == nil || !strings.Contains(err.Error(), "was kept") {
			t.Errorf("%s: got %v, want the backup kept", name, err)
		}
		equal(t, name+": the backup is untouched", testkit.Read(t, good) == before, true)
		equal(t, name+": files", filesBeside(t, good), "test.db")

		other := newPath(t)
		check(t, reader.Backup(other))
		equal(t, name+": warned", strings.Contains(said, "is damaged"), true)
		equal(t, name+": files", filesBeside(t, other), "test.db")
		equal(t, name+": the copy is sound", verify(t, other).Sound, false)
		check(t, openWith(t, results.OpenExisting, good).Backup(other))
	}
}
