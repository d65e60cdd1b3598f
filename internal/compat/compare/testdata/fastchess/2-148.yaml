args: [-quick, cmd=./alpha, cmd=./alpha, book=quick.epd, -pgnout, file=games.pgn, seldepth=true, nps=false, tbhits=true, pv=false, timeleft=false, latency=false, match_line=chatter, -report, penta=true, -srand, "2686280518629435399", -event, 'Batch 0: new', -site, example.org/tests/1, -config, outname=state.json, -rounds, "2", -concurrency, "1", -maxmoves, "7", -draw, score=21]
files:
    alpha: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"alpha","Seed":3715443329,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"wild","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"],"Ponders":true}' "$@"
    beta: |
        #!/bin/sh
        exec "$COMPARE_ENGINE" scripted-engine '{"Name":"beta","Seed":2965248764,"Options":["Threads type spin default 1 min 1 max 8","Hash type spin default 16 min 1 max 64","Rate type spin default 1 min 0 max 3","Gain type spin default 0.5 min 0.0 max 2.5","Style type combo default Calm var Calm var Very Wild","Clear Hash type button","Net File type string default \u003cempty\u003e","Learn type check default false"],"Scores":"winning","Reports":["info depth 5 seldepth 7 score SCORE nodes 50 nps 5000 hashfull 3 tbhits 0 time 1 pv MOVE REPLY"]}' "$@"
    quick.epd: |
        4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43
        r1bqkbnr/ppp1ppp1/n2p4/7p/5P2/4P3/PPPP1KPP/RNBQ1BNR w kq - 0 4
        rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2
real:
    alpha.heard: |
        started with []
        uci
        started with []
        uci
        ucinewgame
        isready
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2
        isready
        go wtime 10100 btime 10100 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5
        isready
        go wtime 10100 btime 10200 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4
        isready
        go wtime 10200 btime 10200 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6
        isready
        go wtime 10200 btime 10300 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3
        isready
        go wtime 10300 btime 10300 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3 f7f5
        isready
        go wtime 10300 btime 10400 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3 f7f5 g4f5
        isready
        go wtime 10400 btime 10400 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3 f7f5 g4f5 g5g4
        isready
        go wtime 10400 btime 10500 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3 f7f5 g4f5 g5g4 f2f4
        isready
        go wtime 10500 btime 10500 winc 100 binc 100
        isready
        ucinewgame
        isready
        ucinewgame
        isready
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2
        isready
        go wtime 10100 btime 10100 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5
        isready
        go wtime 10100 btime 10200 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4
        isready
        go wtime 10200 btime 10200 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6
        isready
        go wtime 10200 btime 10300 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3
        isready
        go wtime 10300 btime 10300 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3 f7f5
        isready
        go wtime 10300 btime 10400 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3 f7f5 g4f5
        isready
        go wtime 10400 btime 10400 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3 f7f5 g4f5 g5g4
        isready
        go wtime 10400 btime 10500 winc 100 binc 100
        isready
        isready
        position fen rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2 moves e7e5 g3g4 b8a6 h2h3 f7f5 g4f5 g5g4 f2f4
        isready
        go wtime 10500 btime 10500 winc 100 binc 100
        isready
        ucinewgame
        isready
        ucinewgame
        isready
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43
        isready
        go wtime 10100 btime 10100 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7
        isready
        go wtime 10100 btime 10200 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2
        isready
        go wtime 10200 btime 10200 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8
        isready
        go wtime 10200 btime 10300 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1
        isready
        go wtime 10300 btime 10300 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7
        isready
        go wtime 10300 btime 10400 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2
        isready
        go wtime 10400 btime 10400 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8
        isready
        go wtime 10400 btime 10500 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1
        isready
        go wtime 10498 btime 10500 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7
        isready
        go wtime 10498 btime 10600 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7 f1e2
        isready
        go wtime 10598 btime 10600 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7 f1e2 e7d6
        isready
        go wtime 10598 btime 10700 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7 f1e2 e7d6 e2d2
        isready
        go wtime 10698 btime 10700 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7 f1e2 e7d6 e2d2 d6c6
        isready
        go wtime 10698 btime 10800 winc 100 binc 100
        isready
        ucinewgame
        isready
        ucinewgame
        isready
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43
        isready
        go wtime 10100 btime 10100 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7
        isready
        go wtime 10100 btime 10200 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2
        isready
        go wtime 10200 btime 10200 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8
        isready
        go wtime 10200 btime 10297 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1
        isready
        go wtime 10300 btime 10297 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7
        isready
        go wtime 10300 btime 10397 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2
        isready
        go wtime 10400 btime 10397 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8
        isready
        go wtime 10400 btime 10497 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1
        isready
        go wtime 10500 btime 10497 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7
        isready
        go wtime 10500 btime 10597 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7 f1e2
        isready
        go wtime 10600 btime 10597 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7 f1e2 e7d6
        isready
        go wtime 10600 btime 10697 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7 f1e2 e7d6 e2d2
        isready
        go wtime 10700 btime 10697 winc 100 binc 100
        isready
        isready
        position fen 4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43 moves e8e7 e1e2 e7e8 e2f1 e8e7 f1g2 e7f8 g2f1 f8e7 f1e2 e7d6 e2d2 d6c6
        isready
        go wtime 10700 btime 10797 winc 100 binc 100
        isready
        stop
        stop
    exit: |
        exit status 0
    games.pgn: |+
        [Event "Batch 0: new"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "./alpha1"]
        [Black "./alpha2"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:42 +0000"]
        [GameEndTime "2026-12-31T11:58:42 +0000"]
        [PlyCount "9"]
        [Termination "normal"]
        [TimeControl "10+0.1"]

        2... e5 {+M5/5 0.000s, sd=7, tbhits=0} 3. g4 {0.00/5 0.000s, sd=7, tbhits=0}
        Na6 {-0.21/5 0.000s, sd=7, tbhits=0} 4. h3 {+0.09/5 0.000s, sd=7, tbhits=0}
        f5 {+1.41/5 0.000s, sd=7, tbhits=0} 5. gxf5 {-0.39/5 0.000s, sd=7, tbhits=0}
        g4 {+11.26/5 0.000s, sd=7, tbhits=0} 6. f4 {-M4/5 0.000s, sd=7, tbhits=0}
        Qh4# {+5.22/5 0.000s, sd=7, tbhits=0, Black mates} 0-1

        [Event "Batch 0: new"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "1"]
        [White "./alpha2"]
        [Black "./alpha1"]
        [Result "0-1"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "rnbqkbnr/pppppp1p/8/6p1/2P5/6P1/PP1PPP1P/RNBQKBNR b KQkq - 0 2"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:42 +0000"]
        [GameEndTime "2026-12-31T11:58:42 +0000"]
        [PlyCount "9"]
        [Termination "normal"]
        [TimeControl "10+0.1"]

        2... e5 {+M5/5 0.000s, sd=7, tbhits=0} 3. g4 {0.00/5 0.000s, sd=7, tbhits=0}
        Na6 {-0.21/5 0.000s, sd=7, tbhits=0} 4. h3 {+0.09/5 0.000s, sd=7, tbhits=0}
        f5 {+1.41/5 0.000s, sd=7, tbhits=0} 5. gxf5 {-0.39/5 0.000s, sd=7, tbhits=0}
        g4 {+11.26/5 0.000s, sd=7, tbhits=0} 6. f4 {-M4/5 0.000s, sd=7, tbhits=0}
        Qh4# {+5.22/5 0.000s, sd=7, tbhits=0, Black mates} 0-1

        [Event "Batch 0: new"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "./alpha1"]
        [Black "./alpha2"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:42 +0000"]
        [GameEndTime "2026-12-31T11:58:42 +0000"]
        [PlyCount "14"]
        [Termination "adjudication"]
        [TimeControl "10+0.1"]

        43... Kxe7 {-11.78/5 0.000s, sd=7, tbhits=0}
        44. Ke2 {-0.20/5 0.000s, sd=7, tbhits=0} Ke8 {+7.05/5 0.000s, sd=7, tbhits=0}
        45. Kf1 {+8.60/5 0.000s, sd=7, tbhits=0} Ke7 {-2.98/5 0.000s, sd=7, tbhits=0}
        46. Kg2 {+M1/5 0.000s, sd=7, tbhits=0} Kf8 {-0.09/5 0.000s, sd=7, tbhits=0}
        47. Kf1 {-0.15/5 0.002s, sd=7, tbhits=0} Ke7 {+9.67/5 0.000s, sd=7, tbhits=0}
        48. Ke2 {+0.04/5 0.000s, sd=7, tbhits=0} Kd6 {0.00/5 0.000s, sd=7, tbhits=0}
        49. Kd2 {0.00/5 0.000s, sd=7, tbhits=0} Kc6 {-4.34/5 0.000s, sd=7, tbhits=0}
        50. Ke3 {-M4/5 0.000s, sd=7, tbhits=0, Draw by adjudication} 1/2-1/2

        [Event "Batch 0: new"]
        [Site "example.org/tests/1"]
        [Date "2026.12.31"]
        [Round "2"]
        [White "./alpha2"]
        [Black "./alpha1"]
        [Result "1/2-1/2"]
        [EngineWhiteName "Scripted alpha"]
        [EngineWhiteAuthor "The comparing tool"]
        [EngineBlackName "Scripted alpha"]
        [EngineBlackAuthor "The comparing tool"]
        [SetUp "1"]
        [FEN "4k3/4P3/8/3p4/8/8/8/4K3 b - - 0 43"]
        [GameDuration "00:00:00"]
        [GameStartTime "2026-12-31T11:58:42 +0000"]
        [GameEndTime "2026-12-31T11:58:42 +0000"]
        [PlyCount "14"]
        [Termination "adjudication"]
        [TimeControl "10+0.1"]

        43... Kxe7 {-11.78/5 0.000s, sd=7, tbhits=0}
        44. Ke2 {-0.20/5 0.000s, sd=7, tbhits=0} Ke8 {+7.05/5 0.003s, sd=7, tbhits=0}
        45. Kf1 {+8.60/5 0.000s, sd=7, tbhits=0} Ke7 {-2.98/5 0.000s, sd=7, tbhits=0}
        46. Kg2 {+M1/5 0.000s, sd=7, tbhits=0} Kf8 {-0.09/5 0.000s, sd=7, tbhits=0}
        47. Kf1 {-0.15/5 0.000s, sd=7, tbhits=0} Ke7 {+9.67/5 0.000s, sd=7, tbhits=0}
        48. Ke2 {+0.04/5 0.000s, sd=7, tbhits=0} Kd6 {0.00/5 0.000s, sd=7, tbhits=0}
        49. Kd2 {0.00/5 0.000s, sd=7, tbhits=0} Kc6 {-4.34/5 0.000s, sd=7, tbhits=0}
        50. Ke3 {-M4/5 0.000s, sd=7, tbhits=0, Draw by adjudication} 1/2-1/2

    state.json: |
        {
            "resign": {
                "move_count": 1,
                "score": 0,
                "twosided": false,
                "enabled": false
            },
            "draw": {
                "move_number": 30,
                "move_count": 8,
                "score": 21,
                "enabled": true
            },
            "maxmoves": {
                "move_count": 7,
                "enabled": true
            },
            "tb_adjudication": {
                "syzygy_dirs": "",
                "max_pieces": 0,
                "ignore_50_move_rule": false,
                "enabled": false
            },
            "opening": {
                "file": "quick.epd",
                "format": 0,
                "order": 0,
                "plies": -1,
                "start": 1
            },
            "pgn": {
                "additional_lines_rgx": [
                    "chatter"
                ],
                "event_name": "Batch 0: new",
                "site": "example.org/tests/1",
                "file": "games.pgn",
                "notation": 0,
                "append_file": true,
                "track_nodes": false,
                "track_seldepth": true,
                "track_nps": false,
                "track_hashfull": false,
                "track_tbhits": true,
                "track_timeleft": false,
                "track_latency": false,
                "track_pv": false,
                "min": false,
                "crc": false
            },
            "epd": {
                "file": "",
                "append_file": true
            },
            "sprt": {
                "alpha": 0.0,
                "beta": 0.0,
                "elo0": 0.0,
                "elo1": 0.0,
                "model": "normalized",
                "enabled": false
            },
            "config_name": "state.json",
            "output": 1,
            "seed": 2686280518629435399,
            "variant": 0,
            "type": 0,
            "gauntlet_seeds": 1,
            "ratinginterval": 10,
            "scoreinterval": 1,
            "wait": 0,
            "autosaveinterval": 20,
            "games": 2,
            "rounds": 2,
            "concurrency": 1,
            "force_concurrency": false,
            "recover": true,
            "noswap": false,
            "reverse": false,
            "report_penta": false,
            "affinity": false,
            "check_mate_pvs": false,
            "show_latency": false,
            "log": {
                "file": "",
                "level": 3,
                "append_file": true,
                "compress": false,
                "realtime": true,
                "engine_coms": false
            },
            "engines": [
                {
                    "name": "./alpha1",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 100,
                            "fixed_time": 0,
                            "time": 10000,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                },
                {
                    "name": "./alpha2",
                    "dir": "",
                    "cmd": "./alpha",
                    "args": "",
                    "restart": false,
                    "options": [],
                    "limit": {
                        "tc": {
                            "increment": 100,
                            "fixed_time": 0,
                            "time": 10000,
                            "moves": 0,
                            "timemargin": 0
                        },
                        "nodes": 0,
                        "plies": 0
                    },
                    "variant": 0
                }
            ],
            "stats": {
                "./alpha1 vs ./alpha2": {
                    "wins": 1,
                    "losses": 1,
                    "draws": 2,
                    "penta_WW": 0,
                    "penta_WD": 0,
                    "penta_WL": 0,
                    "penta_DD": 0,
                    "penta_LD": 0,
                    "penta_LL": 0
                }
            }
        }
    stderr: ""
    stdout: |+
        Indexing opening suite...
        Started game 1 of 4 (./alpha1 vs ./alpha2)
        Finished game 1 (./alpha1 vs ./alpha2): 0-1 {Black mates}
        Score of ./alpha1 vs ./alpha2: 0 - 1 - 0  [0.000] 1
        Started game 2 of 4 (./alpha2 vs ./alpha1)
        Finished game 2 (./alpha2 vs ./alpha1): 0-1 {Black mates}
        Score of ./alpha1 vs ./alpha2: 1 - 1 - 0  [0.500] 2
        Started game 3 of 4 (./alpha1 vs ./alpha2)
        Finished game 3 (./alpha1 vs ./alpha2): 1/2-1/2 {Draw by adjudication}
        Score of ./alpha1 vs ./alpha2: 1 - 1 - 1  [0.500] 3
        Started game 4 of 4 (./alpha2 vs ./alpha1)
        Finished game 4 (./alpha2 vs ./alpha1): 1/2-1/2 {Draw by adjudication}
        Score of ./alpha1 vs ./alpha2: 1 - 1 - 2  [0.500] 4
        Elo difference: -0.00 +/- 296.58, LOS: 50.00 %, DrawRatio: 50.00 %
        Finished match
        Total Time: 00:00:01 (hours:minutes:seconds)

