"""All that a player can do, with no terminal. A front end makes calls here, and shows the state.

session   one player's visit: their record, clock and settings
activity  a state that changes, and the background work that changes it
match     typing guesses into a saved game       play      the main game, and all around it
assistance  hints and auto-play, in that game
race      watching AIs race                      duel      racing them
outside   help with a puzzle played elsewhere    review    a finished game, judged
history   past games and missed dailies          options   the settings that can be chosen
clue_grid that puzzle's rows                     pasting   share text, into those rows
totals    the statistics of another game         share     the text for friends
menu      new games of every kind                friends   tables and the leaderboard
ending    what is said after a game              leaving   the end of a visit
hints     the way from clues to a hint           thinker   the AI's threads
"""
