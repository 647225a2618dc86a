"""The rules of Wordle and its word lists, with no terminal, clock, network or users' files.

These terms are used throughout the source:

answer      the hidden word
guess       a word that is played
mark        one tile's colour: G (green), Y (yellow) or B (grey)
pattern     a row of marks, such as "BYBBG"
clue        a guess with its pattern
candidates  the answers that fit every clue
probe       a guess that is no candidate
partition   the candidates, grouped by the pattern that a guess would get
opener      the first guess
variant     all that two positions can differ in, besides their clues
odds        how likely each answer is; "weights" are a network's
familiar    a word that most people know
host        who gives the patterns: a fixed answer, or the adversary
board       one answer and its clues; a game has one, or several
record      a game as the history keeps it
overtime    guessing on after a loss, with the word still hidden
plausible   a candidate with at least a hundredth of the likeliest one's chance
par         the guesses that best play expects
cost        what a guess adds to that
handicap    the mean cost of a game
luck        what is left of the mean, after par and handicap
cause       why a guess had a cost
drill       one position to find the best guess in

Running times are in n legal guesses, m candidates (or answers), k letters and t turns played.
"""
