# A rating list: arbiter ratings --list list.yaml [--format html -o list.html]
# As it is, it rates all stored runs. Every key is optional.
name: My rating list
# runs: [league, 12]              # ids, and names: all runs of that name, or only league@latest; or all
# pgn: ["archive/*.pgn"]          # files and patterns, relative to this file
# anchors:                        # ratings that are given, and set the scale
#   Stockfish 17: 3600
# aliases:                        # other spellings of one engine
#   SF17: Stockfish 17            # OLD: NEW
#   Fruit 2.1: [fruit, Fruit21]   # NEW: [OLD, ...]
# exclude: [broken-dev]           # their games do not count for anyone
min_games: 0                      # engines with fewer are not shown, but their games count
