"""The line-by-line front end, for screen readers, pipes and dumb terminals.

console   reads lines and writes sentences
commands  runs the game's actions, and `drills` those of a round
choices   reads what follows a command's name
reports   reads out what the other screens show
"""
