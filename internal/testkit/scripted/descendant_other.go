//go:build !linux

package scripted

import "errors"

func startDescendant() error { return errors.ErrUnsupported }

func holdOutput() {}
