"""Choosing a round's drills. This runs on the AI's thread, and imports NumPy."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from random import Random

from wordle_tui.ai.coach.drills import KINDS, DrillFinder, Found, Rated, rate_position
from wordle_tui.ai.coach.evidence import evidence_for
from wordle_tui.ai.coach.review import positions_of
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.model.evaluation import Evaluation
from wordle_tui.ai.model.position import Position
from wordle_tui.core.game import Game
from wordle_tui.core.matcher import Clue
from wordle_tui.records.drills import (
    GENERATED,
    MISTAKES,
    MIXED,
    OPENING,
    DrillSpec,
    Schedule,
    worth_a_drill,
)
from wordle_tui.records.grades import GameMistake, is_right, mistakes_in
from wordle_tui.records.ratings import HUMAN, chance_of_right, ratings_over_time
from wordle_tui.session.drills import Drill, PlayerProfile, Replies, card_of

# Limits on each source of drills, so that a mixed round has room for every kind.
NEW_MISTAKES, NEW_REPLIES = 3, 1
SHARE_RIGHT = 0.7  # that the drills are chosen for
SAME_KIND = 0.15  # counts against a drill, for each of the last few that were of its kind
LAST_FEW = 4


class DrillSelector:
    def __init__(
        self, profile: PlayerProfile, spec: DrillSpec, engine: Engine, rng: Random
    ) -> None:
        self._profile, self._spec, self._engine, self._rng = profile, spec, engine, rng
        self._schedule, self._cards = Schedule(profile.answers), set[str]()
        self._start = Position.of(profile.grading.variant(*profile.setup))
        opener = spec.opener or profile.opener
        self.replies = Replies(opener, profile.setup, profile.book.graded()) if opener else None
        self._rating = [HUMAN, *ratings_over_time(profile.answers)][-1]
        # For each drill so far: 1 if it was right, 0 if not, or the chance if it is unanswered.
        self._scores: list[float] = []

    def drills(self) -> Iterator[Drill]:
        """A round's drills: those asked for, those due, new mistakes, then generated ones."""
        kind, today, schedule = self._spec.kind, self._profile.today, self._schedule
        is_mixed, reply_card = kind == MIXED, self._card_of_reply
        mistakes = self._own_mistakes() if kind in (MIXED, MISTAKES) else []
        clues = self.replies.costliest() if self.replies and kind in (MIXED, OPENING) else []
        new_mistakes = (each for each in mistakes if not schedule.answers_to(_card(each)))
        new_clues = (each for each in clues if not schedule.answers_to(reply_card(each)))
        return chain(
            self._from_mistakes(self._spec.first),
            self._from_mistakes(each for each in mistakes if schedule.is_due(_card(each), today)),
            self._from_clues(each for each in clues if schedule.is_due(reply_card(each), today)),
            islice(self._from_mistakes(new_mistakes), NEW_MISTAKES if is_mixed else None),
            islice(self._from_clues(new_clues), NEW_REPLIES if is_mixed else None),
            self._generated([each for each in KINDS if kind in (MIXED, GENERATED, each)]),
        )

    def take_result(self, at: int, is_right: bool, rating: int) -> None:
        """Let the next drills follow how the player did at this one, and their new rating."""
        self._scores[at], self._rating = is_right, rating

    def _card_of_reply(self, clue: Clue) -> str:
        return card_of(*self._profile.setup, (clue,))

    def _own_mistakes(self) -> list[GameMistake]:
        words = self._profile.setup.words
        games = [each for each in self._profile.book.graded() if each.record.game.words == words]
        return worth_a_drill(mistakes_in(games[::-1]))

    def _from_mistakes(self, mistakes: Iterable[GameMistake]) -> Iterator[Drill]:
        for mistake in mistakes:
            game, variant = mistake.record.game, self._profile.grading.variant_of(mistake.record)
            (position,) = filter(None, positions_of(game, variant)[mistake.turn])
            if best := self._proven_best(position, _card(mistake)):
                # Its stored grade may have been an estimate.
                grade = self._engine.judge(position, game.clues[mistake.turn], best).grade
                if grade.proven and not is_right(grade.harm):
                    drill = self._drill(MISTAKES, _card(mistake), position, best)
                    evidence = evidence_for(position, mistake.guess, best.word)
                    yield replace(drill, mistake=mistake, evidence=evidence)

    def _from_clues(self, clues: Iterable[Clue]) -> Iterator[Drill]:
        for clue in clues if self._start.guesses_left > 1 else ():
            position, card = self._start.with_clue(clue), self._card_of_reply(clue)
            if best := self._proven_best(position, card):
                yield self._drill(OPENING, card, position, best)

    def _generated(self, kinds: list[str]) -> Iterator[Drill]:
        """Drills from `human`'s games, each chosen to bring the round nearest to `SHARE_RIGHT`."""
        profile, given = self._profile, list[str]()
        finder = DrillFinder(
            self._start.variant, kinds, self._rng, profile.secret, self._engine.prover.keep_going
        )

        def misfit(found: Found) -> float:
            wanted = SHARE_RIGHT * (len(self._scores) + 1) - sum(self._scores)
            chance = chance_of_right(self._rating, found.rated.rating)
            return abs(chance - wanted) + SAME_KIND * given[-LAST_FEW:].count(found.kind)

        while kinds and (found := finder.find(misfit)):
            given.append(found.kind)
            card = card_of(*profile.setup, found.position.clues)
            yield self._drill(found.kind, card, found.position, found.best, found.rated)

    def _proven_best(self, position: Position, card: str) -> Evaluation | None:
        """The best guess. None if the position is in this round or in a running game."""
        if card in self._cards or position.clues in self._profile.in_play:
            return None
        return self._engine.proven_best(position)

    def _drill(
        self, kind: str, card: str, position: Position, best: Evaluation, rated: Rated | None = None
    ) -> Drill:
        rated = rated or rate_position(position, best, self._engine.prover.keep_going)
        self._cards.add(card)
        self._scores.append(chance_of_right(self._rating, rated.rating))
        likely = position.words.without_slurs(position.plausible_words) or position.candidates
        hidden = [word for word in likely if word not in self._profile.secret] or likely
        guesses = [clue.guess for clue in position.clues]
        game = Game(position.words, self._rng.choice(hidden), position.rules, guesses)
        return Drill(
            kind, card, game, position, best, evidence_for(position, best.word, best.word), *rated
        )


def _card(mistake: GameMistake) -> str:
    game = mistake.record.game
    return card_of(game.words, game.rules, mistake.clues)
