package contract

import (
	"go/types"
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

// A program that cannot name a type cannot declare a variable of it, or implement an interface that uses it.
func TestEachTypeInThePublicPackagesHasAPublicName(t *testing.T) {
	packages := loadPublic(t, testkit.Root())
	named := map[types.Type]bool{}
	reached := map[*types.Named]bool{}
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if !object.Exported() {
				continue
			}
			if _, isType := object.(*types.TypeName); isType {
				named[types.Unalias(object.Type())] = true
			}
			reach(object.Type(), reached)
		}
	}
	internal := 0
	for found := range reached {
		if strings.Contains(found.Obj().Pkg().Path(), "/internal/") {
			internal++
		}
		if !named[found] {
			t.Errorf("%s has no public name; give it an alias in the types.go of the package that exposes it", found)
		}
	}
	if internal == 0 {
		t.Error("no internal type was reached, so nothing was checked")
	}
}

// reach collects our named types that a program can get at from a type.
func reach(from types.Type, reached map[*types.Named]bool) {
	switch t := types.Unalias(from).(type) {
	case *types.Named:
		if !isOurs(t) || reached[t] {
			return
		}
		reached[t] = true
		reach(t.Underlying(), reached)
		for method := range t.Methods() {
			if method.Exported() {
				reach(method.Type(), reached)
			}
		}
	case *types.Struct:
		for field := range t.Fields() {
			if field.Exported() {
				reach(field.Type(), reached)
			}
		}
	case *types.Interface:
		for method := range t.Methods() {
			reach(method.Type(), reached)
		}
	case *types.Signature:
		reach(t.Params(), reached)
		reach(t.Results(), reached)
	case *types.Tuple:
		for variable := range t.Variables() {
			reach(variable.Type(), reached)
		}
	case *types.Map:
		reach(t.Key(), reached)
		reach(t.Elem(), reached)
	case interface{ Elem() types.Type }:
		reach(t.Elem(), reached)
	}
}
