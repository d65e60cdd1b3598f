rounds: 2
openings: {book: ../book.pgn}
adjudication: {max_moves: 4, resign: {moves: 1, score: 600}, draw: {after_move: 3, moves: 1, score: 10}}
seed: 21
defaults: {command: ../engine, depth: 2}
engines:
  - {name: ash, args: ["8"]}
  - {name: birch.v1.2, args: ["3"], elo: 2150.5}
  - {name: cedar, args: ["6"]}
