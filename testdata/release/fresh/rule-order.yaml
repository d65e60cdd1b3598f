# A score can meet both rules at once, and the draw rule's move number counts with or without the book.
rounds: 20
seed: 31
openings: {book: ../book.pgn, order: sequential}
adjudication: {max_moves: 5, resign: {moves: 1, score: 600}, draw: {after_move: 2, moves: 1, score: 900}}
defaults: {command: ../engine, depth: 2}
engines: [{name: birch, args: ["3"]}, {name: elm, args: ["1"]}]
