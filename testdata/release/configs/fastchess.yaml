dialect: fastchess
rounds: 3
openings: {book: ../book.pgn}
adjudication: {max_moves: 5, resign: {moves: 1, score: 600, two_sided: true}, draw: {after_move: 3, moves: 1, score: 100}}
seed: 24
defaults: {command: ../engine, depth: 2}
engines:
  - {name: ash, args: ["8"]}
  - {name: birch, args: ["3"]}
  - {name: cedar, args: ["6"]}
