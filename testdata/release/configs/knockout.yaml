format: knockout
seeds: 2
tie_breaks: 2
rounds: 1
openings: {book: ../book.pgn}
adjudication: {max_moves: 4, resign: {moves: 1, score: 600}, draw: {after_move: 3, moves: 1, score: 10}}
seed: 18
defaults: {command: ../engine, depth: 2}
engines:
  - {name: ash, args: ["8"]}
  - {name: birch, args: ["3"]}
  - {name: cedar, args: ["6"]}
  - {name: elm, args: ["1"]}
  - {name: fir, args: ["5"]}
