args: [-engine, cmd=./alpha, option.hash=4, tc=50+0.125, timemargin=50, -engine, cmd=./beta, option.hash=4, tc=60, -check-mate-pvs, -pgnout, file=games.pgn, hashfull=true, match_line=^info string .*, -wait, "4", -output, format=cutechess, -site, example.org/tests/1, -rounds, "2", -games, "2", -maxmoves, "3", -srand, "15766543678243398322", -sprt, elo0=-62, elo1=12, alpha=0.4, beta=0.45, model=bayesian, -concurrency, "1", -openings, file=book.epd, format=epd, plies=1, policy=round, -recover]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":1753392166,"Options":["Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":2868883100,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"losing","Reports":["info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY","info depth 2 score SCORE pv MOVE|info string depth 9 score cp 999","info  depth 2  score SCORE  pv  MOVE ","info depth 2 score SCORE pv OTHER","info depth 2 score SCORE pv MOVE a1a1","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    book.epd: |
        rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4
real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves g8h6
        isready
        go wtime 50125 btime 60000 winc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves g8h6 d1h5 e5f4
        isready
        go wtime 50250 btime 60000 winc 125
        isready
        ucinewgame
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4
        isready
        go wtime 60000 btime 50125 binc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4 d1g4
        isready
        go wtime 60000 btime 50250 binc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4 d1g4 h5g4 h4h5
        isready
        go wtime 60000 btime 50375 binc 125
        isready
        ucinewgame
        isready
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves g8h6
        isready
        go wtime 50125 btime 60000 winc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves g8h6 d1h5 e5f4
        isready
        go wtime 50250 btime 59996 winc 125
        isready
        ucinewgame
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4
        isready
        go wtime 60000 btime 50125 binc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4 d1g4
        isready
        go wtime 60000 btime 50250 binc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4 d1g4 h5g4 h4h5
        isready
        go wtime 60000 btime 50375 binc 125
        isready
        stop
    beta.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4
        isready
        go wtime 50125 btime 60000 winc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves g8h6 d1h5
        isready
        go wtime 50250 btime 60000 winc 125
        isready
        ucinewgame
        isready
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4
        isready
        go wtime 60000 btime 50250 binc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4 d1g4 h5g4
        isready
        go wtime 60000 btime 50375 binc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4 d1g4 h5g4 h4h5 f4e3
        isready
        go wtime 60000 btime 50500 binc 125
        isready
        ucinewgame
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4
        isready
        go wtime 50125 btime 60000 winc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves g8h6 d1h5
        isready
        go wtime 50250 btime 60000 winc 125
        isready
        ucinewgame
        isready
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4
        isready
        go wtime 60000 btime 50250 binc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4 d1g4 h5g4
        isready
        go wtime 60000 btime 50375 binc 125
        isready
        isready
        position fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4 moves e5f4 d1g4 h5g4 h4h5 f4e3
        isready
        go wtime 60000 btime 50500 binc 125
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
                "move_count": 3,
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
                "plies": 1,
                "start": 1
            },
            "pgn": {
                "additional_lines_rgx": [
                    "^info string .*"
                ],
                "event_name": "Fastchess Tournament",
                "site": "example.org/tests/1",
                "file": "games.pgn",
                "notation": 0,
                "append_file": true,
                "track_nodes": false,
                "track_seldepth": false,
                "track_nps": false,
                "track_hashfull": true,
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
                "elo0": -62.0,
                "elo1": 12.0,
                "model": "bayesian",
                "enabled": true
            },
            "config_name": "config.json",
            "output": 1,
            "seed": 15766543678243398322,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 10,
            "scoreinterval": 1,
            "wait": 4,
            "autosaveinterval": 20,
            "games": 2,
            "rounds": 2,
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
                    "name": "alpha",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": false,
                    "options": [
                        [
                            "hash",
                            "4"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 125,
                            "fixed_time": 0,
                            "time": 50000,
                            "moves": 0,
                            "timemargin": 50
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "beta",
                    "dir": "",
                    "cmd": "./beta",
                    "args": "",
                    "restart": false,
                    "options": [
                        [
                            "hash",
                            "4"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 60000,
                            "moves": 0,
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
                    "wins": 2,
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
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "alpha"]
        [Black "beta"]
        [Result "1-0"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:57:54 +0000"]
        [GameEndTime "2026-12-31T11:57:54 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "60"]

        4... Nh6 {-5.03/2 0.000s, hashfull=0} 5. Qxh5 {-M0/5 0.000s, hashfull=3}
        exf4 {-6.34/0 0.000s, hashfull=0}
        6. Qe5# {+0.10/5 0.000s, hashfull=3, White mates} 1-0

        [Event "Fastchess Tournament"]
        [Site "example.org/tests/1"]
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
        [FEN "rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:57:54 +0000"]
        [GameEndTime "2026-12-31T11:57:54 +0000"]
        [PlyCount "6"]
        [Termination "adjudication"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "50+0.125"]

        4... exf4 {-M6/5 0.000s, hashfull=3} 5. Qg4 {-5.60/2 0.000s, hashfull=0}
        hxg4 {-0.19/5 0.000s, hashfull=3}
        6. h5 {-8.00/2 0.000s, hashfull=0, line="info string depth 9 score cp 999"}
        fxe3 {-0.21/5 0.000s, hashfull=3}
        7. dxe3 {-2.68/2 0.000s, hashfull=0, Draw by adjudication} 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "alpha"]
        [Black "beta"]
        [Result "1-0"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:57:54 +0000"]
        [GameEndTime "2026-12-31T11:57:54 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "60"]

        4... Nh6 {-5.03/2 0.000s, hashfull=0} 5. Qxh5 {-M0/5 0.000s, hashfull=3}
        exf4 {-6.34/0 0.004s, hashfull=0}
        6. Qe5# {+0.10/5 0.000s, hashfull=3, White mates} 1-0

        [Event "Fastchess Tournament"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "beta"]
        [Black "alpha"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:57:54 +0000"]
        [GameEndTime "2026-12-31T11:57:54 +0000"]
        [PlyCount "6"]
        [Termination "adjudication"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "50+0.125"]

        4... exf4 {-M6/5 0.000s, hashfull=3} 5. Qg4 {-5.60/2 0.000s, hashfull=0}
        hxg4 {-0.19/5 0.000s, hashfull=3}
        6. h5 {-8.00/2 0.000s, hashfull=0, line="info string depth 9 score cp 999"}
        fxe3 {-0.21/5 0.000s, hashfull=3}
        7. dxe3 {-2.68/2 0.000s, hashfull=0, Draw by adjudication} 1/2-1/2

    stderr: ""
    stdout: "Started game 1 of 4 (alpha vs beta)\nWarning; alpha doesn't have option hash\nWarning; beta doesn't have option hash\nWarning; Illegal PV move - move a1a1 from beta\nInfo; info depth 2 score cp -503 pv g8h6 a1a1\nPosition; fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4\nMoves; \nWarning; Too long mating PV - from alpha\nInfo; info depth 5 seldepth 7 score mate 0 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv d1h5 e5f4\nPosition; fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4\nMoves; g8h6\nFinished game 1 (alpha vs beta): 1-0 {White mates}\nScore of alpha vs beta: 1 - 0 - 0  [1.000] 1\nStarted game 2 of 4 (beta vs alpha)\nWarning; beta doesn't have option hash\nWarning; alpha doesn't have option hash\nWarning; Incomplete mating PV - from alpha\nInfo; info depth 5 seldepth 7 score mate -3 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv e5f4 e1f2\nPosition; fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4\nMoves; \nWarning; Bestmove does not match beginning of last PV - move d1g4 from beta\nInfo; info depth 2 score cp -560 pv d1h5\nPosition; fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4\nMoves; e5f4\nFinished game 2 (beta vs alpha): 1/2-1/2 {Draw by adjudication}\nScore of alpha vs beta: 1 - 0 - 1  [0.750] 2\nStarted game 3 of 4 (alpha vs beta)\nWarning; alpha doesn't have option hash\nWarning; beta doesn't have option hash\nWarning; Illegal PV move - move a1a1 from beta\nInfo; info depth 2 score cp -503 pv g8h6 a1a1\nPosition; fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4\nMoves; \nWarning; Too long mating PV - from alpha\nInfo; info depth 5 seldepth 7 score mate 0 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv d1h5 e5f4\nPosition; fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4\nMoves; g8h6\nFinished game 3 (alpha vs beta): 1-0 {White mates}\nScore of alpha vs beta: 2 - 0 - 1  [0.833] 3\nStarted game 4 of 4 (beta vs alpha)\nWarning; beta doesn't have option hash\nWarning; alpha doesn't have option hash\nWarning; Incomplete mating PV - from alpha\nInfo; info depth 5 seldepth 7 score mate -3 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv e5f4 e1f2\nPosition; fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4\nMoves; \nWarning; Bestmove does not match beginning of last PV - move d1g4 from beta\nInfo; info depth 2 score cp -560 pv d1h5\nPosition; fen rnbq1bnr/ppppkpp1/8/4p2p/5P1P/4P2R/PPPP2P1/RNBQKBN1 b Q - 2 4\nMoves; e5f4\nFinished game 4 (beta vs alpha): 1/2-1/2 {Draw by adjudication}\nScore of alpha vs beta: 2 - 0 - 2  [0.750] 4\nElo difference: 190.85 +/- 457.95, LOS: 97.72 %, DrawRatio: 50.00 %\nSPRT: llr 0.00 (0.0%), lbound -0.29, ubound 0.32\nFinished match\nTotal Time: 00:00:01 (hours:minutes:seconds)\n\n"
