//go:build !cgo

package results

import "database/sql/driver"

// Without cgo the driver has no error codes, and refuses to open anything. The rest of Arbiter still builds.

func isNotDatabase(error) bool { return false }

func isDamaged(error) bool { return false }

func isBusy(error) bool { return false }

func isUnwritable(error) bool { return false }

func isRecovering(error) bool { return false }

func isOtherContent(error) bool { return false }

func addFunction(driver.Conn, string, any) error { return nil }

func copyPages(_, _ driver.Conn) error { return nil }
