args: [-engine, cmd=./alpha, option.Gain=2, option.Style=Calm, st=20, timemargin=50, -engine, cmd=./beta, option.Net File=my net.nnue, tc=50+0.125, -engine, cmd=./gamma, args=--one two, option.Style=calm, tc=50+0.125, name=gamma 1.0, -variant, standard, -maxmoves, "9", -tournament, roundrobin, -openings, file=book.epd, plies=4, policy=round, -sprt, elo0=-99, elo1=38, alpha=0.4, beta=0.1, -srand, "12769582175330858372", -rounds, "1", -recover, -report, penta=false, -pgnout, file=games.pgn, append=true, nodes=false, hashfull=true, match_line=chatter]
then: [-config, file=config.json, -rounds, "4"]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":988792663,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY","info depth 1 pv MOVE score cp 0"],"Fault":"crash","FaultPly":2,"FaultOneIn":1}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":2056827822,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    book.epd: |
        rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - hmvc 1; fmvn 4;
        rnb1kbnr/pp1ppp1p/2p5/q5p1/5PP1/8/PPPPP2P/RNBQKBNR w KQkq - hmvc 1; fmvn 4;
        rnbqkbnr/p1pp1ppp/4p3/1p3Q2/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - hmvc 1; fmvn 3;
    gamma: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"gamma","Seed":469450373,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info string thinking","info depth 3 score SCORE nodes 7 pv MOVE|info depth 4 score cp 777 upperbound nodes 8 pv MOVE","info depth 2 score SCORE pv MOVE|info depth 3 currmove OTHER currmovenumber 2","info depth 2 score SCORE pv MOVE a1a1","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"bestmove 0000","FaultOneIn":1}' "$@"
real:
    alpha.heard: |
        started with []
        uci
        setoption name Gain value 2
        setoption name Style value Calm
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves a7a5
        isready
        go movetime 20000
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves a7a5 h2h1 b7b5
        isready
        go movetime 20000
        started with []
        uci
        setoption name Gain value 2
        setoption name Style value Calm
        ucinewgame
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4
        isready
        go movetime 20000
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves b7b6 h3h4
        isready
        go movetime 20000
        started with []
        uci
        setoption name Gain value 2
        setoption name Style value Calm
        ucinewgame
        isready
        isready
        setoption name Gain value 2
        setoption name Style value Calm
        ucinewgame
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4
        isready
        go movetime 20000
        isready
        stop
        started with []
        uci
        setoption name Gain value 2
        setoption name Style value Calm
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves a7a5
        isready
        go movetime 20000
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves a7a5 h2h1 b7b5
        isready
        go movetime 20000
        started with []
        uci
        setoption name Gain value 2
        setoption name Style value Calm
        ucinewgame
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4
        isready
        go movetime 20000
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves b7b6 h3h4
        isready
        go movetime 20000
        started with []
        uci
        setoption name Gain value 2
        setoption name Style value Calm
        ucinewgame
        isready
        isready
        isready
        position fen rnb1kbnr/pp1ppp1p/2p5/q5p1/5PP1/8/PPPPP2P/RNBQKBNR w KQkq - 1 4
        isready
        go movetime 20000
        isready
        setoption name Gain value 2
        setoption name Style value Calm
        ucinewgame
        isready
        stop
    beta.heard: |
        started with []
        uci
        setoption name Net File value my net.nnue
        ucinewgame
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4
        isready
        go btime 50125 binc 125
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves a7a5 h2h1
        isready
        go btime 50250 binc 125
        isready
        isready
        setoption name Net File value my net.nnue
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves b7b6
        isready
        go wtime 50125 winc 125
        isready
        isready
        stop
        started with []
        uci
        setoption name Net File value my net.nnue
        ucinewgame
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4
        isready
        go btime 50125 binc 125
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves a7a5 h2h1
        isready
        go btime 50250 binc 125
        isready
        isready
        setoption name Net File value my net.nnue
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves b7b6
        isready
        go wtime 50125 winc 125
        isready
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
                "move_count": 9,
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
                "plies": 4,
                "start": 1
            },
            "pgn": {
                "additional_lines_rgx": [
                    "chatter"
                ],
                "event_name": "Fastchess Tournament",
                "site": "?",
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
                "beta": 0.1,
                "elo0": -99.0,
                "elo1": 38.0,
                "model": "normalized",
                "enabled": true
            },
            "config_name": "config.json",
            "output": 0,
            "seed": 12769582175330858372,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 10,
            "scoreinterval": 1,
            "wait": 0,
            "autosaveinterval": 20,
            "games": 2,
            "rounds": 4,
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
                            "Gain",
                            "2"
                        ],
                        [
                            "Style",
                            "Calm"
                        ]
                    ],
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
                    "name": "beta",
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
                            "increment": 125,
                            "fixed_time": 0,
                            "time": 50000,
                            "moves": 0,
                            "timemargin": 0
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
                    "args": "--one two",
                    "restart": false,
                    "options": [
                        [
                            "Style",
                            "calm"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 125,
                            "fixed_time": 0,
                            "time": 50000,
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
                "alpha vs gamma 1.0": {
                    "wins": 2,
                    "losses": 0,
                    "draws": 0,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                },
                "alpha vs beta": {
                    "wins": 0,
                    "losses": 2,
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
        exit status 0
    games.pgn: |+
        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "alpha"]
        [Black "beta"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:56 +0000"]
        [GameEndTime "2026-12-31T11:58:56 +0000"]
        [PlyCount "3"]
        [Termination "abandoned"]
        [WhiteTimeControl "20/move"]
        [BlackTimeControl "50+0.125"]

        4... a5 {+3.49/5 0.000s, hashfull=3} 5. Rh1 {/1 0.000s, hashfull=0}
        b5 {+8.57/5 0.000s, hashfull=3, White disconnects} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "beta"]
        [Black "alpha"]
        [Result "1-0"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:56 +0000"]
        [GameEndTime "2026-12-31T11:58:57 +0000"]
        [PlyCount "2"]
        [Termination "abandoned"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "20/move"]

        4... b6 {/1 0.000s, hashfull=0}
        5. h4 {+6.82/5 0.000s, hashfull=3, Black disconnects} 1-0

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "alpha"]
        [Black "gamma 1.0"]
        [Result "1-0"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted gamma"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:57 +0000"]
        [GameEndTime "2026-12-31T11:58:57 +0000"]
        [PlyCount "1"]
        [Termination "illegal move"]
        [WhiteTimeControl "20/move"]
        [BlackTimeControl "50+0.125"]

        {Black makes an illegal move: 0000} 1-0

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "gamma 1.0"]
        [Black "alpha"]
        [Result "0-1"]
        [EngineWhiteName "Scripted gamma"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:57 +0000"]
        [GameEndTime "2026-12-31T11:58:57 +0000"]
        [PlyCount "2"]
        [Termination "illegal move"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "20/move"]

        4... b6 {/1 0.000s, hashfull=0, White makes an illegal move: 0000} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "alpha"]
        [Black "beta"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:58 +0000"]
        [GameEndTime "2026-12-31T11:58:58 +0000"]
        [PlyCount "3"]
        [Termination "abandoned"]
        [WhiteTimeControl "20/move"]
        [BlackTimeControl "50+0.125"]

        4... a5 {+3.49/5 0.000s, hashfull=3} 5. Rh1 {/1 0.000s, hashfull=0}
        b5 {+8.57/5 0.000s, hashfull=3, White disconnects} 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "beta"]
        [Black "alpha"]
        [Result "1-0"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:58 +0000"]
        [GameEndTime "2026-12-31T11:58:58 +0000"]
        [PlyCount "2"]
        [Termination "abandoned"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "20/move"]

        4... b6 {/1 0.000s, hashfull=0}
        5. h4 {+6.82/5 0.000s, hashfull=3, Black disconnects} 1-0

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "alpha"]
        [Black "gamma 1.0"]
        [Result "1-0"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted gamma"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnb1kbnr/pp1ppp1p/2p5/q5p1/5PP1/8/PPPPP2P/RNBQKBNR w KQkq - 1 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:58 +0000"]
        [GameEndTime "2026-12-31T11:58:58 +0000"]
        [PlyCount "2"]
        [Termination "illegal move"]
        [WhiteTimeControl "20/move"]
        [BlackTimeControl "50+0.125"]

        4. fxg5 {+0.20/5 0.000s, hashfull=3, Black makes an illegal move: 0000} 1-0

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "gamma 1.0"]
        [Black "alpha"]
        [Result "0-1"]
        [EngineWhiteName "Scripted gamma"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnb1kbnr/pp1ppp1p/2p5/q5p1/5PP1/8/PPPPP2P/RNBQKBNR w KQkq - 1 4"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:58 +0000"]
        [GameEndTime "2026-12-31T11:58:58 +0000"]
        [PlyCount "1"]
        [Termination "illegal move"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "20/move"]

        {White makes an illegal move: 0000} 0-1

    gamma.heard: |
        started with ["--one" "two"]
        uci
        ucinewgame
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4
        isready
        go btime 50125 binc 125
        isready
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbr1/ppppppp1/5n2/7p/2P5/N6P/PP1PPPPR/R1BQKBN1 b Qq - 1 4 moves b7b6
        isready
        go wtime 50125 winc 125
        isready
        stop
        started with ["--one" "two"]
        uci
        ucinewgame
        isready
        isready
        position fen rnb1kbnr/pp1ppp1p/2p5/q5p1/5PP1/8/PPPPP2P/RNBQKBNR w KQkq - 1 4 moves f4g5
        isready
        go btime 50125 binc 125
        isready
        ucinewgame
        isready
        isready
        isready
        position fen rnb1kbnr/pp1ppp1p/2p5/q5p1/5PP1/8/PPPPP2P/RNBQKBNR w KQkq - 1 4
        isready
        go wtime 50125 winc 125
        isready
        stop
    stderr: |
        Warning: Stats will be dropped for more than 2 engines.
    stdout: "Started game 1 of 6 (alpha vs beta)\nWarning; Could not extract score from engine alpha: Element 'score' not found\nWarning; Engine alpha is not responsive\nFinished game 1 (alpha vs beta): 0-1 {White disconnects}\nStarted game 2 of 6 (beta vs alpha)\nWarning; Could not extract score from engine alpha: Element 'score' not found\nFinished game 2 (beta vs alpha): 1-0 {Black disconnects}\nStarted game 3 of 6 (alpha vs gamma 1.0)\nWarning; Invalid value for option Style; calm\nWarning; Move does not match uci move format, lowercase and 4/5 chars. Move 0000 played by gamma 1.0\nWarning; Illegal move 0000 played by gamma 1.0\nFinished game 3 (alpha vs gamma 1.0): 1-0 {Black makes an illegal move}\nStarted game 4 of 6 (gamma 1.0 vs alpha)\nWarning; Invalid value for option Style; calm\nWarning; Could not extract score from engine alpha: Element 'score' not found\nWarning; Move does not match uci move format, lowercase and 4/5 chars. Move 0000 played by gamma 1.0\nWarning; Illegal move 0000 played by gamma 1.0\nFinished game 4 (gamma 1.0 vs alpha): 0-1 {White makes an illegal move}\n--------------------------------------------------\nRank Name                             Elo        +/-       nElo        +/-      Games      Score       Draw           Ptnml(0-2)\n   1 beta                             inf       -nan        inf       -nan          2     100.0%       0.0%                     \n   2 alpha                          -0.00     798.10       0.00     340.48          4      50.0%       0.0%                     \n   3 gamma 1.0                       -inf       -nan       -inf       -nan          2       0.0%       0.0%                     \nLLR: 0.85 (104.4%) (-1.79, 0.81) [-99.00, 38.00]\n--------------------------------------------------\nSPRT ([-99.00, 38.00]) completed - H1 was accepted\n\nPlayer: alpha\n  Timeouts: 0\n  Crashed: 2\n\nFinished match\nTotal Time: 00:00:01 (hours:minutes:seconds)\n\nLoading config file: config.json\nStarted game 1 of 24 (alpha vs beta)\nWarning; Could not extract score from engine alpha: Element 'score' not found\nWarning; Engine alpha is not responsive\nFinished game 1 (alpha vs beta): 0-1 {White disconnects}\nStarted game 2 of 24 (beta vs alpha)\nWarning; Could not extract score from engine alpha: Element 'score' not found\nFinished game 2 (beta vs alpha): 1-0 {Black disconnects}\nStarted game 3 of 24 (alpha vs gamma 1.0)\nWarning; Invalid value for option Style; calm\nWarning; No info line available to extract score from engine gamma 1.0\nWarning; Move does not match uci move format, lowercase and 4/5 chars. Move 0000 played by gamma 1.0\nWarning; Illegal move 0000 played by gamma 1.0\nFinished game 3 (alpha vs gamma 1.0): 1-0 {Black makes an illegal move}\nStarted game 4 of 24 (gamma 1.0 vs alpha)\nWarning; Invalid value for option Style; calm\nWarning; Move does not match uci move format, lowercase and 4/5 chars. Move 0000 played by gamma 1.0\nWarning; Illegal move 0000 played by gamma 1.0\nFinished game 4 (gamma 1.0 vs alpha): 0-1 {White makes an illegal move}\n--------------------------------------------------\nRank Name                             Elo        +/-       nElo        +/-      Games      Score       Draw           Ptnml(0-2)\n   1 beta                             inf       -nan        inf       -nan          2     100.0%       0.0%                     \n   2 alpha                          -0.00     798.10       0.00     340.48          4      50.0%       0.0%                     \n   3 gamma 1.0                       -inf       -nan       -inf       -nan          2       0.0%       0.0%                     \nLLR: 0.85 (104.4%) (-1.79, 0.81) [-99.00, 38.00]\n--------------------------------------------------\nSPRT ([-99.00, 38.00]) completed - H1 was accepted\n\nPlayer: alpha\n  Timeouts: 0\n  Crashed: 2\n\nFinished match\nTotal Time: 00:00:01 (hours:minutes:seconds)\n\n"
