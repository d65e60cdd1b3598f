args: [-tournament, round-robin, -rounds, "2", -games, "2", -repeat, -reverse, -srand, "974694056", -variant, fischerandom, -openings, file=book.pgn, order=random, start=10, policy=encounter, -engine, cmd=./a, proto=uci, name=twin, tc=inf, nodes=342, -engine, cmd=./b, proto=uci, restart=auto, st=20, -maxmoves, "1", -resign, movecount=1, score=600, twosided=true, -pgnout, out.pgn, -outcomeinterval, "0", -resultformat, short]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":3838837858,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"level","Reports":["info depth 3 multipv 1 score SCORE pv MOVE|info depth 3 multipv 2 score cp -555 pv OTHER","info depth 2 score SCORE pv MOVE|info string depth 9 score cp 999","info depth 7 score SCORE wdl 300 600 100 nodes 12345678901 pv MOVE","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":1004188274,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","Ponder type check default true"],"Scores":"level","Reports":["info depth 0 score SCORE pv MOVE","info depth 6 seldepth 9|info score SCORE|info nodes 77 nps 1000|info pv MOVE REPLY","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"marks","Fault":"bestmove 0000","FaultPly":9,"FaultOneIn":3}' "$@"
    book.pgn: |+
        [Event "?"]
        [Result "*"]
        [Variant "fischerandom"]
        [SetUp "1"]
        [FEN "qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w KQkq - 0 1"]

        1. e3 d5 2. O-O-O f6 3. g3 e5 *

        [Event "?"]
        [Result "*"]
        [Variant "fischerandom"]
        [SetUp "1"]
        [FEN "nrqbbnkr/pppppppp/8/8/8/8/PPPPPPPP/NRQBBNKR w KQkq - 0 1"]

        1. e3 g6 2. e4 Kg7 3. b3 a5 *

        [Event "?"]
        [Result "*"]
        [Variant "fischerandom"]
        [SetUp "1"]
        [FEN "rbknrnbq/pppppppp/8/8/8/8/PPPPPPPP/RBKNRNBQ w KQkq - 0 1"]

        1. c4 h5 2. b3 a5 3. d4 e6 *

        [Event "?"]
        [Result "*"]
        [Variant "fischerandom"]
        [SetUp "1"]
        [FEN "bnrnkqrb/pppppppp/8/8/8/8/PPPPPPPP/BNRNKQRB w KQkq - 0 1"]

        1. e4 *

        [Event "?"]
        [Result "*"]
        [Variant "fischerandom"]
        [SetUp "1"]
        [FEN "nbbqrnkr/pppppppp/8/8/8/8/PPPPPPPP/NBBQRNKR w KQkq - 0 1"]

        1. c4 d5 2. d4 Qd7 3. g3 *

        [Event "?"]
        [Result "*"]
        [Variant "fischerandom"]
        [SetUp "1"]
        [FEN "nrkbnqbr/pppppppp/8/8/8/8/PPPPPPPP/NRKBNQBR w KQkq - 0 1"]

        1. h3 a6 2. f3 *

        [Event "?"]
        [Result "*"]
        [Variant "fischerandom"]
        [SetUp "1"]
        [FEN "rbnqbkrn/pppppppp/8/8/8/8/PPPPPPPP/RBNQBKRN w KQkq - 0 1"]

        1. a3 b5 2. Na2 *

        [Event "?"]
        [Result "*"]
        [Variant "fischerandom"]
        [SetUp "1"]
        [FEN "nrbqnbkr/pppppppp/8/8/8/8/PPPPPPPP/NRBQNBKR w KQkq - 0 1"]

        1. Nf3 *

real:
    a.heard: |
        started with []
        uci
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5 d2d3
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5
        isready
        go nodes 342
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5 d2d3
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5
        isready
        go nodes 342
        isready
    b.heard: |
        started with []
        uci
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        setoption name Ponder value false
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5
        isready
        go movetime 20000
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        setoption name Ponder value false
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5 e1e2
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        setoption name Ponder value false
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5
        isready
        go movetime 20000
        isready
        setoption name UCI_Chess960 value true
        ucinewgame
        setoption name Ponder value false
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5
        position fen qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w ECec - 0 1 moves e2e3 d7d5 d1c1 f7f6 g2g3 e7e5 e1e2
        isready
    exit: |
        exit status 0
    out.pgn: |+
        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Scripted b"]
        [Black "twin"]
        [Result "1/2-1/2"]
        [BlackTimeControl "inf"]
        [FEN "qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:55.842 UTC"]
        [GameStartTime "2026-12-31T11:57:55.837 UTC"]
        [PlyCount "7"]
        [SetUp "1"]
        [Termination "adjudication"]
        [Variant "fischerandom"]
        [WhiteTimeControl "20/move"]

        1. e3 {book} d5 {book} 2. O-O-O {book} f6 {book} 3. g3 {book} e5 {book}
        4. d3 {-0.05/6 0s, Draw by adjudication: maximal game length} 1/2-1/2

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "twin"]
        [Black "Scripted b"]
        [Result "1/2-1/2"]
        [BlackTimeControl "20/move"]
        [FEN "qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:55.846 UTC"]
        [GameStartTime "2026-12-31T11:57:55.844 UTC"]
        [PlyCount "7"]
        [SetUp "1"]
        [Termination "adjudication"]
        [Variant "fischerandom"]
        [WhiteTimeControl "inf"]

        1. e3 {book} d5 {book} 2. O-O-O {book} f6 {book} 3. g3 {book} e5 {book}
        4. Re2 {-0.08/2 0s, Draw by adjudication: maximal game length} 1/2-1/2

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "Scripted b"]
        [Black "twin"]
        [Result "1/2-1/2"]
        [BlackTimeControl "inf"]
        [FEN "qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:55.853 UTC"]
        [GameStartTime "2026-12-31T11:57:55.849 UTC"]
        [PlyCount "7"]
        [SetUp "1"]
        [Termination "adjudication"]
        [Variant "fischerandom"]
        [WhiteTimeControl "20/move"]

        1. e3 {book} d5 {book} 2. O-O-O {book} f6 {book} 3. g3 {book} e5 {book}
        4. d3 {-0.05/6 0s, Draw by adjudication: maximal game length} 1/2-1/2

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "twin"]
        [Black "Scripted b"]
        [Result "1/2-1/2"]
        [BlackTimeControl "20/move"]
        [FEN "qbrkrnbn/pppppppp/8/8/8/8/PPPPPPPP/QBRKRNBN w KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:55.858 UTC"]
        [GameStartTime "2026-12-31T11:57:55.853 UTC"]
        [PlyCount "7"]
        [SetUp "1"]
        [Termination "adjudication"]
        [Variant "fischerandom"]
        [WhiteTimeControl "inf"]

        1. e3 {book} d5 {book} 2. O-O-O {book} f6 {book} 3. g3 {book} e5 {book}
        4. Re2 {-0.08/2 0.003s, Draw by adjudication: maximal game length} 1/2-1/2

    stderr: |
        Warning: Start index larger than book size, wrapping after 8.
    stdout: |
        Indexing opening suite...
        Started game 1 of 4 (Scripted b vs twin)
        Finished game 1 (Scripted b vs twin): 1/2-1/2 {Draw by adjudication: maximal game length}
        Score of twin vs Scripted b: 0 - 0 - 1  [0.500] 1
        Started game 2 of 4 (twin vs Scripted b)
        Finished game 2 (twin vs Scripted b): 1/2-1/2 {Draw by adjudication: maximal game length}
        Score of twin vs Scripted b: 0 - 0 - 2  [0.500] 2
        Started game 3 of 4 (Scripted b vs twin)
        Finished game 3 (Scripted b vs twin): 1/2-1/2 {Draw by adjudication: maximal game length}
        Score of twin vs Scripted b: 0 - 0 - 3  [0.500] 3
        Started game 4 of 4 (twin vs Scripted b)
        Finished game 4 (twin vs Scripted b): 1/2-1/2 {Draw by adjudication: maximal game length}
        Score of twin vs Scripted b: 0 - 0 - 4  [0.500] 4
        ...      twin playing White: 0 - 0 - 2  [0.500] 2
        ...      twin playing Black: 0 - 0 - 2  [0.500] 2
        ...      White vs Black: 0 - 0 - 4  [0.500] 4
        Elo difference: 0.0 +/- 0.0, LOS: nan %, DrawRatio: 100.0 %
        SPRT: llr 0 (0.0%), lbound -inf, ubound inf

        Player: twin
           "Draw by adjudication: maximal game length": 4
        Player: Scripted b
           "Draw by adjudication: maximal game length": 4
        Finished match
