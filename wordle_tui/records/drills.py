"""Drills as the record knows them: what a round is about, its answers, and when each is due."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from wordle_tui.records.grades import (
    COSTLY,
    Cause,
    GameGrade,
    GameMistake,
    GradedGame,
    MistakeGroup,
    is_right,
    mistakes_in,
)
from wordle_tui.records.record import Record

ROUND = 10
LEARNED_DAYS = 30  # a position that would be remembered so long does not come back
# A round has drills of one kind: one of these four, or one of `ai.coach.drills.KINDS`.
MIXED, GENERATED, MISTAKES, OPENING = "mixed", "generated", "mistakes", "opening"
# What fills a round on one cause, once the player's own mistakes run out.
PRACTICE_FOR = {
    Cause.OPENER: OPENING,
    Cause.USED: MISTAKES,
    Cause.UNLIKELY: "last",
    Cause.IGNORED: "last",
    Cause.TRAP: "trap",
    Cause.SHOULD_PROBE: "probe",
    Cause.SHOULD_GUESS: "probe",
    Cause.LETTERS: "probe",
}


class DrillAnswer(NamedTuple):
    card: str  # names the position
    when: datetime  # with the player's UTC offset at the time
    harm: float
    nudged: bool  # or the words were listed
    rating: int | None = None  # the position's, less any help; None if it had been seen before

    @property
    def is_right(self) -> bool:
        return is_right(self.harm)


class DrillSpec(NamedTuple):
    """What a round is to be about."""

    kind: str = MIXED
    first: Sequence[GameMistake] = ()  # to begin with, whether or not they are due
    opener: str | None = None  # if not the player's usual one
    size: int = ROUND  # at most

    @classmethod
    def for_group(cls, group: MistakeGroup) -> "DrillSpec":
        first = worth_a_drill(group.mistakes)
        if isinstance(group.source, Cause):
            return cls(PRACTICE_FOR[group.source], first)
        return cls(OPENING if group.source < 2 else GENERATED, first)

    @classmethod
    def after_game(cls, record: Record, grade: GameGrade) -> "DrillSpec":
        mistakes = mistakes_in([GradedGame(record, grade)])
        own = [each for each in mistakes if each.turn not in record.turns_left_to_the_ai]
        return cls(first=tuple(worth_a_drill(own)))


def worth_a_drill(mistakes: Sequence[GameMistake]) -> list[GameMistake]:
    """The mistakes to practise: the worst first, and old answers last. Openers are left out."""
    costly = [each for each in mistakes if each.turn and each.harm >= COSTLY]
    return sorted(costly, key=lambda each: (each.cause is Cause.USED, -each.harm))


class Schedule:
    def __init__(self, answers: Iterable[DrillAnswer]) -> None:
        self._answers: defaultdict[str, list[DrillAnswer]] = defaultdict(list)
        for answer in sorted(answers, key=lambda each: each.when):
            self._answers[answer.card].append(answer)

    def answers_to(self, card: str) -> list[DrillAnswer]:
        """The player's answers to one drill, the oldest first."""
        return self._answers.get(card, [])

    def due_on(self, card: str) -> date | None:
        """The day on which a drill is due again. None if it is new, or has been learned."""
        if not self.answers_to(card):
            return None
        from fsrs import Card, Rating, Scheduler

        # With no steps, nothing comes back within a day.
        scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
        memory = Card(card_id=0)
        # A second answer on one day shows nothing, as the best word has just been seen.
        first_of_day = {answer.when.date(): answer for answer in reversed(self.answers_to(card))}
        for day, answer in sorted(first_of_day.items()):
            rating = Rating.Hard if answer.nudged else Rating.Good
            noon = datetime.combine(day, time(12), UTC)
            memory, _ = scheduler.review_card(
                memory, rating if answer.is_right else Rating.Again, noon
            )
        return None if (memory.stability or 0) >= LEARNED_DAYS else memory.due.date()

    def is_due(self, card: str, today: date) -> bool:
        return (self.due_on(card) or date.max) <= today
