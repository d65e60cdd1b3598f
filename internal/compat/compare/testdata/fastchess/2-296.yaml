args: [-engine, cmd=./alpha, option.Gain=2.6, option.Clear Hash=false, -engine, cmd=./beta, args=--one two, option.Gain=x, option.Learn=true, option.Threads=1, -recover, -pgnout, file=games.pgn, seldepth=true, pv=true, notation=lan, -openings, file=book.epd, order=sequential, policy=round, -srand, "15456820208135200294", -autosaveinterval, "0", -ping-ms, "0", -maxmoves, "2", -check-mate-pvs, -wait, "4", -each, nodes=400, -ratinginterval, "0", -rounds, "1", -games, "2"]
then: [-engine, cmd=./alpha, option.Gain=2.6, option.Clear Hash=false, -engine, cmd=./beta, args=--one two, option.Gain=x, option.Learn=true, option.Threads=1, -recover, -pgnout, file=games.pgn, seldepth=true, pv=true, notation=lan, -openings, file=book.epd, order=sequential, policy=round, -srand, "15456820208135200294", -autosaveinterval, "0", -ping-ms, "0", -maxmoves, "2", -check-mate-pvs, -wait, "4", -each, nodes=400, -ratinginterval, "0", -rounds, "1", -games, "2", -config, file=config.json, discard=true]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":3724820586,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["info depth 0 score SCORE pv MOVE","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":646108670,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    book.epd: |
        6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - hmvc 0; fmvn 33;
        rnbqkb1r/pppppppp/7n/8/8/4P2P/PPPP1PP1/RNBQKBNR b KQkq - hmvc 0; fmvn 2;
        6k1/5ppp/8/8/8/8/r4PPP/5RK1 b - - hmvc 4; fmvn 30;
        rnbqkbnr/pppp1p1p/8/4p1p1/1P2P1Q1/8/P1PP1PPP/RNB1KBNR b KQkq - hmvc 0; fmvn 3;
        rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - hmvc 0; fmvn 1;
        8/5k2/8/8/8/2n5/1P1B4/4K3 w - - hmvc 0; fmvn 70;
        8/8/2k5/8/1Q6/5K2/8/8 w - - hmvc 4; fmvn 62;
real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2
        isready
        go nodes 400
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2 c1f1 h2h1
        isready
        go nodes 400
        isready
        ucinewgame
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33
        isready
        go nodes 400
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2 c1a1
        isready
        go nodes 400
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2
        isready
        go nodes 400
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2 c1f1 h2h1
        isready
        go nodes 400
        isready
        ucinewgame
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33
        isready
        go nodes 400
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2 c1a1
        isready
        go nodes 400
        isready
        stop
    beta.heard: |
        started with ["--one" "two"]
        uci
        setoption name Learn value true
        ucinewgame
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33
        isready
        go nodes 400
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2 c1f1
        isready
        go nodes 400
        isready
        setoption name Learn value true
        ucinewgame
        isready
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2
        isready
        go nodes 400
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2 c1a1 h7h5
        isready
        go nodes 400
        isready
        stop
        started with ["--one" "two"]
        uci
        setoption name Learn value true
        ucinewgame
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33
        isready
        go nodes 400
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2 c1f1
        isready
        go nodes 400
        isready
        setoption name Learn value true
        ucinewgame
        isready
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2
        isready
        go nodes 400
        isready
        isready
        position fen 6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33 moves a2h2 c1a1 h7h5
        isready
        go nodes 400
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
                "move_count": 2,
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
                "order": 1,
                "plies": -1,
                "start": 1
            },
            "pgn": {
                "additional_lines_rgx": [],
                "event_name": "Fastchess Tournament",
                "site": "?",
                "file": "games.pgn",
                "notation": 1,
                "append_file": true,
                "track_nodes": false,
                "track_seldepth": true,
                "track_nps": false,
                "track_hashfull": false,
                "track_tbhits": false,
                "track_timeleft": false,
                "track_latency": false,
                "track_pv": true,
                "min": false,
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
            "seed": 15456820208135200294,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 2147483647,
            "scoreinterval": 1,
            "wait": 4,
            "autosaveinterval": 0,
            "games": 2,
            "rounds": 1,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": true,
            "noswap": false,
            "reverse": false,
            "report_penta": true,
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
                    "options": [
                        [
                            "Gain",
                            "2.6"
                        ],
                        [
                            "Clear Hash",
                            "false"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 0,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 400,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "beta",
                    "dir": "",
                    "cmd": "./beta",
                    "args": "--one two",
                    "restart": false,
                    "options": [
                        [
                            "Gain",
                            "x"
                        ],
                        [
                            "Learn",
                            "true"
                        ],
                        [
                            "Threads",
                            "1"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 0,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 400,
                        "plies": 0
                    },
                    "variant": 0
                }
            ],
            "stats": {
                "alpha vs beta": {
                    "wins": 0,
                    "losses": 0,
                    "draws": 2,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 1,
                    "penta_LD": 0,
                    "penta_LL": 0
                }
            }
        }
    exit: |
        exit status 0
        exit status 0
    games.pgn: |+
        [Event "Fastchess Tournament"]
        [Site "?"]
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
        [FEN "6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:54 +0000"]
        [GameEndTime "2026-12-31T11:58:54 +0000"]
        [PlyCount "4"]
        [Termination "adjudication"]
        [TimeControl "-"]

        33... Ra2xh2 {-1.16/5 0.000s, sd=7, pv="a2h2 g1h2"}
        34. Rc1f1 {+7.24/5 0.000s, sd=7, pv="c1f1 h2c2"}
        Rh2h1+ {0.00/5 0.000s, sd=7, pv="h2h1 g1h1"}
        35. Kg1g2 {+8.57/5 0.000s, sd=7, pv="g1g2 h1f1", Draw by adjudication} 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "beta"]
        [Black "alpha"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:54 +0000"]
        [GameEndTime "2026-12-31T11:58:54 +0000"]
        [PlyCount "4"]
        [Termination "adjudication"]
        [TimeControl "-"]

        33... Ra2xh2 {+3.66/0 0.000s, sd=0, pv="a2h2"}
        34. Rc1a1 {+2.53/5 0.000s, sd=7, pv="c1a1 g8g7"}
        h7h5 {+3.25/0 0.000s, sd=0, pv="h7h5"}
        35. g3g4 {-14.15/5 0.000s, sd=7, pv="g3g4 h5g4", Draw by adjudication} 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "?"]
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
        [FEN "6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:56 +0000"]
        [GameEndTime "2026-12-31T11:58:56 +0000"]
        [PlyCount "4"]
        [Termination "adjudication"]
        [TimeControl "-"]

        33... Ra2xh2 {-1.16/5 0.000s, sd=7, pv="a2h2 g1h2"}
        34. Rc1f1 {+7.24/5 0.000s, sd=7, pv="c1f1 h2c2"}
        Rh2h1+ {0.00/5 0.000s, sd=7, pv="h2h1 g1h1"}
        35. Kg1g2 {+8.57/5 0.000s, sd=7, pv="g1g2 h1f1", Draw by adjudication} 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "beta"]
        [Black "alpha"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "6k1/5p1p/8/6p1/8/5PP1/r6P/2R3K1 b - - 0 33"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:56 +0000"]
        [GameEndTime "2026-12-31T11:58:56 +0000"]
        [PlyCount "4"]
        [Termination "adjudication"]
        [TimeControl "-"]

        33... Ra2xh2 {+3.66/0 0.000s, sd=0, pv="a2h2"}
        34. Rc1a1 {+2.53/5 0.000s, sd=7, pv="c1a1 g8g7"}
        h7h5 {+3.25/0 0.000s, sd=0, pv="h7h5"}
        35. g3g4 {-14.15/5 0.000s, sd=7, pv="g3g4 h5g4", Draw by adjudication} 1/2-1/2

    stderr: ""
    stdout: |+
        Started game 1 of 2 (alpha vs beta)
        Warning; Invalid value for option Gain; 2.6
        Warning; Invalid value for option Clear Hash; false
        Warning; beta doesn't have option Threads
        Warning; Failed to set option Gain with value x for engine beta: stod
        Finished game 1 (alpha vs beta): 1/2-1/2 {Draw by adjudication}
        Started game 2 of 2 (beta vs alpha)
        Warning; beta doesn't have option Threads
        Warning; Failed to set option Gain with value x for engine beta: stod
        Warning; Invalid value for option Gain; 2.6
        Warning; Invalid value for option Clear Hash; false
        Finished game 2 (beta vs alpha): 1/2-1/2 {Draw by adjudication}
        --------------------------------------------------
        Results of alpha vs beta (400 nodes, 1t - NULL, 16MB, book.epd):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 2, Wins: 0, Losses: 0, Draws: 2, Points: 1.0 (50.00 %)
        Ptnml(0-2): [0, 0, 1, 0, 0], WL/DD Ratio: 0.00
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

        Loading config file: config.json
        Discarding config file
        Started game 1 of 2 (alpha vs beta)
        Warning; Invalid value for option Gain; 2.6
        Warning; Invalid value for option Clear Hash; false
        Warning; beta doesn't have option Threads
        Warning; Failed to set option Gain with value x for engine beta: stod
        Finished game 1 (alpha vs beta): 1/2-1/2 {Draw by adjudication}
        Started game 2 of 2 (beta vs alpha)
        Warning; beta doesn't have option Threads
        Warning; Failed to set option Gain with value x for engine beta: stod
        Warning; Invalid value for option Gain; 2.6
        Warning; Invalid value for option Clear Hash; false
        Finished game 2 (beta vs alpha): 1/2-1/2 {Draw by adjudication}
        --------------------------------------------------
        Results of alpha vs beta (400 nodes, 1t - NULL, 16MB, book.epd):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 2, Wins: 0, Losses: 0, Draws: 2, Points: 1.0 (50.00 %)
        Ptnml(0-2): [0, 0, 1, 0, 0], WL/DD Ratio: 0.00
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

