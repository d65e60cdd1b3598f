args: [-engine, cmd=./alpha, proto=uci, -engine, cmd=./beta, timemargin=50, -recover, -concurrency, "1", -noswap, -resign, movecount=1, -each, plies=2, -srand, "13467736546839496467", -check-mate-pvs, -pgnout, file=games.pgn, min=true, seldepth=false, nps=true, pv=true, latency=true, match_line=^info string .*, -maxmoves, "4", -rounds, "1", -games, "3", -draw, score=22, -testEnv, -openings, file=book.epd, format=epd, order=random, start=9, policy=round]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":529266093,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 0 score SCORE pv MOVE","info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY","info depth 2 score SCORE pv MOVE|info string note one|info string note two","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":2697902628,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY","info depth 2 score SCORE multipv 12 pv OTHER"],"Ponders":true}' "$@"
    book.epd: |
        8/5k2/8/4P3/3p4/8/3K4/8 b - - hmvc 3; fmvn 42;
        4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 7 33; id "counters";
real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 0 1
        isready
        go depth 2
        isready
        isready
        position fen 4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 0 1 moves e1c1 e7e5
        isready
        go depth 2
        isready
        ucinewgame
        isready
        isready
        ucinewgame
        isready
        isready
        isready
        position fen 4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 0 1
        isready
        go depth 2
        isready
        isready
        position fen 4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 0 1 moves e1c1 e7e5
        isready
        go depth 2
        isready
        stop
    beta.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        position fen 4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 0 1 moves e1c1
        isready
        go depth 2
        isready
        ucinewgame
        isready
        isready
        position fen 8/5k2/8/4P3/3p4/8/3K4/8 b - - 3 42
        isready
        go depth 2
        isready
        ucinewgame
        isready
        isready
        position fen 4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 0 1 moves e1c1
        isready
        go depth 2
        isready
        stop
    config.json: |
        {
            "resign": {
                "move_count": 1,
                "score": 0,
                "twosided": false,
                "enabled": true
            },
            "draw": {
                "move_number": 0,
                "move_count": 1,
                "score": 22,
                "enabled": true
            },
            "maxmoves": {
                "move_count": 4,
                "enabled": true
            },
            "tb_adjudication": {
                "syzygy_dirs": "",
                "max_pieces": 0,
                "ignore_50_move_rule": false,
                "enabled": false
            },
            "opening": {
                "file": "book.epd",
                "format": 0,
                "order": 0,
                "plies": -1,
                "start": 9
            },
            "pgn": {
                "additional_lines_rgx": [
                    "^info string .*"
                ],
                "event_name": "Fastchess Tournament",
                "site": "?",
                "file": "games.pgn",
                "notation": 0,
                "append_file": true,
                "track_nodes": false,
                "track_seldepth": false,
                "track_nps": true,
                "track_hashfull": false,
                "track_tbhits": false,
                "track_timeleft": false,
                "track_latency": true,
                "track_pv": true,
                "min": true,
                "crc": false
            },
            "epd": {
                "file": "",
                "append_file": true
            },
            "sprt": {
                "alpha": 0.0,
                "beta": 0.0,
                "elo0": 0.0,
                "elo1": 0.0,
                "model": "normalized",
                "enabled": false
            },
            "config_name": "config.json",
            "output": 0,
            "seed": 13467736546839496467,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 10,
            "scoreinterval": 1,
            "wait": 0,
            "autosaveinterval": 20,
            "games": 1,
            "rounds": 3,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": true,
            "noswap": true,
            "reverse": false,
            "report_penta": false,
            "affinity": false,
            "check_mate_pvs": true,
            "show_latency": false,
            "log": {
                "file": "",
                "level": 3,
                "append_file": true,
                "compress": false,
                "realtime": true,
                "engine_coms": false
            },
            "engines": [
                {
                    "name": "alpha",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 0,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 2
                    },
                    "variant": 0
                },
                {
                    "name": "beta",
                    "dir": "",
                    "cmd": "./beta",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 0,
                            "moves": 0,
                            "timemargin": 50
                        },
                        "nodes": 0,
                        "plies": 2
                    },
                    "variant": 0
                }
            ],
            "stats": {
                "alpha vs beta": {
                    "wins": 1,
                    "losses": 0,
                    "draws": 2,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                }
            }
        }
    exit: |
        exit status 0
    games.pgn: |+
        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "alpha"]
        [Black "beta"]
        [Result "1/2-1/2"]
        [SetUp "1"]
        [FEN "4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 0 1"]

        1. O-O-O e5 2. Rd2 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "alpha"]
        [Black "beta"]
        [Result "1-0"]
        [SetUp "1"]
        [FEN "8/5k2/8/4P3/3p4/8/3K4/8 b - - 3 42"]

        42... d3 1-0

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "alpha"]
        [Black "beta"]
        [Result "1/2-1/2"]
        [SetUp "1"]
        [FEN "4k3/4p3/8/8/8/8/4P3/R3K3 w Q - 0 1"]

        1. O-O-O e5 2. Rd2 1/2-1/2

    stderr: ""
    stdout: |+
        Indexing opening suite...
        Started game 1 of 3 (alpha vs beta)
        Finished game 1 (alpha vs beta): 1/2-1/2 {Draw by adjudication}
        Started game 2 of 3 (alpha vs beta)
        Finished game 2 (alpha vs beta): 1-0 {White wins by adjudication}
        Started game 3 of 3 (alpha vs beta)
        Finished game 3 (alpha vs beta): 1/2-1/2 {Draw by adjudication}
        --------------------------------------------------
        Results of alpha vs beta (2 plies, 1t - NULL, 16MB, book.epd):
        Elo: 120.41 +/- 264.53, nElo: 245.67 +/- 393.15
        LOS: 88.97 %, DrawRatio: 66.67 %
        Games: 3, Wins: 1, Losses: 0, Draws: 2, Points: 2.0 (66.67 %)
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

