"""What each release promised: its interface, its commands and its stored formats.

To make a release:

1. Add the new commands, methods and attributes to the lists in `surface.py`.
2. With the released commit's code and an empty WORDLE_TUI_HOME, write the next `versionN/`. The
   tests find it by themselves, and its files never change afterwards.
3. Raise `__version__` in `wordle_tui/__init__.py`. A test fails until it is above every release's.

A release's folder has these files:

version.txt             its `__version__`
games.sql, export.json  one record with every mode, kind of game and language: the dump of its
                        database with `PRAGMA user_version`, and its `stats --export`
server/                 dumps of a server's databases, as `test_a_servers_folder` expects them
tree.txt, tree.json     the tree of `optimal mound=BGGGG --words classic`
codes.json              a challenge code for each bundled list, its game, and a guess to play
past.txt, words.txt,    inputs for the recorded commands
games.txt
surface.json            from `python -m tests.promises.surface tests/promises/versionN`
"""
