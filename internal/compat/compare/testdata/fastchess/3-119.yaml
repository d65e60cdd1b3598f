args: [-quick, cmd=./alpha, cmd=./beta, book=quick.epd, -srand, "9145005263766063451", -resign, movecount=3, twosided=true, -scoreinterval, "3", -show-latency, -pgnout, file=games.pgn, min=true, seldepth=false, nps=true, timeleft=true, latency=false, match_line=chatter, -ratinginterval, "3", -output, format=fastchess, -rounds, "2", -concurrency, "1", -testEnv]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":2376456498,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 4 nodes 9 pv MOVE","info depth 3 score SCORE lowerbound nodes 7 pv MOVE","info depth 3 score SCORE nodes 7 pv MOVE|info depth 4 score cp 777 upperbound nodes 8 pv MOVE","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":2737478839,"Options":["Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    quick.epd: |
        rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - hmvc 0; fmvn 2;
        8/5k2/8/8/n4B2/8/1P6/5K2 b - - hmvc 3; fmvn 71;
        rnbqkb1r/pppp1ppp/4p2n/8/1P6/N7/P1PPPPPP/R1BQKBNR w KQkq - hmvc 1; fmvn 3;
real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2
        isready
        go wtime 10100 btime 10100 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4 g8f6
        isready
        go wtime 10200 btime 10200 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4 g8f6 g1f3 b8c6
        isready
        go wtime 10300 btime 10300 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4 g8f6 g1f3 b8c6 f3h4 f6h7
        isready
        go wtime 10399 btime 10400 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4 g8f6 g1f3 b8c6 f3h4 f6h7 d2d4 c6d4
        isready
        go wtime 10498 btime 10500 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4 g8f6 g1f3 b8c6 f3h4 f6h7 d2d4 c6d4 d1d4 e7e5
        isready
        go wtime 10598 btime 10600 winc 100 binc 100
        isready
        ucinewgame
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves b2b4
        isready
        go wtime 10200 btime 10100 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves b2b4 a7a5 b4a5
        isready
        go wtime 10300 btime 10200 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves b2b4 a7a5 b4a5 b8a6 c2c3
        isready
        go wtime 10400 btime 10300 winc 100 binc 100
        isready
        ucinewgame
        isready
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6
        isready
        go wtime 10100 btime 10200 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2 b6a4
        isready
        go wtime 10200 btime 10300 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2 b6a4 f4d6 a4b2
        isready
        go wtime 10300 btime 10400 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2 b6a4 f4d6 a4b2 g2f3 f7e6
        isready
        go wtime 10400 btime 10500 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2 b6a4 f4d6 a4b2 g2f3 f7e6 f3e3 e6d7
        isready
        go wtime 10500 btime 10600 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2 b6a4 f4d6 a4b2 g2f3 f7e6 f3e3 e6d7 d6b4 d7c8
        isready
        go wtime 10600 btime 10700 winc 100 binc 100
        isready
        ucinewgame
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71
        isready
        go wtime 10100 btime 10100 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b2 f4c7
        isready
        go wtime 10200 btime 10200 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b2 f4c7 f7g8 c7h2
        isready
        go wtime 10300 btime 10300 winc 100 binc 100
        isready
        stop
    beta.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4
        isready
        go wtime 10200 btime 10100 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4 g8f6 g1f3
        isready
        go wtime 10300 btime 10200 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4 g8f6 g1f3 b8c6 f3h4
        isready
        go wtime 10399 btime 10300 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4 g8f6 g1f3 b8c6 f3h4 f6h7 d2d4
        isready
        go wtime 10498 btime 10400 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves a3a4 g8f6 g1f3 b8c6 f3h4 f6h7 d2d4 c6d4 d1d4
        isready
        go wtime 10598 btime 10500 winc 100 binc 100
        isready
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2
        isready
        go wtime 10100 btime 10100 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves b2b4 a7a5
        isready
        go wtime 10200 btime 10200 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2 moves b2b4 a7a5 b4a5 b8a6
        isready
        go wtime 10300 btime 10300 winc 100 binc 100
        isready
        ucinewgame
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71
        isready
        go wtime 10100 btime 10100 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2
        isready
        go wtime 10200 btime 10200 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2 b6a4 f4d6
        isready
        go wtime 10300 btime 10300 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2 b6a4 f4d6 a4b2 g2f3
        isready
        go wtime 10400 btime 10400 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2 b6a4 f4d6 a4b2 g2f3 f7e6 f3e3
        isready
        go wtime 10500 btime 10500 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b6 f1g2 b6a4 f4d6 a4b2 g2f3 f7e6 f3e3 e6d7 d6b4
        isready
        go wtime 10600 btime 10600 winc 100 binc 100
        isready
        ucinewgame
        isready
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b2
        isready
        go wtime 10100 btime 10200 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b2 f4c7 f7g8
        isready
        go wtime 10200 btime 10300 winc 100 binc 100
        isready
        isready
        position fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 moves a4b2 f4c7 f7g8 c7h2 b2a4
        isready
        go wtime 10300 btime 10400 winc 100 binc 100
        isready
        stop
    config.json: |
        {
            "resign": {
                "move_count": 3,
                "score": 0,
                "twosided": true,
                "enabled": true
            },
            "draw": {
                "move_number": 30,
                "move_count": 8,
                "score": 8,
                "enabled": true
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
                "file": "quick.epd",
                "format": 0,
                "order": 0,
                "plies": -1,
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
                "track_nps": true,
                "track_hashfull": false,
                "track_tbhits": false,
                "track_timeleft": true,
                "track_latency": false,
                "track_pv": false,
                "min": true,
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
            "seed": 9145005263766063451,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 3,
            "scoreinterval": 3,
            "wait": 0,
            "autosaveinterval": 20,
            "games": 2,
            "rounds": 2,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": true,
            "noswap": false,
            "reverse": false,
            "report_penta": true,
            "affinity": false,
            "check_mate_pvs": false,
            "show_latency": true,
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
                    "name": "./alpha",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 100,
                            "fixed_time": 0,
                            "time": 10000,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "./beta",
                    "dir": "",
                    "cmd": "./beta",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 100,
                            "fixed_time": 0,
                            "time": 10000,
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
                "./alpha vs ./beta": {
                    "wins": 1,
                    "losses": 3,
                    "draws": 0,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 1,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 1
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
        [White "./alpha"]
        [Black "./beta"]
        [Result "0-1"]
        [SetUp "1"]
        [FEN "rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2"]

        2. a4 Nf6 3. Nf3 Nc6 4. Nh4 Nh7 5. d4 Nxd4 6. Qxd4 e5 7. Qb6 0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "./beta"]
        [Black "./alpha"]
        [Result "1-0"]
        [SetUp "1"]
        [FEN "rnbqkbnr/ppppppp1/8/7p/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2"]

        2. b4 a5 3. bxa5 Na6 4. c3 b5 1-0

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "./alpha"]
        [Black "./beta"]
        [Result "0-1"]
        [SetUp "1"]
        [FEN "8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71"]

        71... Nb6 72. Kg2 Na4 73. Bd6 Nxb2 74. Kf3 Ke6 75. Ke3 Kd7 76. Bb4 Kc8 77. Ke2
        0-1

        [Event "Fastchess Tournament"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "./beta"]
        [Black "./alpha"]
        [Result "0-1"]
        [SetUp "1"]
        [FEN "8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71"]

        71... Nxb2 72. Bc7 Kg8 73. Bh2 Na4 74. Bc7 0-1

    stderr: ""
    stdout: |+
        Indexing opening suite...
        Started game 1 of 4 (./alpha vs ./beta)
        Warning; No info line available to extract score from engine ./alpha
        Warning; No info line available to extract score from engine ./alpha
        Finished game 1 (./alpha vs ./beta): 0-1 {Black wins by adjudication}
        Started game 2 of 4 (./beta vs ./alpha)
        Finished game 2 (./beta vs ./alpha): 1-0 {White wins by adjudication}
        Started game 3 of 4 (./alpha vs ./beta)
        Warning; No info line available to extract score from engine ./alpha
        Warning; Sign mismatch in mate scores -1 and -2 from ./beta (Black) and ./alpha (White) :: Infos; info depth 5 seldepth 7 score mate -1 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv e6d7 e3f2 ; info depth 5 seldepth 7 score mate -2 nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv d6b4 b2c4 :: Position; fen 8/5k2/8/8/n4B2/8/1P6/5K2 b - - 3 71 :: Moves; a4b6 f1g2 b6a4 f4d6 a4b2 g2f3 f7e6 f3e3 e6d7 d6b4
        Finished game 3 (./alpha vs ./beta): 0-1 {Black wins by adjudication}
        Started game 4 of 4 (./beta vs ./alpha)
        Finished game 4 (./beta vs ./alpha): 0-1 {Black wins by adjudication}
        --------------------------------------------------
        Results of ./alpha vs ./beta (10+0.1, 1t - NULL, 16MB, quick.epd):
        Elo: -190.85 +/- nan, nElo: -245.67 +/- 340.48
        LOS: 7.86 %, DrawRatio: 50.00 %, PairsRatio: 0.00
        Games: 4, Wins: 1, Losses: 3, Draws: 0, Points: 1.0 (25.00 %)
        Ptnml(0-2): [1, 0, 1, 0, 0], WL/DD Ratio: inf
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

