rounds: 6
time_control: 100+1
pgn: ../match.pgn
openings: {book: ../book.pgn}
adjudication: {max_moves: 4, resign: {moves: 1, score: 600}, draw: {after_move: 3, moves: 1, score: 10}}
seed: 11
defaults: {command: ../engine, depth: 2}
engines:
  - {name: ash, args: ["8"]}
  - {name: birch, args: ["3"]}
