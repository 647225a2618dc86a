"""Facts into whole sentences, for both front ends. Nothing reads a sentence back.

notices  what an activity tells          games    titles, aims, endings and share text
hints    advice and ratings              reviews  a game, judged
turns    why a guess was good or costly  drills   tasks and verdicts
handicap where the guesses go
stats    the record                      races    rivals and results
options  settings and the menu           friends  tables and the leaderboard
modes    each mode's name and aim        spoken   what plain mode says in place of a picture
"""
