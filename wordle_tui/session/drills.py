"""What a round is made from: a drill, the replies to the player's opener, and their profile."""

import statistics
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from wordle_tui.ai.coach.results import Evidence
from wordle_tui.core.daily import daily_answers
from wordle_tui.core.game import Clues, Game
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList
from wordle_tui.records.drills import (
    MISTAKES,
    OPENING,
    DrillAnswer,
    DrillSpec,
    Schedule,
    worth_a_drill,
)
from wordle_tui.records.grades import (
    Cause,
    GameMistake,
    GradedGame,
    mistakes_in,
    usual_opener,
)
from wordle_tui.session.dealer import Setup, secret_answers
from wordle_tui.session.grading import GradeBook, GradingConfig
from wordle_tui.session.progress import grade_waiting, stored_grades
from wordle_tui.session.session import Session
from wordle_tui.store.rows import list_id

if TYPE_CHECKING:
    from wordle_tui.ai.model.evaluation import Evaluation
    from wordle_tui.ai.model.position import Position


FEWEST_WORDS = 3  # with fewer, the reply is plain
USUAL_COST = 0.2  # of a second guess, until the player's own games tell


@dataclass(frozen=True)
class Drill:
    kind: str
    card: str
    game: Game  # up to the position, with a likely answer to play it out against
    position: "Position"
    best: "Evaluation"  # proven
    evidence: Evidence  # for the best word, and for the guess of a `mistake`
    rating: int
    tempting: str  # the commonest wrong guess, if there is one
    mistake: GameMistake | None = None

    @property
    def comes_back(self) -> bool:
        return self.kind in (MISTAKES, OPENING)


def card_of(words: WordList, rules: Rules, clues: Clues) -> str:
    """The key under which a position's answers are stored."""
    return " ".join(map(str, [list_id(words), rules.difficulty.name, rules.max_guesses, *clues]))


class Coverage(NamedTuple):
    opener: str  # as it is shown
    share: float  # of days
    saving: float  # guesses a game


@dataclass(frozen=True)
class Replies:
    opener: str
    setup: Setup
    games: Sequence[GradedGame]

    def card(self, clue: Clue) -> str:
        return card_of(*self.setup, (clue,))

    def costliest(self) -> list[Clue]:
        """The replies sorted by how often each is needed, times what the player loses then."""
        every = [cost for costs in self._costs.values() for cost in costs]
        usual = statistics.fmean(every) if any(every) else USUAL_COST

        def loss(clue: Clue) -> float:
            # One lucky game should not hide a pattern, so the usual cost counts as one more.
            return self._sizes[clue] * statistics.fmean([usual, *self._costs.get(clue, [])])

        worth_it = [clue for clue, size in self._sizes.items() if size >= FEWEST_WORDS]
        return sorted(worth_it, key=loss, reverse=True)

    def coverage(self, schedule: Schedule) -> Coverage:
        """How many replies the player knows, and what that saves.

        A reply is known if their last answer to it was right.
        """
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
        """The costs of the player's second guesses, by the first clue."""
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
    opener: str | None  # their usual one
    in_play: Collection[Clues]  # where those games stand

    @classmethod
    def of(cls, session: Session, book: GradeBook) -> Self:
        setup, today = session.one_board, session.today
        records = session.store.unfinished()
        if lost := session.in_overtime and session.store.get(session.in_overtime):
            records.append(lost)
        secret = secret_answers(records).union(daily_answers(setup.words, today, 1))
        in_play = {clues for record in records for clues in record.game.board_clues}
        answers = session.store.drill_answers()
        return cls(
            setup,
            session.grading,
            book,
            answers,
            today,
            secret,
            usual_opener(book.records, setup.words),
            in_play,
        )

    @classmethod
    async def ready_for(cls, session: Session, spec: DrillSpec) -> Self:
        """The player's profile. For a round of only mistakes, every game is graded first."""
        book = stored_grades(session)
        if spec.kind == MISTAKES:
            book = await grade_waiting(session, book)
        return cls.of(session, book)


def lacks_an_opener(session: Session, spec: DrillSpec) -> bool:
    """Whether this is a round on the opening, and the player must first say which word's."""
    if spec.kind != OPENING or spec.opener or spec.first:
        return False
    return not usual_opener(session.open_records(), session.one_board.words)


def drills_due(session: Session) -> int:
    """How many of the player's mistakes, and replies to their opener, are due again today."""
    book, setup = stored_grades(session), session.one_board
    mistakes = worth_a_drill(mistakes_in(book.graded()))
    cards = {
        card_of(setup.words, each.record.game.rules, each.clues)
        for each in mistakes
        if each.record.game.words == setup.words
    }
    if opener := usual_opener(book.records, setup.words):
        replies = Replies(opener, setup, ())
        cards.update(map(replies.card, replies.costliest()))
    schedule = Schedule(session.store.drill_answers())
    return sum(schedule.is_due(card, session.today) for card in cards)
