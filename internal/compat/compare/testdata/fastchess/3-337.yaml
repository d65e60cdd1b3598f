args: [-engine, cmd=./alpha, option.Style=Very Wild, option.Clear Hash=false, tc=60, dir=., -engine, cmd=./beta, tc=inf/70+1, name=BETA, -noswap, -repeat, -rounds, "2", -tournament, gauntlet, -ratinginterval, "1", -seeds, "1", -recover, -srand, "3313183869154863841", -pgnout, file=games.pgn, append=false, min=false, nodes=true, seldepth=false, tbhits=true]
then: [-config, file=config.json, -rounds, "4"]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":3107564323,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"losing","Reports":["info depth 2 score SCORE pv MOVE|info string note one|info string note two","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Fault":"bestmove e2e9","FaultPly":8,"FaultOneIn":2}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":1953874238,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 7 score SCORE wdl 300 600 100 nodes 12345678901 pv MOVE","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Fault":"bestmove","FaultPly":8,"FaultOneIn":2}' "$@"
real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position startpos
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3 b7b5
        isready
        go wtime 60000 btime 75000 binc 1000
        isready
        ucinewgame
        isready
        isready
        isready
        position startpos
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3 b7b5
        isready
        go wtime 60000 btime 75000 binc 1000
        isready
        ucinewgame
        isready
        isready
        isready
        position startpos
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3 b7b5
        isready
        go wtime 60000 btime 75000 binc 1000
        isready
        ucinewgame
        isready
        isready
        isready
        position startpos
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3 b7b5
        isready
        go wtime 60000 btime 75000 binc 1000
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position startpos
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3 b7b5
        isready
        go wtime 60000 btime 75000 binc 1000
        isready
        ucinewgame
        isready
        isready
        isready
        position startpos
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3 b7b5
        isready
        go wtime 60000 btime 75000 binc 1000
        isready
        ucinewgame
        isready
        isready
        isready
        position startpos
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3 b7b5
        isready
        go wtime 60000 btime 75000 binc 1000
        isready
        ucinewgame
        isready
        isready
        isready
        position startpos
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3 b7b5
        isready
        go wtime 60000 btime 75000 binc 1000
        isready
        stop
    beta.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        position startpos moves f2f3
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        position startpos moves f2f3
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3
        isready
        go wtime 60000 btime 74000 binc 1000
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3
        isready
        go wtime 60000 btime 71000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3
        isready
        go wtime 60000 btime 72000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2
        isready
        go wtime 60000 btime 73000 binc 1000
        isready
        isready
        position startpos moves f2f3 g7g6 g2g3 b8c6 e1f2 g8f6 b1c3
        isready
        go wtime 60000 btime 74000 binc 1000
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
                "file": "",
                "format": 2,
                "order": 1,
                "plies": -1,
                "start": 1
            },
            "pgn": {
                "additional_lines_rgx": [],
                "event_name": "Fastchess Tournament",
                "site": "?",
                "file": "games.pgn",
                "notation": 0,
                "append_file": false,
                "track_nodes": true,
                "track_seldepth": false,
                "track_nps": false,
                "track_hashfull": false,
                "track_tbhits": true,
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
            "seed": 3313183869154863841,
            "variant": 0,
            "type": 1,
            "gauntlet_seeds": 1,
            "ratinginterval": 1,
            "scoreinterval": 1,
            "wait": 0,
            "autosaveinterval": 20,
            "games": 2,
            "rounds": 4,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": true,
            "noswap": true,
            "reverse": false,
            "report_penta": true,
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
                    "dir": ".",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": false,
                    "options": [
                        [
                            "Style",
                            "Very Wild"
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
                            "time": 60000,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "BETA",
                    "dir": "",
                    "cmd": "./beta",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 1000,
                            "fixed_time": 0,
                            "time": 70000,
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
                "alpha vs BETA": {
                    "wins": 4,
                    "losses": 4,
                    "draws": 0,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 4,
                    "penta_DD": 0,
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
        [Black "BETA"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:02:50 +0000"]
        [GameEndTime "2026-12-31T12:02:50 +0000"]
        [PlyCount "9"]
        [Termination "illegal move"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "70+1"]
        [ECO "A00"]
        [Opening "Barnes Opening"]

        1. f3 {-4.37/5 0.000s, n=50, tbhits=0} g6 {-0.14/5 0.000s, n=50, tbhits=0}
        2. g3 {-8.15/2 0.000s, n=0, tbhits=0}
        Nc6 {+0.16/7 0.000s, n=12345678901, tbhits=0}
        3. Kf2 {-2.66/2 0.000s, n=0, tbhits=0} Nf6 {0.00/5 0.000s, n=50, tbhits=0}
        4. Nc3 {-5.90/2 0.000s, n=0, tbhits=0}
        b5 {-M0/5 0.000s, n=50, tbhits=0, White makes an illegal move: e2e9} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "alpha"]
        [Black "BETA"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:02:50 +0000"]
        [GameEndTime "2026-12-31T12:02:50 +0000"]
        [PlyCount "9"]
        [Termination "illegal move"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "70+1"]
        [ECO "A00"]
        [Opening "Barnes Opening"]

        1. f3 {-4.37/5 0.000s, n=50, tbhits=0} g6 {-0.14/5 0.000s, n=50, tbhits=0}
        2. g3 {-8.15/2 0.000s, n=0, tbhits=0}
        Nc6 {+0.16/7 0.000s, n=12345678901, tbhits=0}
        3. Kf2 {-2.66/2 0.000s, n=0, tbhits=0} Nf6 {0.00/5 0.000s, n=50, tbhits=0}
        4. Nc3 {-5.90/2 0.000s, n=0, tbhits=0}
        b5 {-M0/5 0.000s, n=50, tbhits=0, White makes an illegal move: e2e9} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "alpha"]
        [Black "BETA"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:02:50 +0000"]
        [GameEndTime "2026-12-31T12:02:50 +0000"]
        [PlyCount "9"]
        [Termination "illegal move"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "70+1"]
        [ECO "A00"]
        [Opening "Barnes Opening"]

        1. f3 {-4.37/5 0.000s, n=50, tbhits=0} g6 {-0.14/5 0.000s, n=50, tbhits=0}
        2. g3 {-8.15/2 0.000s, n=0, tbhits=0}
        Nc6 {+0.16/7 0.000s, n=12345678901, tbhits=0}
        3. Kf2 {-2.66/2 0.000s, n=0, tbhits=0} Nf6 {0.00/5 0.000s, n=50, tbhits=0}
        4. Nc3 {-5.90/2 0.000s, n=0, tbhits=0}
        b5 {-M0/5 0.000s, n=50, tbhits=0, White makes an illegal move: e2e9} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "alpha"]
        [Black "BETA"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:02:50 +0000"]
        [GameEndTime "2026-12-31T12:02:51 +0000"]
        [PlyCount "9"]
        [Termination "illegal move"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "70+1"]
        [ECO "A00"]
        [Opening "Barnes Opening"]

        1. f3 {-4.37/5 0.000s, n=50, tbhits=0} g6 {-0.14/5 0.000s, n=50, tbhits=0}
        2. g3 {-8.15/2 0.000s, n=0, tbhits=0}
        Nc6 {+0.16/7 0.000s, n=12345678901, tbhits=0}
        3. Kf2 {-2.66/2 0.000s, n=0, tbhits=0} Nf6 {0.00/5 0.000s, n=50, tbhits=0}
        4. Nc3 {-5.90/2 0.000s, n=0, tbhits=0}
        b5 {-M0/5 0.000s, n=50, tbhits=0, White makes an illegal move: e2e9} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "alpha"]
        [Black "BETA"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:02:52 +0000"]
        [GameEndTime "2026-12-31T12:02:52 +0000"]
        [PlyCount "9"]
        [Termination "illegal move"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "70+1"]
        [ECO "A00"]
        [Opening "Barnes Opening"]

        1. f3 {-4.37/5 0.000s, n=50, tbhits=0} g6 {-0.14/5 0.000s, n=50, tbhits=0}
        2. g3 {-8.15/2 0.000s, n=0, tbhits=0}
        Nc6 {+0.16/7 0.000s, n=12345678901, tbhits=0}
        3. Kf2 {-2.66/2 0.000s, n=0, tbhits=0} Nf6 {0.00/5 0.000s, n=50, tbhits=0}
        4. Nc3 {-5.90/2 0.000s, n=0, tbhits=0}
        b5 {-M0/5 0.000s, n=50, tbhits=0, White makes an illegal move: e2e9} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "alpha"]
        [Black "BETA"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:02:52 +0000"]
        [GameEndTime "2026-12-31T12:02:52 +0000"]
        [PlyCount "9"]
        [Termination "illegal move"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "70+1"]
        [ECO "A00"]
        [Opening "Barnes Opening"]

        1. f3 {-4.37/5 0.000s, n=50, tbhits=0} g6 {-0.14/5 0.000s, n=50, tbhits=0}
        2. g3 {-8.15/2 0.000s, n=0, tbhits=0}
        Nc6 {+0.16/7 0.000s, n=12345678901, tbhits=0}
        3. Kf2 {-2.66/2 0.000s, n=0, tbhits=0} Nf6 {0.00/5 0.000s, n=50, tbhits=0}
        4. Nc3 {-5.90/2 0.000s, n=0, tbhits=0}
        b5 {-M0/5 0.000s, n=50, tbhits=0, White makes an illegal move: e2e9} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "4"]
        [White "alpha"]
        [Black "BETA"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:02:52 +0000"]
        [GameEndTime "2026-12-31T12:02:52 +0000"]
        [PlyCount "9"]
        [Termination "illegal move"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "70+1"]
        [ECO "A00"]
        [Opening "Barnes Opening"]

        1. f3 {-4.37/5 0.000s, n=50, tbhits=0} g6 {-0.14/5 0.000s, n=50, tbhits=0}
        2. g3 {-8.15/2 0.000s, n=0, tbhits=0}
        Nc6 {+0.16/7 0.000s, n=12345678901, tbhits=0}
        3. Kf2 {-2.66/2 0.000s, n=0, tbhits=0} Nf6 {0.00/5 0.000s, n=50, tbhits=0}
        4. Nc3 {-5.90/2 0.000s, n=0, tbhits=0}
        b5 {-M0/5 0.000s, n=50, tbhits=0, White makes an illegal move: e2e9} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "4"]
        [White "alpha"]
        [Black "BETA"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:02:52 +0000"]
        [GameEndTime "2026-12-31T12:02:52 +0000"]
        [PlyCount "9"]
        [Termination "illegal move"]
        [WhiteTimeControl "60"]
        [BlackTimeControl "70+1"]
        [ECO "A00"]
        [Opening "Barnes Opening"]

        1. f3 {-4.37/5 0.000s, n=50, tbhits=0} g6 {-0.14/5 0.000s, n=50, tbhits=0}
        2. g3 {-8.15/2 0.000s, n=0, tbhits=0}
        Nc6 {+0.16/7 0.000s, n=12345678901, tbhits=0}
        3. Kf2 {-2.66/2 0.000s, n=0, tbhits=0} Nf6 {0.00/5 0.000s, n=50, tbhits=0}
        4. Nc3 {-5.90/2 0.000s, n=0, tbhits=0}
        b5 {-M0/5 0.000s, n=50, tbhits=0, White makes an illegal move: e2e9} 0-1

    stderr: ""
    stdout: |+
        Warning: No opening book specified! Consider using one, otherwise all games will be played from the starting position.
        Warning: Unknown opening format, 2. All games will be played from the starting position.
        Started game 1 of 4 (alpha vs BETA)
        Warning; Invalid value for option Style; Very Wild
        Warning; Invalid value for option Clear Hash; false
        Warning; Move does not match uci move format, lowercase and 4/5 chars. Move e2e9 played by alpha
        Warning; Illegal move e2e9 played by alpha
        Finished game 1 (alpha vs BETA): 0-1 {White makes an illegal move}
        Started game 2 of 4 (alpha vs BETA)
        Warning; Invalid value for option Style; Very Wild
        Warning; Invalid value for option Clear Hash; false
        Warning; Move does not match uci move format, lowercase and 4/5 chars. Move e2e9 played by alpha
        Warning; Illegal move e2e9 played by alpha
        Finished game 2 (alpha vs BETA): 0-1 {White makes an illegal move}
        --------------------------------------------------
        Results of alpha vs BETA (60 - 70+1, 1t, 16MB):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 2, Wins: 1, Losses: 1, Draws: 0, Points: 1.0 (50.00 %)
        Ptnml(0-2): [0, 0, 1, 0, 0], WL/DD Ratio: inf
        --------------------------------------------------
        Started game 3 of 4 (alpha vs BETA)
        Warning; Invalid value for option Style; Very Wild
        Warning; Invalid value for option Clear Hash; false
        Warning; Move does not match uci move format, lowercase and 4/5 chars. Move e2e9 played by alpha
        Warning; Illegal move e2e9 played by alpha
        Finished game 3 (alpha vs BETA): 0-1 {White makes an illegal move}
        Started game 4 of 4 (alpha vs BETA)
        Warning; Invalid value for option Style; Very Wild
        Warning; Invalid value for option Clear Hash; false
        Warning; Move does not match uci move format, lowercase and 4/5 chars. Move e2e9 played by alpha
        Warning; Illegal move e2e9 played by alpha
        Finished game 4 (alpha vs BETA): 0-1 {White makes an illegal move}
        --------------------------------------------------
        Results of alpha vs BETA (60 - 70+1, 1t, 16MB):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 4, Wins: 2, Losses: 2, Draws: 0, Points: 2.0 (50.00 %)
        Ptnml(0-2): [0, 0, 2, 0, 0], WL/DD Ratio: inf
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

        Loading config file: config.json
        Warning: No opening book specified! Consider using one, otherwise all games will be played from the starting position.
        Warning: Unknown opening format, 2. All games will be played from the starting position.
        Resuming from 4 games, ignoring -pgnout append=false.
        Started game 5 of 8 (alpha vs BETA)
        Warning; Invalid value for option Style; Very Wild
        Warning; Invalid value for option Clear Hash; false
        Warning; Move does not match uci move format, lowercase and 4/5 chars. Move e2e9 played by alpha
        Warning; Illegal move e2e9 played by alpha
        Finished game 5 (alpha vs BETA): 0-1 {White makes an illegal move}
        Started game 6 of 8 (alpha vs BETA)
        Warning; Invalid value for option Style; Very Wild
        Warning; Invalid value for option Clear Hash; false
        Warning; Move does not match uci move format, lowercase and 4/5 chars. Move e2e9 played by alpha
        Warning; Illegal move e2e9 played by alpha
        Finished game 6 (alpha vs BETA): 0-1 {White makes an illegal move}
        --------------------------------------------------
        Results of alpha vs BETA (60 - 70+1, 1t, 16MB):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 6, Wins: 3, Losses: 3, Draws: 0, Points: 3.0 (50.00 %)
        Ptnml(0-2): [0, 0, 3, 0, 0], WL/DD Ratio: inf
        --------------------------------------------------
        Started game 7 of 8 (alpha vs BETA)
        Warning; Invalid value for option Style; Very Wild
        Warning; Invalid value for option Clear Hash; false
        Warning; Move does not match uci move format, lowercase and 4/5 chars. Move e2e9 played by alpha
        Warning; Illegal move e2e9 played by alpha
        Finished game 7 (alpha vs BETA): 0-1 {White makes an illegal move}
        Started game 8 of 8 (alpha vs BETA)
        Warning; Invalid value for option Style; Very Wild
        Warning; Invalid value for option Clear Hash; false
        Warning; Move does not match uci move format, lowercase and 4/5 chars. Move e2e9 played by alpha
        Warning; Illegal move e2e9 played by alpha
        Finished game 8 (alpha vs BETA): 0-1 {White makes an illegal move}
        --------------------------------------------------
        Results of alpha vs BETA (60 - 70+1, 1t, 16MB):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 8, Wins: 4, Losses: 4, Draws: 0, Points: 4.0 (50.00 %)
        Ptnml(0-2): [0, 0, 4, 0, 0], WL/DD Ratio: inf
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

