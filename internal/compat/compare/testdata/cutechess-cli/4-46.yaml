args: [-tournament, gauntlet, -rounds, "1", -games, "4", -reverse, -srand, "3973121482", -variant, standard, -openings, file=book.epd, format=epd, order=random, -engine, conf=Listed a, proto=uci, whitepov, arg=two words, tc=hg100, -engine, conf=Listed b, proto=uci, dir=., tc=hg100, -each, tc=hg100, timemargin=43, -maxmoves, "1", -pgnout, out.pgn, -epdout, out.epd, -ratinginterval, "3", -resultformat, draws]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":2298523190,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"marks"}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":4277893877,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"wild","Reports":["info depth 4 nodes 9 pv MOVE","info depth 0 score SCORE pv MOVE","info depth 2 score SCORE pv MOVE|info string note one|info string note two","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"marks"}' "$@"
    book.epd: |
        rnbqkbnr/pppppppp/8/8/8/N7/PPPPPPPP/R1BQKBNR b KQkq - hmvc 1; fmvn 1;
        rnbqkbnr/p1ppp2p/6p1/1p3p2/3P1P2/7N/PPP1P1PP/RNBQKB1R w KQkq - hmvc 0; fmvn 4;
        rnbqkbnr/pp1ppppp/8/2p5/7P/8/PPPPPPP1/RNBQKBNR w KQkq - hmvc 0; fmvn 2;
        rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - hmvc 0; fmvn 1;
        6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - hmvc 3; fmvn 30;
        4k3/8/8/3pP3/8/8/8/3K4 b - - hmvc 1; fmvn 40;
        rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - hmvc 0; fmvn 1;
        r1bqkbnr/pppppppp/n7/8/8/P4N2/1PPPPPPP/RNBQKB1R b KQkq - hmvc 2; fmvn 2;
        8/P6k/8/8/8/6K1/8/b7 b - - hmvc 1; fmvn 51;
    engines.json: '[{"command":"./a","name":"Listed a","options":[{"name":"Note","value":"listed"},{"default":0,"max":0,"min":0,"name":"Free","type":"spin","value":9},{"name":"Clear","type":"button"}],"protocol":"uci","workingDirectory":"."},{"command":"./b","name":"Listed b","options":[{"name":"Note","value":"listed"},{"default":0,"max":0,"min":0,"name":"Free","type":"spin","value":7},{"name":"Clear","type":"button"}],"protocol":"uci","workingDirectory":"."}]'
real:
    a.heard: |
        started with ["two words"]
        uci
        setoption name Free value 9
        setoption name Note value listed
        isready
        ucinewgame
        position fen rnbqkbnr/pp1ppppp/8/2p5/7P/8/PPPPPPP1/RNBQKBNR w KQkq - 0 2
        position fen rnbqkbnr/pp1ppppp/8/2p5/7P/8/PPPPPPP1/RNBQKBNR w KQkq - 0 2 moves c2c4
        isready
        go wtime 99993 btime 100007
        isready
        ucinewgame
        position fen 8/P6k/8/8/8/6K1/8/b7 b - - 1 51
        position fen 8/P6k/8/8/8/6K1/8/b7 b - - 1 51 moves a1h8
        isready
        go wtime 100001 btime 99999
        isready
        ucinewgame
        position fen 6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 3 30
        position fen 6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 3 30 moves b1b8
        isready
        ucinewgame
        position startpos
        isready
        go wtime 100000 btime 100000
        position startpos moves f2f3 f7f5
        isready
    b.heard: |
        started with []
        uci
        setoption name Free value 7
        setoption name Note value listed
        isready
        ucinewgame
        position fen rnbqkbnr/pp1ppppp/8/2p5/7P/8/PPPPPPP1/RNBQKBNR w KQkq - 0 2
        isready
        go wtime 100000 btime 100000
        position fen rnbqkbnr/pp1ppppp/8/2p5/7P/8/PPPPPPP1/RNBQKBNR w KQkq - 0 2 moves c2c4 b7b6
        isready
        ucinewgame
        position fen 8/P6k/8/8/8/6K1/8/b7 b - - 1 51
        isready
        go wtime 100000 btime 100000
        position fen 8/P6k/8/8/8/6K1/8/b7 b - - 1 51 moves a1h8 a7a8b
        isready
        ucinewgame
        position fen 6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 3 30
        isready
        go wtime 100000 btime 100000
        isready
        ucinewgame
        position startpos
        position startpos moves f2f3
        isready
        go wtime 100000 btime 100000
        isready
    exit: |
        exit status 0
    out.epd: |
        rnbqkbnr/p2ppppp/1p6/2p5/2P4P/8/PP1PPPP1/RNBQKBNR w KQkq - 0 3
        B6b/7k/8/8/8/6K1/8/8 b - - 0 52
        1R4k1/5ppp/8/8/8/8/r4PPP/6K1 b - - 4 30
        rnbqkbnr/ppppp1pp/8/5p2/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2
    out.pgn: |+
        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Listed b"]
        [Black "Listed a"]
        [Result "1/2-1/2"]
        [FEN "rnbqkbnr/pp1ppppp/8/2p5/7P/8/PPPPPPP1/RNBQKBNR w KQkq - 0 2"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:48.176 UTC"]
        [GameStartTime "2026-12-31T11:56:48.166 UTC"]
        [PlyCount "2"]
        [SetUp "1"]
        [Termination "adjudication"]
        [TimeControl "hg100"]

        1. c4 {0.007s} b6 {-M3/5 0s, Draw by adjudication: maximal game length} 1/2-1/2

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Listed a"]
        [Black "Listed b"]
        [Result "1/2-1/2"]
        [FEN "8/P6k/8/8/8/6K1/8/b7 b - - 1 51"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:48.193 UTC"]
        [GameStartTime "2026-12-31T11:56:48.179 UTC"]
        [PlyCount "2"]
        [SetUp "1"]
        [Termination "adjudication"]
        [TimeControl "hg100"]

        1... Bh8 {/4 0.001s}
        2. a8=B {-0.06/5 0s, Draw by adjudication: maximal game length} 1/2-1/2

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Listed b"]
        [Black "Listed a"]
        [Result "1-0"]
        [FEN "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 3 30"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:48.206 UTC"]
        [GameStartTime "2026-12-31T11:56:48.204 UTC"]
        [PlyCount "1"]
        [SetUp "1"]
        [TimeControl "hg100"]

        1. Rb8# {/4 0s, White mates} 1-0

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Listed a"]
        [Black "Listed b"]
        [Result "1/2-1/2"]
        [FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:48.215 UTC"]
        [GameStartTime "2026-12-31T11:56:48.214 UTC"]
        [PlyCount "2"]
        [SetUp "1"]
        [Termination "adjudication"]
        [TimeControl "hg100"]

        1. f3 {-M2/5 0s} f5 {0.00/5 0s, Draw by adjudication: maximal game length}
        1/2-1/2

    stderr: ""
    stdout: |
        Indexing opening suite...
        Started game 1 of 4 (Listed b vs Listed a)
        Finished game 1 (Listed b vs Listed a): 1/2-1/2 {Draw by adjudication: maximal game length}
        Score of Listed a vs Listed b: 0 - 0 - 1  [0.500] 1
        Started game 2 of 4 (Listed a vs Listed b)
        Finished game 2 (Listed a vs Listed b): 1/2-1/2 {Draw by adjudication: maximal game length}
        Score of Listed a vs Listed b: 0 - 0 - 2  [0.500] 2
        Started game 3 of 4 (Listed b vs Listed a)
        Finished game 3 (Listed b vs Listed a): 1-0 {White mates}
        Score of Listed a vs Listed b: 0 - 1 - 2  [0.333] 3
        ...      Listed a playing White: 0 - 0 - 1  [0.500] 1
        ...      Listed a playing Black: 0 - 1 - 1  [0.250] 2
        ...      White vs Black: 1 - 0 - 2  [0.667] 3
        Elo difference: -120.4 +/- 263.9, LOS: 15.9 %, DrawRatio: 66.7 %
        SPRT: llr 0 (0.0%), lbound -inf, ubound inf
        Started game 4 of 4 (Listed a vs Listed b)
        Finished game 4 (Listed a vs Listed b): 1/2-1/2 {Draw by adjudication: maximal game length}
        Score of Listed a vs Listed b: 0 - 1 - 3  [0.375] 4
        ...      Listed a playing White: 0 - 0 - 2  [0.500] 2
        ...      Listed a playing Black: 0 - 1 - 1  [0.250] 2
        ...      White vs Black: 1 - 0 - 3  [0.625] 4
        Elo difference: -88.7 +/- 172.5, LOS: 15.9 %, DrawRatio: 75.0 %
        SPRT: llr 0 (0.0%), lbound -inf, ubound inf

        Player: Listed a
           "Draw by adjudication: maximal game length": 3
           "Loss: White mates": 1
        Player: Listed b
           "Draw by adjudication: maximal game length": 3
           "Win: White mates": 1
        Finished match
