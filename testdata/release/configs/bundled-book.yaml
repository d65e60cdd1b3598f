rounds: 4
adjudication: {max_moves: 1, resign: {moves: 1, score: 600}}
seed: 12
defaults: {command: ../engine, depth: 2}
engines:
  - {name: ash, args: ["8"]}
  - {name: birch, args: ["3"]}
