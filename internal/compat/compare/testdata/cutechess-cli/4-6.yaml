args: [-tournament, knockout, -games, "1", -reverse, -srand, "3723362778", -wait, "3", -engine, cmd=./a, proto=uci, initstr=hello\nagain, stderr=a.err, name=a, tc=inf, depth=5, -engine, cmd=./b, proto=uci, option.Style=wild, option.Note=two words, option.Hash=2.5, name=b, tc=inf, depth=2, -engine, cmd=./c, proto=uci, arg=two words, tc=inf, depth=3, -engine, conf=Listed d, proto=uci, restart=auto, initstr=hello\nagain, stderr=d.err, tc=inf, depth=5, -engine, cmd=./e, proto=uci, debug, st=30.5, -maxmoves, "60", -resign, movecount=1, score=1, -pgnout, out.pgn, -site, Here, -ratinginterval, "2", -resultformat, small]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":221168281,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","Ponder type check default true"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"marks"}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":328167996,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","Ponder type check default true"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Spelling":"san","Fault":"bestmove","FaultPly":8,"FaultOneIn":1}' "$@"
    c: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"c","Seed":1966212785,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"marks"}' "$@"
    d: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"d","Seed":2536612889,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    e: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"e","Seed":4097355715,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"marks"}' "$@"
    engines.json: '[{"command":"./d","initStrings":["listed"],"name":"Listed d","options":[{"name":"Note","value":"listed"},{"default":0,"max":0,"min":0,"name":"Free","type":"spin","value":7},{"name":"Clear","type":"button"}],"protocol":"uci","validateClaims":true,"whitepov":false,"workingDirectory":"."}]'
real:
    a.err: ""
    a.heard: |
        started with []
        hello
        again
        uci
        isready
        ucinewgame
        setoption name Ponder value false
        position startpos
        position startpos moves b1c3
        isready
        started with []
        hello
        again
        uci
        isready
        ucinewgame
        setoption name Ponder value false
        position startpos
        isready
        go depth 5
        isready
    b.heard: |
        started with []
        uci
        setoption name Note value two words
        isready
        ucinewgame
        setoption name Ponder value false
        position startpos
        position startpos moves g2g4
        isready
        go depth 2
        isready
    c.heard: |
        started with ["two words"]
        uci
        isready
        ucinewgame
        position startpos
        isready
        go depth 3
        isready
    d.err: ""
    d.heard: |
        started with []
        listed
        hello
        again
        uci
        setoption name Free value 7
        setoption name Note value listed
        isready
        ucinewgame
        position startpos
        isready
        go depth 5
        position startpos moves g2g4 d7d6
        isready
        started with []
        listed
        hello
        again
        uci
        setoption name Free value 7
        setoption name Note value listed
        isready
        ucinewgame
        position startpos
        position startpos moves f2f4
        isready
    e.heard: |
        started with []
        uci
        isready
        debug on
        ucinewgame
        position startpos
        position startpos moves b1a3
        isready
        started with []
        uci
        isready
        debug on
        ucinewgame
        position startpos
        isready
        go movetime 30500
        isready
    exit: |
        exit status 0
    out.pgn: |+
        [Event "?"]
        [Site "Here"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Scripted c"]
        [Black "Scripted e"]
        [Result "0-1"]
        [BlackTimeControl "30.5/move"]
        [ECO "A00"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:54.755 UTC"]
        [GameStartTime "2026-12-31T11:56:54.751 UTC"]
        [Opening "Durkin's attack"]
        [PlyCount "1"]
        [Termination "adjudication"]
        [WhiteTimeControl "inf"]

        1. Na3 {-2.56/5 0.003s, Black wins by adjudication} 0-1

        [Event "?"]
        [Site "Here"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "Listed d"]
        [Black "b"]
        [Result "1-0"]
        [BlackTimeControl "inf"]
        [ECO "A00"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:54.801 UTC"]
        [GameStartTime "2026-12-31T11:56:54.789 UTC"]
        [Opening "Grob's attack"]
        [PlyCount "2"]
        [Termination "adjudication"]
        [WhiteTimeControl "inf"]

        1. g4 {+8.69/5 0s} d6 {-0.22/5 0.007s, White wins by adjudication} 1-0

        [Event "?"]
        [Site "Here"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "Scripted e"]
        [Black "a"]
        [Result "0-1"]
        [BlackTimeControl "inf"]
        [ECO "A00"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:54.857 UTC"]
        [GameStartTime "2026-12-31T11:56:54.855 UTC"]
        [Opening "Dunst (Sleipner, Heinrichsen) Opening"]
        [PlyCount "1"]
        [Termination "adjudication"]
        [WhiteTimeControl "30.5/move"]

        1. Nc3 {-M2/5 0s, Black wins by adjudication} 0-1

        [Event "?"]
        [Site "Here"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "a"]
        [Black "Listed d"]
        [Result "0-1"]
        [ECO "A02"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:54.914 UTC"]
        [GameStartTime "2026-12-31T11:56:54.912 UTC"]
        [Opening "Bird's Opening"]
        [PlyCount "1"]
        [Termination "adjudication"]
        [TimeControl "inf"]

        1. f4 {-0.16/5 0s, Black wins by adjudication} 0-1

    stderr: |
        Warning: Invalid value for option Hash: 2.5
        Warning: Invalid value for option Style: wild
    stdout: |
        Started game 1 of 4 (Scripted c vs Scripted e)
        Finished game 1 (Scripted c vs Scripted e): 0-1 {Black wins by adjudication}
        Started game 2 of 4 (Listed d vs b)
        Finished game 2 (Listed d vs b): 1-0 {White wins by adjudication}
        b
        		b
        bye
        				Listed d (0-1)
        Listed d
        		Listed d
        bye

        a
        		a
        bye
        				...
        Scripted e
        		Scripted e (1-0)
        Scripted c
        Started game 3 of 4 (Scripted e vs a)
        Finished game 3 (Scripted e vs a): 0-1 {Black wins by adjudication}
        Started game 4 of 4 (a vs Listed d)
        Finished game 4 (a vs Listed d): 0-1 {Black wins by adjudication}
        b
        		b
        bye
        				Listed d (0-1)
        Listed d
        		Listed d
        bye
        						Listed d (1-0)
        a
        		a
        bye
        				a (1-0)
        Scripted e
        		Scripted e (1-0)
        Scripted c

        Player: a
           "Loss: Black wins by adjudication": 1
           "Win: Black wins by adjudication": 1
        Player: b
           "Loss: White wins by adjudication": 1
        Player: Scripted c
           "Loss: Black wins by adjudication": 1
        Player: Listed d
           "Win: Black wins by adjudication": 1
           "Win: White wins by adjudication": 1
        Player: Scripted e
           "Loss: Black wins by adjudication": 1
           "Win: Black wins by adjudication": 1
        Finished match
