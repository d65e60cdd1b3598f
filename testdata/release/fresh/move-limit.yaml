# Most games reach the limit, and an opening's repetitions do not divide an encounter.
rounds: 4
seed: 32
encounter: {games: 3, repeat: 2}
openings: {book: ../book.pgn, order: sequential}
adjudication: {max_moves: 3, draw: {after_move: 1, moves: 1, score: 100}}
defaults: {command: ../engine, depth: 2}
engines: [{name: ash, args: ["8"]}, {name: birch, args: ["3"]}]
