"""Elo ratings for drills and for the player. `human` is 1,500, as is a position that it gets right
half of the time.
"""

import math
from collections.abc import Iterable

from wordle_tui.records.drills import DrillAnswer

HUMAN = 1500
SCALE = 400  # points that multiply the odds of a right answer by ten
HELP = 150  # what a nudge, or the list of words, takes off a position's rating
RAREST = 0.005  # a share of right answers that is nearer to none or all than this counts as this
# A first try moves the rating by up to FIRST_STEPS / (tries + PRIOR_TRIES), or at least LEAST_STEP.
FIRST_STEPS, PRIOR_TRIES, LEAST_STEP = 800, 6, 32


def rating_of(share_right: float) -> int:
    """The rating of a position that `human` gets right so often."""
    share = min(1 - RAREST, max(RAREST, share_right))
    return round(HUMAN + SCALE * math.log10((1 - share) / share))


def chance_of_right(player: float, position: float) -> float:
    return 1 / (1 + math.pow(10, (position - player) / SCALE))


def ratings_over_time(answers: Iterable[DrillAnswer]) -> list[int]:
    """The player's rating after each rated answer, the oldest first."""
    rating, ratings = float(HUMAN), list[int]()
    for answer in sorted(answers, key=lambda each: each.when):
        if answer.rating is not None:
            step = max(LEAST_STEP, FIRST_STEPS / (len(ratings) + PRIOR_TRIES))
            rating += step * (answer.is_right - chance_of_right(rating, answer.rating))
            ratings.append(round(rating))
    return ratings
