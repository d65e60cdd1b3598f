package cutechess

import (
	"testing"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/compat/dropin/fatetest"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/spec"
)

func TestEachFlagAndKeyHasAFate(t *testing.T) {
	fatetest.EnterFolder(t)
	testkit.Write(t, ".", "engines.json", `[{"name": "listed", "command": "./program", "protocol": "uci"}]`)
	const engine = " -engine cmd=builtin depth=1 proto=uci tc=inf name="
	fatetest.Mode{
		Fates: fates(),
		Read: func(args []string) (*dropin.Reader, *spec.Tournament) {
			p := parse(args)
			return &p.Reader, p.tournament(t.Context())
		},
		Base: engine + "a" + engine + "b",
		Samples: map[string]string{
			"-rounds":            "| -rounds 7",
			"-games":             "| -games 3",
			"-noswap":            "| -noswap",
			"-reverse":           "| -reverse",
			"-tournament":        "| -tournament gauntlet",
			"-seeds":             "-engine cmd=builtin name=c depth=1 proto=uci tc=inf -tournament gauntlet | -seeds 2",
			"-variant":           "-openings file=book.epd | -variant fischerandom",
			"-wait":              "| -wait 5",
			"-srand":             "| -srand 77",
			"-maxmoves":          "| -maxmoves 9",
			"-tb":                "| -tb tables",
			"-tbpieces":          "-tb tables | -tbpieces 4",
			"-tbignore50":        "-tb tables | -tbignore50",
			"-event":             "| -event Final",
			"-each":              "| -each nodes=7",
			"-engine name":       "| name=c",
			"-engine dir":        "| dir=tables",
			"-engine cmd":        "| cmd=./program",
			"-engine restart":    "| restart=on",
			"-engine tc":         "| tc=40/9+1",
			"-engine st":         "tc=5 | st=2",
			"-engine timemargin": "tc=1 | timemargin=70",
			"-engine nodes":      "| nodes=7",
			"-engine depth":      "| depth=7",
			"-engine plies":      "| plies=7",
			"-engine option.":    "| option.Hash=2",
			"-openings file":     "| -openings file=book.epd",
			"-openings order":    "-openings file=book.epd | order=random",
			"-openings plies":    "-openings file=book.epd | plies=3",
			"-openings start":    "-openings file=book.epd | start=3",
			"-draw movenumber":   "-draw movenumber=1 movecount=1 score=1 | movenumber=2",
			"-draw movecount":    "-draw movenumber=1 movecount=1 score=1 | movecount=2",
			"-draw score":        "-draw movenumber=1 movecount=1 score=1 | score=2",
			"-resign movecount":  "-resign movecount=1 score=1 | movecount=2",
			"-resign score":      "-resign movecount=1 score=1 | score=2",
			"-resign twosided":   "-resign movecount=1 score=1 | twosided=true",
			"-repeat":            "-games 2 | -repeat",
			"-concurrency":       "| -concurrency 2",
			"-pgnout":            "| -pgnout x.pgn",
			"-openings policy":   "-openings file=book.epd | policy=round",
			"-engine proto":      "cmd=./program | proto=xboard",
			"-engine arg":        "| arg=x",
			"-engine conf":       "| conf=listed",
			"-engine ponder":     "| ponder",
			"-engine whitepov":   "| whitepov",
			"-engine book":       "| book=book.epd",
			"-engine bookdepth":  "book=book.epd | bookdepth=3",
			"-engine stderr":     "| stderr=errors.txt",
			"-engine tscale":     "| tscale=2",
			"-engine initstr":    "| initstr=hello",
			"-engine trust":      "| trust",
			"-engine debug":      "| debug",
		},
	}.Check(t)
}
