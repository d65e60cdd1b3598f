args: [-tournament, knockout, -repeat, -seeds, "1", -srand, "115435314", -engine, cmd=./a, proto=uci, option.Net File=b.nn, option.Style=Wild, option.Clear=true, option.hash=2, option.Missing=1, option.Ponder=true, dir=., st=20, -engine, cmd=./b, proto=xboard, arg=two words, name=Engine b, tc=inf, depth=2, -bookmode, ram, -each, book=own.bin, bookdepth=2, -maxmoves, "60", -resign, movecount=1, score=1, -pgnout, out.pgn, -epdout, out.epd, -event, Spring Open, -resultformat, 'Name, Points,LOS,wElo,Luck,TC']
files:
    a: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"a","Seed":2509034593,"Options":["Hash type spin default 16 min 1 max 64","UCI_Chess960 type check default false","Free type spin default 0 min 0 max 0","Net File type filename default a.nn","Sharp type check default false","Style type combo default Solid var Solid var Wild","Clear type button","Note type string default x","UCI_Elo type spin default 2000 min 1000 max 3000","UCI_AnalyseMode type check default false","UCI_Opponent type string default"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    b: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"b","Seed":933718001,"Scores":"wild","Reports":["5 SCORE 1 50 MOVE REPLY"],"Spelling":"san"}' "$@"
    own.bin: !!binary |
        B14v4e0a2NIC2wAJAAAAABpDufNvUqfzAhgAAwAAAAAaQ7nzb1Kn8wJZAAcAAAAAGkO582
        9Sp/MD3wAFAAAAABv8/Qm6FKo2AFIACQAAAAAsadiSqtlc5gMUAAYAAAAALGnYkqrZXOYD
        1wACAAAAAC0uVncT9QdfAFIAAwAAAAAtLlZ3E/UHXwGVAAEAAAAALitU1tQeurwAUAACAA
        AAAC4rVNbUHrq8AhgABAAAAAAuK1TW1B66vALTAAEAAAAAMeWF/cUPl/UNrgAJAAAAADoE
        9AJEdsCkAVcABQAAAAA6BPQCRHbApAGXAAIAAAAAQa2NBsKo5mUNZQABAAAAAEGtjQbCqO
        ZlD60ABQAAAABBykq2SDmBVABQAAEAAAAAQcpKtkg5gVQA2AAGAAAAAEHKSrZIOYFUAhgA
        CAAAAABGO5YYFpH8nAKaAAQAAAAAXndvpesWekUDHAACAAAAAF53b6XrFnpFBqIABgAAAA
        CBRJogjobUQgwgAAgAAAAAhJiirNNhyycC2wAJAAAAAISYoqzTYcsnA5YAAwAAAACacGLt
        AJbHTwzrAAcAAAAAmnBi7QCWx08PrwAEAAAAAKPK9IzS7o4iANEACQAAAACjyvSM0u6OIg
        LTAAkAAAAAqH4Z7TO2Ex8MqgABAAAAAKh+Ge0zthMfDa4ABQAAAACofhntM7YTHw45AAUA
        AAAAxJoFLGh6lRQNrgACAAAAAMoYCTxVnlebDKIABwAAAADKGAk8VZ5Xmw1lAAYAAAAAyh
        gJPFWeV5sOaAADAAAAANXC6598IMu7AQsABwAAAADVwuuffCDLuwGXAAcAAAAA2FHWpr6A
        Bb4BlwACAAAAANhR1qa+gAW+AlkABwAAAAA=
real:
    a.heard: |
        started with []
        uci
        setoption name Net File value b.nn
        setoption name Style value Wild
        isready
        ucinewgame
        setoption name UCI_Opponent value none none computer Engine b
        position startpos
        position startpos moves c2c4
        position startpos moves c2c4 f7f5
        position startpos moves c2c4 f7f5 c4c5
        position startpos moves c2c4 f7f5 c4c5 g7g6
        isready
        go movetime 20000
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
        new
        force
        sd 2
        post
        easy
        usermove c2c4
        usermove f7f5
        usermove c4c5
        usermove g7g6
        usermove f2f3
        result 0-1 {Black wins by adjudication}
        ping 6
    exit: |
        exit status 0
    out.epd: |
        rnbqkbnr/ppppp2p/6p1/2P2p2/8/5P2/PP1PP1PP/RNBQKBNR b KQkq - 0 3
    out.pgn: |+
        [Event "Spring Open"]
        [Site "?"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "Scripted a"]
        [Black "Engine b"]
        [Result "0-1"]
        [BlackTimeControl "inf"]
        [ECO "A10"]
        [GameDuration "00:00:00"]
        [GameEndTime "2026-12-31T11:55:56.863 UTC"]
        [GameStartTime "2026-12-31T11:55:56.860 UTC"]
        [Opening "English"]
        [PlyCount "5"]
        [Termination "adjudication"]
        [Variation "Anglo-Dutch defense"]
        [WhiteTimeControl "20/move"]

        1. c4 {book} f5 {book} 2. c5 {book} g6 {book}
        3. f3 {-M2/5 0s, Black wins by adjudication} 0-1

    stderr: |
        Warning: 2 opening repetitions vs 1 games per encounter
        Warning: Invalid value for option Clear: true
        Warning: Scripted a doesn't have option Missing
        Warning: Scripted a doesn't have option Ponder
        Warning: Scripted a doesn't have option hash
    stdout: |
        Started game 1 of 1 (Scripted a vs Engine b)
        Finished game 1 (Scripted a vs Engine b): 0-1 {Black wins by adjudication}
        Score of Scripted a vs Engine b: 0 - 1 - 0  [0.000] 1
        Scripted a
        		Engine b (0-1)
        Engine b

        Player: Scripted a
           "Loss: Black wins by adjudication": 1
        Player: Engine b
           "Win: Black wins by adjudication": 1
        Finished match
