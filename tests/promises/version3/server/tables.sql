BEGIN TRANSACTION;
CREATE TABLE seats (
            word TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL, guesses TEXT NOT NULL,
            patterns TEXT NOT NULL, result TEXT NOT NULL, helped INTEGER NOT NULL,
            day TEXT NOT NULL, PRIMARY KEY (word, player));
INSERT INTO "seats" VALUES('daily:modern:2026-03-10','b405c5c935c8f31b436ae8c011cc09b2501873dffa14a71491dd8bc34c4384fa','Åse','crane sower','BYBBY GGGGG','2',0,'2026-03-10');
INSERT INTO "seats" VALUES('challenge:NZH-MMG-T99','2aa50b47c92342ddda1dccb774e50e497d759632db2c3a8b86b31a9d737f8151','Bodil','crane sloth shake','BBGBG GBBBY GGGGG','3',0,'2026-03-10');
COMMIT;
PRAGMA user_version = 1;
