BEGIN TRANSACTION;
CREATE TABLE names (player TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT UNIQUE);
INSERT INTO "names" VALUES('b405c5c935c8f31b436ae8c011cc09b2501873dffa14a71491dd8bc34c4384fa','Åse','åse');
INSERT INTO "names" VALUES('2aa50b47c92342ddda1dccb774e50e497d759632db2c3a8b86b31a9d737f8151','Bodil','bodil');
CREATE TABLE results (
            player TEXT NOT NULL, list TEXT NOT NULL, day TEXT NOT NULL, guesses INTEGER,
            hard INTEGER NOT NULL, streak INTEGER NOT NULL, PRIMARY KEY (list, day, player));
INSERT INTO "results" VALUES('b405c5c935c8f31b436ae8c011cc09b2501873dffa14a71491dd8bc34c4384fa','modern','2026-03-10',2,0,1);
COMMIT;
PRAGMA user_version = 1;
