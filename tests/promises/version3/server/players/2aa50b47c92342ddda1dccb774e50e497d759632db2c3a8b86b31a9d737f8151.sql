BEGIN TRANSACTION;
CREATE TABLE drills (
            card TEXT NOT NULL, answered TEXT NOT NULL, harm REAL NOT NULL,
            nudged INTEGER NOT NULL, PRIMARY KEY (card, answered));
CREATE TABLE games (
            id TEXT PRIMARY KEY, kind TEXT NOT NULL, day TEXT NOT NULL, started TEXT NOT NULL,
            list TEXT NOT NULL, list_name TEXT NOT NULL, answer TEXT NOT NULL,
            hard INTEGER NOT NULL, max_guesses INTEGER NOT NULL, guesses TEXT NOT NULL,
            assisted INTEGER NOT NULL, skill INTEGER, rivals TEXT NOT NULL, ai_played INTEGER NOT NULL DEFAULT 0, strict INTEGER NOT NULL DEFAULT 0, mode TEXT NOT NULL DEFAULT 'one board', undos INTEGER NOT NULL DEFAULT 0, ai_turns TEXT NOT NULL DEFAULT '', dated INTEGER NOT NULL DEFAULT 1, given_up INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('challenge:NZH-MMG-T99','challenge','2026-03-10','2026-03-10T13:00:00+01:00','modern','modern','shake',0,6,'crane sloth shake',0,NULL,'{}',0,0,'one board',0,'',1,0);
CREATE TABLE grades (game TEXT PRIMARY KEY, grades TEXT NOT NULL);
CREATE TABLE lists (id TEXT PRIMARY KEY, answers TEXT NOT NULL, guesses TEXT NOT NULL, language TEXT NOT NULL DEFAULT '');
CREATE TABLE past (word TEXT NOT NULL, day TEXT);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('name','"Bodil"');
COMMIT;
PRAGMA user_version = 3;
