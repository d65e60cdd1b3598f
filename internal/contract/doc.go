// Package contract has only tests. They hold the module to what it has promised as a whole:
// the layout of its imports, and the Go names that its first release gave to other modules.
package contract
