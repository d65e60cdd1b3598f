args: [-engine, cmd=./alpha, option.Gain=x, name=same, restart=on, -engine, cmd=./beta, timemargin=50, dir=., -engine, cmd=./gamma, name=gamma 1.0, restart=on, -openings, file=book.pgn, format=pgn, order=random, -maxmoves, "2", -site, example.org/tests/1, -pgnout, file=games.pgn, seldepth=true, nps=true, pv=true, -repeat, "1", -rounds, "3", -srand, "18327750425290017328", -each, st=20, -ratinginterval, "1", -draw, score=5, -epdout, file=ends.epd, append=true, -tournament, gauntlet, -report, penta=true, -sprt, elo0=-18, elo1=108, alpha=0.4, beta=0.1]
then: [-config, file=config.json, stats=true, -rounds, "4"]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":2057130582,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 2 score SCORE pv MOVE|info string note one|info string note two","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY","info depth 1 pv MOVE score cp 0"],"Fault":"crash","FaultPly":7,"FaultOneIn":1}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":273782054,"Options":["Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"losing","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"bestmove a1a1","FaultPly":3,"FaultOneIn":1}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "*"]

        1. h4 d5 2. f4 g6 3. d4 h5 *

        [Event "?"]
        [Result "*"]

        1. g4 b6 2. c3 c6 *

        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90"]

        90. Rb3 Rc3 91. Rb6 Kd8 *

        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90"]

        90. Ra2 *

        [Event "?"]
        [Result "*"]

        1. g3 g5 2. b3 a5 3. e4 e5 4. h4 *

        [Event "?"]
        [Result "*"]

        1. f3 g5 2. Nc3 h5 *

        [Event "?"]
        [Result "*"]

        1. f4 h6 2. f5 a5 3. f6 *

    games.pgn: |+
        [Event "Earlier"]

        *

    gamma: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"gamma","Seed":2929246118,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 moves b2a2 d7c6
        isready
        go movetime 20000
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        position startpos moves h2h4 d7d5 f2f4 g7g6 d2d4 h7h5 b2b4
        isready
        go movetime 20000
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 moves b2a2 d7c6
        isready
        go movetime 20000
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        position startpos moves h2h4 d7d5 f2f4 g7g6 d2d4 h7h5 b2b4
        isready
        go movetime 20000
    beta.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        position fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 moves b2a2
        isready
        go movetime 20000
        isready
        isready
        position fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 moves b2a2 d7c6 a2a8
        isready
        go movetime 20000
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        position fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 moves b2a2
        isready
        go movetime 20000
        isready
        isready
        position fen 8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90 moves b2a2 d7c6 a2a8
        isready
        go movetime 20000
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
                "score": 5,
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
                "order": 0,
                "plies": -1,
                "start": 1
            },
            "pgn": {
                "additional_lines_rgx": [],
                "event_name": "Fastchess Tournament",
                "site": "example.org/tests/1",
                "file": "games.pgn",
                "notation": 0,
                "append_file": true,
                "track_nodes": false,
                "track_seldepth": true,
                "track_nps": true,
                "track_hashfull": false,
                "track_tbhits": false,
                "track_timeleft": false,
                "track_latency": false,
                "track_pv": true,
                "min": false,
                "crc": false
            },
            "epd": {
                "file": "ends.epd",
                "append_file": true
            },
            "sprt": {
                "alpha": 0.4,
                "beta": 0.1,
                "elo0": -18.0,
                "elo1": 108.0,
                "model": "normalized",
                "enabled": true
            },
            "config_name": "config.json",
            "output": 0,
            "seed": 18327750425290017328,
            "variant": 0,
            "type": 1,
            "gauntlet_seeds": 1,
            "ratinginterval": 1,
            "scoreinterval": 1,
            "wait": 0,
            "autosaveinterval": 20,
            "games": 1,
            "rounds": 4,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": false,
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
                    "name": "same",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": true,
                    "options": [
                        [
                            "Gain",
                            "x"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 20000,
                            "time": 0,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "beta",
                    "dir": ".",
                    "cmd": "./beta",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 20000,
                            "time": 0,
                            "moves": 0,
                            "timemargin": 50
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "gamma 1.0",
                    "dir": "",
                    "cmd": "./gamma",
                    "args": "",
                    "restart": true,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 20000,
                            "time": 0,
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
                "beta vs gamma 1.0": {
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
                "same vs gamma 1.0": {
                    "wins": 0,
                    "losses": 1,
                    "draws": 0,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                },
                "same vs beta": {
                    "wins": 1,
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
    ends.epd: |
        R7/8/2k5/2r5/8/8/4K3/7N b - - hmvc 98; fmvn 91;
        R7/8/2k5/2r5/8/8/4K3/7N b - - hmvc 98; fmvn 91;
    exit: |
        exit status 1
        exit status 1
    games.pgn: |+
        [Event "Earlier"]

        *

        [Event "Fastchess Tournament"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "same"]
        [Black "beta"]
        [Result "1-0"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:56:56 +0000"]
        [GameEndTime "2026-12-31T11:56:56 +0000"]
        [PlyCount "4"]
        [Termination "illegal move"]
        [WhiteTimeControl "20/move"]
        [BlackTimeControl "20/move"]

        90. Ra2 {book} Kc6 {-3.84/5 0.000s, sd=7, nps=5000, pv="d7c6 a2b2"}
        91. Ra8 {+0.02/2 0.000s, sd=0, nps=0, pv="a2a8", Black makes an illegal move: a1a1}
        1-0

        [Event "Fastchess Tournament"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "same"]
        [Black "beta"]
        [Result "1-0"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/3k4/8/2r5/8/8/1R2K3/7N w - - 95 90"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:56:57 +0000"]
        [GameEndTime "2026-12-31T11:56:57 +0000"]
        [PlyCount "4"]
        [Termination "illegal move"]
        [WhiteTimeControl "20/move"]
        [BlackTimeControl "20/move"]

        90. Ra2 {book} Kc6 {-3.84/5 0.000s, sd=7, nps=5000, pv="d7c6 a2b2"}
        91. Ra8 {+0.02/2 0.000s, sd=0, nps=0, pv="a2a8", Black makes an illegal move: a1a1}
        1-0

    gamma.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position startpos moves h2h4 d7d5 f2f4 g7g6 d2d4 h7h5
        isready
        go movetime 20000
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position startpos moves h2h4 d7d5 f2f4 g7g6 d2d4 h7h5
        isready
        go movetime 20000
        isready
        stop
    stderr: |
        Warning: Stats will be dropped for more than 2 engines.
    stdout: "Indexing opening suite...\nStarted game 1 of 6 (same vs beta)\nWarning; Failed to set option Gain with value x for engine same: stod\nWarning; Illegal move a1a1 played by beta\nFinished game 1 (same vs beta): 1-0 {Black makes an illegal move}\n--------------------------------------------------\nRank Name                             Elo        +/-       nElo        +/-      Games      Score       Draw           Ptnml(0-2)\n   1 same                             inf       -nan        inf       -nan          1     100.0%       0.0%                     \n   2 beta                            -inf       -nan       -inf       -nan          1       0.0%       0.0%                     \n   3 gamma 1.0                       -nan       -nan       -nan       -nan          0      -nan%      -nan%                     \nLLR: 0.31 (38.6%) (-1.79, 0.81) [-18.00, 108.00]\n--------------------------------------------------\nStarted game 2 of 6 (gamma 1.0 vs same)\nWarning; Failed to set option Gain with value x for engine same: stod\nGame 2 stalled / disconnected and no recover option set for engine, stopping tournament.\nFinished game 2 (gamma 1.0 vs same): 1-0 {Black disconnects}\n--------------------------------------------------\nRank Name                             Elo        +/-       nElo        +/-      Games      Score       Draw           Ptnml(0-2)\n   1 gamma 1.0                        inf       -nan        inf       -nan          1     100.0%       0.0%                     \n   2 same                           -0.00        nan       0.00     481.51          2      50.0%       0.0%                     \n   3 beta                            -inf       -nan       -inf       -nan          1       0.0%       0.0%                     \nLLR: -0.40 (-22.5%) (-1.79, 0.81) [-18.00, 108.00]\n--------------------------------------------------\nTournament was interrupted. To resume the tournament, run: fastchess -config file=config.json\nFinished match\nTotal Time: 00:00:01 (hours:minutes:seconds)\n\nLoading config file: config.json\nIndexing opening suite...\nStarted game 1 of 8 (same vs beta)\nWarning; Failed to set option Gain with value x for engine same: stod\nWarning; Illegal move a1a1 played by beta\nFinished game 1 (same vs beta): 1-0 {Black makes an illegal move}\n--------------------------------------------------\nRank Name                             Elo        +/-       nElo        +/-      Games      Score       Draw           Ptnml(0-2)\n   1 same                             inf       -nan        inf       -nan          1     100.0%       0.0%                     \n   2 beta                            -inf       -nan       -inf       -nan          1       0.0%       0.0%                     \n   3 gamma 1.0                       -nan       -nan       -nan       -nan          0      -nan%      -nan%                     \nLLR: 0.31 (38.6%) (-1.79, 0.81) [-18.00, 108.00]\n--------------------------------------------------\nStarted game 2 of 8 (gamma 1.0 vs same)\nWarning; Failed to set option Gain with value x for engine same: stod\nGame 2 stalled / disconnected and no recover option set for engine, stopping tournament.\nFinished game 2 (gamma 1.0 vs same): 1-0 {Black disconnects}\n--------------------------------------------------\nRank Name                             Elo        +/-       nElo        +/-      Games      Score       Draw           Ptnml(0-2)\n   1 gamma 1.0                        inf       -nan        inf       -nan          1     100.0%       0.0%                     \n   2 same                           -0.00        nan       0.00     481.51          2      50.0%       0.0%                     \n   3 beta                            -inf       -nan       -inf       -nan          1       0.0%       0.0%                     \nLLR: -0.40 (-22.5%) (-1.79, 0.81) [-18.00, 108.00]\n--------------------------------------------------\nTournament was interrupted. To resume the tournament, run: fastchess -config file=config.json\nFinished match\nTotal Time: 00:00:01 (hours:minutes:seconds)\n\n"
