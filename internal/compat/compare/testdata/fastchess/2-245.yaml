args: [-engine, cmd=./alpha, tc=inf/70+1, restart=on, timemargin=50, -engine, cmd=./beta, option.Gain=x, option.Clear Hash=true, nodes=400, proto=uci, timemargin=50, -event, base, -sprt, elo0=-34, elo1=71, alpha=0.4, beta=0.45, model=normalized, -openings, file=book.pgn, format=pgn, plies=0, start=5, policy=round, -output, format=cutechess, -draw, score=7, movenumber=2, movecount=3, -srand, "13081156840125477759", -maxmoves, "1", -recover, -repeat, "1", -rounds, "3", -pgnout, file=games.pgn, hashfull=true, latency=true, -scoreinterval, "3"]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":875086548,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info score SCORE","info depth 2 score SCORE pv MOVE|info depth 3 currmove OTHER currmovenumber 2","info depth 2 score SCORE pv MOVE|info string note one|info string note two","info depth 7 score SCORE wdl 300 600 100 nodes 12345678901 pv MOVE","info depth 2 score SCORE pv OTHER","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Fault":"bestmove 0000","FaultPly":8,"FaultOneIn":3}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":2385241189,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "*"]

        1. e4 g5 2. Bd3 *

        [Event "?"]
        [Result "*"]

        1. Na3 a6 *

        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "8/P6k/8/8/8/8/p6K/8 w - - 0 50"]

        50. a8=Q a1=R 51. Qg2 Rc1 52. Qg8+ Kxg8 *

        [Event "?"]
        [Result "*"]

        1. b3 *

        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]

        45... Ra3 46. Kf1 Ra7 47. Rxa7 Ke5 48. Ra2 *

        [Event "?"]
        [Result "*"]

        1. Nh3 f5 2. d4 b5 3. Ng1 *

        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]

        45... Ra3 46. Ra2 Re3+ 47. Kf2 Rc3 48. Rd2+ Kc6 49. Kf1 *

real:
    alpha.heard: |
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves c3c1
        isready
        go wtime 71000 winc 1000
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        position startpos moves g1h3
        isready
        go btime 71000 binc 1000
        isready
        stop
        started with []
        uci
        ucinewgame
        isready
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45 moves c3c1
        isready
        go wtime 71000 winc 1000
        isready
        stop
    beta.heard: |
        started with []
        uci
        setoption name Clear Hash
        ucinewgame
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45
        isready
        go nodes 400
        isready
        setoption name Clear Hash
        ucinewgame
        isready
        isready
        isready
        position startpos
        isready
        go nodes 400
        isready
        setoption name Clear Hash
        ucinewgame
        isready
        isready
        position fen 8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45
        isready
        go nodes 400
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
                "move_number": 2,
                "move_count": 3,
                "score": 7,
                "enabled": true
            },
            "maxmoves": {
                "move_count": 1,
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
                "plies": 0,
                "start": 5
            },
            "pgn": {
                "additional_lines_rgx": [],
                "event_name": "base",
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
                "track_latency": true,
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
                "elo0": -34.0,
                "elo1": 71.0,
                "model": "normalized",
                "enabled": true
            },
            "config_name": "config.json",
            "output": 1,
            "seed": 13081156840125477759,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 10,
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
                    "restart": true,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 1000,
                            "fixed_time": 0,
                            "time": 70000,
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
                            "Gain",
                            "x"
                        ],
                        [
                            "Clear Hash",
                            "true"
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
                        "nodes": 400,
                        "plies": 0
                    },
                    "variant": 0
                }
            ],
            "stats": {
                "alpha vs beta": {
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
    exit: |
        exit status 0
    games.pgn: |+
        [Event "base"]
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
        [SetUp "1"]
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:51 +0000"]
        [GameEndTime "2026-12-31T11:58:51 +0000"]
        [PlyCount "2"]
        [Termination "adjudication"]
        [WhiteTimeControl "70+1"]
        [BlackTimeControl "-"]

        45... Rc1+ {-0.09/5 0.000s, latency=-0.001s, hashfull=3}
        46. Rxc1 {-M2/0 0.000s, latency=0.000s, hashfull=0, Draw by adjudication}
        1/2-1/2

        [Event "base"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "beta"]
        [Black "alpha"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted beta"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:51 +0000"]
        [GameEndTime "2026-12-31T11:58:51 +0000"]
        [PlyCount "2"]
        [Termination "adjudication"]
        [WhiteTimeControl "-"]
        [BlackTimeControl "70+1"]
        [ECO "A00"]
        [Opening "Amar Opening"]

        1. Nh3 {+0.12/5 0.000s, latency=-0.001s, hashfull=3}
        a6 {-0.11/5 0.000s, latency=-0.001s, hashfull=3, Draw by adjudication} 1/2-1/2

        [Event "base"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "alpha"]
        [Black "beta"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted beta"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "8/8/3k4/8/8/2r5/8/R3K3 b - - 12 45"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:51 +0000"]
        [GameEndTime "2026-12-31T11:58:51 +0000"]
        [PlyCount "2"]
        [Termination "adjudication"]
        [WhiteTimeControl "70+1"]
        [BlackTimeControl "-"]

        45... Rc1+ {-0.09/5 0.000s, latency=-0.001s, hashfull=3}
        46. Rxc1 {-M2/0 0.000s, latency=0.000s, hashfull=0, Draw by adjudication}
        1/2-1/2

    stderr: ""
    stdout: |+
        Started game 1 of 3 (alpha vs beta)
        Warning; Failed to set option Gain with value x for engine beta: stod
        Finished game 1 (alpha vs beta): 1/2-1/2 {Draw by adjudication}
        Started game 2 of 3 (beta vs alpha)
        Warning; Failed to set option Gain with value x for engine beta: stod
        Finished game 2 (beta vs alpha): 1/2-1/2 {Draw by adjudication}
        Started game 3 of 3 (alpha vs beta)
        Warning; Failed to set option Gain with value x for engine beta: stod
        Finished game 3 (alpha vs beta): 1/2-1/2 {Draw by adjudication}
        Score of alpha vs beta: 0 - 0 - 3  [0.500] 3
        Elo difference: -0.00 +/- 0.00, LOS: -nan %, DrawRatio: 100.00 %
        SPRT: llr -0.09 (32.2%), lbound -0.29, ubound 0.32
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

