args: [-tournament, pyramid, -repeat, "3", -srand, "3998957697", -wait, "5", -openings, file=book.epd, format=epd, plies=5, policy=round, -engine, cmd=./a, proto=uci, dir=., name=Engine a, 'tc=3/1:30+1.001', -engine, cmd=./b, proto=uci, restart=auto, initstr=hello\nagain, name=b, tc=inf, depth=4, -maxmoves, "16", -resign, movecount=1, score=0, twosided=true, -pgnout, out.pgn, -event, Spring Open, -ratinginterval, "1"]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":3027461052,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"level","Reports":["info string thinking","info depth 0 score SCORE pv MOVE","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"san"}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":2423505390,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","UCI_Opponent type string default"],"Scores":"wild","Reports":["","info depth 4 nodes 9 pv MOVE","info depth 3 score SCORE lowerbound nodes 7 pv MOVE","info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    book.epd: |
        rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
        rnbqkbnr/pppppppp/8/8/8/1P6/P1PPPPPP/RNBQKBNR b KQkq - 0 1
real:
    a.heard: |
        started with []
        uci
        isready
        ucinewgame
        position startpos
        position startpos moves h2h3
        isready
        go wtime -6 btime 91000 binc 1000 movestogo 3
        position startpos moves h2h3 Na6 d2d3
        isready
        go wtime -9 btime 92000 binc 1000 movestogo 2
        position startpos moves h2h3 Na6 d2d3 g5 c1g5
        isready
    b.heard: |
        started with []
        hello
        again
        uci
        isready
        ucinewgame
        setoption name UCI_Opponent value none none computer Engine a
        position startpos
        isready
        go depth 4
        position startpos moves h2h3 b8a6
        isready
        go depth 4
        position startpos moves h2h3 b8a6 d2d3 g7g5
        isready
        go depth 4
        isready
    exit: |
        exit status 0
    out.pgn: |+
        [Event "Spring Open"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "b"]
        [Black "Engine a"]
        [Result "0-1"]
        [BlackTimeControl "3/90+1"]
        [FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:55.971 UTC"]
        [GameStartTime "2026-12-31T11:56:55.948 UTC"]
        [PlyCount "5"]
        [SetUp "1"]
        [Termination "adjudication"]
        [WhiteTimeControl "inf"]

        1. h3 {-M4/3 0.006s} Na6 {-0.12/5 0s} 2. d3 {0.00/5 0.003s} g5 {+0.03/5 0s}
        3. Bxg5 {-14.38/5 0.004s, Black wins by adjudication} 0-1

    stderr: |
        Warning: 3 opening repetitions vs 1 games per encounter
    stdout: |
        Started game 1 of 1 (b vs Engine a)
        Finished game 1 (b vs Engine a): 0-1 {Black wins by adjudication}
        Score of Engine a vs b: 1 - 0 - 0  [1.000] 1
        ...      Engine a playing Black: 1 - 0 - 0  [1.000] 1
        ...      White vs Black: 0 - 1 - 0  [0.000] 1
        Elo difference: inf +/- nan, LOS: 84.1 %, DrawRatio: 0.0 %
        SPRT: llr 0 (0.0%), lbound -inf, ubound inf

        Player: Engine a
           "Win: Black wins by adjudication": 1
        Player: b
           "Loss: Black wins by adjudication": 1
        Finished match
