"""Every sentence of a review is true of its position, by a check that shares no code with it."""

import re
from collections import defaultdict
from random import Random

import pytest

from wordle_tui import Game, Rules, load_words, match, play
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact import Limit
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.people import LEVELS
from wordle_tui.core.matcher import fitting
from wordle_tui.core.words import FIRST_PUZZLE
from wordle_tui.messages.blocks import spoken_lines
from wordle_tui.messages.reviews import lesson, turn_report

MODERN = load_words()
W = "([A-Z]{5})"


def reviews(level, count, seed=0):
    rng = Random(seed)
    for number in range(count):
        rules = Rules(hard=number % 4 == 3)
        played = play(level, rng.choice(MODERN.answers), hard=rules.hard, seed=rng.randrange(10**6))
        variant = Variant.for_player(MODERN, rules, "familiar")
        if number % 2:
            variant = Variant.real_for_player(rules, "familiar", FIRST_PUZZLE, ())
        game = Game(MODERN, played.answer, rules, played.guesses)
        *_, review = Engine(Limit(0)).review(game, variant)
        yield review


class Facts:
    """What can be seen at the board before one guess."""

    def __init__(self, review, at):
        self.turn, self.clues = review.turns[at], review.game.clues[:at]
        self.likely = [word.upper() for word in self.turn.evidence.likely]
        self.guess, self.best = self.turn.guess.upper(), self.turn.grade.best.upper()

    def groups(self, word):
        found = defaultdict(set)
        for answer in self.likely:
            found[match(word, answer)].add(answer)
        return list(found.values())

    def fits(self, word):
        return bool(fitting([word.lower()], self.clues))

    def mean_group(self, word):
        return sum(len(group) ** 2 for group in self.groups(word)) / len(self.likely)

    def splits_better(self):
        has_more = len(self.groups(self.best)) > len(self.groups(self.guess))
        return has_more or self.mean_group(self.best) < self.mean_group(self.guess)

    def in_family(self, shape):
        return [word for word in self.likely if re.fullmatch(shape.replace("_", "."), word)]


def tells_apart(facts, names, guess, best):
    words = re.findall(W, names)
    alike, parted = ({match(word, each) for each in words} for word in (guess, best))
    return set(words) <= set(facts.likely) and len(alike) == 1 < len(words) == len(parted)


CLAIMS = {
    rf"((?:{W[1:-1]}(?:, | and ))+{W[1:-1]}) look alike after {W}, and {W} tells": tells_apart,
    rf"{W} divides the ([\d,]+) likely words into (\d+) groups, and {W} into (\d+)": (
        lambda f, best, count, its, guess, own: (
            int(count.replace(",", "")) == len(f.likely)
            and len(f.groups(best)) == int(its) > int(own) == len(f.groups(guess))
        )
    ),
    rf"group has ([\d.]+) words after {W}, and ([\d.]+) after": lambda f, its, best, own: (
        (its, own) == (f"{f.mean_group(best):.1f}", f"{f.mean_group(f.guess):.1f}") and its != own
    ),
    rf"The groups of {W}: ([A-Z ;]+)\.": lambda f, word, groups: (
        sorted(map(sorted, f.groups(word))) == sorted(sorted(g.split()) for g in groups.split(";"))
    ),
    rf"(\d+) likely words fit ([A-Z_]+)\. {W} is the way out": lambda f, count, shape, best: (
        len(f.in_family(shape)) == int(count)
        and f.guess in f.in_family(shape)
        and f.splits_better()
    ),
    rf"{W} could win, but with [\d,]+ likely words a probe": lambda f, guess: (
        f.fits(guess) and f.best not in f.likely
    ),
    rf"{W} could not (?:win|be the answer)": lambda f, guess: (
        not f.fits(guess) and f.best in f.likely
    ),
    rf"{W} fits, but": lambda f, guess: f.fits(guess),
    rf"The only likely word was {W}": lambda f, best: f.likely == [best],
    rf"{W} was likelier": lambda f, best: f.fits(best) and f.fits(f.guess),
    rf"Nearly as good as {W}": lambda f, best: f.turn.grade.harm < 0.0501,
    rf"{W} and {W} are close": lambda f, guess, best: (
        f.turn.grade.cost < 0.25 and len(f.groups(best)) <= 1.12 * len(f.groups(guess))
    ),
    r"A good probe": lambda f: not f.fits(f.guess) and not f.turn.grade.harm,
    r"tells the likely words apart": lambda f: f.splits_better(),
}


@pytest.mark.parametrize("level", LEVELS)
def test_each_claim_holds(level):
    made = set()
    for review in reviews(level, 30):
        for at, turn in enumerate(review.turns):
            facts, text = Facts(review, at), " ".join(spoken_lines(turn_report(review, at)))
            text += f" {lesson(review)}" if turn is review.lesson_turn else ""
            for pattern, holds in CLAIMS.items():
                for claim in re.finditer(pattern, text):
                    assert holds(facts, *claim.groups()), (review.game.guesses, claim[0])
                    made.add(pattern)
            is_explained_by_groups = 1 < len(facts.likely) <= 12 and turn.grade.harm > 0.0501
            assert ("The groups of" in text) == is_explained_by_groups
            assert turn.grade.skill <= 99.5 - 99 * min(1, turn.grade.cost)
        line = review.ai_game.guesses
        for at, turn in enumerate(review.turns):
            if review.game.guesses[:at] == line[:at]:
                assert line[at] == turn.grade.best
    assert len(made) >= 7
