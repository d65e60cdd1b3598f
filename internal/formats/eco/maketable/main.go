// Command maketable writes the list that package eco embeds, to the file that its argument names.
// Run it through go generate when the chess library or the keys of positions change.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/corentings/chess/v2/opening"

	"arbiter/internal/rules/chess"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: maketable FILE")
	}
	table, err := makeTable()
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], []byte(table), 0o666); err != nil {
		log.Fatal(err)
	}
}

func makeTable() (string, error) {
	var lines []string
	for _, named := range opening.NewBookECO().Possible(nil) {
		moves := strings.Fields(named.PGN()) // in UCI notation, despite the name
		key, err := keyAfter(moves)
		if err != nil {
			return "", fmt.Errorf("%s: %w", named.Title(), err)
		}
		lines = append(lines, fmt.Sprintf("%016x %d %s %s\n", key, len(moves), named.Code(), named.Title()))
	}
	slices.Sort(lines) // the library gives them in no fixed order
	return strings.Join(lines, ""), nil
}

func keyAfter(moves []string) (uint64, error) {
	board, err := chess.NewGame(chess.StartFEN, chess.Standard)
	if err != nil {
		return 0, err
	}
	for _, move := range moves {
		if _, err := board.Play(move); err != nil {
			return 0, fmt.Errorf("%w %s", err, move)
		}
	}
	return board.Position().Key(), nil
}
