dialect: fastchess
format: gauntlet
seeds: 2
rounds: 2
encounter: {games: 1, repeat: 1}
openings: {book: ../book.epd}
adjudication: {max_moves: 4, resign: {moves: 1, score: 600}, draw: {after_move: 3, moves: 1, score: 10}}
seed: 25
defaults: {command: ../engine, depth: 2}
engines:
  - {name: ash, args: ["8"]}
  - {name: birch, args: ["3"]}
  - {name: cedar, args: ["6"]}
  - {name: elm, args: ["1"]}
