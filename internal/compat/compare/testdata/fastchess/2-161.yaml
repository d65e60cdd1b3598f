args: [-engine, cmd=./alpha, depth=3, name=alpha 1.0, dir=., -engine, cmd=./missing, tc=inf/70+1, name=BETA, -autosaveinterval, "2", -ping-ms, "30000", -testEnv, -openings, file=book.pgn, format=pgn, order=random, plies=4, start=9, -recover, -rounds, "1", -games, "3", -ratinginterval, "0", -output, format=fastchess, -pgnout, file=games.pgn, append=true, min=true, hashfull=true, -maxmoves, "15", -draw, score=29, movenumber=6, movecount=1, -epdout, file=ends.epd, append=false, -each, proto=uci, -check-mate-pvs, -report, penta=true, -srand, "12896103087207939145"]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":2691026910,"Options":["Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"losing","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":2208907602,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"level","Reports":["info string thinking","info depth 2 score SCORE pv MOVE|info depth 3 currmove OTHER currmovenumber 2","info depth 2 score SCORE pv MOVE|info string depth 9 score cp 999","info depth 2 score SCORE pv OTHER","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "*"]

        1. Nf3 h5 2. Nc3 e6 3. b4 *

        [Event "?"]
        [Result "*"]

        1. c4 a6 2. d4 h6 3. h4 g5 4. g4 Nc6 *

        [Event "?"]
        [Result "*"]

        1. e4 g5 *

        [Event "?"]
        [Result "*"]

        1. h4 c5 2. Na3 h5 *

        [Event "?"]
        [Result "*"]
        [SetUp "1"]
        [FEN "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 3 30"]

        30. f3 Kf8 31. Rd1 Ra5 *

        [Event "?"]
        [Result "*"]

        1. Nc3 h5 2. b3 b5 3. g4 *

        [Event "?"]
        [Result "*"]

        1. e3 f5 *

real:
    alpha.heard: |
        started with []
        uci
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
                "move_number": 6,
                "move_count": 1,
                "score": 29,
                "enabled": true
            },
            "maxmoves": {
                "move_count": 15,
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
                "start": 9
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
                "track_hashfull": true,
                "track_tbhits": false,
                "track_timeleft": false,
                "track_latency": false,
                "track_pv": false,
                "min": true,
                "crc": false
            },
            "epd": {
                "file": "ends.epd",
                "append_file": false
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
            "seed": 12896103087207939145,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 2147483647,
            "scoreinterval": 1,
            "wait": 0,
            "autosaveinterval": 2,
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
                    "name": "alpha 1.0",
                    "dir": ".",
                    "cmd": "./alpha",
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
                        "nodes": 0,
                        "plies": 3
                    },
                    "variant": 0
                },
                {
                    "name": "BETA",
                    "dir": "",
                    "cmd": "./missing",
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
                "alpha 1.0 vs BETA": {
                    "wins": 0,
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
    ends.epd: ""
    exit: |
        exit status 1
    games.pgn: ""
    stderr: ""
    stdout: |+
        Indexing opening suite...
        Started game 1 of 3 (alpha 1.0 vs BETA)
        Fatal; BETA engine startup failure: "posix_spawn failed: No such file or directory"
        Tournament was interrupted. To resume the tournament, run: fastchess -config file=config.json
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

