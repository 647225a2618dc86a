"""What there is to drill: a drill, when it is due again, and the replies to the player's opener."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from wordle_tui.ai.coach.results import Evidence, Review
from wordle_tui.core.daily import daily_answers
from wordle_tui.core.game import Clues, Game
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList
from wordle_tui.records.grades import (
    COSTLY,
    USUAL_GAMES,
    Cause,
    DrillAnswer,
    GameMistake,
    GradedGame,
    MistakeGroup,
    mistakes_in,
)
from wordle_tui.records.record import Record
from wordle_tui.session.dealer import Setup
from wordle_tui.session.grading import GradeBook, GradingConfig
from wordle_tui.session.handicap import grade_waiting, stored_grades
from wordle_tui.session.session import Session
from wordle_tui.store.rows import list_id

if TYPE_CHECKING:
    from wordle_tui.ai.model.evaluation import Evaluation
    from wordle_tui.ai.model.position import Position


ROUND = 10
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
LEARNED_DAYS = 30  # a position that would be remembered so long does not come back
FEWEST_WORDS = 3  # with fewer, the reply is plain
USUAL_COST = 0.2  # of a second guess, until the player's own games tell


@dataclass(frozen=True)
class Drill:
    kind: str
    card: str
    game: Game  # up to the position, with a likely answer to play it out against
    position: "Position"
    best: "Evaluation"  # proven
    evidence: Evidence  # for the best word
    mistake: GameMistake | None = None

    @property
    def comes_back(self) -> bool:
        return self.kind in (MISTAKES, OPENING)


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
    def after_game(cls, record: Record, review: Review | None) -> "DrillSpec":
        mistakes = mistakes_in([GradedGame(record, review.grade)]) if review else []
        own = [each for each in mistakes if each.turn not in record.turns_left_to_the_ai]
        return cls(first=tuple(worth_a_drill(own)))


def worth_a_drill(mistakes: Sequence[GameMistake]) -> list[GameMistake]:
    """The worst first, and lapses of memory last. An opener is a word, and no position."""
    costly = [each for each in mistakes if each.turn and each.harm >= COSTLY]
    return sorted(costly, key=lambda each: (each.cause is Cause.USED, -each.harm))


def card_of(words: WordList, rules: Rules, clues: Clues) -> str:
    """A position's name in the record."""
    return " ".join(map(str, [list_id(words), rules.difficulty.name, rules.max_guesses, *clues]))


class Schedule:
    def __init__(self, answers: Iterable[DrillAnswer]) -> None:
        self._answers: defaultdict[str, list[DrillAnswer]] = defaultdict(list)
        for answer in sorted(answers, key=lambda each: each.when):
            self._answers[answer.card].append(answer)

    def answers_to(self, card: str) -> list[DrillAnswer]:
        """The oldest first."""
        return self._answers.get(card, [])

    def due_on(self, card: str) -> date | None:
        """None for a card that is new, or learned."""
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


class Coverage(NamedTuple):
    opener: str  # as it is shown
    share: float  # of days
    saving: float  # guesses a game


def usual_opener(records: Sequence[Record], setup: Setup) -> str | None:
    """Of the last games on this list; `records` has the oldest first."""
    openers = [record.game.guesses[0] for record in records if record.game.words == setup.words]
    favourites = Counter(reversed(openers[-USUAL_GAMES:])).most_common(1)
    return favourites[0][0] if favourites else None


@dataclass(frozen=True)
class Replies:
    opener: str
    setup: Setup
    games: Sequence[GradedGame]

    def card(self, clue: Clue) -> str:
        return card_of(*self.setup, (clue,))

    def costliest(self) -> list[Clue]:
        """By how often each comes, times what the player loses then."""
        every = [cost for costs in self._costs.values() for cost in costs]
        usual = statistics.fmean(every) if any(every) else USUAL_COST

        def loss(clue: Clue) -> float:
            # One lucky game should not hide a pattern, so the usual cost counts as one more.
            return self._sizes[clue] * statistics.fmean([usual, *self._costs.get(clue, [])])

        worth_it = [clue for clue, size in self._sizes.items() if size >= FEWEST_WORDS]
        return sorted(worth_it, key=loss, reverse=True)

    def coverage(self, schedule: Schedule) -> Coverage:
        """A reply is known if its last answer was right. It saves what it used to cost."""
        days = saving = 0.0
        for clue, size in self._sizes.items():
            answers = schedule.answers_to(self.card(clue))
            if size < FEWEST_WORDS:
                days += size
            elif answers and answers[-1].is_right:
                days += size
                saving += size * statistics.fmean([answers[0].harm, *self._costs.get(clue, [])])
        everyone = len(self.setup.words.answers)
        opener = self.setup.words.show_as_is(self.opener)
        return Coverage(opener, days / everyone, saving / everyone)

    @cached_property
    def _sizes(self) -> Counter[Clue]:
        answers = self.setup.words.answers
        return Counter(Clue(self.opener, match(self.opener, answer)) for answer in answers)

    @cached_property
    def _costs(self) -> dict[Clue, list[float]]:
        """Of the player's second guesses, by the first clue."""
        costs: dict[Clue, list[float]] = {}
        for record, grades in self.games:
            if len(record.game.guesses) > 1 and record.game.words == self.setup.words:
                mistakes = (s for s in grades.mistakes if s.turn == 1 and s.cause is not Cause.USED)
                costs.setdefault(record.game.clues[0], []).append(sum(s.cost for s in mistakes))
        return costs


@dataclass(frozen=True)
class PlayerProfile:
    setup: Setup
    grading: GradingConfig
    book: GradeBook
    answers: Sequence[DrillAnswer]
    today: date
    secret: Collection[str]  # the answers of today's puzzle and of unfinished games
    in_play: Collection[Clues]  # where those games stand

    @classmethod
    def of(cls, session: Session, book: GradeBook) -> Self:
        setup, today = session.one_board, session.today
        games = [record.game for record in session.store.unfinished()]
        if lost := session.in_overtime and session.store.get(session.in_overtime):
            games.append(lost.game)
        secret = {answer for game in games for answer in game.answers}
        secret.update(daily_answers(setup.words, today, 1))
        in_play = {clues for game in games for clues in game.board_clues}
        answers = session.store.drill_answers()
        return cls(setup, session.grading, book, answers, today, secret, in_play)

    @classmethod
    async def ready_for(cls, session: Session, spec: DrillSpec) -> Self:
        """A round of nothing but mistakes waits for every game's grades."""
        book = stored_grades(session)
        if spec.kind == MISTAKES:
            book = await grade_waiting(session, book)
        return cls.of(session, book)
