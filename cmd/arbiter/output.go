package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/dbfiles"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/base/table"
	"arbiter/internal/views/console"
)

func printText(content string) error {
	_, err := io.WriteString(os.Stdout, content)
	return err
}

func printJSON(value any) error { return writeJSON(os.Stdout, value) }

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// report is a result that can be printed as text, JSON, CSV and Markdown.
type report interface {
	CSV() string
	Markdown() string
}

func printReport(c *cli.Context, r report, asText func() string) error {
	return writeReport(os.Stdout, c, r, asText)
}

func writeReport(w io.Writer, c *cli.Context, r report, asText func() string) error {
	content := asText
	switch format := c.String("format"); {
	case format == "json" || c.Bool("json"):
		return writeJSON(w, r)
	case format == "csv":
		content = r.CSV
	case format == "markdown":
		content = r.Markdown
	}
	_, err := io.WriteString(w, content())
	return err
}

// fitted lays a result out for stdout, when it is called.
func fitted[T any](layOut func(result T, columns int) string, result T) func() string {
	return func() string { return layOut(result, stdoutColumns()) }
}

func stdoutColumns() int { return console.Columns(os.Stdout) }

// printSentences prints a result in words, which a terminal gets broken between them.
func printSentences(content string) error { return printText(table.Wrap(content, stdoutColumns())) }

// say prints a message that is no result.
func say(message string) { console.Say(os.Stderr, message) }

func warn(message string) { say("Warning: " + message) }

// writeOutput writes to the file that --output names, or to stdout.
func writeOutput(c *cli.Context, write func(io.Writer) error) error {
	path := c.String("output")
	if path == "" || path == "-" {
		return write(os.Stdout)
	}
	return writeFile(c, path, write)
}

// spareDatabase refuses outputs that would damage the database. A command without --db knows it by ARBITER_DB.
func spareDatabase(c *cli.Context, outputs ...string) error {
	database := cmp.Or(c.String("db"), os.Getenv("ARBITER_DB"), defaultDB)
	return dbfiles.CheckOutputs(database, outputs...)
}

// writeFile leaves the file that was there as it is, unless all of the new one can be written.
func writeFile(c *cli.Context, path string, write func(io.Writer) error) error {
	if err := spareDatabase(c, path); err != nil {
		return err
	}
	signals := watchInterrupts(c.Context, say)
	defer signals.stop()
	files.RemoveDrafts(path, files.Abandoned)
	opened := false
	how := files.Replacement{RefuseReadOnly: true, Context: signals.now, Say: say}
	err := files.Replace(path, how, func(w io.Writer) error {
		opened = true
		return write(stoppable{w, signals.now})
	})
	switch {
	case err == nil:
		return nil
	case signals.now.Err() != nil:
		return signals.exit()
	case !opened:
		return fail.Inputf("cannot write %s: %w", path, fail.Cause(err))
	}
	return fmt.Errorf("%s was not written: %w", path, err)
}

// stoppable is a writer that fails once its context has ended.
type stoppable struct {
	io.Writer
	ctx context.Context
}

func (s stoppable) Write(data []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.Writer.Write(data)
}
