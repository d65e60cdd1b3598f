args: [-engine, cmd=./alpha, tc=50+0.125, restart=on, -engine, cmd=./beta, tc=inf, nodes=300, name=BETA, -recover, -epdout, file=ends.epd, -show-latency, -rounds, "1", -srand, "14826610449972598787", -draw, score=22, -pgnout, file=games.pgn, latency=false, notation=lan, 'match_line=depth [23] s', -reverse, -ratinginterval, "1", -openings, file=book.pgn, format=pgn, policy=round, -event, 'Batch 0: new', base, -scoreinterval, "2", -check-mate-pvs, -each, restart=off, -sprt, elo0=-52, elo1=140, alpha=0.4, beta=0.1]
then: [-config, file=config.json, -rounds, "4"]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":1864716460,"Options":["Threads type spin default 1 min 1 max 8","Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"bestmove (none)","FaultPly":7,"FaultOneIn":1}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":190554175,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info string thinking","info score SCORE","info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY","info depth 7 score SCORE wdl 300 600 100 nodes 12345678901 pv MOVE","info  depth 2  score SCORE  pv  MOVE ","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "0-1"]

        1. f3 e5 2. g4 Qh4# 0-1

real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        position startpos moves f2f3 e7e5 g2g4
        isready
        go btime 50125 binc 125
        isready
        ucinewgame
        isready
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        position startpos moves f2f3 e7e5 g2g4
        isready
        go btime 50125 binc 125
        isready
        ucinewgame
        isready
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3 e7e5 g2g4
        isready
        go btime 50125 binc 125
        isready
        ucinewgame
        isready
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3 e7e5 g2g4
        isready
        go btime 50125 binc 125
        isready
        ucinewgame
        isready
        isready
        stop
    beta.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3 e7e5 g2g4
        isready
        go nodes 300
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3 e7e5 g2g4
        isready
        go nodes 300
        isready
        ucinewgame
        isready
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3 e7e5 g2g4
        isready
        go nodes 300
        isready
        ucinewgame
        isready
        isready
        ucinewgame
        isready
        isready
        position startpos moves f2f3 e7e5 g2g4
        isready
        go nodes 300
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
                "score": 22,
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
                "file": "book.pgn",
                "format": 1,
                "order": 1,
                "plies": -1,
                "start": 1
            },
            "pgn": {
                "additional_lines_rgx": [
                    "depth [23] s"
                ],
                "event_name": "Batch 0: newbase",
                "site": "?",
                "file": "games.pgn",
                "notation": 1,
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
                "file": "ends.epd",
                "append_file": true
            },
            "sprt": {
                "alpha": 0.4,
                "beta": 0.1,
                "elo0": -52.0,
                "elo1": 140.0,
                "model": "normalized",
                "enabled": true
            },
            "config_name": "config.json",
            "output": 0,
            "seed": 14826610449972598787,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 1,
            "scoreinterval": 2,
            "wait": 0,
            "autosaveinterval": 20,
            "games": 2,
            "rounds": 4,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": true,
            "noswap": false,
            "reverse": true,
            "report_penta": true,
            "affinity": false,
            "check_mate_pvs": true,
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
                    "name": "alpha",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": false,
                    "options": [],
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
                    "name": "BETA",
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
    ends.epd: |
        rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - hmvc 1; fmvn 3;
        rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - hmvc 1; fmvn 3;
        rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - hmvc 1; fmvn 3;
        rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - hmvc 1; fmvn 3;
        rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - hmvc 1; fmvn 3;
        rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - hmvc 1; fmvn 3;
        rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - hmvc 1; fmvn 3;
        rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - hmvc 1; fmvn 3;
    exit: |
        exit status 0
        exit status 0
    games.pgn: |+
        [Event "Batch 0: newbase"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "BETA"]
        [Black "alpha"]
        [Result "0-1"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:28 +0000"]
        [GameEndTime "2026-12-31T11:58:28 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "-"]
        [BlackTimeControl "50+0.125"]
        [ECO "A00"]
        [Opening "Barnes Opening: Fool's Mate"]

        1. f2f3 {book} e7e5 {book} 2. g2g4 {book} Qd8h4# {+0.12/5 0.000s, Black mates}
        0-1

        [Event "Batch 0: newbase"]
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
        [GameStartTime "2026-12-31T11:58:28 +0000"]
        [GameEndTime "2026-12-31T11:58:28 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "-"]
        [ECO "A00"]
        [Opening "Barnes Opening: Fool's Mate"]

        1. f2f3 {book} e7e5 {book} 2. g2g4 {book} Qd8h4# {-8.16/0 0.000s, Black mates}
        0-1

        [Event "Batch 0: newbase"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "BETA"]
        [Black "alpha"]
        [Result "0-1"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:30 +0000"]
        [GameEndTime "2026-12-31T11:58:30 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "-"]
        [BlackTimeControl "50+0.125"]
        [ECO "A00"]
        [Opening "Barnes Opening: Fool's Mate"]

        1. f2f3 {book} e7e5 {book} 2. g2g4 {book} Qd8h4# {+0.12/5 0.000s, Black mates}
        0-1

        [Event "Batch 0: newbase"]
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
        [GameStartTime "2026-12-31T11:58:30 +0000"]
        [GameEndTime "2026-12-31T11:58:30 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "-"]
        [ECO "A00"]
        [Opening "Barnes Opening: Fool's Mate"]

        1. f2f3 {book} e7e5 {book} 2. g2g4 {book} Qd8h4# {-8.16/0 0.000s, Black mates}
        0-1

        [Event "Batch 0: newbase"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "BETA"]
        [Black "alpha"]
        [Result "0-1"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:30 +0000"]
        [GameEndTime "2026-12-31T11:58:30 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "-"]
        [BlackTimeControl "50+0.125"]
        [ECO "A00"]
        [Opening "Barnes Opening: Fool's Mate"]

        1. f2f3 {book} e7e5 {book} 2. g2g4 {book} Qd8h4# {+0.12/5 0.000s, Black mates}
        0-1

        [Event "Batch 0: newbase"]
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
        [GameStartTime "2026-12-31T11:58:30 +0000"]
        [GameEndTime "2026-12-31T11:58:30 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "-"]
        [ECO "A00"]
        [Opening "Barnes Opening: Fool's Mate"]

        1. f2f3 {book} e7e5 {book} 2. g2g4 {book} Qd8h4# {-8.16/0 0.000s, Black mates}
        0-1

        [Event "Batch 0: newbase"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "4"]
        [White "BETA"]
        [Black "alpha"]
        [Result "0-1"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:30 +0000"]
        [GameEndTime "2026-12-31T11:58:30 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "-"]
        [BlackTimeControl "50+0.125"]
        [ECO "A00"]
        [Opening "Barnes Opening: Fool's Mate"]

        1. f2f3 {book} e7e5 {book} 2. g2g4 {book} Qd8h4# {+0.12/5 0.000s, Black mates}
        0-1

        [Event "Batch 0: newbase"]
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
        [GameStartTime "2026-12-31T11:58:30 +0000"]
        [GameEndTime "2026-12-31T11:58:30 +0000"]
        [PlyCount "4"]
        [Termination "normal"]
        [WhiteTimeControl "50+0.125"]
        [BlackTimeControl "-"]
        [ECO "A00"]
        [Opening "Barnes Opening: Fool's Mate"]

        1. f2f3 {book} e7e5 {book} 2. g2g4 {book} Qd8h4# {-8.16/0 0.000s, Black mates}
        0-1

    stderr: ""
    stdout: |+
        Started game 1 of 2 (BETA vs alpha)
        Finished game 1 (BETA vs alpha): 0-1 {Black mates}
        Started game 2 of 2 (alpha vs BETA)
        Finished game 2 (alpha vs BETA): 0-1 {Black mates}
        --------------------------------------------------
        Results of alpha vs BETA (50+0.12 - 300 nodes, 1t, 16MB, book.pgn):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 2, Wins: 1, Losses: 1, Draws: 0, Points: 1.0 (50.00 %)
        Ptnml(0-2): [0, 0, 1, 0, 0], WL/DD Ratio: inf
        LLR: -0.24 (-13.2%) (-1.79, 0.81) [-52.00, 140.00]
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

        Loading config file: config.json
        Started game 3 of 8 (BETA vs alpha)
        Finished game 3 (BETA vs alpha): 0-1 {Black mates}
        Started game 4 of 8 (alpha vs BETA)
        Finished game 4 (alpha vs BETA): 0-1 {Black mates}
        --------------------------------------------------
        Results of alpha vs BETA (50+0.12 - 300 nodes, 1t, 16MB, book.pgn):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 4, Wins: 2, Losses: 2, Draws: 0, Points: 2.0 (50.00 %)
        Ptnml(0-2): [0, 0, 2, 0, 0], WL/DD Ratio: inf
        LLR: -0.47 (-26.4%) (-1.79, 0.81) [-52.00, 140.00]
        --------------------------------------------------
        Started game 5 of 8 (BETA vs alpha)
        Finished game 5 (BETA vs alpha): 0-1 {Black mates}
        Started game 6 of 8 (alpha vs BETA)
        Finished game 6 (alpha vs BETA): 0-1 {Black mates}
        --------------------------------------------------
        Results of alpha vs BETA (50+0.12 - 300 nodes, 1t, 16MB, book.pgn):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 6, Wins: 3, Losses: 3, Draws: 0, Points: 3.0 (50.00 %)
        Ptnml(0-2): [0, 0, 3, 0, 0], WL/DD Ratio: inf
        LLR: -0.71 (-39.7%) (-1.79, 0.81) [-52.00, 140.00]
        --------------------------------------------------
        Started game 7 of 8 (BETA vs alpha)
        Finished game 7 (BETA vs alpha): 0-1 {Black mates}
        Started game 8 of 8 (alpha vs BETA)
        Finished game 8 (alpha vs BETA): 0-1 {Black mates}
        --------------------------------------------------
        Results of alpha vs BETA (50+0.12 - 300 nodes, 1t, 16MB, book.pgn):
        Elo: -0.00 +/- 0.00, nElo: -nan +/- -nan
        LOS: -nan %, DrawRatio: 100.00 %, PairsRatio: -nan
        Games: 8, Wins: 4, Losses: 4, Draws: 0, Points: 4.0 (50.00 %)
        Ptnml(0-2): [0, 0, 4, 0, 0], WL/DD Ratio: inf
        LLR: -0.95 (-52.9%) (-1.79, 0.81) [-52.00, 140.00]
        --------------------------------------------------
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

