BEGIN TRANSACTION;
CREATE TABLE games (
            id TEXT PRIMARY KEY, kind TEXT NOT NULL, day TEXT NOT NULL, started TEXT NOT NULL,
            list TEXT NOT NULL, list_name TEXT NOT NULL, answer TEXT NOT NULL,
            hard INTEGER NOT NULL, max_guesses INTEGER NOT NULL, guesses TEXT NOT NULL,
            assisted INTEGER NOT NULL, skill INTEGER, rivals TEXT NOT NULL);
INSERT INTO "games" VALUES('daily:2026-03-10 12:00:00+00:00','daily','2026-03-10','2026-03-10T12:00:00+00:00','modern','modern','shake',0,6,'crane shake',0,80,'{}');
INSERT INTO "games" VALUES('practice:2026-03-10 12:00:00+00:00','practice','2026-03-10','2026-03-10T12:00:00+00:00','2a56eb0e2019bc3b522d9bd0f9a024f8','mine.txt','käfig',0,6,'größe',1,NULL,'{}');
INSERT INTO "games" VALUES('race:2026-03-10 12:00:00+00:00','race','2026-03-10','2026-03-10T12:00:00+00:00','modern','modern','shake',0,6,'shake',0,NULL,'{"entropy": 3}');
CREATE TABLE lists (id TEXT PRIMARY KEY, answers TEXT NOT NULL, guesses TEXT NOT NULL);
INSERT INTO "lists" VALUES('2a56eb0e2019bc3b522d9bd0f9a024f8','größe käfig','größe käfig');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('theme','"light"');
INSERT INTO "settings" VALUES('racers','["entropy"]');
COMMIT;
PRAGMA user_version = 1;
