"""The compiled search. Its pruning rules are numbered as in docs/search.md.

entry       the ways in from Python
recursion   branch and bound over guesses, and reading the best plan back out
bounds      lower bounds on what a guess can cost; it explains costs, reach and merit
estimating  what counting alone says of a position
choices     the guesses worth trying in a position
counting    the reach of every guess
splitting   the parts of one guess
slab        the part of the matrix that a position still needs
numbering   its patterns, the common ones first
redundancy  the guesses that it can do without
neighbours  what a set's reach says about a set like it
families    the guesses that lose a game among words such as _IGHT
traps       those that lose one with three guesses left
memo        what is already known of positions
hard_mode   which guesses are legal
shares      weights that fit a vector's lanes
state       the records that the others pass around
memory      pointers and a stack, in place of arrays
vector      vector instructions, and `processor` which of them there are
jit         the decorator for all of these
sources     their digest, which names what was compiled
"""
