# What "arbiter demo" plays: the bundled engine at three strengths.
# They are close enough for each to take points from the others, so all three get a rating.
name: demo
format: round-robin
rounds: 15
seed: 1
engines:
  - {name: strong, command: builtin, nodes: 2500}
  - {name: medium, command: builtin, nodes: 1600}
  - {name: weak, command: builtin, nodes: 1000}
