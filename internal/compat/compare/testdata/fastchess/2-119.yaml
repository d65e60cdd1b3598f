args: [-engine, cmd=./alpha, option.Rate=3.9, name=ALPHA, -engine, cmd=./beta, option.Net File=my net.nnue, name=beta 1.0, proto=uci, -engine, cmd=./gamma, -engine, cmd=./delta, name=same, -crc32, pgn=true, -srand, "6521649354267571119", -strict, -tournament, roundrobin, -maxmoves, "14", -openings, file=book.epd, format=epd, order=random, -rounds, "1", -games, "3", -testEnv, -recover, -pgnout, file=games.pgn, nps=false, tbhits=false, pv=false, timeleft=true, match_line=^bestmove, -check-mate-pvs, -each, 'tc=40/1:30+0.5', -site, example.org/tests/1]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":1991971218,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"bestmove (none)","FaultPly":5,"FaultOneIn":3}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":2190984439,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["","info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY","info depth 7 score SCORE wdl 300 600 100 nodes 12345678901 pv MOVE","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    book.epd: |
        8/8/4k3/3pP3/8/8/8/2K5 w - -
    delta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"delta","Seed":737885484,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    gamma: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"gamma","Seed":193141575,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["info score SCORE","info depth 4 nodes 9 pv MOVE","info depth 2 score SCORE pv OTHER","info depth 2 score SCORE pv MOVE a1a1","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
real:
    alpha.heard: |
        started with []
        uci
        setoption name Rate value 3.9
        ucinewgame
        isready
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1
        isready
        go wtime 90500 btime 90500 winc 500 binc 500 movestogo 40
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4
        isready
        go wtime 90996 btime 90999 winc 500 binc 500 movestogo 39
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7
        isready
        go wtime 91496 btime 91499 winc 500 binc 500 movestogo 38
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6
        isready
        go wtime 91996 btime 91999 winc 500 binc 500 movestogo 37
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5
        isready
        go wtime 92496 btime 92499 winc 500 binc 500 movestogo 36
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1 d4d3
        isready
        go wtime 92996 btime 92999 winc 500 binc 500 movestogo 35
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1 d4d3 c1d1 f5f4
        isready
        go wtime 93496 btime 93499 winc 500 binc 500 movestogo 34
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1 d4d3 c1d1 f5f4 d1d2 f4e4
        isready
        go wtime 93996 btime 93999 winc 500 binc 500 movestogo 33
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1 d4d3 c1d1 f5f4 d1d2 f4e4 d2c1 e4e5
        isready
        go wtime 94496 btime 94499 winc 500 binc 500 movestogo 32
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1 d4d3 c1d1 f5f4 d1d2 f4e4 d2c1 e4e5 c1d2 e5f4
        isready
        go wtime 94996 btime 94999 winc 500 binc 500 movestogo 31
        isready
        setoption name Rate value 3.9
        ucinewgame
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1d2
        isready
        go wtime 90999 btime 90500 winc 500 binc 500 movestogo 40
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1d2 e6f7 d2e2
        isready
        go wtime 91499 btime 90999 winc 500 binc 500 movestogo 39
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1d2 e6f7 d2e2 f7e7 e5e6
        isready
        go wtime 91999 btime 91499 winc 500 binc 500 movestogo 38
        isready
        stop
    beta.heard: |
        started with []
        uci
        setoption name Net File value my net.nnue
        ucinewgame
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1
        isready
        go wtime 90996 btime 90500 winc 500 binc 500 movestogo 40
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2
        isready
        go wtime 91496 btime 90999 winc 500 binc 500 movestogo 39
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6
        isready
        go wtime 91996 btime 91499 winc 500 binc 500 movestogo 38
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1
        isready
        go wtime 92496 btime 91999 winc 500 binc 500 movestogo 37
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1
        isready
        go wtime 92996 btime 92499 winc 500 binc 500 movestogo 36
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1 d4d3 c1d1
        isready
        go wtime 93496 btime 92999 winc 500 binc 500 movestogo 35
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1 d4d3 c1d1 f5f4 d1d2
        isready
        go wtime 93996 btime 93499 winc 500 binc 500 movestogo 34
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1 d4d3 c1d1 f5f4 d1d2 f4e4 d2c1
        isready
        go wtime 94496 btime 93999 winc 500 binc 500 movestogo 33
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1b1 d5d4 b1a2 e6e7 e5e6 e7e6 a2b1 e6f5 b1c1 d4d3 c1d1 f5f4 d1d2 f4e4 d2c1 e4e5 c1d2
        isready
        go wtime 94996 btime 94499 winc 500 binc 500 movestogo 32
        isready
        stop
    config.json: |
        {
            "resign": {
                "move_count": 1,
                "score": 0,
                "twosided": false,
                "enabled": false
            },
            "draw": {
                "move_number": 0,
                "move_count": 1,
                "score": 0,
                "enabled": false
            },
            "maxmoves": {
                "move_count": 14,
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
                "start": 1
            },
            "pgn": {
                "additional_lines_rgx": [
                    "^bestmove"
                ],
                "event_name": "Fastchess Tournament",
                "site": "example.org/tests/1",
                "file": "games.pgn",
                "notation": 0,
                "append_file": true,
                "track_nodes": false,
                "track_seldepth": false,
                "track_nps": false,
                "track_hashfull": false,
                "track_tbhits": false,
                "track_timeleft": true,
                "track_latency": false,
                "track_pv": false,
                "min": false,
                "crc": true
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
            "seed": 6521649354267571119,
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
            "noswap": false,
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
                    "name": "ALPHA",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": false,
                    "options": [
                        [
                            "Rate",
                            "3.9"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 500,
                            "fixed_time": 0,
                            "time": 90000,
                            "moves": 40,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "beta 1.0",
                    "dir": "",
                    "cmd": "./beta",
                    "args": "",
                    "restart": false,
                    "options": [
                        [
                            "Net File",
                            "my net.nnue"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 500,
                            "fixed_time": 0,
                            "time": 90000,
                            "moves": 40,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "gamma",
                    "dir": "",
                    "cmd": "./gamma",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 500,
                            "fixed_time": 0,
                            "time": 90000,
                            "moves": 40,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "same",
                    "dir": "",
                    "cmd": "./delta",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 500,
                            "fixed_time": 0,
                            "time": 90000,
                            "moves": 40,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                }
            ],
            "stats": {
                "beta 1.0 vs same": {
                    "wins": 0,
                    "losses": 0,
                    "draws": 0,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                },
                "beta 1.0 vs gamma": {
                    "wins": 0,
                    "losses": 0,
                    "draws": 0,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                },
                "gamma vs same": {
                    "wins": 0,
                    "losses": 0,
                    "draws": 0,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                },
                "ALPHA vs same": {
                    "wins": 0,
                    "losses": 0,
                    "draws": 0,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                },
                "ALPHA vs gamma": {
                    "wins": 0,
                    "losses": 0,
                    "draws": 0,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                },
                "ALPHA vs beta 1.0": {
                    "wins": 0,
                    "losses": 0,
                    "draws": 1,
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
        exit status 1
    games.pgn: |+
        [Event "Fastchess Tournament"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "ALPHA"]
        [Black "beta 1.0"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:57:36 +0000"]
        [GameEndTime "2026-12-31T11:57:36 +0000"]
        [PlyCount "19"]
        [Termination "normal"]
        [TimeControl "40/90+0.5"]

        1. Kb1 {-0.06/5 0.004s, tl=90.996s, line="bestmove c1b1"}
        d4 {/0 0.001s, tl=0.000s}
        2. Ka2 {+0.10/5 0.000s, tl=91.496s, line="bestmove b1a2"}
        Ke7 {+6.49/0 0.000s, tl=91.499s, line="bestmove e6e7"}
        3. e6 {-0.03/5 0.000s, tl=91.996s, line="bestmove e5e6"}
        Kxe6 {+7.14/0 0.000s, tl=91.999s, line="bestmove e7e6"}
        4. Kb1 {-0.12/5 0.000s, tl=92.496s, line="bestmove a2b1"}
        Kf5 {+4.64/0 0.000s, tl=92.499s, line="bestmove e6f5"}
        5. Kc1 {-0.07/5 0.000s, tl=92.996s, line="bestmove b1c1"}
        d3 {+2.86/0 0.000s, tl=92.999s, line="bestmove d4d3"}
        6. Kd1 {-0.02/5 0.000s, tl=93.496s, line="bestmove c1d1"}
        Kf4 {+2.75/5 0.000s, tl=93.499s, line="bestmove f5f4"}
        7. Kd2 {-0.03/5 0.000s, tl=93.996s, line="bestmove d1d2"}
        Ke4 {+6.44/0 0.000s, tl=93.999s, line="bestmove f4e4"}
        8. Kc1 {-0.07/5 0.000s, tl=94.496s, line="bestmove d2c1"}
        Ke5 {+4.82/5 0.000s, tl=94.499s, line="bestmove e4e5"}
        9. Kd2 {-0.06/5 0.000s, tl=94.996s, line="bestmove c1d2"}
        Kf4 {/0 0.000s, tl=0.000s}
        10. Kxd3 {+0.01/5 0.001s, tl=95.495s, line="bestmove d2d3", Draw by insufficient mating material}
        1/2-1/2

    gamma.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1
        isready
        go wtime 90500 btime 90500 winc 500 binc 500 movestogo 40
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1d2 e6f7
        isready
        go wtime 90999 btime 90999 winc 500 binc 500 movestogo 39
        isready
        isready
        position fen 8/8/4k3/3pP3/8/8/8/2K5 w - - 0 1 moves c1d2 e6f7 d2e2 f7e7
        isready
        go wtime 91499 btime 91499 winc 500 binc 500 movestogo 38
        isready
        stop
    stderr: ""
    stdout: |+
        Indexing opening suite...
        Started game 1 of 18 (ALPHA vs beta 1.0)
        File games.pgn has CRC32: 0x549bffe3
        Finished game 1 (ALPHA vs beta 1.0): 1/2-1/2 {Draw by insufficient mating material}
        Started game 2 of 18 (gamma vs ALPHA)
        Warning; Move does not match uci move format, lowercase and 4/5 chars. Move (none) played by ALPHA
        Warning; Illegal move (none) played by ALPHA
        Tournament was interrupted. To resume the tournament, run: fastchess -config file=config.json
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

