args: [-tournament, gauntlet, -rounds, "3", -games, "3", -repeat, "1", -seeds, "1", -srand, "3958715654", -openings, file=book.epd, format=epd, order=random, -engine, conf=Listed a, proto=uci, trust, whitepov, 'tc=3/1:30+1.001', -engine, cmd=./b, proto=uci, option.Net File=b.nn, option.Clear=true, option.Hash=999, whitepov, name=b, 'tc=3/1:30+1.001', -each, tc=90, option.Hash=1, -maxmoves, "40", -resign, movecount=1, score=100, -sprt, elo0=-74, elo1=212, alpha=0.45, beta=0.45, -pgnout, out.pgn, -resultformat, term]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":3341461044,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true,"Spelling":"marks"}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":1999710406,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","UCI_Opponent type string default"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    book.epd: |
        4k3/8/8/r7/8/4K3/1R6/7N w - - 99 92
        rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 3 3
        rnbqkb1r/pppp1ppp/4pn2/8/8/7P/PPPPPPPR/RNBQKBN1 w Qkq - 2 3
        rnbqkbnr/pppppppp/8/8/5P2/8/PPPPP1PP/RNBQKBNR b KQkq - 0 1
    engines.json: '[{"command":"./a","debug":false,"initStrings":["listed"],"name":"Listed a","options":[{"name":"Note","value":"listed"},{"default":0,"max":0,"min":0,"name":"Free","type":"spin","value":4},{"name":"Clear","type":"button"}],"protocol":"uci","validateClaims":true,"workingDirectory":"."}]'
real:
    a.heard: |
        started with []
        listed
        uci
        setoption name Free value 4
        setoption name Hash value 1
        setoption name Note value listed
        isready
        ucinewgame
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1
        isready
        go wtime 90000 btime 90000
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1 moves b2b3 b7b6
        isready
        go wtime 89998 btime 90000
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1 moves b2b3 b7b6 g1f3 d7d5
        isready
        go wtime 89998 btime 89998
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1 moves b2b3 b7b6 g1f3 d7d5 g5xe7 g7g5
        isready
        go wtime 89998 btime 89998
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1 moves b2b3 b7b6 g1f3 d7d5 g5xe7 g7g5 c2c3 f8e7
        isready
        go wtime 89998 btime 89998
        isready
    b.heard: |
        started with []
        uci
        setoption name Hash value 1
        setoption name Net File value b.nn
        isready
        ucinewgame
        setoption name UCI_Opponent value none none computer Listed a
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1 moves b2b3
        isready
        go wtime 89998 btime 90000
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1 moves b2b3 b7b6 g1f3
        isready
        go wtime 89998 btime 90000
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1 moves b2b3 b7b6 g1f3 d7d5 g5e7
        isready
        go wtime 89998 btime 89998
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1 moves b2b3 b7b6 g1f3 d7d5 g5e7 g7g5 c2c3
        isready
        go wtime 89998 btime 89998
        position fen rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1 moves b2b3 b7b6 g1f3 d7d5 g5e7 g7g5 c2c3 f8e7 f3g5
        isready
    exit: |
        exit status 0
    out.pgn: |+
        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Listed a"]
        [Black "b"]
        [Result "1-0"]
        [FEN "rnbqkbr1/pppppppp/7n/6B1/8/3P4/PPP1PPPP/RN1QKBNR w KQq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:04.609 UTC"]
        [GameStartTime "2026-12-31T11:57:04.498 UTC"]
        [PlyCount "9"]
        [SetUp "1"]
        [Termination "adjudication"]
        [TimeControl "90"]

        1. b3 {0.00/5 0.002s} b6 {0.00/5 0s} 2. Nf3 {0.00/5 0s} d5 {-0.05/5 0.002s}
        3. Bxe7 {+10.31/5 0s} g5 {-0.09/5 0s} 4. c3 {-0.09/5 0s} Bxe7 {+0.11/5 0s}
        5. Nxg5 {+M3/5 0.034s, White wins by adjudication: trusted mate score} 1-0

    stderr: |
        Warning: Invalid value for option Clear: true
    stdout: |
        Indexing opening suite...
        Started game 1 of 9 (Listed a vs b)
        Finished game 1 (Listed a vs b): 1-0 {White wins by adjudication: trusted mate score}
        Score of Listed a vs b: 1 - 0 - 0  [1.000] 1
        ...      Listed a playing White: 1 - 0 - 0  [1.000] 1
        ...      White vs Black: 1 - 0 - 0  [1.000] 1
        Elo difference: inf +/- nan, LOS: 84.1 %, DrawRatio: 0.0 %
        SPRT: llr 0.576 (286.9%), lbound -0.201, ubound 0.201 - H1 was accepted

        Player: Listed a
           "Win: White wins by adjudication: trusted mate score": 1
        Player: b
           "Loss: White wins by adjudication: trusted mate score": 1
        Finished match
