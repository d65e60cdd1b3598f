args: [-engine, cmd=./alpha, option.Style=Very Wild, plies=2, restart=on, -engine, cmd=./beta, tc=inf, nodes=300, name=beta 1.0, -pgnout, file=games.pgn, seldepth=true, notation=san, match_line=^info string .*, -draw, score=12, movenumber=8, -srand, "13993374334096771374", -autosaveinterval, "0", -games, "5", -repeat, -crc32, pgn=false, -openings, file=book.pgn, order=sequential, policy=round, -check-mate-pvs, -testEnv, -reverse, -recover, -tournament, roundrobin, -maxmoves, "2"]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":1790818074,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":3536618680,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"crash","FaultOneIn":3}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "*"]

        1. e3 b5 2. b4 *

        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90"]

        90. Rd2+ Kc7 91. Kf3 Re5 *

        [Event "?"]
        [Result "*"]

        1. a4 *

        [Event "?"]
        [Result "*"]

        1. f3 c6 2. g4 a6 *

        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 3 30"]

        30. h4 Rb2 31. f3 Kh8 32. Rxb2 *

        [Event "?"]
        [Result "*"]

        1. Na3 b5 2. Nb1 d5 3. h3 *

        [Event "?"]
        [Result "*"]

        1. a4 d5 2. g3 *

    games.pgn: |+
        [Event "Earlier"]

        *

real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        position startpos moves e2e3 b7b5 b2b4
        isready
        go depth 2
        isready
        isready
        position startpos moves e2e3 b7b5 b2b4 g7g5 c2c4
        isready
        go depth 2
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position startpos moves e2e3 b7b5 b2b4 h7h5
        isready
        go depth 2
        isready
        isready
        position startpos moves e2e3 b7b5 b2b4 h7h5 f1b5 f7f6
        isready
        go depth 2
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 moves b2d2 d7c7 e2f3 c5e5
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
        isready
        position startpos moves e2e3 b7b5 b2b4 g7g5
        isready
        go nodes 300
        isready
        isready
        position startpos moves e2e3 b7b5 b2b4 g7g5 c2c4 c7c5
        isready
        go nodes 300
        isready
        ucinewgame
        isready
        isready
        position startpos moves e2e3 b7b5 b2b4
        isready
        go nodes 300
        isready
        isready
        position startpos moves e2e3 b7b5 b2b4 h7h5 f1b5
        isready
        go nodes 300
        isready
        ucinewgame
        isready
        isready
        isready
        position fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 moves b2d2 d7c7 e2f3 c5e5
        isready
        go nodes 300
        isready
        ucinewgame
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
                "move_number": 8,
                "move_count": 1,
                "score": 12,
                "enabled": true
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
                "file": "book.pgn",
                "format": 1,
                "order": 1,
                "plies": -1,
                "start": 1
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
                "track_seldepth": true,
                "track_nps": false,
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
                "alpha": 0.0,
                "beta": 0.0,
                "elo0": 0.0,
                "elo1": 0.0,
                "model": "normalized",
                "enabled": false
            },
            "config_name": "config.json",
            "output": 0,
            "seed": 13993374334096771374,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 10,
            "scoreinterval": 1,
            "wait": 0,
            "autosaveinterval": 0,
            "games": 2,
            "rounds": 2,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": true,
            "noswap": false,
            "reverse": true,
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
                    "restart": true,
                    "options": [
                        [
                            "Style",
                            "Very Wild"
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
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 0,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 300,
                        "plies": 0
                    },
                    "variant": 0
                }
            ],
            "stats": {
                "alpha vs beta 1.0": {
                    "wins": 0,
                    "losses": 0,
                    "draws": 4,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 2,
                    "penta_LD": 0,
                    "penta_LL": 0
                }
            }
        }
    exit: |
        exit status 0
    games.pgn: |+
        [Event "Earlier"]

        *

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "beta 1.0"]
        [Black "alpha"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:10 +0000"]
        [GameEndTime "2026-12-31T11:58:10 +0000"]
        [PlyCount "7"]
        [Termination "adjudication"]
        [TimeControl "-"]
        [ECO "A00"]
        [Opening "Van't Kruijs Opening"]

        1. e3 {book} b5 {book} 2. b4 {book} g5 {+1.42/5 0.000s, sd=7}
        3. c4 {-M2/5 0.000s, sd=7} c5 {0.00/5 0.000s, sd=7}
        4. f3 {+0.09/5 0.001s, sd=7, Draw by adjudication} 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "alpha"]
        [Black "beta 1.0"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:11 +0000"]
        [GameEndTime "2026-12-31T11:58:11 +0000"]
        [PlyCount "7"]
        [Termination "adjudication"]
        [TimeControl "-"]
        [ECO "A00"]
        [Opening "Van't Kruijs Opening"]

        1. e3 {book} b5 {book} 2. b4 {book} h5 {-0.16/5 0.000s, sd=7}
        3. Bxb5 {+0.16/5 0.000s, sd=7} f6 {-M4/5 0.000s, sd=7}
        4. Qxh5+ {-4.32/5 0.000s, sd=7, Draw by adjudication} 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "beta 1.0"]
        [Black "alpha"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:11 +0000"]
        [GameEndTime "2026-12-31T11:58:11 +0000"]
        [PlyCount "5"]
        [Termination "normal"]
        [TimeControl "-"]

        90. Rd2+ {book} Kc7 {book} 91. Kf3 {book} Re5 {book}
        92. Kg3 {+0.04/5 0.000s, sd=7, Draw by fifty moves rule} 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "alpha"]
        [Black "beta 1.0"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:11 +0000"]
        [GameEndTime "2026-12-31T11:58:11 +0000"]
        [PlyCount "5"]
        [Termination "normal"]
        [TimeControl "-"]

        90. Rd2+ {book} Kc7 {book} 91. Kf3 {book} Re5 {book}
        92. Kf4 {+0.10/5 0.000s, sd=7, Draw by fifty moves rule} 1/2-1/2

    stderr: ""
    stdout: |+
        Started game 1 of 4 (beta 1.0 vs alpha)
        Warning; Invalid value for option Style; Very Wild
        Warning; Mating PV does not end with checkmate - from beta 1.0 :: Info; info depth 5 seldepth 7 score mate -1 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv c2c4 e7e6 :: Position; startpos :: Moves; e2e3 b7b5 b2b4 g7g5
        Finished game 1 (beta 1.0 vs alpha): 1/2-1/2 {Draw by adjudication}
        Started game 2 of 4 (alpha vs beta 1.0)
        Warning; Invalid value for option Style; Very Wild
        Warning; Incomplete mating PV - from beta 1.0 :: Info; info depth 5 seldepth 7 score mate -2 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv f7f6 b1c3 :: Position; startpos :: Moves; e2e3 b7b5 b2b4 h7h5 f1b5
        Finished game 2 (alpha vs beta 1.0): 1/2-1/2 {Draw by adjudication}
        Started game 3 of 4 (beta 1.0 vs alpha)
        Warning; Invalid value for option Style; Very Wild
        Warning; PV continues after fifty-move rule - move e5e8 from beta 1.0 :: Info; info depth 5 seldepth 7 score cp 4 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv f3g3 e5e8 :: Position; fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 :: Moves; b2d2 d7c7 e2f3 c5e5
        Finished game 3 (beta 1.0 vs alpha): 1/2-1/2 {Draw by fifty moves rule}
        Started game 4 of 4 (alpha vs beta 1.0)
        Warning; Invalid value for option Style; Very Wild
        Warning; PV continues after fifty-move rule - move e5e3 from alpha :: Info; info depth 5 seldepth 7 score cp 10 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv f3f4 e5e3 :: Position; fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 :: Moves; b2d2 d7c7 e2f3 c5e5
        Finished game 4 (alpha vs beta 1.0): 1/2-1/2 {Draw by fifty moves rule}
        --------------------------------------------------
        Results of alpha vs beta 1.0 (2 plies - 300 nodes, 1t - NULL, 16MB, book.pgn):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 4, Wins: 0, Losses: 0, Draws: 4, Points: 2.0 (50.00 %)
        Ptnml(0-2): [0, 0, 2, 0, 0], WL/DD Ratio: 0.00
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

