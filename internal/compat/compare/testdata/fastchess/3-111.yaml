args: [-engine, cmd=./alpha, args=--path "a b", 'tc=40/1:30+0.5', -engine, cmd=./beta, tc=inf/70+1, -srand, "13200334730278478379", -scoreinterval, "3", -repeat, "1", -rounds, "3", -site, example.org/tests/1, -openings, file=book.pgn, format=pgn, order=random, plies=4, start=8, policy=round, -resign, movecount=3, -check-mate-pvs, -pgnout, file=games.pgn, tbhits=false, match_line=^info string .*, -maxmoves, "5", -recover, -testEnv, -ratinginterval, "0", -event, 'Batch 0: new', base]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":1391023172,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["","info depth 3 multipv 1 score SCORE pv MOVE|info depth 3 multipv 2 score cp -555 pv OTHER","info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY","debugging chatter|info depth 2 score SCORE pv MOVE","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY","info depth 3 score centipawns 4"],"Fault":"bestmove","FaultPly":7,"FaultOneIn":1}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":739952323,"Options":["Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"losing","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]

        45... Kc5 46. Rc1 Kb4 47. Kd1 Ka5 *

real:
    alpha.heard: |
        started with ["--path" "a b"]
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c1
        isready
        go wtime 90500 btime 72000 winc 500 binc 1000 movestogo 40
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c1 d1e2 c1c5
        isready
        go wtime 91000 btime 73000 winc 500 binc 1000 movestogo 39
        isready
        ucinewgame
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1
        isready
        go wtime 71000 btime 90500 winc 1000 binc 500 movestogo 40
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c7 c1c7
        isready
        go wtime 72000 btime 91000 winc 1000 binc 500 movestogo 39
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c7 c1c7 b4a5 c7c5
        isready
        go wtime 73000 btime 91500 winc 1000 binc 500 movestogo 38
        isready
        ucinewgame
        isready
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c1
        isready
        go wtime 90500 btime 72000 winc 500 binc 1000 movestogo 40
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c1 d1e2 c1c5
        isready
        go wtime 91000 btime 73000 winc 500 binc 1000 movestogo 39
        isready
        stop
    beta.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1
        isready
        go wtime 90500 btime 71000 winc 500 binc 1000
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c1 d1e2
        isready
        go wtime 91000 btime 72000 winc 500 binc 1000
        isready
        ucinewgame
        isready
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c7
        isready
        go wtime 71000 btime 91000 winc 1000 binc 500
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c7 c1c7 b4a5
        isready
        go wtime 72000 btime 91500 winc 1000 binc 500
        isready
        ucinewgame
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1
        isready
        go wtime 90500 btime 71000 winc 500 binc 1000
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves d6c5 a1c1 c5b4 e1d1 c3c1 d1e2
        isready
        go wtime 91000 btime 72000 winc 500 binc 1000
        isready
        stop
    config.json: |
        {
            "resign": {
                "move_count": 3,
                "score": 0,
                "twosided": false,
                "enabled": true
            },
            "draw": {
                "move_number": 0,
                "move_count": 1,
                "score": 0,
                "enabled": false
            },
            "maxmoves": {
                "move_count": 5,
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
                "plies": 4,
                "start": 8
            },
            "pgn": {
                "additional_lines_rgx": [
                    "^info string .*"
                ],
                "event_name": "Batch 0: newbase",
                "site": "example.org/tests/1",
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
            "seed": 13200334730278478379,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 2147483647,
            "scoreinterval": 3,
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
                    "args": "--path \"a b\"",
                    "restart": false,
                    "options": [],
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
                    "name": "beta",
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
                "alpha vs beta": {
                    "wins": 0,
                    "losses": 3,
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
        [Event "Batch 0: newbase"]
        [Site "example.org/tests/1"]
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
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:03:18 +0000"]
        [GameEndTime "2026-12-31T12:03:18 +0000"]
        [PlyCount "7"]
        [Termination "illegal move"]
        [WhiteTimeControl "40/90+0.5"]
        [BlackTimeControl "70+1"]

        45... Kc5 {book} 46. Rc1 {book} Kb4 {book} 47. Kd1 {book} Rxc1+ {-4.81/5 0.000s}
        48. Ke2 {/0 0.000s} Rc5 {-4.02/5 0.000s, White makes an illegal move} 0-1

        [Event "Batch 0: newbase"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "beta"]
        [Black "alpha"]
        [Result "1-0"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:03:18 +0000"]
        [GameEndTime "2026-12-31T12:03:18 +0000"]
        [PlyCount "8"]
        [Termination "illegal move"]
        [WhiteTimeControl "70+1"]
        [BlackTimeControl "40/90+0.5"]

        45... Kc5 {book} 46. Rc1 {book} Kb4 {book} 47. Kd1 {book} Rc7 {+6.11/3 0.000s}
        48. Rxc7 {-4.54/5 0.000s} Ka5 {+7.93/3 0.000s}
        49. Rc5+ {-3.35/5 0.000s, Black makes an illegal move} 1-0

        [Event "Batch 0: newbase"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "alpha"]
        [Black "beta"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T12:03:18 +0000"]
        [GameEndTime "2026-12-31T12:03:18 +0000"]
        [PlyCount "7"]
        [Termination "illegal move"]
        [WhiteTimeControl "40/90+0.5"]
        [BlackTimeControl "70+1"]

        45... Kc5 {book} 46. Rc1 {book} Kb4 {book} 47. Kd1 {book} Rxc1+ {-4.81/5 0.000s}
        48. Ke2 {/0 0.000s} Rc5 {-4.02/5 0.000s, White makes an illegal move} 0-1

    stderr: ""
    stdout: |+
        Indexing opening suite...
        Started game 1 of 3 (alpha vs beta)
        Warning; No bestmove found from alpha because: Element 'bestmove' not found. Last line was: bestmove
        Warning; Illegal move <none> played by alpha
        Finished game 1 (alpha vs beta): 0-1 {White makes an illegal move}
        Started game 2 of 3 (beta vs alpha)
        Warning; No bestmove found from alpha because: Element 'bestmove' not found. Last line was: bestmove
        Warning; Illegal move <none> played by alpha
        Finished game 2 (beta vs alpha): 1-0 {Black makes an illegal move}
        Started game 3 of 3 (alpha vs beta)
        Warning; No bestmove found from alpha because: Element 'bestmove' not found. Last line was: bestmove
        Warning; Illegal move <none> played by alpha
        Finished game 3 (alpha vs beta): 0-1 {White makes an illegal move}
        --------------------------------------------------
        Results of alpha vs beta (40/90+0.5 - 70+1, 1t - NULL, 16MB, book.pgn):
        Elo: -inf +/- -nan, nElo: -inf +/- -nan
        LOS: 0.00 %, DrawRatio: 0.00 %
        Games: 3, Wins: 0, Losses: 3, Draws: 0, Points: 0.0 (0.00 %)
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

