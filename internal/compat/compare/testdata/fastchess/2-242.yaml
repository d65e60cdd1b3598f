args: [-engine, cmd=./alpha, option.Gain=2, tc=100+1, depth=2, -engine, cmd=./beta, 'tc=40/1:30+0.5', timemargin=50, -check-mate-pvs, -repeat, "1", -rounds, "3", -maxmoves, "7", -srand, "1472894741543990355", -openings, file=book.pgn, -resign, movecount=3, score=271, twosided=true, -pgnout, file=games.pgn, min=false, match_line=^bestmove, -ratinginterval, "0", -event, 'Batch 0: new', base]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":1471812842,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["info depth 4 nodes 9 pv MOVE","info depth 3 score SCORE lowerbound nodes 7 pv MOVE","debugging chatter|info depth 2 score SCORE pv MOVE","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"bestmove e2e9","FaultPly":5,"FaultOneIn":3}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":3964810892,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"bestmove","FaultPly":8,"FaultOneIn":2}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "*"]

        1. a4 c5 2. Nc3 Nh6 3. Ne4 c4 *

        [Event "?"]
        [Result "0-1"]

        1. f3 e5 2. g4 Qh4# 0-1

        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70"]

        70. Bc1 Ke7 71. b3 *

        [Event "?"]
        [Result "*"]

        1. e4 Nf6 2. Nf3 d6 3. c3 *

        [Event "?"]
        [Result "0-1"]

        1. f3 e5 2. g4 Qh4# 0-1

        [Event "?"]
        [Result "*"]

        1. e4 Na6 *

        [Event "?"]
        [Result "0-1"]

        1. f3 e5 2. g4 Qh4# 0-1

real:
    alpha.heard: |
        started with []
        uci
        setoption name Gain value 2
        ucinewgame
        isready
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4
        isready
        go depth 2 wtime 101000 btime 90500 winc 1000 binc 500
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6
        isready
        go depth 2 wtime 102000 btime 90999 winc 1000 binc 500
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6
        isready
        go depth 2 wtime 103000 btime 91499 winc 1000 binc 500
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6 h2h4 h6g4
        isready
        go depth 2 wtime 104000 btime 91999 winc 1000 binc 500
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6 h2h4 h6g4 e4f6 g4f6
        isready
        go depth 2 wtime 105000 btime 92499 winc 1000 binc 500
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6 h2h4 h6g4 e4f6 g4f6 b2b4 h8g8
        isready
        go depth 2 wtime 106000 btime 92999 winc 1000 binc 500
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6 h2h4 h6g4 e4f6 g4f6 b2b4 h8g8 g1h3 f8b4
        isready
        go depth 2 wtime 107000 btime 93499 winc 1000 binc 500
        isready
        setoption name Gain value 2
        ucinewgame
        isready
        isready
        position startpos moves f2f3 e7e5 g2g4
        isready
        go depth 2 wtime 90500 btime 101000 winc 500 binc 1000
        isready
        setoption name Gain value 2
        ucinewgame
        isready
        isready
        isready
        position fen 8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70 moves d2c1 f7e7 b2b3 c3a4
        isready
        go depth 2 wtime 101000 btime 91000 winc 1000 binc 500
        isready
        isready
        position fen 8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70 moves d2c1 f7e7 b2b3 c3a4 b3a4 e7d7
        isready
        go depth 2 wtime 102000 btime 91500 winc 1000 binc 500
        isready
        isready
        position fen 8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70 moves d2c1 f7e7 b2b3 c3a4 b3a4 e7d7 a4a5 d7e8
        isready
        go depth 2 wtime 103000 btime 92000 winc 1000 binc 500
        isready
        stop
    beta.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3
        isready
        go wtime 102000 btime 90500 winc 1000 binc 500 movestogo 40
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4
        isready
        go wtime 103000 btime 90999 winc 1000 binc 500 movestogo 39
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6 h2h4
        isready
        go wtime 104000 btime 91499 winc 1000 binc 500 movestogo 38
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6 h2h4 h6g4 e4f6
        isready
        go wtime 105000 btime 91999 winc 1000 binc 500 movestogo 37
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6 h2h4 h6g4 e4f6 g4f6 b2b4
        isready
        go wtime 106000 btime 92499 winc 1000 binc 500 movestogo 36
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6 h2h4 h6g4 e4f6 g4f6 b2b4 h8g8 g1h3
        isready
        go wtime 107000 btime 92999 winc 1000 binc 500 movestogo 35
        isready
        isready
        position startpos moves a2a4 c7c5 b1c3 g8h6 c3e4 c5c4 g2g3 e7e6 g3g4 d8f6 h2h4 h6g4 e4f6 g4f6 b2b4 h8g8 g1h3 f8b4 c1a3
        isready
        go wtime 108000 btime 93499 winc 1000 binc 500 movestogo 34
        isready
        ucinewgame
        isready
        isready
        ucinewgame
        isready
        isready
        position fen 8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70 moves d2c1 f7e7 b2b3
        isready
        go wtime 101000 btime 90500 winc 1000 binc 500 movestogo 40
        isready
        isready
        position fen 8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70 moves d2c1 f7e7 b2b3 c3a4 b3a4
        isready
        go wtime 102000 btime 91000 winc 1000 binc 500 movestogo 39
        isready
        isready
        position fen 8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70 moves d2c1 f7e7 b2b3 c3a4 b3a4 e7d7 a4a5
        isready
        go wtime 103000 btime 91500 winc 1000 binc 500 movestogo 38
        isready
        isready
        position fen 8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70 moves d2c1 f7e7 b2b3 c3a4 b3a4 e7d7 a4a5 d7e8 c1d2
        isready
        go wtime 104000 btime 92000 winc 1000 binc 500 movestogo 37
        isready
        stop
    config.json: |
        {
            "resign": {
                "move_count": 3,
                "score": 271,
                "twosided": true,
                "enabled": true
            },
            "draw": {
                "move_number": 0,
                "move_count": 1,
                "score": 0,
                "enabled": false
            },
            "maxmoves": {
                "move_count": 7,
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
                    "^bestmove"
                ],
                "event_name": "Batch 0: newbase",
                "site": "?",
                "file": "games.pgn",
                "notation": 0,
                "append_file": true,
                "track_nodes": false,
                "track_seldepth": false,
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
            "seed": 1472894741543990355,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 2147483647,
            "scoreinterval": 1,
            "wait": 0,
            "autosaveinterval": 20,
            "games": 1,
            "rounds": 3,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": false,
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
                            "Gain",
                            "2"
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
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 500,
                            "fixed_time": 0,
                            "time": 90000,
                            "moves": 40,
                            "timemargin": 50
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
        [Event "Batch 0: newbase"]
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
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:42 +0000"]
        [GameEndTime "2026-12-31T11:58:42 +0000"]
        [PlyCount "20"]
        [Termination "adjudication"]
        [WhiteTimeControl "100+1"]
        [BlackTimeControl "40/90+0.5"]
        [ECO "A00"]
        [Opening "Ware Opening"]

        1. a4 {book} c5 {book} 2. Nc3 {book} Nh6 {book} 3. Ne4 {book} c4 {book}
        4. g3 {+8.19/3 0.000s, line="bestmove g2g3"}
        e6 {0.00/5 0.001s, line="bestmove e7e6"}
        5. g4 {+5.66/2 0.000s, line="bestmove g3g4"}
        Qf6 {-0.01/5 0.000s, line="bestmove d8f6"}
        6. h4 {+5.69/5 0.000s, line="bestmove h2h4"}
        Nxg4 {+0.11/5 0.000s, line="bestmove h6g4"}
        7. Nxf6+ {+8.63/3 0.000s, line="bestmove e4f6"}
        Nxf6 {+0.11/5 0.000s, line="bestmove g4f6"}
        8. b4 {+8.88/3 0.000s, line="bestmove b2b4"}
        Rg8 {+0.12/5 0.000s, line="bestmove h8g8"}
        9. Nh3 {/0 0.000s, line="bestmove g1h3"}
        Bxb4 {+0.10/5 0.000s, line="bestmove f8b4"}
        10. Ba3 {+3.32/2 0.000s, line="bestmove c1a3"}
        Kf8 {+0.05/5 0.000s, line="bestmove e8f8", Draw by adjudication} 1/2-1/2

        [Event "Batch 0: newbase"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "beta"]
        [Black "alpha"]
        [Result "0-1"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:42 +0000"]
        [GameEndTime "2026-12-31T11:58:42 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "40/90+0.5"]
        [BlackTimeControl "100+1"]
        [ECO "A00"]
        [Opening "Barnes Opening: Fool's Mate"]

        1. f3 {book} e5 {book} 2. g4 {book}
        Qh4# {+7.62/5 0.000s, line="bestmove d8h4", Black mates} 0-1

        [Event "Batch 0: newbase"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "alpha"]
        [Black "beta"]
        [Result "1-0"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/5k2/8/8/8/2n5/1P1B4/4K3 w - - 0 70"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:42 +0000"]
        [GameEndTime "2026-12-31T11:58:42 +0000"]
        [PlyCount "9"]
        [Termination "illegal move"]
        [WhiteTimeControl "100+1"]
        [BlackTimeControl "40/90+0.5"]

        70. Bc1 {book} Ke7 {book} 71. b3 {book}
        Na4 {+0.08/5 0.000s, line="bestmove c3a4"}
        72. bxa4 {+5.08/5 0.000s, line="bestmove b3a4"}
        Kd7 {-0.10/5 0.000s, line="bestmove e7d7"}
        73. a5 {+2.69/5 0.000s, line="bestmove a4a5"}
        Ke8 {-0.10/5 0.000s, line="bestmove d7e8"}
        74. Bd2 {/0 0.000s, line="bestmove c1d2", Black makes an illegal move} 1-0

    stderr: ""
    stdout: |+
        Started game 1 of 3 (alpha vs beta)
        Warning; No info line available to extract score from engine alpha
        Finished game 1 (alpha vs beta): 1/2-1/2 {Draw by adjudication}
        Started game 2 of 3 (beta vs alpha)
        Finished game 2 (beta vs alpha): 0-1 {Black mates}
        Started game 3 of 3 (alpha vs beta)
        Warning; No info line available to extract score from engine alpha
        Warning; No bestmove found from beta because: Element 'bestmove' not found. Last line was: bestmove
        Warning; Illegal move <none> played by beta
        Finished game 3 (alpha vs beta): 1-0 {Black makes an illegal move}
        --------------------------------------------------
        Results of alpha vs beta (100+1 - 40/90+0.5, 1t - NULL, 16MB, book.pgn):
        Elo: 279.59 +/- nan, nElo: 491.35 +/- 393.15
        LOS: 99.28 %, DrawRatio: 33.33 %
        Games: 3, Wins: 2, Losses: 0, Draws: 1, Points: 2.5 (83.33 %)
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

