package workers

import (
	"cmp"
	"fmt"
)

// explain names the cause of an error from NATS. It returns a refusal where trying again cannot help, and nil for nil.
func (c channel) explain(err error) error {
	if err != nil && c.IsClosed() {
		return refusal{fmt.Errorf("refused by the server: %w", cmp.Or(c.LastError(), errWrongToken))}
	}
	return err
}
