// Package version names this release of Arbiter.
package version

// Number is the release's version.
const Number = "0.4.0"
