"""What the search must agree with: trying everything, from `core` alone."""

import math
from functools import cache

from wordle_tui import Clue, match


class BruteForce:
    """Every cost is (lost, total), with each game counted by its word's weight."""

    def __init__(self, words, rules, weights=None):
        self.words, self.rules = words, rules
        self.weights = weights or dict.fromkeys(words.answers, 1)
        self.pattern_of, self.best = cache(match), cache(self._best)
        self.allowed = cache(self._allowed)
        self.start = words.answers, frozenset(words.guesses), rules.max_guesses

    def least(self, opening=()):
        return self._after(opening, *self.start) if opening else self.best(*self.start)

    def tells_anything(self, guess):
        return guess in self.words.answers or len(self._parts(guess, self.words.answers)) > 1

    def _weigh(self, words):
        return sum(self.weights[word] for word in words)

    def _allowed(self, clue):
        return {
            word
            for word in self.words.guesses
            if not self.rules.difficulty.unmet_constraint(word, [clue])
        }

    def _parts(self, guess, candidates):
        parts = {}
        for answer in candidates:
            if answer != guess:
                parts.setdefault(self.pattern_of(guess, answer), []).append(answer)
        return parts

    def _after(self, opening, candidates, legal, left):
        guess, *rest = opening
        won_too_late = self.weights[guess] if left == 0 and guess in candidates else 0
        costs = [(won_too_late, self._weigh(candidates))]
        for pattern, part in self._parts(guess, candidates).items():
            still_legal = legal
            if self.rules.hard and len(part) > 1:  # a last word is guessed, whatever else is legal
                still_legal = legal & self.allowed(Clue(guess, pattern))
            position = tuple(part), still_legal, max(0, left - 1)
            costs.append(self._after(rest, *position) if rest else self.best(*position))
        return tuple(map(sum, zip(*costs, strict=True)))

    def _best(self, candidates, legal, left):
        if len(candidates) == 1:
            return (self._weigh(candidates) if left == 0 else 0), self._weigh(candidates)
        options = []
        for guess in legal:
            if len(parts := self._parts(guess, candidates)) > 1 or guess in candidates:
                options.append((self._at_least(candidates, parts.values(), left), guess))
        least = math.inf, math.inf
        for at_least, guess in sorted(options):
            if at_least < least:
                least = min(least, self._after([guess], candidates, legal, left))
        return least

    def _at_least(self, candidates, parts, left):
        """The only shortcut: at best, the next guess wins one word of each part."""
        whole, not_won_now = self._weigh(candidates), sum(map(self._weigh, parts))
        not_won_next = not_won_now - sum(max(map(self.weights.get, part)) for part in parts)
        lost = {0: whole, 1: not_won_now, 2: not_won_next}
        return lost.get(left, 0), whole + not_won_now + not_won_next


def outcome(plan):
    """As `BruteForce` gives it."""
    return plan.lost, plan.total
