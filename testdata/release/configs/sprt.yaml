sprt: {elo0: 0, elo1: 150, alpha: 0.2, beta: 0.2}
openings: {book: ../book.pgn}
adjudication: {max_moves: 4, resign: {moves: 1, score: 600}, draw: {after_move: 3, moves: 1, score: 10}}
seed: 13
defaults: {command: ../engine, depth: 2}
engines:
  - {name: ash, args: ["8"]}
  - {name: birch, args: ["3"]}
