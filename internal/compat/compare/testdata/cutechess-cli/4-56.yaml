args: [-tournament, round-robin, -rounds, "1", -games, "1", -seeds, "3", -srand, "361464000", -engine, cmd=./a, proto=uci, initstr=hello\nagain, name=Engine a, tc=0/60, -engine, conf=Listed b, proto=xboard, trust, dir=., debug, tc=0/60, -engine, cmd=./c, proto=xboard, restart=auto, initstr=hello\nagain, name=c, tc=0/60, -each, tc=hg100, book=own.bin, bookdepth=1, -maxmoves, "40", -draw, movenumber=7, movecount=3, score=7, -pgnout, out.pgn, -epdout, out.epd]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":75442669,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","Ponder type check default true"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":3237536077,"Scores":"level","Reports":["0 0 0 0 MOVE","4\u0026 SCORE 1 50 MOVE!","5 SCORE 1 50 MOVE REPLY"],"Spelling":"san","Fault":"0-1","FaultPly":8,"FaultOneIn":2}' "$@"
    c: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"c","Seed":5739852,"Scores":"losing","Reports":["5 SCORE 1 50 MOVE REPLY"],"Spelling":"san","Fault":"0-1","FaultPly":5,"FaultOneIn":3}' "$@"
    engines.json: '[{"command":"./b","name":"Listed b","options":[{"name":"Note","value":"listed"},{"default":0,"max":0,"min":0,"name":"Free","type":"spin","value":2},{"name":"Clear","type":"button"}],"protocol":"uci","validateClaims":true,"whitepov":false,"workingDirectory":"."}]'
    own.bin: !!binary |
        Qehk/d8y+SoDFAABAAAAAEHoZP3fMvkqAxwAAgAAAABB6GT93zL5KgNVAAcAAAAARjuWGB
        aR/JwCUQABAAAAAEoIv95b4uuFAxwABgAAAABKCL/eW+LrhQOeAAEAAAAAWOcbo7vcREoA
        iQADAAAAAFjnG6O73ERKAhAABgAAAABY5xuju9xESgOWAAIAAAAAdAGg4lsLnHIO4AAHAA
        AAAIXFb91xYHnSApIACAAAAACFxW/dcWB50gOWAAEAAAAAhcVv3XFgedID1wAEAAAAAJN7
        KoXykMoKDGkABAAAAACTeyqF8pDKCg7gAAQAAAAAmJvxpnZA2KUN5wAFAAAAAJib8aZ2QN
        ilDmgACQAAAACYm/GmdkDYpQ7gAAkAAAAArXI1ufJ5vf0BlQAFAAAAAMqd9kzMHJfxDKoA
        CAAAAADWG1o28L9EGQMUAAEAAAAA+BJjlQwTfZEDFAAGAAAAAPgSY5UME32RA9cABgAAAA
        A=
real:
    a.heard: |
        started with []
        hello
        again
        uci
        isready
        ucinewgame
        setoption name Ponder value false
        position startpos
        position startpos moves b2b3
        position startpos moves b2b3 c7c6
        isready
        go wtime 100000 btime 100000
        position startpos moves b2b3 c7c6 g2g4 d7d5
        isready
        go wtime 100001 btime 99999
        isready
        started with []
        hello
        again
        uci
        isready
        ucinewgame
        setoption name Ponder value false
        position startpos
        position startpos moves b2b3
        position startpos moves b2b3 c7c6
        isready
        go wtime 100000 btime 100000
        position startpos moves b2b3 c7c6 g2g4 g7g6
        isready
        go wtime 100000 btime 100000
        position startpos moves b2b3 c7c6 g2g4 g7g6 a2a3 e7e5
        isready
        go wtime 99999 btime 100001
        position startpos moves b2b3 c7c6 g2g4 g7g6 a2a3 e7e5 h2h4 g8e7
        isready
        go wtime 99999 btime 100001
        isready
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
        new
        force
        level 0 1:40 0
        post
        easy
        usermove b2b3
        usermove c7c6
        ping 5
        time 10000
        otim 10000
        go
        ping 6
        time 10000
        otim 9999
        usermove e7e5
        ping 20
        time 9999
        otim 10000
        usermove a7a6
        ping 27
        time 9999
        otim 10000
        usermove g8f6
        ping 14
        time 10000
        otim 10000
        usermove f6g4
        ping 1
        time 9999
        otim 10000
        usermove f8g7
        ping 29
        time 9999
        otim 10000
        usermove g7a1
        ping 4
        time 9999
        otim 10000
        usermove g4f2
        ping 22
        time 9998
        otim 10001
        usermove d8b6
        ping 15
        time 9998
        otim 10001
        usermove b6b3
        ping 18
        time 9998
        otim 10001
        usermove b7b5
        ping 3
        time 9998
        otim 10001
        usermove h8f8
        ping 3
        time 9998
        otim 10001
        usermove a6b5
        ping 10
        time 9998
        otim 10001
        usermove a8a1
        ping 16
        time 9998
        otim 10001
        usermove f7f6
        ping 8
        time 9998
        otim 10001
        usermove f8f7
        ping 23
        time 9998
        otim 10001
        usermove f7f8
        ping 28
        time 9998
        otim 10001
        usermove f8g8
        ping 29
        time 9998
        otim 10001
        usermove g8g3
        ping 9
        time 9998
        otim 10001
        usermove a1f1
        force
        usermove d7d5
        result 0-1 {Black mates}
        ping 5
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
        new
        force
        level 0 1:40 0
        post
        easy
        usermove b2b3
        usermove c7c6
        usermove g2g4
        ping 11
        time 10000
        otim 10000
        go
        ping 22
        time 10000
        otim 9999
        usermove a2a3
        ping 5
        time 10000
        otim 9999
        usermove h2h4
        ping 12
        time 10000
        otim 9999
        usermove f1g2
        force
        result 0-1 {Black wins}
        ping 12
    c.heard: |
        started with []
        hello
        again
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
        new
        force
        level 0 1:40 0
        post
        easy
        usermove b2b3
        usermove c7c6
        usermove g1f3
        ping 6
        time 10000
        otim 10000
        go
        ping 2
        time 10000
        otim 9999
        usermove f3e5
        ping 10
        time 10000
        otim 9999
        usermove c1b2
        ping 3
        time 10000
        otim 9999
        usermove e5c4
        ping 25
        time 10000
        otim 9999
        usermove b2g7
        ping 4
        time 10000
        otim 9999
        usermove c4b6
        ping 27
        time 10000
        otim 9999
        usermove b1a3
        ping 26
        time 10001
        otim 9998
        usermove e1f2
        ping 17
        time 10001
        otim 9998
        usermove f2f3
        ping 5
        time 10001
        otim 9998
        usermove a2b3
        ping 10
        time 10001
        otim 9998
        usermove a3b5
        ping 21
        time 10001
        otim 9998
        usermove d1a1
        ping 9
        time 10001
        otim 9998
        usermove g2g3
        ping 8
        time 10001
        otim 9998
        usermove f3e3
        ping 12
        time 10001
        otim 9998
        usermove b3b4
        ping 3
        time 10001
        otim 9998
        usermove e3f4
        ping 32
        time 10001
        otim 9998
        usermove f4f3
        ping 26
        time 10001
        otim 9998
        usermove d2d4
        ping 18
        time 10001
        otim 9998
        usermove f3e4
        ping 5
        time 10001
        otim 9998
        usermove c2c3
        force
        result 0-1 {Black mates}
        ping 21
        started with []
        hello
        again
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
        new
        force
        level 0 1:40 0
        post
        easy
        usermove b2b3
        usermove c7c6
        usermove g2g4
        ping 9
        time 10000
        otim 10000
        go
        ping 5
        time 9999
        otim 10000
        usermove a2a3
        force
        result 1-0 {White wins by adjudication: Invalid result claim}
        ping 20
    exit: |
        exit status 0
    out.epd: |
        1nb1k3/7p/2p2p2/1p1p4/1P1PK3/2P3r1/4P2P/5r1R w - - 0 22
        rnbqkbnr/pp2pppp/2p5/3p4/6P1/PP6/2PPPP1P/RNBQKBNR b KQkq - 0 3
        rnbqkb1r/pp1pnp1p/2p3p1/4p3/6PP/PP6/2PPPPB1/RNBQK1NR b KQkq - 2 5
    out.pgn: |+
        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Listed b"]
        [Black "c"]
        [Result "0-1"]
        [ECO "A01"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:02.345 UTC"]
        [GameStartTime "2026-12-31T11:57:02.230 UTC"]
        [Opening "Nimzowitsch-Larsen attack"]
        [PlyCount "42"]
        [TimeControl "hg100"]

        1. b3 {book} c6 {book} 2. Nf3 {-0.10/4 0s} e5 {-3.83/5 0.001s} 3. Nxe5 {0.002s}
        a6 {-2.94/5 0s} 4. Bb2 {+0.07/5 0s} Nf6 {-7.36/5 0s} 5. Nc4 {-0.10/5 0s}
        Ng4 {-5.34/5 0.001s} 6. Bxg7 {+0.06/4 0.001s} Bxg7 {-8.86/5 0s}
        7. Nb6 {+0.04/5 0s} Bxa1 {-3.95/5 0s} 8. Na3 {+0.10/5 0s} Nxf2 {-4.98/5 0s}
        9. Kxf2 {-0.11/4 0.010s} Qxb6+ {-7.67/5 0s} 10. Kf3 {0.001s} Qxb3+ {-5.49/5 0s}
        11. axb3 {0s} b5 {-3.71/5 0s} 12. Nxb5 {+0.09/5 0s} Rf8 {-5.94/5 0s}
        13. Qxa1 {0.003s} axb5 {-7.98/5 0.001s} 14. g3 {-0.09/5 0.002s}
        Rxa1 {-7.05/5 0s} 15. Ke3 {-0.03/4 0.001s} f6 {-4.34/5 0s} 16. b4 {-0.09/5 0s}
        Rf7 {-5.38/5 0s} 17. Kf4 {+0.10/4 0.001s} Rf8 {-8.45/5 0.002s}
        18. Kf3 {+0.07/4 0s} Rg8 {-3.44/5 0s} 19. d4 {0.001s} Rxg3+ {-7.63/5 0s}
        20. Ke4 {+0.06/4 0s} Rxf1 {-2.95/5 0s} 21. c3 {0s} d5# {-5.83/5 0s, Black mates}
        0-1

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "Engine a"]
        [Black "c"]
        [Result "1-0"]
        [ECO "A01"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:02.399 UTC"]
        [GameStartTime "2026-12-31T11:57:02.388 UTC"]
        [Opening "Nimzowitsch-Larsen attack"]
        [PlyCount "5"]
        [Termination "adjudication"]
        [TimeControl "hg100"]

        1. b3 {book} c6 {book} 2. g4 {+M5/5 0s} d5 {-8.22/5 0.001s}
        3. a3 {-9.84/5 0s, White wins by adjudication: Invalid result claim} 1-0

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "3"]
        [White "Engine a"]
        [Black "Listed b"]
        [Result "0-1"]
        [ECO "A01"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:57:02.480 UTC"]
        [GameStartTime "2026-12-31T11:57:02.460 UTC"]
        [Opening "Nimzowitsch-Larsen attack"]
        [PlyCount "9"]
        [TimeControl "hg100"]

        1. b3 {book} c6 {book} 2. g4 {+M5/5 0s} g6 {0s} 3. a3 {0.00/5 0.001s} e5 {0s}
        4. h4 {0.00/5 0s} Ne7 {+0.07/5 0s} 5. Bg2 {+M5/5 0s, Black wins} 0-1

    stderr: |
        Warning: Listed b doesn't have option Free
        Warning: Listed b doesn't have option Note
        Warning: c forfeits by invalid result claim: 0-1 {Black wins}
        Warning: Listed b doesn't have option Free
        Warning: Listed b doesn't have option Note
    stdout: "Started game 1 of 3 (Listed b vs c)\nFinished game 1 (Listed b vs c): 0-1 {Black mates}\nStarted game 2 of 3 (Engine a vs c)\nFinished game 2 (Engine a vs c): 1-0 {White wins by adjudication: Invalid result claim}\nStarted game 3 of 3 (Engine a vs Listed b)\nFinished game 3 (Engine a vs Listed b): 0-1 {Black wins}\nRank Name                          Elo     +/-   Games   Score    Draw \n   1 c                               0     nan       2   50.0%    0.0% \n   2 Listed b                        0     nan       2   50.0%    0.0% \n   3 Engine a                        0     nan       2   50.0%    0.0% \n\nSPRT: llr 0 (0.0%), lbound -inf, ubound inf\n\nPlayer: Engine a\n   \"Loss: Black wins\": 1\n   \"Win: White wins by adjudication: Invalid result claim\": 1\nPlayer: Listed b\n   \"Loss: Black mates\": 1\n   \"Win: Black wins\": 1\nPlayer: c\n   \"Loss: White wins by adjudication: Invalid result claim\": 1\n   \"Win: Black mates\": 1\nFinished match\n"
