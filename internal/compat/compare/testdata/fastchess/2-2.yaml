args: [-engine, cmd=./alpha, option.Hash=-16, option.Style=calm, -engine, cmd=./beta, option.Rate=0.75, option.Gain=0.75, option.Learn=True, name=beta 1.0, -resign, movecount=1, -sprt, elo0=-86, elo1=105, alpha=0.4, beta=0.1, -srand, "2028664441436601725", -each, tc=100+1, depth=2, -tournament, roundrobin, -pgnout, file=games.pgn, nps=true, hashfull=false, -recover, -openings, file=book.pgn, order=sequential, start=3, policy=round, -rounds, "1", -games, "3", -draw, score=23, movenumber=0, movecount=3, -event, 'Batch 0: new', vs, -ratinginterval, "3"]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":2166098767,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["info string thinking","debugging chatter|info depth 2 score SCORE pv MOVE","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":3297826837,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]

        45... Rf3 46. Kd1 Kc7 47. Kd2 Rf4 48. Rd1 *

        [Event "?"]
        [Result "*"]

        1. e3 *

        [Event "?"]
        [Result "*"]

        1. f3 Na6 2. d3 Nc5 3. Nh3 e6 4. Ng1 f6 *

real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position startpos moves f2f3 b8a6 d2d3 a6c5 g1h3 e7e6 h3g1 f7f6
        isready
        go depth 2 wtime 101000 btime 101000 winc 1000 binc 1000
        isready
        isready
        position startpos moves f2f3 b8a6 d2d3 a6c5 g1h3 e7e6 h3g1 f7f6 e2e3 c5d3
        isready
        go depth 2 wtime 102000 btime 102000 winc 1000 binc 1000
        isready
        ucinewgame
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves c3f3 e1d1 d6c7 d1d2 f3f4 a1d1
        isready
        go depth 2 wtime 101000 btime 101000 winc 1000 binc 1000
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves c3f3 e1d1 d6c7 d1d2 f3f4 a1d1 f4f8 d2c3
        isready
        go depth 2 wtime 102000 btime 102000 winc 1000 binc 1000
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves c3f3 e1d1 d6c7 d1d2 f3f4 a1d1 f4f8 d2c3 c7b8 d1d6
        isready
        go depth 2 wtime 103000 btime 103000 winc 1000 binc 1000
        isready
        stop
    beta.heard: |
        started with []
        uci
        setoption name Rate value 0.75
        setoption name Gain value 0.75
        ucinewgame
        isready
        isready
        position startpos moves f2f3 b8a6 d2d3 a6c5 g1h3 e7e6 h3g1 f7f6 e2e3
        isready
        go depth 2 wtime 102000 btime 101000 winc 1000 binc 1000
        isready
        isready
        position startpos moves f2f3 b8a6 d2d3 a6c5 g1h3 e7e6 h3g1 f7f6 e2e3 c5d3 e1e2
        isready
        go depth 2 wtime 103000 btime 102000 winc 1000 binc 1000
        isready
        setoption name Rate value 0.75
        setoption name Gain value 0.75
        ucinewgame
        isready
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves c3f3 e1d1 d6c7 d1d2 f3f4 a1d1 f4f8
        isready
        go depth 2 wtime 101000 btime 102000 winc 1000 binc 1000
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves c3f3 e1d1 d6c7 d1d2 f3f4 a1d1 f4f8 d2c3 c7b8
        isready
        go depth 2 wtime 102000 btime 103000 winc 1000 binc 1000
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves c3f3 e1d1 d6c7 d1d2 f3f4 a1d1 f4f8 d2c3 c7b8 d1d6 f8d8
        isready
        go depth 2 wtime 103000 btime 104000 winc 1000 binc 1000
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
                "move_count": 3,
                "score": 23,
                "enabled": true
            },
            "maxmoves": {
                "move_count": 1,
                "enabled": false
            },
            "tb_adjudication": {
                "syzygy_dirs": "",
                "max_pieces": 0,
                "ignore_50_move_rule": false,
                "enabled": false
            },
            "opening": {
                "file": "book.pgn",
                "format": 1,
                "order": 1,
                "plies": -1,
                "start": 3
            },
            "pgn": {
                "additional_lines_rgx": [],
                "event_name": "Batch 0: newvs",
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
                "track_latency": false,
                "track_pv": false,
                "min": false,
                "crc": false
            },
            "epd": {
                "file": "",
                "append_file": true
            },
            "sprt": {
                "alpha": 0.4,
                "beta": 0.1,
                "elo0": -86.0,
                "elo1": 105.0,
                "model": "normalized",
                "enabled": true
            },
            "config_name": "config.json",
            "output": 0,
            "seed": 2028664441436601725,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 3,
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
            "check_mate_pvs": false,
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
                    "options": [
                        [
                            "Hash",
                            "-16"
                        ],
                        [
                            "Style",
                            "calm"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 1000,
                            "fixed_time": 0,
                            "time": 100000,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 2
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
                            "Rate",
                            "0.75"
                        ],
                        [
                            "Gain",
                            "0.75"
                        ],
                        [
                            "Learn",
                            "True"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 1000,
                            "fixed_time": 0,
                            "time": 100000,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 2
                    },
                    "variant": 0
                }
            ],
            "stats": {
                "alpha vs beta 1.0": {
                    "wins": 2,
                    "losses": 0,
                    "draws": 0,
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
        [Event "Batch 0: newvs"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "alpha"]
        [Black "beta 1.0"]
        [Result "1-0"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:56:43 +0000"]
        [GameEndTime "2026-12-31T11:56:43 +0000"]
        [PlyCount "12"]
        [Termination "adjudication"]
        [TimeControl "100+1"]
        [ECO "A00"]
        [Opening "Barnes Opening"]

        1. f3 {book} Na6 {book} 2. d3 {book} Nc5 {book} 3. Nh3 {book} e6 {book}
        4. Ng1 {book} f6 {book} 5. e3 {+2.56/5 0.000s, nps=5000}
        Nxd3+ {+0.06/5 0.000s, nps=5000} 6. Ke2 {/0 0.000s, nps=0}
        Nxc1+ {-0.04/5 0.000s, nps=5000, White wins by adjudication} 1-0

        [Event "Batch 0: newvs"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "beta 1.0"]
        [Black "alpha"]
        [Result "0-1"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:56:43 +0000"]
        [GameEndTime "2026-12-31T11:56:43 +0000"]
        [PlyCount "12"]
        [Termination "adjudication"]
        [TimeControl "100+1"]

        45... Rf3 {book} 46. Kd1 {book} Kc7 {book} 47. Kd2 {book} Rf4 {book}
        48. Rd1 {book} Rf8 {+3.97/2 0.000s, nps=0} 49. Kc3 {+0.09/5 0.000s, nps=5000}
        Kb8 {/0 0.000s, nps=0} 50. Rd6 {+0.01/5 0.000s, nps=5000}
        Rd8 {+5.10/5 0.000s, nps=5000}
        51. Kd4 {-0.01/5 0.000s, nps=5000, Black wins by adjudication} 0-1

    stderr: ""
    stdout: |+
        Started game 1 of 3 (alpha vs beta 1.0)
        Warning; Invalid value for option Hash; -16
        Warning; Invalid value for option Style; calm
        Warning; Invalid value for option Learn; True
        Warning; No info line available to extract score from engine alpha
        Finished game 1 (alpha vs beta 1.0): 1-0 {White wins by adjudication}
        Started game 2 of 3 (beta 1.0 vs alpha)
        Warning; Invalid value for option Learn; True
        Warning; Invalid value for option Hash; -16
        Warning; Invalid value for option Style; calm
        Warning; No info line available to extract score from engine alpha
        Finished game 2 (beta 1.0 vs alpha): 0-1 {Black wins by adjudication}
        --------------------------------------------------
        Results of alpha vs beta 1.0 (100+1, 1t, 16MB, book.pgn):
        Elo: inf +/- -nan, nElo: inf +/- -nan
        LOS: 100.00 %, DrawRatio: 0.00 %
        Games: 2, Wins: 2, Losses: 0, Draws: 0, Points: 2.0 (100.00 %)
        LLR: 1.06 (130.4%) (-1.79, 0.81) [-86.00, 105.00]
        --------------------------------------------------
        SPRT ([-86.00, 105.00]) completed - H1 was accepted
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

