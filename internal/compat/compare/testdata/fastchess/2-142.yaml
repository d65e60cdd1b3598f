args: [-engine, cmd=./alpha, option.hash=4, tc=60+0.6, -engine, cmd=./beta, option.Ponder=true, tc=3/100s, name=BETA, timemargin=50, -openings, file=book.epd, start=1, -output, format=cutechess, -draw, score=36, movecount=1, -repeat, "1", -rounds, "3", -config, outname=state.json, -report, penta=false, -scoreinterval, "1", -srand, "5483024291670675543", -recover, -maxmoves, "14", -pgnout, file=games.pgn, tbhits=true, pv=false, notation=uci]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":1561531752,"Options":["Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 2 score SCORE pv MOVE|info string depth 9 score cp 999","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":455585495,"Options":["Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"bestmove 0000","FaultPly":8,"FaultOneIn":1}' "$@"
    book.epd: |
        8/3k4/8/6r1/8/5K2/1R6/7N w - - hmvc 97; fmvn 91;
        rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - hmvc 0; fmvn 1;
        rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - hmvc 1; fmvn 2;
        N7/7k/5b2/8/8/8/8/7K w - - hmvc 1; fmvn 52;
        rnbqkbnr/p1pp1ppp/1p6/4p1B1/3P4/8/PPP1PPPP/RN1QKBNR w KQkq - hmvc 0; fmvn 3;
        rnbqkbnr/1pp1pppp/p2p4/8/1PP5/5N2/P2PPPPP/RNBQKB1R b KQkq - hmvc 0; fmvn 3;
        3k4/8/4P3/3p4/8/8/8/4K3 w - - hmvc 1; fmvn 41;
real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 8/3k4/8/6r1/8/5K2/1R6/7N w - - 97 91
        isready
        go wtime 60599 btime 100000 winc 599
        isready
        isready
        position fen 8/3k4/8/6r1/8/5K2/1R6/7N w - - 97 91 moves b2a2 g5g1
        isready
        go wtime 61197 btime 100000 winc 599
        isready
        ucinewgame
        isready
        isready
        position fen rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1
        isready
        go wtime 100000 btime 60599 binc 599
        isready
        isready
        position fen rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1 moves g8f6 d2d3
        isready
        go wtime 100000 btime 61198 binc 599
        isready
        isready
        position fen rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1 moves g8f6 d2d3 b7b5 b1c3
        isready
        go wtime 100000 btime 61797 binc 599
        isready
        isready
        position fen rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1 moves g8f6 d2d3 b7b5 b1c3 c7c6 c3b5
        isready
        go wtime 200000 btime 62396 binc 599
        isready
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - 1 2 moves h6h5
        isready
        go wtime 60599 btime 100000 winc 599
        isready
        isready
        position fen rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - 1 2 moves h6h5 g4h5 c7c6
        isready
        go wtime 61198 btime 100000 winc 599
        isready
        isready
        position fen rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - 1 2 moves h6h5 g4h5 c7c6 d2d4 f7f5
        isready
        go wtime 61797 btime 200000 winc 599
        isready
        isready
        position fen rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - 1 2 moves h6h5 g4h5 c7c6 d2d4 f7f5 f2f3 h8h5
        isready
        go wtime 62396 btime 200000 winc 599
        isready
        stop
    beta.heard: |
        started with []
        uci
        setoption name Ponder value true
        ucinewgame
        isready
        isready
        position fen 8/3k4/8/6r1/8/5K2/1R6/7N w - - 97 91 moves b2a2
        isready
        go wtime 61197 btime 100000 winc 599 movestogo 3
        isready
        setoption name Ponder value true
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1 moves g8f6
        isready
        go wtime 100000 btime 61198 binc 599 movestogo 3
        isready
        isready
        position fen rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1 moves g8f6 d2d3 b7b5
        isready
        go wtime 100000 btime 61797 binc 599 movestogo 2
        isready
        isready
        position fen rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1 moves g8f6 d2d3 b7b5 b1c3 c7c6
        isready
        go wtime 100000 btime 62396 binc 599 movestogo 1
        isready
        isready
        position fen rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1 moves g8f6 d2d3 b7b5 b1c3 c7c6 c3b5 c6b5
        isready
        go wtime 200000 btime 62995 binc 599 movestogo 3
        isready
        setoption name Ponder value true
        ucinewgame
        isready
        isready
        position fen rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - 1 2
        isready
        go wtime 60599 btime 100000 winc 599 movestogo 3
        isready
        isready
        position fen rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - 1 2 moves h6h5 g4h5
        isready
        go wtime 61198 btime 100000 winc 599 movestogo 2
        isready
        isready
        position fen rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - 1 2 moves h6h5 g4h5 c7c6 d2d4
        isready
        go wtime 61797 btime 100000 winc 599 movestogo 1
        isready
        isready
        position fen rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - 1 2 moves h6h5 g4h5 c7c6 d2d4 f7f5 f2f3
        isready
        go wtime 62396 btime 200000 winc 599 movestogo 3
        isready
        stop
    exit: |
        exit status 0
    games.pgn: |+
        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "alpha"]
        [Black "BETA"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/3k4/8/6r1/8/5K2/1R6/7N w - - 97 91"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:33 +0000"]
        [GameEndTime "2026-12-31T11:58:33 +0000"]
        [PlyCount "3"]
        [Termination "normal"]
        [WhiteTimeControl "60+0.599"]
        [BlackTimeControl "3/100"]

        91. b2a2 {-0.04/2 0.001s, tbhits=0} g5g1 {+M3/5 0.000s, tbhits=0}
        92. a2a3 {+0.12/5 0.000s, tbhits=0, Draw by fifty moves rule} 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "BETA"]
        [Black "alpha"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbnr/pppppppp/8/8/7P/8/PPPPPPP1/RNBQKBNR b KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:33 +0000"]
        [GameEndTime "2026-12-31T11:58:33 +0000"]
        [PlyCount "8"]
        [Termination "adjudication"]
        [WhiteTimeControl "3/100"]
        [BlackTimeControl "60+0.599"]
        [ECO "A00"]
        [Opening "Kádas Opening"]

        1... g8f6 {+0.11/2 0.000s, tbhits=0} 2. d2d3 {+0.29/5 0.000s, tbhits=0}
        b7b5 {-0.02/5 0.000s, tbhits=0} 3. b1c3 {+M1/5 0.000s, tbhits=0}
        c7c6 {-0.08/5 0.000s, tbhits=0} 4. c3b5 {0.00/5 0.000s, tbhits=0}
        c6b5 {+0.03/5 0.000s, tbhits=0}
        5. h1h2 {-0.22/5 0.000s, tbhits=0, Draw by adjudication} 1/2-1/2

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "alpha"]
        [Black "BETA"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbnr/ppppppp1/7p/8/6P1/7B/PPPPPP1P/RNBQK1NR b KQkq - 1 2"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:33 +0000"]
        [GameEndTime "2026-12-31T11:58:33 +0000"]
        [PlyCount "8"]
        [Termination "adjudication"]
        [WhiteTimeControl "60+0.599"]
        [BlackTimeControl "3/100"]

        2... h6h5 {+6.99/5 0.000s, tbhits=0} 3. g4h5 {-0.06/5 0.000s, tbhits=0}
        c7c6 {-4.35/5 0.000s, tbhits=0} 4. d2d4 {-0.11/5 0.000s, tbhits=0}
        f7f5 {+M3/5 0.000s, tbhits=0} 5. f2f3 {-0.12/5 0.000s, tbhits=0}
        h8h5 {0.00/5 0.000s, tbhits=0}
        6. d1d2 {+0.07/2 0.000s, tbhits=0, Draw by adjudication} 1/2-1/2

    state.json: |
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
                "score": 36,
                "enabled": true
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
                "notation": 2,
                "append_file": true,
                "track_nodes": false,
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
            "config_name": "state.json",
            "output": 1,
            "seed": 5483024291670675543,
            "variant": 0,
            "type": 0,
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
                            "hash",
                            "4"
                        ]
                    ],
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
                },
                {
                    "name": "BETA",
                    "dir": "",
                    "cmd": "./beta",
                    "args": "",
                    "restart": false,
                    "options": [
                        [
                            "Ponder",
                            "true"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 100000,
                            "moves": 3,
                            "timemargin": 50
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                }
            ],
            "stats": {
                "alpha vs BETA": {
                    "wins": 0,
                    "losses": 0,
                    "draws": 3,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                }
            }
        }
    stderr: ""
    stdout: |+
        Started game 1 of 3 (alpha vs BETA)
        Warning; alpha doesn't have option hash
        Warning; PV continues after fifty-move rule - move g1h1 from alpha
        Info; info depth 5 seldepth 7 score cp 12 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv a2a3 g1h1
        Position; fen 8/3k4/8/6r1/8/5K2/1R6/7N w - - 97 91
        Moves; b2a2 g5g1
        Finished game 1 (alpha vs BETA): 1/2-1/2 {Draw by fifty moves rule}
        Score of alpha vs BETA: 0 - 0 - 1  [0.500] 1
        Started game 2 of 3 (BETA vs alpha)
        Warning; alpha doesn't have option hash
        Finished game 2 (BETA vs alpha): 1/2-1/2 {Draw by adjudication}
        Score of alpha vs BETA: 0 - 0 - 2  [0.500] 2
        Started game 3 of 3 (alpha vs BETA)
        Warning; alpha doesn't have option hash
        Finished game 3 (alpha vs BETA): 1/2-1/2 {Draw by adjudication}
        Score of alpha vs BETA: 0 - 0 - 3  [0.500] 3
        Elo difference: -0.00 +/- 0.00, LOS: -nan %, DrawRatio: 100.00 %
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

