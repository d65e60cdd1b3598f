package main

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/files"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/standings"
	"arbiter/rating"
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	Suite   struct {
		Name     string    `xml:"name,attr"`
		Tests    int       `xml:"tests,attr"`
		Failures int       `xml:"failures,attr"`
		Errors   int       `xml:"errors,attr"`
		Case     junitCase `xml:"testcase"`
	} `xml:"testsuite"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Output  string        `xml:"system-out"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Text    string `xml:",chardata"` // many CI systems show only this
}

// ciReport tells a CI system how a run ended.
type ciReport struct {
	name    string
	took    time.Duration
	summary *standings.Summary // nil if no run was begun
	code    error              // the exit code that the summary calls for
	stop    error              // why the run did not finish
}

func (r ciReport) write(c *cli.Context) (err error) {
	if path := c.String("junit"); path != "" {
		err = writeFile(c, path, r.writeJUnit)
	}
	if path := os.Getenv("GITHUB_STEP_SUMMARY"); path != "" {
		if err := files.Append(path, r.markdown()); err != nil {
			warn("cannot write GITHUB_STEP_SUMMARY: " + err.Error()) // a missing page must not change the verdict
		}
	}
	return err
}

// writeJUnit writes one test case, which passes exactly when the exit code is 0.
func (r ciReport) writeJUnit(w io.Writer) error {
	var report junitReport
	suite := &report.Suite
	suite.Name = "arbiter"
	suite.Tests = 1
	suite.Case = junitCase{Name: r.name, Class: "arbiter", Seconds: fmt.Sprintf("%.3f", r.took.Seconds())}
	if r.summary != nil {
		suite.Case.Output = r.summary.Text()
	}
	if r.stop != nil {
		suite.Errors = 1
		message := text.CleanLines(r.whyStopped())
		suite.Case.Error = &junitProblem{Message: message, Type: "stopped", Text: cmp.Or(suite.Case.Output, message)}
	} else if r.code != nil {
		suite.Failures = 1
		suite.Case.Failure = failureOf(r.summary)
	}
	data, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	}
	return err
}

func (r ciReport) whyStopped() string {
	if errors.As(r.stop, new(exitCode)) {
		return "interrupted, with " + r.stop.Error()
	}
	return r.stop.Error()
}

func failureOf(s *standings.Summary) *junitProblem {
	if s.SPRT == nil {
		return &junitProblem{Message: "Stopped: " + s.Note, Type: string(rating.Undecided), Text: s.Text()}
	}
	return &junitProblem{Message: s.SPRT.Conclusion(s.Status), Type: string(s.SPRT.Verdict), Text: s.Text()}
}

func (r ciReport) markdown() string {
	if r.summary != nil {
		return "\n" + r.summary.Markdown()
	}
	return fmt.Sprintf("\n## %s: not played\n\n%s\n", text.Markdown(r.name), text.Markdown(r.whyStopped()))
}
