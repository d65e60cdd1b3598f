variant: infinite
rounds: 4
adjudication: {max_moves: 2, resign: {moves: 1, score: 600}}
seed: 23
defaults: {command: ../engine, depth: 2}
engines:
  - {name: ash, args: ["8"]}
  - {name: birch, args: ["3"]}
