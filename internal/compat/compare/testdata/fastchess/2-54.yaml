args: [-engine, cmd=./alpha, option.Style=calm, option.Learn=true, option.Threads=1, 'tc=40/1:30+0.5', name=alpha 1.0, -engine, cmd=./beta, args=--one two, option.Threads=1, depth=3, name=BETA, timemargin=50, -engine, cmd=./gamma, tc=60+0.6, -tournament, gauntlet, -scoreinterval, "1", -ratinginterval, "0", -pgnout, file=games.pgn, append=true, nps=false, timeleft=true, -maxmoves, "14", -seeds, "1", -repeat, -rounds, "3", -srand, "16207438379704391112", -openings, file=book.pgn, order=random, plies=6, start=7, policy=round, -recover, -report, penta=false, -sprt, elo0=-97, elo1=154, alpha=0.4, beta=0.45, -reverse]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":1427341813,"Options":["Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"bestmove (none)","FaultPly":7,"FaultOneIn":1}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":3689748511,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY","info depth 1 score cp"],"Ponders":true}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "*"]

        1. Nc3 c6 2. f4 g6 3. g3 h5 4. Nb5 Na6 *

        [Event "?"]
        [Result "*"]

        1. b4 g6 2. h4 b6 *

        [Event "?"]
        [Result "*"]

        1. d3 c5 2. g4 Nh6 3. Be3 Rg8 4. b4 Na6 *

    gamma: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"gamma","Seed":3470114231,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Fault":"bestmove 0000","FaultOneIn":1}' "$@"
real:
    alpha.heard: |
        started with []
        uci
        setoption name Learn value true
        ucinewgame
        isready
        isready
        position startpos moves b1c3 c7c6 f2f4 g7g6 g2g3 h7h5 g3g4
        isready
        go btime 90500 binc 500 movestogo 40
        isready
        stop
    beta.heard: |
        started with ["--one" "two"]
        uci
        setoption name Threads value 1
        ucinewgame
        isready
        isready
        isready
        position startpos moves b1c3 c7c6 f2f4 g7g6 g2g3 h7h5
        isready
        go depth 3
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
                "file": "book.pgn",
                "format": 1,
                "order": 0,
                "plies": 6,
                "start": 7
            },
            "pgn": {
                "additional_lines_rgx": [],
                "event_name": "Fastchess Tournament",
                "site": "?",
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
                "crc": false
            },
            "epd": {
                "file": "",
                "append_file": true
            },
            "sprt": {
                "alpha": 0.4,
                "beta": 0.45,
                "elo0": -97.0,
                "elo1": 154.0,
                "model": "normalized",
                "enabled": true
            },
            "config_name": "config.json",
            "output": 0,
            "seed": 16207438379704391112,
            "variant": 0,
            "type": 1,
            "gauntlet_seeds": 1,
            "ratinginterval": 2147483647,
            "scoreinterval": 1,
            "wait": 0,
            "autosaveinterval": 20,
            "games": 2,
            "rounds": 3,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": true,
            "noswap": false,
            "reverse": true,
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
                    "name": "alpha 1.0",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": false,
                    "options": [
                        [
                            "Style",
                            "calm"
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
                    "name": "BETA",
                    "dir": "",
                    "cmd": "./beta",
                    "args": "--one two",
                    "restart": false,
                    "options": [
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
                            "timemargin": 50
                        },
                        "nodes": 0,
                        "plies": 3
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
                            "increment": 599,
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
                "BETA vs gamma": {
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
                "alpha 1.0 vs gamma": {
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
                "alpha 1.0 vs BETA": {
                    "wins": 0,
                    "losses": 1,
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
        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "BETA"]
        [Black "alpha 1.0"]
        [Result "1-0"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:56:47 +0000"]
        [GameEndTime "2026-12-31T11:56:47 +0000"]
        [PlyCount "8"]
        [Termination "illegal move"]
        [WhiteTimeControl "-"]
        [BlackTimeControl "40/90+0.5"]
        [ECO "A00"]
        [Opening "Van Geet Opening"]

        1. Nc3 {book} c6 {book} 2. f4 {book} g6 {book} 3. g3 {book} h5 {book}
        4. g4 {/1 0.000s, tl=0.000s, Black makes an illegal move: (none)} 1-0

    stderr: ""
    stdout: "Indexing opening suite...\nStarted game 1 of 12 (BETA vs alpha 1.0)\nWarning; alpha 1.0 doesn't have option Threads\nWarning; Invalid value for option Style; calm\nWarning; Could not extract score from engine BETA: Element 'score' has no type or value\nWarning; Move does not match uci move format, lowercase and 4/5 chars. Move (none) played by alpha 1.0\nWarning; Illegal move (none) played by alpha 1.0\nFinished game 1 (BETA vs alpha 1.0): 1-0 {Black makes an illegal move}\n--------------------------------------------------\nRank Name                             Elo        +/-       nElo        +/-      Games      Score       Draw           Ptnml(0-2)\n   1 BETA                             inf       -nan        inf       -nan          1     100.0%       0.0%                     \n   2 alpha 1.0                       -inf       -nan       -inf       -nan          1       0.0%       0.0%                     \n   3 gamma                           -nan       -nan       -nan       -nan          0      -nan%      -nan%                     \nLLR: -0.76 (-263.3%) (-0.29, 0.32) [-97.00, 154.00]\n--------------------------------------------------\nSPRT ([-97.00, 154.00]) completed - H0 was accepted\nFinished match\nTotal Time: 00:00:01 (hours:minutes:seconds)\n\n"
