package contract

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// unreachable is a function whose parameter no other module can get hold of.
const unreachable = "scheduler.Options.Dispatch"

// surface is all that can be reached from the public packages. It knows our types by a path from a public name,
// not by their own names, which for internal types are free to change.
type surface struct {
	released map[string]string       // if not nil, it says at which paths our types are listed
	values   map[string]types.Type   // of functions, constants, variables, fields and methods, by path
	named    map[string]*types.Named // by "{path}"
	paths    map[*types.Named]string
	merged   []string // pairs of paths that were two types in the release, and are one now
	queue    []step
}

type step struct {
	path string
	to   types.Type
}

// walk goes breadth first, so that a type is listed under its shortest path.
func walk(packages []*types.Package, released map[string]string) *surface {
	s := &surface{
		released: released,
		values:   map[string]types.Type{},
		named:    map[string]*types.Named{},
		paths:    map[*types.Named]string{},
	}
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			path := strings.TrimPrefix(pkg.Path(), module) + "." + name
			if _, isType := object.(*types.TypeName); isType && object.Exported() {
				s.queue = slices.Insert(s.queue, 0, step{path, object.Type()})
			} else if object.Exported() {
				s.addValue(path, object.Type())
			}
		}
	}
	for len(s.queue) > 0 {
		next := s.queue[0]
		s.queue = s.queue[1:]
		s.visit(next.path, next.to)
	}
	return s
}

func (s *surface) addValue(path string, t types.Type) {
	s.values[path] = t
	if path != unreachable {
		s.queue = append(s.queue, step{path, t})
	}
}

func (s *surface) visit(path string, t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		s.visitNamed(path, t)
	case *types.Struct, *types.Interface:
		s.addMembers(path, t)
	case *types.Signature:
		for i := range t.Results().Len() {
			s.visit(fmt.Sprintf("%s<out%d>", path, i), t.Results().At(i).Type())
		}
		for i := range t.Params().Len() {
			s.visit(fmt.Sprintf("%s<in%d>", path, i), t.Params().At(i).Type())
		}
	case *types.Map:
		s.visit(path+"<key>", t.Key())
		s.visit(path, t.Elem())
	case interface{ Elem() types.Type }:
		s.visit(path, t.Elem())
	}
}

func (s *surface) visitNamed(path string, t *types.Named) {
	key := "{" + path + "}"
	first, seen := s.paths[t]
	wanted := !seen
	if s.released != nil {
		_, wanted = s.released[key]
	}
	if !wanted || !isOurs(t) {
		return
	}
	s.named[key] = t
	if seen {
		s.merged = append(s.merged, key, first)
	} else {
		s.paths[t] = key
	}
	s.addMembers(path, t)
	switch t.Underlying().(type) {
	case *types.Struct, *types.Interface:
	default:
		s.visit(path+"<element>", t.Underlying())
	}
}

func isOurs(t *types.Named) bool {
	return t.Obj().Pkg() != nil && strings.HasPrefix(t.Obj().Pkg().Path(), module)
}

// addMembers adds the exported fields and methods, promoted ones too.
func (s *surface) addMembers(path string, t types.Type) {
	names := map[string]bool{}
	addFieldNames(names, t)
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			names[method.Obj().Name()] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if member, _, _ := types.LookupFieldOrMethod(t, true, nil, name); member != nil && member.Exported() {
			s.addValue(path+"."+name, member.Type())
		}
	}
}

func addFieldNames(names map[string]bool, t types.Type) {
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		addFieldNames(names, t.Elem())
	case *types.Struct:
		for field := range t.Fields() {
			names[field.Name()] = true
			if field.Embedded() {
				addFieldNames(names, field.Type())
			}
		}
	}
}

// lines describes everything by its path.
func (s *surface) lines() map[string]string {
	lines := map[string]string{}
	for path, t := range s.values {
		lines[path] = s.describe(t)
	}
	for key, t := range s.named {
		lines[key] = s.describe(t.Underlying())
	}
	if _, exists := lines[unreachable]; exists {
		lines[unreachable] = "func"
	}
	return lines
}

// describe writes a type without the names of our types or of parameters.
func (s *surface) describe(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if path, listed := s.paths[t]; listed {
			return path
		}
	case *types.Struct:
		return "struct"
	case *types.Interface:
		return "interface"
	case *types.Pointer:
		return "*" + s.describe(t.Elem())
	case *types.Slice:
		return "[]" + s.describe(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), s.describe(t.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", s.describe(t.Key()), s.describe(t.Elem()))
	case *types.Chan:
		kinds := [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}
		return kinds[t.Dir()] + s.describe(t.Elem())
	case *types.Signature:
		parameters := s.describeAll(t.Params())
		if t.Variadic() {
			parameters += "..."
		}
		return fmt.Sprintf("func(%s) (%s)", parameters, s.describeAll(t.Results()))
	}
	return types.Unalias(t).String()
}

func (s *surface) describeAll(tuple *types.Tuple) string {
	var parts []string
	for variable := range tuple.Variables() {
		parts = append(parts, s.describe(variable.Type()))
	}
	return strings.Join(parts, ", ")
}
