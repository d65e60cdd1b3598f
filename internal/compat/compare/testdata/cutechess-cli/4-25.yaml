args: [-rounds, "2", -repeat, "4", -seeds, "3", -noswap, -reverse, -srand, "18737771", -engine, cmd=./a, proto=uci, option.Sharp=true, option.Sharp=True, option.Style=wild, option.hash=2, option.Hash=999, option.Missing=1, stderr=a.err, name=a, tc=inf, depth=3, -engine, cmd=./b, proto=uci, option.Style=Wild, option.Hash=999, option.Hash=2.5, trust, name=b, tc=0/60, -recover, -maxmoves, "6", -sprt, elo0=-32, elo1=246, alpha=0.3, beta=0.3, -pgnout, out.pgn, fi, -outcomeinterval, "2", -resultformat, wide2]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":4116827755,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Spelling":"marks"}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":3438803316,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"losing","Reports":["info depth 2 score SCORE pv MOVE|info depth 3 currmove OTHER currmovenumber 2","info depth 2 score SCORE pv MOVE a1a1","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Spelling":"san","Fault":"crash","FaultPly":7,"FaultOneIn":1}' "$@"
real:
    a.err: ""
    a.heard: |
        started with []
        uci
        isready
        ucinewgame
        position startpos
        position startpos moves a2a4
        isready
        go depth 3
        position startpos moves a2a4 g7g5 f2f3
        isready
        go depth 3
        position startpos moves a2a4 g7g5 f2f3 g5g4 f3g4
        isready
        go depth 3
        position startpos moves a2a4 g7g5 f2f3 g5g4 f3g4 g8h6 e2e3
        isready
        go depth 3
        isready
        ucinewgame
        position startpos
        position startpos moves a2a4
        isready
        go depth 3
        position startpos moves a2a4 g7g5 f2f3
        isready
        go depth 3
        position startpos moves a2a4 g7g5 f2f3 g5g4 f3g4
        isready
        go depth 3
        position startpos moves a2a4 g7g5 f2f3 g5g4 f3g4 g8h6 e2e3
        isready
        go depth 3
        isready
    b.heard: |
        started with []
        uci
        setoption name Style value Wild
        isready
        ucinewgame
        position startpos
        isready
        go wtime 60000 btime 0
        position startpos moves a4 g7g5
        isready
        go wtime 59999 btime 0
        position startpos moves a4 g7g5 f3 g5g4
        isready
        go wtime 59999 btime -2
        position startpos moves a4 g7g5 f3 g5g4 fxg4 g8h6
        isready
        go wtime 59981 btime -2
        position startpos moves a4 g7g5 f3 g5g4 fxg4 g8h6 e3 h6g4
        isready
        go wtime 59981 btime -2
        started with []
        uci
        setoption name Style value Wild
        isready
        ucinewgame
        position startpos
        isready
        go wtime 60000 btime 0
        position startpos moves a4 g7g5
        isready
        go wtime 60000 btime 0
        position startpos moves a4 g7g5 f3 g5g4
        isready
        go wtime 59993 btime -2
        position startpos moves a4 g7g5 f3 g5g4 fxg4 g8h6
        isready
        go wtime 59993 btime -2
        position startpos moves a4 g7g5 f3 g5g4 fxg4 g8h6 e3 h6g4
        isready
        go wtime 59993 btime -6
    exit: |
        exit status 0
    out.pgn: |+
        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "b"]
        [Black "a"]
        [Result "0-1"]
        [BlackTimeControl "inf"]
        [ECO "A00"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:20.810 UTC"]
        [GameStartTime "2026-12-31T11:57:20.769 UTC"]
        [Opening "Ware (Meadow Hay) Opening"]
        [PlyCount "8"]
        [Termination "abandoned"]
        [WhiteTimeControl "60"]

        1. a4 {-7.09/2 0.001s} g5 {-0.01/5 0s} 2. f3 {-3.98/3 0s} g4 {-0.06/5 0.002s}
        3. fxg4 {-2.60/3 0.018s} Nh6 {-0.10/5 0s} 4. e3 {-8.22/5 0s}
        Nxg4 {+0.04/5 0s, White disconnects} 0-1

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "b"]
        [Black "a"]
        [Result "0-1"]
        [BlackTimeControl "inf"]
        [ECO "A00"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:20.896 UTC"]
        [GameStartTime "2026-12-31T11:57:20.862 UTC"]
        [Opening "Ware (Meadow Hay) Opening"]
        [PlyCount "8"]
        [Termination "abandoned"]
        [WhiteTimeControl "60"]

        1. a4 {-7.09/2 0s} g5 {-0.01/5 0s} 2. f3 {-3.98/3 0.007s} g4 {-0.06/5 0.002s}
        3. fxg4 {-2.60/3 0s} Nh6 {-0.10/5 0s} 4. e3 {-8.22/5 0s}
        Nxg4 {+0.04/5 0.004s, White disconnects} 0-1

    stderr: |
        Warning: 4 opening repetitions vs 1 games per encounter
        Warning: Invalid value for option Hash: 2.5
        Warning: Invalid value for option Hash: 999
        Warning: a doesn't have option Missing
        Warning: Invalid value for option Sharp: True
        Warning: Invalid value for option Style: wild
        Warning: a doesn't have option hash
        Warning: Illegal PV move a1a1 from b (0)
        Warning: PV: a4 a1a1
        Warning: Invalid value for option Hash: 2.5
        Warning: Illegal PV move a1a1 from b (2)
        Warning: PV: a4 a1a1
    stdout: |
        Started game 1 of 2 (b vs a)
        Terminating process of engine b(0)
        Finished game 1 (b vs a): 0-1 {White disconnects}
        Score of a vs b: 1 - 0 - 0  [1.000] 1
        Started game 2 of 2 (b vs a)
        Terminating process of engine b(2)
        Finished game 2 (b vs a): 0-1 {White disconnects}
        Score of a vs b: 2 - 0 - 0  [1.000] 2

        Player: a
           "Win: White disconnects": 2
        Player: b
           "Loss: White disconnects": 2
        ...      a playing Black: 2 - 0 - 0  [1.000] 2
        ...      White vs Black: 0 - 2 - 0  [0.000] 2
        Elo difference: inf +/- nan, LOS: 92.1 %, DrawRatio: 0.0 %
        SPRT: llr 1.03 (122.0%), lbound -0.847, ubound 0.847 - H1 was accepted
        Finished match
        ...      a playing Black: 2 - 0 - 0  [1.000] 2
        ...      White vs Black: 0 - 2 - 0  [0.000] 2
        Elo difference: inf +/- nan, LOS: 92.1 %, DrawRatio: 0.0 %
        SPRT: llr 1.03 (122.0%), lbound -0.847, ubound 0.847 - H1 was accepted
        Finished match
