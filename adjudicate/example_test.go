package adjudicate_test

import (
	"fmt"
	"log"

	"arbiter/adjudicate"
	"arbiter/configs"
)

// Follow a game in which White resigns, once it has seen itself lost for two moves.
func Example() {
	const config = `
depth: 1
engines: [{name: first, command: builtin}, {name: second, command: builtin}]
adjudication:
  resign: {moves: 2, score: 500}
`
	tournament, err := configs.Parse("example.yaml", config)
	if err != nil {
		log.Fatal(err)
	}
	adjudicator, err := adjudicate.New(tournament.Adjudication)
	if err != nil {
		log.Fatal(err)
	}
	defer adjudicator.Close()
	board, err := adjudicate.NewBoard("standard", "4k2q/8/8/8/8/8/8/4K3 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}

	lost := adjudicate.Score{Kind: adjudicate.Centipawns, Value: -900}
	won := adjudicate.Score{Kind: adjudicate.Centipawns, Value: 900}
	referee := adjudicator.Follow(board, 0)
	for _, move := range []adjudicate.Move{
		{Text: "e1e2", Score: lost},
		{Text: "h8h3", Score: won},
		{Text: "e2d2", Score: lost},
		{Text: "e8e7", Score: won},
	} {
		notation, err := board.Play(move.Text)
		if err != nil {
			log.Fatal(err)
		}
		verdict, err := referee.After(&move)
		if err != nil {
			log.Fatal(err)
		}
		if verdict.Over() {
			fmt.Println(notation, verdict.Result, verdict.Reason)
			break
		}
	}
	// Output: Kd2 0-1 adjudicated-win
}

func ExampleRules() {
	board, err := adjudicate.NewBoard("standard", "7k/8/5KQ1/8/8/8/8/8 b - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	verdict := adjudicate.Rules(board)
	fmt.Println(verdict.Result, verdict.Reason)
	// Output: 1/2-1/2 stalemate
}

// A flag fall is a draw where the opponent has nothing to mate with.
func ExampleForfeit() {
	board, err := adjudicate.NewBoard("standard", "4k2q/8/8/8/8/8/8/4K3 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(adjudicate.Forfeit(board, adjudicate.White, "time-forfeit").Result)
	fmt.Println(adjudicate.Forfeit(board, adjudicate.Black, "time-forfeit").Result)
	// Output:
	// 0-1
	// 1/2-1/2
}
