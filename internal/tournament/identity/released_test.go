package identity_test

import (
	"path/filepath"
	"testing"

	engine "arbiter/builtin-engine"
	"arbiter/configs"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/identity"
)

const twoEngines = "engines: [{name: a, command: ./one}, {name: b, command: ./other}]\n"

const fourEngines = "defaults: {command: ./one, depth: 1}\nengines: [{name: a}, {name: b}, {name: c}, {name: d}]\n"

// The digests are those that the first release computes. If one changes, stored runs no longer resume.
var released = []struct {
	name, config string
	tables       []string
	run          string
	build        string // of the first engine
}{
	{
		name:   "defaults",
		config: twoEngines + "depth: 1",
		run:    "af2449d99da2070ccd1ba27a4072a18d338047b143a65a772e4779b2c841e89c",
		build:  "c571ca216649d107dc514327e3fd061d62841a38e7e5cb638ff2985c4027d7aa",
	},
	{
		name: "what-does-not-count",
		config: twoEngines + `
name: defaults
depth: 1
rounds: 7
seed: 3
concurrency: 2
max_games: 4
max_time: 1h
wait: 1s
affinity: true
pgn: games.pgn
checks: {pv: true, mate_pv: true}
deadlines: {move: 99}
defaults: {stderr: errors, dir: tables}`,
		run:   "af2449d99da2070ccd1ba27a4072a18d338047b143a65a772e4779b2c841e89c",
		build: "c571ca216649d107dc514327e3fd061d62841a38e7e5cb638ff2985c4027d7aa",
	},
	{
		name: "engines",
		config: `
engines:
  - name: say "hi" \ v1.2
    command: ./one
    args: [--net=net, net, two words]
    env: {MODE: fast}
    options: {Hash: 16, EvalFile: net, Use NNUE: true, Contempt: -0.5}
    init: [hello, there]
    castling: shredder
    restart: true
    elo: 2150.5
    ponder: true
    book: own.bin
    book_moves: 6
    white_scores: true
    time_control: [40/90m+30s, 30m+0.05]
    time_margin: 1.5
    nodes: 5000000000
    depth: 9
  - {name: listed, command: ./other, files: [net, own.bin], args: [net, one], move_time: 250ms, elo: 0}
  - {name: none, command: ./other, files: [], args: [net], time_control: hg30}
  - {name: clock, command: ./other, time_control: 10+0.1}
  - {name: named, command: ./other, time_control: blitz}`,
		run:   "046f4917271827ad58a6af87baf0e0c820465c955bd342052658d67abdd3fd10",
		build: "019b0f586b98960942051bf1ae2a4e581c494ded1d4313bbfaa660b892a560a4",
	},
	{
		name: "adjudication",
		config: twoEngines + `
nodes: 100
scale_clocks: 900000
openings: {book: startpos, order: sequential, start: 3, plies: 6}
adjudication:
  draw: {after_move: 34, moves: 8, score: 20}
  resign: {moves: 3, score: 600, two_sided: true}
  max_moves: 150
  syzygy: tables
  syzygy_men: 4
  syzygy_ignore_fifty: true
  syzygy_only: wins`,
		tables: []string{"KQvK", "KRvK"},
		run:    "db2f7af61745a3d7b5954b42f356e6dbac1ec6417c300a7fc4fcbba7fa47125e",
		build:  "645b3f8719f0c0f60194ffdcc0d1261d78ac738a42f0a83d1125886a0f8ab611",
	},
	{
		name: "tablebase-draws",
		config: twoEngines + `
depth: 1
adjudication: {resign: {moves: 1, score: 900}, syzygy: tables, syzygy_only: draws}`,
		run: "dd2109465be39e8dd07f7501358f3e61c7d6c51d7398721f07e4fc609bc9f937",
	},
	{
		name:   "sprt",
		config: twoEngines + "time_control: 8+0.08\nsprt: {elo0: 0, elo1: 5}",
		run:    "0b9fd596c5d91b4ce9f0372713d4b964b1b58b6cbd04692269b2279013e03923",
	},
	{
		name:   "logistic-sprt",
		config: twoEngines + "depth: 1\nsprt: {elo0: -1.75, elo1: 0.25, alpha: 0.1, beta: 0.00001, model: logistic}",
		run:    "e6d45f1758b1a208a9af174cfde38101bb70a2533313c87120b9e3782d4ab333",
	},
	{
		name:   "gauntlet",
		config: fourEngines + "format: gauntlet\nseeds: 2\nvariant: chess960\nopenings: {positions: [518, 0-2]}",
		run:    "41f95e64f705a80733d8a617013de404e6348ed3d219fb44dc85db186664156f",
	},
	{
		name:   "pyramid",
		config: fourEngines + "format: pyramid\nvariant: dfrc\nencounter: {games: 3, repeat: 1, swap: false}",
		run:    "5a45a2ab68a8057fafe8a6de647c945cdb4b038fd2518c615d1230eeb54a875e",
	},
	{
		name:   "swiss",
		config: fourEngines + "format: swiss\nrounds: 2\nswiss_rounds: 3\nvariant: infinite",
		run:    "2f6f352f926c3f576cf9b2064eaddf452637a21bb7011251aa851397e6d5febf",
	},
	{
		name:   "knockout",
		config: fourEngines + "format: knockout\nseeds: 2\ntie_breaks: 3\nvariant: infinite-plane",
		run:    "6b5424520505aa55570622dcf118f33f9479abd27e50725fcdca2f279062f569",
	},
	{
		name:   "default-knockout",
		config: fourEngines + "format: knockout\nvariant: infinite-bounded",
		run:    "072b2895bea372c178b5c838f0fd9217b6e745f315f1d391e71fa17400e10124",
	},
	{
		name:   "fastchess",
		config: fourEngines + "dialect: fastchess\ntime_control: 10+0.1\nencounter: {reverse: true}",
		run:    "451572ffa4899e21b661ef086e64febc6c6b19bf0890b551581888ddb492d61f",
	},
	{
		name:   "cutechess",
		config: fourEngines + "dialect: cutechess-cli\ntime_control: 40/60\nencounter: {policy: round}",
		run:    "8d4fc1e0b9b6d3f5f40a67172f980a04891c7e6be45766e0042c4923b235b91f",
	},
}

func identify(t *testing.T, name, config string) *identity.Identity {
	t.Helper()
	dir := t.TempDir()
	for _, file := range []string{"one", "other", "net", "own.bin", "tables/empty"} {
		testkit.Write(t, dir, file, "the content of "+file)
	}
	tournament, err := configs.Parse(filepath.Join(dir, name+".yaml"), config)
	if err != nil {
		t.Fatal(err)
	}
	id, err := identity.Of(tournament, "the book's digest")
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func TestDigestsAreThoseOfTheRelease(t *testing.T) {
	for _, c := range released {
		t.Run(c.name, func(t *testing.T) {
			id := identify(t, c.name, c.config)
			id.SetTablebases(c.tables)
			if got := id.Digest(); got != c.run {
				t.Errorf("got the digest %s, want %s, from %q", got, c.run, id.Settings)
			}
			if got := id.Engines[0].Build; c.build != "" && got != c.build {
				t.Errorf("got the build %s, want %s", got, c.build)
			}
		})
	}
}

func TestTheBundledEngineCountsByItsVersion(t *testing.T) {
	id := identify(t, "bundled", "depth: 1\nengines: [builtin, ./one]")
	if got, want := id.Settings["engines.builtin.command"], "builtin "+engine.Version; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
