args: [-engine, cmd=./alpha, option.Gain=2, option.Learn=True, name=ALPHA, restart=on, -engine, cmd=./beta, option.Net File=my net.nnue, -resign, movecount=3, twosided=true, -tournament, roundrobin, -check-mate-pvs, -variant, fischerandom, -repeat, "1", -rounds, "3", -event, 'Batch 0: new', -pgnout, file=games.pgn, latency=false, notation=san, match_line=^bestmove, -ucinewgame-ms, "30000", -openings, file=book.epd, plies=0, start=8, policy=round, -testEnv, -each, nodes=400, -srand, "11304035552754495723"]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":3992970172,"Options":["Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false","UCI_Chess960 type check default false"],"Scores":"losing","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":375052489,"Options":["Ponder type check default false","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false","UCI_Chess960 type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Fault":"crash","FaultPly":3,"FaultOneIn":1}' "$@"
    book.epd: |
        b1qbrknr/pppppp1p/8/n5p1/PP6/2PP4/4PPPP/BNQBRKNR b KQkq - 0 4
real:
    alpha.heard: |
        started with []
        uci
        setoption name Gain value 2
        setoption name UCI_Chess960 value true
        ucinewgame
        isready
        isready
        isready
        position fen b1qbrknr/pppppp1p/8/n5p1/PP6/2PP4/4PPPP/BNQBRKNR b HEhe - 0 4 moves g5g4
        isready
        go nodes 400
        isready
        isready
        position fen b1qbrknr/pppppp1p/8/n5p1/PP6/2PP4/4PPPP/BNQBRKNR b HEhe - 0 4 moves g5g4 b4a5 d7d5
        isready
        go nodes 400
        isready
        stop
    beta.heard: |
        started with []
        uci
        setoption name Net File value my net.nnue
        setoption name UCI_Chess960 value true
        ucinewgame
        isready
        isready
        position fen b1qbrknr/pppppp1p/8/n5p1/PP6/2PP4/4PPPP/BNQBRKNR b HEhe - 0 4
        isready
        go nodes 400
        isready
        isready
        position fen b1qbrknr/pppppp1p/8/n5p1/PP6/2PP4/4PPPP/BNQBRKNR b HEhe - 0 4 moves g5g4 b4a5
        isready
        go nodes 400
        isready
        isready
        position fen b1qbrknr/pppppp1p/8/n5p1/PP6/2PP4/4PPPP/BNQBRKNR b HEhe - 0 4 moves g5g4 b4a5 d7d5 c1e3
        isready
        go nodes 400
    config.json: |
        {
            "resign": {
                "move_count": 3,
                "score": 0,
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
                "file": "book.epd",
                "format": 0,
                "order": 1,
                "plies": 0,
                "start": 8
            },
            "pgn": {
                "additional_lines_rgx": [
                    "^bestmove"
                ],
                "event_name": "Batch 0: new",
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
            "seed": 11304035552754495723,
            "variant": 1,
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
                    "name": "ALPHA",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": true,
                    "options": [
                        [
                            "Gain",
                            "2"
                        ],
                        [
                            "Learn",
                            "True"
                        ]
                    ],
                    "limit": {
                        "tc": {
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 0,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 400,
                        "plies": 0
                    },
                    "variant": 1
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
                            "increment": 0,
                            "fixed_time": 0,
                            "time": 0,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 400,
                        "plies": 0
                    },
                    "variant": 1
                }
            ],
            "stats": {
                "ALPHA vs beta": {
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
    exit: |
        exit status 1
    games.pgn: ""
    stderr: ""
    stdout: |+
        Started game 1 of 3 (ALPHA vs beta)
        Warning; Invalid value for option Learn; True
        Game 1 stalled / disconnected and no recover option set for engine, stopping tournament.
        Finished game 1 (ALPHA vs beta): 1-0 {Black disconnects}
        Tournament was interrupted. To resume the tournament, run: fastchess -config file=config.json
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

