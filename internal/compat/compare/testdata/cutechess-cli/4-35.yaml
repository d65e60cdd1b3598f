args: [-games, "1", -srand, "459349910", -engine, cmd=./a, proto=uci, arg=two words, debug, tc=inf, nodes=181, -engine, cmd=./b, proto=xboard, option.Depth=3, whitepov, stderr=b.err, name=b, tc=hg100, -engine, cmd=./c, proto=uci, name=Engine c, tc=inf, nodes=326, -each, book=own.bin, bookdepth=2, -maxmoves, "5", -draw, movenumber=2, movecount=1, score=30, -pgnout, out.pgn, min, -site, Here]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":3350479362,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","Ponder type check default true"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Spelling":"san"}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":1501346545,"Scores":"level","Reports":["4\u0026 SCORE 1 50 MOVE!","# chatter","5 SCORE 1 50 MOVE REPLY"],"Spelling":"san","Fault":"move a1a1","FaultPly":4,"FaultOneIn":3}' "$@"
    c: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"c","Seed":3783710917,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","UCI_Opponent type string default"],"Scores":"level","Reports":["","info string thinking","info depth 4 nodes 9 pv MOVE","info depth 0 score SCORE pv MOVE","info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY","info  depth 2  score SCORE  pv  MOVE ","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"san","Fault":"crash","FaultPly":7,"FaultOneIn":3}' "$@"
    own.bin: !!binary |
        GG5t1nSHpTcBzwAFAAAAABhubdZ0h6U3A5YABQAAAAAYbm3WdIelNwTbAAIAAAAARjuWGB
        aR/JwC0wACAAAAAHrluCIlwZTzA9cABAAAAACSFmWc52JdAQ0kAAQAAAAAkhZlnOdiXQEP
        rQADAAAAAMn4UWlKmByXAFIABQAAAADJ+FFpSpgclwIQAAgAAAAAyfhRaUqYHJcDXQAHAA
        AAAOifVc1SAUdIDKoAAwAAAAA=
real:
    a.heard: |
        started with ["two words"]
        uci
        isready
        debug on
        ucinewgame
        setoption name Ponder value false
        position startpos
        position startpos moves d2d3
        position startpos moves d2d3 c7c6
        position startpos moves d2d3 c7c6 h2h3
        position startpos moves d2d3 c7c6 h2h3 e7e5
        isready
        go nodes 181
        position startpos moves d2d3 c7c6 h2h3 e7e5 a4 d7d6
        isready
        go nodes 181
        isready
        started with ["two words"]
        uci
        isready
        debug on
        ucinewgame
        setoption name Ponder value false
        position startpos
        position startpos moves d2d3
        position startpos moves d2d3 c7c6
        position startpos moves d2d3 c7c6 h2h3
        position startpos moves d2d3 c7c6 h2h3 g8f6
        isready
        go nodes 181
        position startpos moves d2d3 c7c6 h2h3 g8f6 a4 h8g8
        isready
    b.err: ""
    b.heard: |
        started with []
        xboard
        protover 2
        accepted myname
        accepted ping
        accepted setboard
        accepted usermove
        accepted memory
        rejected sigint
        accepted option
        accepted done
        option Depth=3
        new
        force
        level 0 1:40 0
        post
        easy
        usermove d2d3
        usermove c7c6
        usermove h2h3
        usermove e7e5
        ping 1
        time 10000
        otim 0
        go
        force
        result 0-1 {White makes an illegal move: a1a1}
        ping 27
        started with []
        xboard
        protover 2
        accepted myname
        accepted ping
        accepted setboard
        accepted usermove
        accepted memory
        rejected sigint
        accepted option
        accepted done
        option Depth=3
        new
        force
        level 0 1:40 0
        post
        easy
        usermove d2d3
        usermove c7c6
        usermove h2h3
        usermove g8f6
        usermove a2a4
        ping 14
        time 10000
        otim 0
        go
        force
        result 1/2-1/2 {Draw by adjudication}
        ping 7
    c.heard: |
        started with []
        uci
        isready
        ucinewgame
        setoption name UCI_Opponent value none none computer b
        position startpos
        position startpos moves d2d3
        position startpos moves d2d3 c7c6
        position startpos moves d2d3 c7c6 h2h3
        position startpos moves d2d3 c7c6 h2h3 e7e5
        isready
        started with []
        uci
        isready
        ucinewgame
        setoption name UCI_Opponent value none none computer Scripted a
        position startpos
        position startpos moves d2d3
        position startpos moves d2d3 c7c6
        position startpos moves d2d3 c7c6 h2h3
        position startpos moves d2d3 c7c6 h2h3 e7e5
        position startpos moves d2d3 c7c6 h2h3 e7e5 a2a4
        isready
        go nodes 326
        position startpos moves d2d3 c7c6 h2h3 e7e5 a2a4 d6 c1h6
        isready
    exit: |
        exit status 0
    out.pgn: |+
        [Event "?"]
        [Site "Here"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "b"]
        [Black "Engine c"]
        [Result "0-1"]

        1. d3 c6 2. h3 e5 0-1

        [Event "?"]
        [Site "Here"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "Scripted a"]
        [Black "Engine c"]
        [Result "1/2-1/2"]

        1. d3 c6 2. h3 e5 3. a4 d6 4. Bh6 1/2-1/2

        [Event "?"]
        [Site "Here"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "Scripted a"]
        [Black "b"]
        [Result "1/2-1/2"]

        1. d3 c6 2. h3 Nf6 3. a4 Rg8 1/2-1/2

    stderr: ""
    stdout: "Started game 1 of 3 (b vs Engine c)\nFinished game 1 (b vs Engine c): 0-1 {White makes an illegal move: a1a1}\nStarted game 2 of 3 (Scripted a vs Engine c)\nFinished game 2 (Scripted a vs Engine c): 1/2-1/2 {Draw by adjudication}\nStarted game 3 of 3 (Scripted a vs b)\nFinished game 3 (Scripted a vs b): 1/2-1/2 {Draw by adjudication}\nRank Name                          Elo     +/-   Games   Score    Draw \n   1 Engine c                      191     nan       2   75.0%   50.0% \n   2 Scripted a                      0       0       2   50.0%  100.0% \n   3 b                            -191     nan       2   25.0%   50.0% \n\nSPRT: llr 0 (0.0%), lbound -inf, ubound inf\n\nPlayer: Scripted a\n   \"Draw by adjudication\": 2\nPlayer: b\n   \"Draw by adjudication\": 1\n   \"Loss: White makes an illegal move: a1a1\": 1\nPlayer: Engine c\n   \"Draw by adjudication\": 1\n   \"Win: White makes an illegal move: a1a1\": 1\nFinished match\n"
