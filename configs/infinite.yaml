# Infinite Chess: an 8x8 matrix of unbounded boards.
# Play it with: arbiter run infinite.yaml
name: infinite
variant: infinite           # or infinite-bounded, infinite-plane
rounds: 5
engines:
  - {name: deep, command: builtin, depth: 2}   # your engine needs the option UCI_Variant
  - {name: shallow, command: builtin, depth: 1}
adjudication:
  resign: {moves: 4, score: 1000, two_sided: true}   # mating is hard on these boards
  max_moves: 200            # the default for these variants
