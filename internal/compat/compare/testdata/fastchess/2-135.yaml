args: [-engine, cmd=./alpha, option.Hash=many, tc=100+1, depth=2, -engine, cmd=./beta, args=--path "a b", option.Rate=0.75, tc=3/100s, restart=on, proto=uci, -openings, file=book.epd, order=random, -recover, -resign, movecount=1, score=172, twosided=true, -tournament, gauntlet, -site, example.org/tests/1, -draw, score=13, movenumber=1, -srand, "17572260821970806881", -pgnout, file=games.pgn, min=false, nodes=true, nps=true, notation=lan, match_line=^info string .*, -repeat, "1", -rounds, "3", -output, format=cutechess, -seeds, "1", -ucinewgame-ms, "30000", -maxmoves, "1", -sprt, elo0=-94, elo1=200, alpha=0.4, beta=0.45, model=logistic]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":2504569205,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Fault":"bestmove","FaultPly":5,"FaultOneIn":1}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":3407579034,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 3 score SCORE nodes 7 pv MOVE|info depth 4 score cp 777 upperbound nodes 8 pv MOVE","info depth 3 multipv 1 score SCORE pv MOVE|info depth 3 multipv 2 score cp -555 pv OTHER","info depth 2 score SCORE pv MOVE|info depth 3 currmove OTHER currmovenumber 2","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY","info depth 3 score centipawns 4"]}' "$@"
    book.epd: |
        r3k2r/pp1ppp1p/2p3p1/8/8/P7/1PPPPPPP/R3K2R w KQkq - hmvc 0; fmvn 14;
        7k/5Q2/6K1/8/8/8/8/8 b - - 0 70
real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        stop
    beta.heard: |
        started with ["--path" "a b"]
        uci
        setoption name Rate value 0.75
        ucinewgame
        isready
        stop
    config.json: |
        {
            "resign": {
                "move_count": 1,
                "score": 172,
                "twosided": true,
                "enabled": true
            },
            "draw": {
                "move_number": 1,
                "move_count": 1,
                "score": 13,
                "enabled": true
            },
            "maxmoves": {
                "move_count": 1,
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
                    "^info string .*"
                ],
                "event_name": "Fastchess Tournament",
                "site": "example.org/tests/1",
                "file": "games.pgn",
                "notation": 1,
                "append_file": true,
                "track_nodes": true,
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
                "beta": 0.45,
                "elo0": -94.0,
                "elo1": 200.0,
                "model": "logistic",
                "enabled": true
            },
            "config_name": "config.json",
            "output": 1,
            "seed": 17572260821970806881,
            "variant": 0,
            "type": 1,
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
                            "many"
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
                    "name": "beta",
                    "dir": "",
                    "cmd": "./beta",
                    "args": "--path \"a b\"",
                    "restart": true,
                    "options": [
                        [
                            "Rate",
                            "0.75"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 100000,
                            "moves": 3,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                }
            ],
            "stats": {
                "alpha vs beta": {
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
        exit status 0
    games.pgn: |+
        [Event "Fastchess Tournament"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "alpha"]
        [Black "beta"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "7k/5Q2/6K1/8/8/8/8/8 b - - 0 70"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:19 +0000"]
        [GameEndTime "2026-12-31T11:58:19 +0000"]
        [PlyCount "0"]
        [Termination "normal"]
        [WhiteTimeControl "100+1"]
        [BlackTimeControl "3/100"]

        1/2-1/2

    stderr: ""
    stdout: |+
        Indexing opening suite...
        Started game 1 of 3 (alpha vs beta)
        Warning; Failed to set option Hash with value many for engine alpha: stoi
        Finished game 1 (alpha vs beta): 1/2-1/2 {Draw by stalemate}
        Score of alpha vs beta: 0 - 0 - 1  [0.500] 1
        Score of alpha vs beta: 0 - 0 - 1  [0.500] 1
        Elo difference: -0.00 +/- 0.00, LOS: -nan %, DrawRatio: 100.00 %
        SPRT: llr -0.43 (148.1%), lbound -0.29, ubound 0.32 - H0 was accepted
        Tournament finished
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

