"""Facts into whole sentences and reports, for the screen, plain mode and the commands.

blocks   what a report is made of        notices   what an activity has to tell
games    titles, aims and verdicts       result    a finished game, and its share text
hints    advice and ratings              reviews   a game, judged
turns    why a guess was good or costly  drills    tasks, verdicts and a round's summary
stats    the record                      handicap  where the guesses go
races    rivals and results              friends   tables and the leaderboard
options  the settings and forms          spoken    the board in words
"""
