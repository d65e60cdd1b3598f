package conventions_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/internal/tournament/conventions"
)

const thisFolder = "internal/tournament/conventions/"

// inspect visits the syntax of all code that is no test and lies outside this package.
func inspect(t *testing.T, visit func(file string, node ast.Node)) {
	t.Helper()
	root := os.DirFS(testkit.Root())
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, thisFolder):
			return nil
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			visit(name, node)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheEmptyDialectHasOurOwnConventions(t *testing.T) {
	if got := conventions.Of(""); got != (conventions.Conventions{}) {
		t.Errorf("got %+v, want none set", got)
	}
	if got, want := conventions.Dialects(), []string{"fastchess", "cutechess-cli"}; !slices.Equal(got, want) {
		t.Errorf("got the dialects %q, want %q, which runs have stored", got, want)
	}
}

func TestEveryConventionIsSetBySomeDialect(t *testing.T) {
	for field := range reflect.TypeFor[conventions.Conventions]().Fields() {
		isSet := func(c conventions.Conventions) bool { return !reflect.ValueOf(c).FieldByName(field.Name).IsZero() }
		if len(conventions.DialectsWith(isSet)) == 0 {
			t.Errorf("no dialect sets %s", field.Name)
		}
	}
}

func TestEveryConventionIsRead(t *testing.T) {
	read := map[string]bool{}
	inspect(t, func(_ string, node ast.Node) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			read[selector.Sel.Name] = true
		}
	})
	for field := range reflect.TypeFor[conventions.Conventions]().Fields() {
		if !read[field.Name] {
			t.Errorf("no code reads %s", field.Name)
		}
	}
}

// dialectIn is the dialect that a node names, by its constant or by its text; it is empty if there is none.
func dialectIn(file string, node ast.Node) string {
	switch node := node.(type) {
	case *ast.SelectorExpr:
		if name := node.Sel.Name; name == "Fastchess" || name == "Cutechess" {
			return name
		}
	case *ast.BasicLit:
		text, _ := strconv.Unquote(node.Value) // a number gives no text
		isSubcommand := strings.HasPrefix(file, "cmd/arbiter/")
		if slices.Contains(conventions.Dialects(), text) && !isSubcommand {
			return text
		}
	}
	return ""
}

func TestOnlyTheFrontEndsNameADialect(t *testing.T) {
	inFrontEnds := 0
	inspect(t, func(file string, node ast.Node) {
		dialect := dialectIn(file, node)
		switch {
		case dialect == "":
		case strings.HasPrefix(file, "internal/compat/"):
			inFrontEnds++
		default:
			t.Errorf("%s names the dialect %s; ask for a convention instead", file, dialect)
		}
	})
	if inFrontEnds == 0 {
		t.Error("not even the front ends were found to name a dialect")
	}
}
