package project_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"arbiter/internal/engines/project"
	"arbiter/internal/testkit"
)

type tree map[string]string

const (
	cEngine    = "#include <stdio.h>\nint main(void) { puts(\"uciok\"); }\n"
	cTool      = "int main(void) { return 1; }\n"
	rustEngine = `fn main() { println!("uciok"); }`
	rustTool   = "fn main() {}"
	goEngine   = "package main\nfunc main() { println(\"uciok\") }"
	goTool     = "package main\nfunc main() {}"
	withEXE    = "EXE ?= pawn\n$(EXE): main.c\n\t$(CC) -o $@ main.c\n"
	cmakeStart = "cmake_minimum_required(VERSION 3.13)\nproject(Pawn C)\n"
	dotnetExe  = `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType>
		<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
		<InvariantGlobalization>true</InvariantGlobalization>`
	dotnetEnd = "</PropertyGroup></Project>"
)

func crate(name string) string {
	return "[package]\nname = \"" + name + "\" # it\nversion = \"0.1.0\"\nedition = \"2021\"\n"
}

func write(t *testing.T, files tree) string {
	t.Helper()
	root := filepath.Join(t.TempDir(), "my project")
	for path, content := range files {
		testkit.Write(t, root, path, content)
	}
	return root
}

// example is a project, and what is expected of it.
type example struct {
	name  string
	files tree
	kind  string
	build string // a part of the command
	doubt string // a part of the doubt; empty for none
}

func (e example) recognise(t *testing.T) (root string, kind project.Kind) {
	t.Helper()
	root = write(t, e.files)
	kind, ok := project.Recognise(root)
	rightDoubt := strings.Contains(kind.Doubt, e.doubt) && (kind.Doubt == "") == (e.doubt == "")
	if !ok || kind.Name != e.kind || !strings.Contains(kind.Build, e.build) || !rightDoubt {
		t.Fatalf("got %+v, want %s with %q and the doubt %q", kind, e.kind, e.build, e.doubt)
	}
	return root, kind
}

func TestTheCommandBuildsTheEngine(t *testing.T) {
	tools := map[string][]string{
		"Make": {"make", "cc"}, "Cargo": {"cargo"}, "Go": {"go"}, "CMake": {"cmake", "make", "cc"}, ".NET": {"dotnet"},
	}
	for _, e := range []example{
		{"EXE", tree{"Makefile": withEXE, "main.c": cEngine}, "Make", "make -j EXE={out}", ""},
		{"EXE in src wins", tree{
			"Cargo.toml": crate("x"), "src/main.rs": rustTool, "Makefile": "all:\n\tfalse\n",
			"a/Makefile": withEXE, "src/makefile": withEXE, "src/main.c": cEngine,
		}, "Make", "make -j -C src EXE={out}", ""},
		{"EXE in an odd folder", tree{
			"-it's $x/Makefile": "include rules.mk\n", "-it's $x/rules.mk": withEXE, "-it's $x/main.c": cEngine,
		}, "Make", "EXE={out}", ""},
		{"help by default", tree{
			"Makefile": ".PHONY: help\nhelp:\n\t@echo hello\nbuild: $(EXE)\n" + withEXE, "main.c": cEngine,
		}, "Make", "make -j build EXE={out}", ""},
		{"no EXE", tree{
			"src/Makefile": "# not $(EXE)\nEXE =\nNAME := pawn\nall: perft ../$(NAME)$(EXE)\n" +
				"perft: tool.c\n\tcc -o $@ $<\n" +
				"../$(NAME)$(EXE): main.o\n\tcc main.o \\\n\t-o $@\nmain.o: main.c\n\tcc -c -o $@ $<\n",
			"src/main.c": cEngine, "src/tool.c": cTool,
		}, "Make", "make -j -C src && cp pawn {out}", "leaves the engine at pawn"},
		{"make's own rule", tree{"Makefile": "pawn: pawn.o\n", "pawn.c": cEngine}, "Make", "cp pawn {out}", "EXE"},
		{"a crate", tree{
			"Cargo.toml":  crate("pawn") + "[[bin]]\nname = 'pawn-x'\npath = 'src/main.rs'\n[lib]\nname = 'other'\n",
			"src/main.rs": rustEngine, "src/lib.rs": "", "src/bin/magics.rs": rustTool, "Makefile": "all:\n",
		}, "Cargo", "--bin pawn-x", ""},
		{"a workspace", tree{
			"rust/Cargo.toml":          "[workspace]\nmembers = [\n  # \"old\",\n  \"crates/*\",\n]\n",
			"rust/crates/a/Cargo.toml": crate("a"), "rust/crates/a/src/main.rs": rustTool,
			"rust/crates/b/Cargo.toml": crate("b"), "rust/crates/b/src/main.rs": rustEngine,
		}, "Cargo", "-p b --bin b", ""},
		{"a module", tree{"go.mod": "module pawn", "main.go": goEngine}, "Go", "go build -trimpath -o {out} .", ""},
		{"several commands", tree{
			"src/go.mod": "module x.invalid/pawn/v2", "src/cmd/a/main.go": goTool, "src/cmd/arena/main.go": goEngine,
			"src/gen.go":        "//go:build ignore\n\n" + goEngine,
			"src/cmd/b/main.go": "package main\nimport _ \"x.invalid/pawn/v2/talk\"\nfunc main() {}",
			"src/talk/talk.go":  "package talk\nfunc init() { println(\"uciok\") }",
		}, "Go", "-o {out} ./cmd/b", ""},
		{"targets", tree{
			"CMakeLists.txt": cmakeStart + "set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/bin)\n" +
				"# add_executable(old x.c)\nadd_executable(unit_tests tool.c)\nadd_subdirectory(src)\n",
			"src/CMakeLists.txt": "ADD_EXECUTABLE(\n${PROJECT_NAME} main.c)\n" +
				"set_target_properties(Pawn PROPERTIES OUTPUT_NAME \"pawn 2\")\n",
			"tool.c": cTool, "src/main.c": cEngine,
		}, "CMake", "--target Pawn", ""},
		{"a computed target", tree{
			"src/CMakeLists.txt": cmakeStart + "string(TOLOWER ${PROJECT_NAME} N)\nadd_executable(${N} main.c)\n",
			"src/main.c":         cEngine,
		}, "CMake", "-S src", "works out the program's name"},
		{"a solution", tree{
			"Pawn.sln": "", "src/Core/Core.csproj": "<Project/>", "src/A.Tests/A.Tests.csproj": dotnetExe + dotnetEnd,
			"src/My App/App.csproj": dotnetExe + "<AssemblyName>pawn</AssemblyName>" + dotnetEnd,
			"src/My App/Main.cs":    `System.Console.WriteLine("uciok");`,
		}, ".NET", "dotnet publish 'src/My App/App.csproj'", ""},
	} {
		t.Run(e.name, func(t *testing.T) {
			root, kind := e.recognise(t)
			if kind.Name == ".NET" && os.Getenv("ARBITER_TEST_DOTNET") == "" {
				t.Skip("publishing downloads a runtime from NuGet; set ARBITER_TEST_DOTNET=1 to allow that")
			}
			for _, tool := range tools[kind.Name] {
				testkit.Program(t, tool)
			}
			build := exec.CommandContext(t.Context(), "sh", "-c", strings.ReplaceAll(kind.Build, "{out}", "built"))
			build.Dir = root
			build.Env = append(build.Environ(), "CARGO_TARGET_DIR="+t.TempDir(), "GOWORK=off")
			if out, err := build.CombinedOutput(); err != nil {
				t.Fatalf("%s: %v\n%s", kind.Build, err, out)
			}
			out, err := exec.CommandContext(t.Context(), findFile(t, root, "built")).CombinedOutput()
			if err != nil || string(out) != "uciok\n" {
				t.Errorf("got %q, %v from the program", out, err)
			}
		})
	}
}

func findFile(t *testing.T, root, name string) (found string) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Base(path) == name {
			found = path
		}
		return err
	})
	if found == "" {
		t.Fatalf("the build left no %s: %v", name, err)
	}
	return found
}

func TestChoicesAndDoubts(t *testing.T) {
	for _, e := range []example{
		{"the module's name", tree{
			"go.mod": "module x.invalid/PawnGo", "cmd/a/main.go": goTool, "cmd/pawn/main.go": goTool,
		}, "Go", "./cmd/pawn", ""},
		{"another module", tree{
			"go.mod": "module x", "a/go.mod": "module a", "a/main.go": goEngine, "b/main.go": goTool,
		}, "Go", "./b", ""},
		{"a tie", tree{"go.mod": "module x", "a/main.go": goTool, "b/main.go": goTool}, "Go", "./a", "a and b"},
		{"two folders", tree{"a/Makefile": withEXE, "b/Makefile": withEXE}, "Make", "-C a", "a and b"},
		{"a fixed EXE", tree{"Makefile": "override EXE = pawn\n" + withEXE}, "Make", "cp pawn {out}", "EXE"},
		{"no product", tree{"Makefile": "all:\n\t./build\n"}, "Make", "cp 'my project' {out}", "in place of"},
		{"default-run", tree{
			"Cargo.toml":  crate("a") + "default-run = 'b'\n[[bin]]\nname = 'b'\nrequired-features = ['x', 'y']\n",
			"src/main.rs": rustEngine, ".cargo/config.toml": "[build]\ntarget = 'some-triple'\n",
		}, "Cargo", "--bin b --features x,y && cp target/some-triple/release/b {out}", ""},
	} {
		t.Run(e.name, func(t *testing.T) { e.recognise(t) })
	}
}

func TestWhatBuildsNoProgramIsNotRecognised(t *testing.T) {
	for _, files := range []tree{
		nil,
		{"README.md": "", "docs/Makefile": "html:\n", "vendor/Makefile": withEXE, "a/b/Makefile": withEXE},
		{"Cargo.toml": crate("a"), "src/lib.rs": ""},
		{"go.mod": "module a", "a.go": "package a"},
		{"CMakeLists.txt": cmakeStart + "add_library(a a.c)\nadd_subdirectory(.)\n"},
		{"a.csproj": "<Project><!-- <OutputType>Exe</OutputType> --></Project>"},
	} {
		if kind, ok := project.Recognise(write(t, files)); ok {
			t.Errorf("%q: got %+v", files, kind)
		}
	}
}

func FuzzRecognise(f *testing.F) {
	names := []string{"Makefile", "Cargo.toml", "go.mod", "CMakeLists.txt", "a.csproj"}
	seeds := []string{withEXE, crate("a") + "[[bin]]\nname='b'", "module a", "add_executable(a)", dotnetExe}
	for i, seed := range seeds {
		f.Add(uint8(i), seed)
	}
	f.Fuzz(func(t *testing.T, file uint8, content string) {
		root := write(t, tree{names[int(file)%len(names)]: content, "main.go": goEngine})
		if kind, ok := project.Recognise(root); ok && !strings.Contains(kind.Build, "{out}") {
			t.Errorf("got %+v", kind)
		}
	})
}
