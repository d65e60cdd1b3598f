args: [-repeat, "1", -seeds, "1", -reverse, -srand, "2252708842", -variant, fischerandom, -engine, cmd=./a, proto=uci, restart=off, stderr=a.err, st=30.5, -engine, cmd=./b, proto=uci, option.Style=wild, option.Note=two words, option.UCI_Elo=1500, option.Hash=999, option.Hash=2.5, trust, name=b, tc=inf, depth=5, -each, timemargin=70, -maxmoves, "11", -draw, movenumber=3, movecount=1, score=27, -resign, movecount=1, score=300, twosided=false, -pgnout, out.pgn, -event, Spring Open, -resultformat, wide3]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":3782361235,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"level","Reports":["info string thinking","info depth 3 score SCORE nodes 7 pv MOVE|info depth 4 score cp 777 upperbound nodes 8 pv MOVE","info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY","info depth 2 score SCORE pv MOVE|info depth 3 currmove OTHER currmovenumber 2","info depth 2 score SCORE pv MOVE|info string note one|info string note two","info depth 2 score SCORE pv MOVE|info string depth 9 score cp 999","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":2691982449,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","UCI_Opponent type string default","Ponder type check default true"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"marks"}' "$@"
real:
    a.err: ""
    a.heard: |
        started with []
        uci
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        position fen bnrbkqrn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKQRN w GCgc - 0 1
        position fen bnrbkqrn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKQRN w GCgc - 0 1 moves b1c3
        isready
    b.heard: |
        started with []
        uci
        setoption name Note value two words
        setoption name UCI_Elo value 1500
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        setoption name Ponder value false
        setoption name UCI_Opponent value none none computer Scripted a
        position fen bnrbkqrn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKQRN w GCgc - 0 1
        isready
        go depth 5
        isready
    exit: |
        exit status 0
    out.pgn: |+
        [Event "Spring Open"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "b"]
        [Black "Scripted a"]
        [Result "1-0"]
        [BlackTimeControl "30.5/move"]
        [FEN "bnrbkqrn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKQRN w KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:05.863 UTC"]
        [GameStartTime "2026-12-31T11:56:05.859 UTC"]
        [PlyCount "1"]
        [SetUp "1"]
        [Termination "adjudication"]
        [Variant "fischerandom"]
        [WhiteTimeControl "inf"]

        1. Nc3 {+M5/5 0.003s, White wins by adjudication: trusted mate score} 1-0

    stderr: |
        Warning: Invalid value for option Hash: 2.5
        Warning: Invalid value for option Style: wild
    stdout: |
        Started game 1 of 1 (b vs Scripted a)
        Finished game 1 (b vs Scripted a): 1-0 {White wins by adjudication: trusted mate score}
        Score of Scripted a vs b: 0 - 1 - 0  [0.000] 1
        ...      Scripted a playing Black: 0 - 1 - 0  [0.000] 1
        ...      White vs Black: 1 - 0 - 0  [1.000] 1
        Elo difference: -inf +/- nan, LOS: 15.9 %, DrawRatio: 0.0 %
        SPRT: llr 0 (0.0%), lbound -inf, ubound inf

        Player: Scripted a
           "Loss: White wins by adjudication: trusted mate score": 1
        Player: b
           "Win: White wins by adjudication: trusted mate score": 1
        Finished match
