// Command compare plays random command lines with a real tournament manager and with Arbiter standing in for it,
// and tells where they differ.
//
//	go run ./internal/compat/compare -program fastchess -real PATH -ours PATH -seed 1 -count 200
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// request is the tool's own command line.
type request struct {
	program      string
	real, ours   string
	seed         uint64
	first, count int
	record, keep string
	kit          kit
}

func main() {
	serveIfEngine()
	var r request
	flag.StringVar(&r.program, "program", "", "the program to compare: "+strings.Join(programNames(), " or "))
	flag.StringVar(&r.real, "real", "", "the `path` of the real program")
	flag.StringVar(&r.ours, "ours", "", "the `path` of arbiter")
	flag.Uint64Var(&r.seed, "seed", 1, "the seed of the command lines")
	flag.IntVar(&r.first, "first", 1, "the number of the first command line")
	flag.IntVar(&r.count, "count", 200, "how many command lines to play")
	flag.StringVar(&r.kit.stockfish, "stockfish", "", "the `path` of Stockfish; without it all engines are scripted")
	flag.StringVar(&r.kit.syzygy, "syzygy", "", "a `folder` of tablebases; without it -tb is left out")
	flag.StringVar(&r.record, "record", "", "a `folder` for the real program's outputs, as tests replay them")
	flag.StringVar(&r.keep, "keep", "", "a `folder` for both programs' files of each line that differs")
	flag.Parse()
	if err := r.run(); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func programNames() []string { return slices.Sorted(maps.Keys(programs())) }

// settle makes the paths absolute, since the programs run in folders of their own.
func (r *request) settle() (err error) {
	if r.real == "" || r.ours == "" {
		return errors.New("give both -real and -ours")
	}
	for _, path := range []*string{&r.real, &r.ours, &r.kit.stockfish} {
		if *path == "" {
			continue
		}
		if *path, err = exec.LookPath(*path); err != nil {
			return err
		}
		if *path, err = filepath.Abs(*path); err != nil {
			return err
		}
	}
	if r.kit.syzygy != "" {
		r.kit.syzygy, err = filepath.Abs(r.kit.syzygy)
	}
	return err
}

func (r *request) run() error {
	p, known := programs()[r.program]
	if !known {
		return fmt.Errorf("-program must be %s", strings.Join(programNames(), " or "))
	}
	if err := r.settle(); err != nil {
		return err
	}
	counts := tally{met: map[string]int{}}
	for number := r.first; number < r.first+r.count; number++ {
		v, err := r.try(p, number)
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		counts.add(v)
	}
	fmt.Print(counts.text(p))
	if counts.different > 0 {
		return errors.New("some lines differ; play one again with -first N -count 1 -keep FOLDER")
	}
	return nil
}

// try plays one line with both programs.
func (r *request) try(p program, number int) (verdict, error) {
	l := p.draw(newDice(r.seed, number), r.kit)
	real, err := l.play(r.real)
	if err != nil {
		return verdict{}, err
	}
	real.rewrite("", func(text string) string { return strings.ReplaceAll(text, r.real, r.program) })
	ours, err := l.play(r.ours, r.program)
	if err != nil {
		return verdict{}, err
	}
	name := fmt.Sprintf("%d-%d", r.seed, number)
	if r.record != "" && l.recordable(r.kit) {
		if err := (recording{Line: l, Real: real}).save(filepath.Join(r.record, name+".yaml")); err != nil {
			return verdict{}, err
		}
	}
	v := p.judge(l, real, ours)
	if v.diff == "" {
		return v, nil
	}
	fmt.Printf("Line %d differs: %s\n%s\n", number, l, v.diff)
	if r.keep == "" {
		return v, nil
	}
	folder := filepath.Join(r.keep, name)
	return v, errors.Join(
		writeFiles(filepath.Join(folder, "given"), l.Files),
		writeFiles(filepath.Join(folder, "real"), real),
		writeFiles(filepath.Join(folder, "ours"), ours),
	)
}

// tally counts lines by their verdicts.
type tally struct {
	same, excused, different int
	met                      map[string]int // by listed difference
}

func (t *tally) add(v verdict) {
	switch {
	case v.diff != "":
		t.different++
		return
	case len(v.met) > 0:
		t.excused++
	default:
		t.same++
	}
	for _, name := range v.met {
		t.met[name]++
	}
}

func (t *tally) text(p program) string {
	text := fmt.Sprintf("%4d the same\n%4d the same but for listed differences\n", t.same, t.excused)
	for _, d := range p.differences {
		text += fmt.Sprintf("     %4d %s\n", t.met[d.name], d.name)
	}
	return text + fmt.Sprintf("%4d different\n", t.different)
}
