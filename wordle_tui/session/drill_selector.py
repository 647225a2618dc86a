"""Which positions a round has. It runs on the AI's thread, and imports NumPy."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice
from random import Random

from wordle_tui.ai.coach.causes import rule_on
from wordle_tui.ai.coach.drills import DrillFinder
from wordle_tui.ai.coach.evidence import evidence_for
from wordle_tui.ai.coach.grading import best_grade, grade_against, quick_grade, searched_best
from wordle_tui.ai.coach.results import Grade, Turn
from wordle_tui.ai.coach.review import judged_turn, positions_of
from wordle_tui.ai.exact.endgame import Endgame
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.evaluation import Evaluation
from wordle_tui.ai.model.position import Position
from wordle_tui.core.game import Game
from wordle_tui.core.matcher import Clue, match
from wordle_tui.records.grades import MADE_UP, GameMistake, Topic, is_right, mistakes_in
from wordle_tui.session.drills import (
    Drill,
    DrillSpec,
    PlayerProfile,
    Replies,
    Schedule,
    card_of,
    usual_opener,
    worth_a_drill,
)

# In a mixed round, so that there is room for every topic.
NEW_MISTAKES, NEW_REPLIES = 4, 3


class DrillSelector:
    def __init__(
        self, profile: PlayerProfile, focus: DrillSpec, prover: Prover, rng: Random
    ) -> None:
        self._profile, self._focus, self._rng = profile, focus, rng
        # A round does not wait for the search to be compiled: it does with the smaller positions.
        self._prover = replace(prover, may_compile=False)
        self._schedule, self._cards = Schedule(profile.answers), set[str]()
        self._start = Position.of(profile.grading.variant(*profile.setup))
        self.replies = Replies(self._opener(), profile.setup, profile.report.graded())

    def drills(self) -> Iterator[Drill]:
        """Those that were asked for, those that are due, new ones, and then themes without end."""
        topics, today, schedule = self._focus.topics, self._profile.today, self._schedule
        mistakes = self._own_mistakes() if Topic.MISTAKES in topics else []
        clues = self.replies.costliest() if Topic.OPENING in topics else []
        is_mixed, reply_card = len(topics) > 1, self.replies.card
        new_mistakes = (each for each in mistakes if not schedule.answers_to(_card(each)))
        new_clues = (each for each in clues if not schedule.answers_to(reply_card(each)))
        return chain(
            self._from_mistakes(self._focus.first),
            self._from_mistakes(each for each in mistakes if schedule.is_due(_card(each), today)),
            self._from_clues(each for each in clues if schedule.is_due(reply_card(each), today)),
            islice(self._from_mistakes(new_mistakes), NEW_MISTAKES if is_mixed else None),
            islice(self._from_clues(new_clues), NEW_REPLIES if is_mixed else None),
            self._from_themes([topic for topic in topics if topic in MADE_UP]),
        )

    def judge(self, drill: Drill, guess: str) -> Turn:
        def grade(position: Position, word: str) -> Grade:
            if position is drill.position:
                return grade_against(position, drill.best, word, self._prover)
            return best_grade(position, word, self._prover)

        clue = Clue(guess, match(guess, drill.game.answer))
        return judged_turn(drill.position, clue, rule_on(drill.position, guess, grade))

    def _opener(self) -> str:
        profile, start = self._profile, self._start
        if opener := self._focus.opener or usual_opener(profile.report.records, profile.setup):
            return opener
        return quick_grade(start, start.words.answers[0], self._prover).best

    def _own_mistakes(self) -> list[GameMistake]:
        words = self._profile.setup.words
        games = [each for each in self._profile.report.graded() if each.record.game.words == words]
        return worth_a_drill(mistakes_in(games[::-1]))

    def _from_mistakes(self, mistakes: Iterable[GameMistake]) -> Iterator[Drill]:
        for mistake in mistakes:
            variant = self._profile.grading.variant_of(mistake.record)
            position = positions_of(mistake.record.game, variant)[mistake.slip.turn]
            if best := self._proven_best(position, _card(mistake)):
                # Its grade may have been an estimate.
                grade = grade_against(position, best, mistake.guess, self._prover)
                if grade.proven and not is_right(grade.harm):
                    drill = self._drill(Topic.MISTAKES, _card(mistake), position, best)
                    yield replace(drill, mistake=mistake)

    def _from_clues(self, clues: Iterable[Clue]) -> Iterator[Drill]:
        for clue in clues if self._start.guesses_left > 1 else ():
            position, card = self._start.with_clue(clue), self.replies.card(clue)
            if best := self._proven_best(position, card):
                yield self._drill(Topic.OPENING, card, position, best)

    def _from_themes(self, topics: Sequence[Topic]) -> Iterator[Drill]:
        profile, exhausted = self._profile, set[Topic]()
        themes = DrillFinder(
            self._start.variant, self._rng, profile.secret, self._prover.keep_going
        )
        for topic in cycle(topics):
            if topic not in exhausted and (found := themes.find(topic)):
                yield self._drill(topic, card_of(*profile.setup, found[0].clues), *found)
                continue
            exhausted.add(topic)
            if len(exhausted) == len(topics):
                return

    def _proven_best(self, position: Position, card: str) -> Evaluation | None:
        """None unless any guess here can be proven, or if it would help with a game in play."""
        if card in self._cards or position.clues in self._profile.in_play:
            return None
        if not (Endgame.fits(position) or self._prover.is_ready(position.words.length)):
            return None
        best = searched_best(position, self._prover)
        return best if best and best.exact and not position.words.is_slur(best.word) else None

    def _drill(self, topic: Topic, card: str, position: Position, best: Evaluation) -> Drill:
        self._cards.add(card)
        likely = position.words.without_slurs(position.plausible_words) or position.candidates
        hidden = [word for word in likely if word not in self._profile.secret] or likely
        guesses = [clue.guess for clue in position.clues]
        game = Game(position.words, self._rng.choice(hidden), position.rules, guesses)
        return Drill(
            topic, card, game, position, best, evidence_for(position, best.word, best.word)
        )


def _card(mistake: GameMistake) -> str:
    game = mistake.record.game
    return card_of(game.words, game.rules, mistake.clues)
