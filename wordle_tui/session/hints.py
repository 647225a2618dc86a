"""The way from clues to a hint, for the game, the solver and the `solve` command alike."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.clues import FEW_LEFT, common_unlisted
from wordle_tui.core.hard_mode import ignored_clue
from wordle_tui.core.letters import display
from wordle_tui.core.matcher import Clue
from wordle_tui.session.activity import Notice, Tone
from wordle_tui.session.thinker import Thinker

if TYPE_CHECKING:
    from wordle_tui.ai.model.advice import Advice, Suggestion
    from wordle_tui.ai.strategies.base import Strategy

GENTLE_LEVELS = ("count", "nudge")  # which name no word


@dataclass(frozen=True)
class Question:
    variant: Variant
    clues: tuple[Clue, ...]
    strategy: str
    level: str = "best"
    elsewhere: bool = False  # the puzzle is not ours, so its answer may be on no list
    count: int = 6  # suggestions


@dataclass(frozen=True)
class Hint:
    question: Question
    advice: "Advice | None" = None  # None while thinking
    candidates: tuple[str, ...] = ()
    widened: bool = False  # no listed answer fits, so the candidates are the guesses that do
    unlisted: tuple[str, ...] = ()  # common words that fit too
    nudge: str = ""
    error: str = ""

    @property
    def suggestions(self) -> tuple["Suggestion", ...]:
        return self.advice.suggestions if self.advice else ()

    @property
    def remark(self) -> str:
        if self.widened:
            return "No listed answer fits, so these are all the legal guesses that do."
        if self.unlisted:
            return f"Unlisted, but also fit: {display(' '.join(self.unlisted[:4]))}"
        return self.advice.obstacle if self.advice else ""

    @property
    def status(self) -> Notice:
        """How sure the first suggestion is, if its strategy says."""
        advice = self.advice
        if not (advice and advice.claims):
            return Notice()
        plan, games = advice.plan, len(self.candidates)
        if not (plan and advice.proven):
            risk = f" that loses {plan.losses:,} of {games:,}" if plan and plan.losses else ""
            text = f"An estimate{risk}{'; searching...' * advice.can_sharpen}"
            return Notice(text, Tone.WARNING if risk else Tone.PLAIN)
        if plan.losses:
            wins = f"{games - plan.losses:,} of {games:,}"
            return Notice(f"No play wins every game. The proven best wins {wins}.", Tone.WARNING)
        return Notice(f"proven best: {plan.total / games:.2f} guesses to go", Tone.RESULT)


@dataclass(frozen=True)
class Rating:
    """Of a word that is typed and not yet played."""

    word: str
    figures: "Suggestion | None" = None  # None if it is no word
    ignored: str = ""  # a clue that rules it out as the answer


Show = Callable[[Hint], object]


def first_hint(question: Question, strategy: "Strategy", early: Show = lambda hint: None) -> Hint:
    """The hint that needs no search. Raises `Contradiction` if no word fits."""
    from wordle_tui.ai.coach.nudge import nudge
    from wordle_tui.ai.model.advice import Advice
    from wordle_tui.ai.model.position import locate

    words, clues = question.variant.words, question.clues
    position = locate(question.variant, clues)
    hint = Hint(question, candidates=position.candidates, widened=position.words is not words)
    is_open = question.elsewhere and not hint.widened and not any(c.solved for c in clues)
    if is_open and len(position.rows) <= FEW_LEFT:
        hint = replace(hint, unlisted=tuple(common_unlisted(words, clues)))
    if question.level in GENTLE_LEVELS:
        return replace(hint, advice=Advice(position, ()), nudge=nudge(position))
    advice = strategy.advise(position, question.count, lambda a: early(replace(hint, advice=a)))
    return replace(hint, advice=advice)


def best_hint(hint: Hint, strategy: "Strategy", improved: Show = lambda hint: None) -> Hint:
    """The hint after a search, if its strategy has one to make."""
    if not (hint.advice and hint.advice.can_sharpen):
        return hint
    advice = strategy.sharpen(hint.advice, lambda better: improved(replace(hint, advice=better)))
    return replace(hint, advice=advice)


async def follow_hints(thinker: Thinker, question: Question, show: Show) -> None:
    """Show a hint as soon as there is one, then better ones. Once cancelled, it shows no more."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()

    def show_if_wanted(hint: Hint) -> None:
        if task and not (task.cancelling() or task.done()):
            show(hint)

    def report(hint: Hint) -> None:
        if thinker.keep_going():
            loop.call_soon_threadsafe(show_if_wanted, hint)

    def think() -> Hint:
        strategy = thinker.strategy(question.strategy)
        report(hint := first_hint(question, strategy, report))
        return best_hint(hint, strategy, report)

    show(await thinker.run(think, question.strategy))


def rate_typed(advice: "Advice", word: str) -> Rating:
    from wordle_tui.ai.model.advice import rate

    position = advice.position
    if word not in position.words:
        return Rating(word)
    return Rating(word, rate(position, word), ignored_clue(word, position.clues) or "")
