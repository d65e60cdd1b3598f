args: [-tournament, gauntlet, -rounds, "2", -games, "1", -repeat, "3", -seeds, "1", -srand, "2906594001", -engine, cmd=./a, proto=xboard, arg=two words, 'tc=3/1:30+1.001', -engine, cmd=./b, proto=uci, restart=off, name=twin, 'tc=3/1:30+1.001', -each, book=own.bin, -maxmoves, "15", -pgnout, out.pgn, fi, -outcomeinterval, "3", -resultformat, draws]
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":3021617197,"Scores":"losing","Reports":["3 SCORE 1 50","5 SCORE 1 50 MOVE REPLY"],"Spelling":"san"}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":2078402844,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false"],"Scores":"wild","Reports":["info score SCORE","info depth 4 nodes 9 pv MOVE","info  depth 2  score SCORE  pv  MOVE ","info depth 2 score SCORE pv MOVE a1a1","info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    own.bin: !!binary |
        F3LAnehEmhgCEAAEAAAAADBNThErwvAEAFIABgAAAAAwTU4RK8LwBAENAAkAAAAAME1OES
        vC8AQC2wAFAAAAADFV41+c5TkjAhAAAgAAAAAxVeNfnOU5IwJZAAQAAAAAMVXjX5zlOSMD
        ngAHAAAAADa90qjwYb+EAJAABgAAAAA2vdKo8GG/hAKSAAgAAAAAORkF8ZwwYr0PrwAGAA
        AAAD/4+3HlSYQjA98ACQAAAAA/+Ptx5UmEIwdlAAQAAAAARjuWGBaR/JwDXQADAAAAAFKZ
        uE50j1NeAtMACQAAAABSmbhOdI9TXgdlAAEAAAAAbRz+t3ADAEIAUgABAAAAAG0c/rdwAw
        BCAQsABgAAAABuyjD9p8uhnwGXAAEAAAAAbsow/afLoZ8CGAAFAAAAAG7KMP2ny6GfA9cA
        AQAAAAB/o/BtSX35RQQYAAkAAAAAf6PwbUl9+UUHZAABAAAAAH+j8G1JfflFB2UACAAAAA
        CSGOKJdJDUPgzjAAEAAAAAm6CW8zpTVQcOagAFAAAAAJuglvM6U1UHD2IABgAAAACboJbz
        OlNVBw9rAAQAAAAAuJWaFSayD8QAUAAIAAAAALiVmhUmsg/EApIAAwAAAAC4lZoVJrIPxA
        PfAAQAAAAAuy3rFQ8AwRUNJAAHAAAAALst6xUPAMEVDa4ABQAAAADhY+XgNz9J/QJRAAkA
        AAAA4WPl4Dc/Sf0D1wAJAAAAAPrJ0nnVqbdjDOMAAgAAAAD8PXubMB/oigumAAUAAAAA/D
        17mzAf6IoN5wAHAAAAAPw9e5swH+iKDe8AAgAAAAA=
real:
    a.heard: |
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
        new
        force
        level 3 1:30 1
        post
        easy
        usermove f2f4
        usermove e7e5
        usermove g2g4
        usermove d7d5
        usermove a2a3
        usermove d8h4
        result 0-1 {Black mates}
        ping 12
        new
        force
        level 3 1:30 1
        post
        easy
        usermove f2f4
        usermove e7e5
        usermove g2g4
        usermove d7d5
        usermove a2a3
        ping 1
        time 9100
        otim 18100
        go
        force
        result 0-1 {Black mates}
        ping 7
    b.heard: |
        started with []
        uci
        isready
        ucinewgame
        position startpos
        position startpos moves f2f4
        position startpos moves f2f4 e7e5
        position startpos moves f2f4 e7e5 g2g4
        position startpos moves f2f4 e7e5 g2g4 d7d5
        position startpos moves f2f4 e7e5 g2g4 d7d5 a2a3
        isready
        go wtime 181000 btime 91000 winc 1000 binc 1000 movestogo 1
        isready
        ucinewgame
        position startpos
        position startpos moves f2f4
        position startpos moves f2f4 e7e5
        position startpos moves f2f4 e7e5 g2g4
        position startpos moves f2f4 e7e5 g2g4 d7d5
        position startpos moves f2f4 e7e5 g2g4 d7d5 a2a3
        position startpos moves f2f4 e7e5 g2g4 d7d5 a2a3 d8h4
        isready
    exit: |
        exit status 0
    out.pgn: |+
        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Scripted a"]
        [Black "twin"]
        [Result "0-1"]
        [ECO "A02"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:04.815 UTC"]
        [GameStartTime "2026-12-31T11:56:04.813 UTC"]
        [Opening "Bird"]
        [PlyCount "6"]
        [TimeControl "3/90+1"]
        [Variation "From gambit"]

        1. f4 {book} e5 {book} 2. g4 {book} d5 {book} 3. a3 {book}
        Qh4# {+14.62/5 0s, Black mates} 0-1

        [Event "?"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "twin"]
        [Black "Scripted a"]
        [Result "0-1"]
        [ECO "A02"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:56:04.818 UTC"]
        [GameStartTime "2026-12-31T11:56:04.817 UTC"]
        [Opening "Bird"]
        [PlyCount "6"]
        [TimeControl "3/90+1"]
        [Variation "From gambit"]

        1. f4 {book} e5 {book} 2. g4 {book} d5 {book} 3. a3 {book}
        Qh4# {-8.23/5 0s, Black mates} 0-1

    stderr: |
        Warning: 3 opening repetitions vs 1 games per encounter
    stdout: |
        Started game 1 of 2 (Scripted a vs twin)
        Finished game 1 (Scripted a vs twin): 0-1 {Black mates}
        Score of Scripted a vs twin: 0 - 1 - 0  [0.000] 1
        Started game 2 of 2 (twin vs Scripted a)
        Finished game 2 (twin vs Scripted a): 0-1 {Black mates}
        Score of Scripted a vs twin: 1 - 1 - 0  [0.500] 2
        ...      Scripted a playing White: 0 - 1 - 0  [0.000] 1
        ...      Scripted a playing Black: 1 - 0 - 0  [1.000] 1
        ...      White vs Black: 0 - 2 - 0  [0.000] 2
        Elo difference: 0.0 +/- nan, LOS: 50.0 %, DrawRatio: 0.0 %
        SPRT: llr 0 (0.0%), lbound -inf, ubound inf

        Player: Scripted a
           "Loss: Black mates": 1
           "Win: Black mates": 1
        Player: twin
           "Loss: Black mates": 1
           "Win: Black mates": 1
        Finished match
