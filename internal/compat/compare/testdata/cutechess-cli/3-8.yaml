args: [-repeat, -seeds, "3", -srand, "1160679250", -openings, file=book.epd, format=epd, order=random, -engine, cmd=./a, proto=uci, debug, name=twin, 'tc=3/1:30+1.001', -engine, cmd=./b, proto=xboard, option.memory=8, arg=two words, name=b, 'tc=3/1:30+1.001', -engine, cmd=./c, proto=uci, arg=two words, name=twin, 'tc=3/1:30+1.001', -each, tc=hg100, -maxmoves, "9", -resign, movecount=3, score=0, twosided=true, -pgnout, out.pgn, -resultformat, small]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":1955778290,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"level","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":4194196893,"Scores":"losing","Reports":["","5 SCORE 1 50 MOVE REPLY"],"Spelling":"san","Fault":"1-0 {I say so}","FaultPly":3,"FaultOneIn":1}' "$@"
    book.epd: |
        rnbqkbnr/ppppp1p1/5p1p/8/8/2P2N1P/PP1PPPP1/RNBQKB1R b KQkq - 0 3
        rnbqkbnr/ppppp1pp/8/5p2/P7/2P5/1P1PPPPP/RNBQKBNR b KQkq - 0 2
        rnbqkbnr/pppp1ppp/4p3/8/4P3/3P4/PPP2PPP/RNBQKBNR b KQkq - 0 2
        6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 3 30
        rnbqkbnr/ppppppp1/7p/8/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2
        rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
        rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    c: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"c","Seed":3851758935,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Spelling":"san","Fault":"bestmove","FaultPly":2,"FaultOneIn":2}' "$@"
real:
    a.heard: |
        started with []
        uci
        isready
        debug on
        ucinewgame
        position startpos
        isready
        go wtime 100000 btime 100000
        position startpos moves h2h4 g8f6
        isready
        go wtime 100000 btime 100000
        position startpos moves h2h4 g8f6 b2b3 b7b6
        isready
        go wtime 100000 btime 100000
        position startpos moves h2h4 g8f6 b2b3 b7b6 g2g4 f6g8
        isready
        go wtime 100000 btime 100000
        position startpos moves h2h4 g8f6 b2b3 b7b6 g2g4 f6g8 b1c3 e7e5
        isready
        go wtime 99998 btime 100002
        position startpos moves h2h4 g8f6 b2b3 b7b6 g2g4 f6g8 b1c3 e7e5 b3b4 f7f6
        isready
        go wtime 99997 btime 100003
        position startpos moves h2h4 g8f6 b2b3 b7b6 g2g4 f6g8 b1c3 e7e5 b3b4 f7f6 c3e4 f8b4
        isready
        go wtime 99996 btime 100004
        position startpos moves h2h4 g8f6 b2b3 b7b6 g2g4 f6g8 b1c3 e7e5 b3b4 f7f6 c3e4 f8b4 e4f6 d8f6
        isready
        go wtime 99996 btime 100004
        position startpos moves h2h4 g8f6 b2b3 b7b6 g2g4 f6g8 b1c3 e7e5 b3b4 f7f6 c3e4 f8b4 e4f6 d8f6 h1h2 b4d2
        isready
        go wtime 99996 btime 100004
        isready
        started with []
        uci
        isready
        debug on
        ucinewgame
        position startpos
        isready
        go wtime 100000 btime 100000
        position startpos moves h2h4 h7h6
        isready
        go wtime 99999 btime 100001
        isready
    b.heard: |
        started with ["two words"]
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
        memory 8
        new
        force
        b2b3
        setboard rnbqkbnr/ppppp1p1/5p1p/8/8/2P2N1P/PP1PPPP1/RNBQKB1R b KQkq - 0 1
        level 0 1:40 0
        post
        easy
        usermove e8f7
        ping 29
        time 10000
        otim 10000
        go
        force
        result 1-0 {Black makes an illegal move}
        ping 19
        started with ["two words"]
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
        memory 8
        new
        force
        level 0 1:40 0
        post
        easy
        usermove h2h4
        ping 31
        time 10000
        otim 9999
        go
        ping 1
        time 10000
        otim 9999
        usermove g1h3
        force
        result 1-0 {Black resigns}
        ping 9
    c.heard: |
        started with ["two words"]
        uci
        isready
        ucinewgame
        position fen rnbqkbnr/ppppp1p1/5p1p/8/8/2P2N1P/PP1PPPP1/RNBQKB1R b KQkq - 0 1
        isready
        go wtime 100000 btime 100000
        position fen rnbqkbnr/ppppp1p1/5p1p/8/8/2P2N1P/PP1PPPP1/RNBQKB1R b KQkq - 0 1 moves Kf7 b2b4
        isready
        go wtime 100000 btime 100000
        isready
        started with ["two words"]
        uci
        isready
        ucinewgame
        position startpos
        position startpos moves h2h4
        isready
        go wtime 100000 btime 100000
        position startpos moves h2h4 Nf6 b2b3
        isready
        go wtime 100000 btime 100000
        position startpos moves h2h4 Nf6 b2b3 b6 g2g4
        isready
        go wtime 100000 btime 100000
        position startpos moves h2h4 Nf6 b2b3 b6 g2g4 Ng8 b1c3
        isready
        go wtime 99998 btime 100002
        position startpos moves h2h4 Nf6 b2b3 b6 g2g4 Ng8 b1c3 e5 b3b4
        isready
        go wtime 99997 btime 100003
        position startpos moves h2h4 Nf6 b2b3 b6 g2g4 Ng8 b1c3 e5 b3b4 f6 c3e4
        isready
        go wtime 99996 btime 100004
        position startpos moves h2h4 Nf6 b2b3 b6 g2g4 Ng8 b1c3 e5 b3b4 f6 c3e4 Bxb4 e4f6
        isready
        go wtime 99996 btime 100004
        position startpos moves h2h4 Nf6 b2b3 b6 g2g4 Ng8 b1c3 e5 b3b4 f6 c3e4 Bxb4 e4f6 Qxf6 h1h2
        isready
        go wtime 99996 btime 100004
        position startpos moves h2h4 Nf6 b2b3 b6 g2g4 Ng8 b1c3 e5 b3b4 f6 c3e4 Bxb4 e4f6 Qxf6 h1h2 Bxd2+ d1d2
        isready
    exit: |
        exit status 0
    out.pgn: |+
        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "b"]
        [Black "twin"]
        [Result "1-0"]
        [FEN "rnbqkbnr/ppppp1p1/5p1p/8/8/2P2N1P/PP1PPPP1/RNBQKB1R b KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:55:46.152 UTC"]
        [GameStartTime "2026-12-31T11:55:46.144 UTC"]
        [PlyCount "2"]
        [SetUp "1"]
        [Termination "illegal move"]
        [TimeControl "hg100"]

        1... Kf7 {-0.13/5 0s} 2. b4 {-7.89/5 0s, Black makes an illegal move} 1-0

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "twin"]
        [Black "twin"]
        [Result "0-1"]
        [FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:55:46.222 UTC"]
        [GameStartTime "2026-12-31T11:55:46.184 UTC"]
        [PlyCount "17"]
        [SetUp "1"]
        [Termination "adjudication"]
        [TimeControl "hg100"]

        1. h4 {+0.12/5 0s} Nf6 {-0.23/5 0s} 2. b3 {+0.09/5 0s} b6 {-11.97/5 0s}
        3. g4 {-0.04/5 0s} Ng8 {-0.20/5 0s} 4. Nc3 {+0.03/5 0.002s} e5 {0.00/5 0s}
        5. b4 {-0.03/5 0.001s} f6 {-0.18/5 0s} 6. Ne4 {+0.12/5 0.001s} Bxb4 {+M5/5 0s}
        7. Nxf6+ {-0.10/5 0s} Qxf6 {0.00/5 0s} 8. Rh2 {-0.06/5 0s} Bxd2+ {+M1/5 0s}
        9. Qxd2 {-0.03/5 0s, Black wins by adjudication} 0-1

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "twin"]
        [Black "b"]
        [Result "1-0"]
        [FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:55:46.262 UTC"]
        [GameStartTime "2026-12-31T11:55:46.258 UTC"]
        [PlyCount "3"]
        [SetUp "1"]
        [TimeControl "hg100"]

        1. h4 {+0.12/5 0.001s} h6 2. Nh3 {-0.12/5 0s, Black resigns} 1-0

    stderr: |
        Warning: 2 opening repetitions vs 1 games per encounter
    stdout: "Indexing opening suite...\nStarted game 1 of 3 (b vs twin)\nFinished game 1 (b vs twin): 1-0 {Black makes an illegal move}\nStarted game 2 of 3 (twin vs twin)\nFinished game 2 (twin vs twin): 0-1 {Black wins by adjudication}\nStarted game 3 of 3 (twin vs b)\nFinished game 3 (twin vs b): 1-0 {Black resigns}\nRank Name                        Games   Points \n   1 twin                            2      1.0 \n   2 b                               2      1.0 \n   3 twin                            2      1.0 \n\nSPRT: llr 0 (0.0%), lbound -inf, ubound inf\n\nPlayer: twin\n   \"Loss: Black wins by adjudication\": 1\n   \"Win: Black resigns\": 1\nPlayer: b\n   \"Loss: Black resigns\": 1\n   \"Win: Black makes an illegal move\": 1\nPlayer: twin\n   \"Loss: Black makes an illegal move\": 1\n   \"Win: Black wins by adjudication\": 1\nFinished match\n"
