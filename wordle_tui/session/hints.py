"""Getting hints from the engine, for the game and the solver alike."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.core.errors import WordleError
from wordle_tui.core.rules import STRICT, Constraint
from wordle_tui.records.record import Record
from wordle_tui.session.notices import Notice
from wordle_tui.session.session import Session
from wordle_tui.session.worker import QUICK, EngineWorker

if TYPE_CHECKING:
    from wordle_tui.ai.analysis import Analysis, Question, Suggestion


class Hint(NamedTuple):
    """What the AI panel shows. With no analysis and no fault, the AI is still thinking."""

    question: "Question"
    analysis: "Analysis | None" = None
    fault: Notice | None = None


class Rating(NamedTuple):
    """The figures of a word that is typed but not yet played."""

    word: str
    figures: "Suggestion | None" = None  # None if it is not in the word list
    ignored: Constraint | None = None  # a clue that rules it out as the answer


def question_about(session: Session, record: Record) -> "Question":
    from wordle_tui.ai.analysis import Question  # not at the top, for a quick start

    variant, settings = session.grading_for(record).variant_for_hints(record), session.settings
    return Question(variant, record.game.open_boards, settings.strategy, settings.hint_level)


async def follow_hints(
    worker: EngineWorker,
    question: "Question",
    show: Callable[[Hint], object],
    explain: Callable[[WordleError], Notice] = Notice.of,
) -> None:
    """Show a hint as soon as there is one, and then better ones, until this task is cancelled."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()

    def show_if_wanted(analysis: "Analysis") -> None:
        if task and not (task.cancelling() or task.done()):
            show(Hint(question, analysis))

    def on_update(analysis: "Analysis") -> None:
        if worker.keep_going():
            loop.call_soon_threadsafe(show_if_wanted, analysis)

    try:
        analysis = await worker.run(
            lambda engine: engine.analyse(question, on_update), question.strategy
        )
    except WordleError as error:
        show(Hint(question, fault=explain(error)))
    else:
        show(Hint(question, analysis))


async def rate_typed(worker: EngineWorker, analysis: "Analysis", word: str) -> Rating:
    if word not in analysis.words:
        return Rating(word)
    figures = await worker.run(lambda engine: engine.estimate(analysis, word), QUICK)
    return Rating(word, figures, STRICT.unmet_constraint(word, analysis.question.clues))
