"""Keeping a hint up to date with a position, for the game and the solver."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from wordle_tui.core.clues import FEW_LEFT, common_unlisted
from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Rules
from wordle_tui.core.letters import display
from wordle_tui.core.matcher import Clue
from wordle_tui.core.words import WordList
from wordle_tui.screens.thinker import Thinker
from wordle_tui.widgets.ai_panel import Hint

if TYPE_CHECKING:
    from wordle_tui.ai.advice import Advice

SUGGESTIONS = 6


async def find_hints(
    thinker: Thinker,
    blank: Hint,
    words: WordList,
    rules: Rules,
    clues: Sequence[Clue],
    show: Callable[[Hint], None],
) -> None:
    """Show a hint as soon as there is one, then better ones. Once cancelled, it shows no more."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    hint = blank

    def improved(advice: "Advice") -> None:
        if task and not (task.cancelling() or task.done()):
            show(replace(hint, advice=advice))

    def search(advice: "Advice") -> "Advice":
        from wordle_tui.ai.advice import sharpen

        def report(better: "Advice") -> None:
            if thinker.keep_going():
                loop.call_soon_threadsafe(improved, better)

        return sharpen(replace(advice, searching=False), thinker.prover, thinker.keep_going, report)

    try:
        # On a cold start, the opener is known well before its runners-up are.
        if not clues and (
            early := await thinker.run(lambda: _opener(thinker, blank, words, rules))
        ):
            show(replace(blank, advice=early))
        hint = await thinker.run(
            lambda: _first_hint(thinker, blank, words, rules, clues), blank.strategy
        )
        show(hint)
        if (advice := hint.advice) and advice.searching:
            best = await thinker.run(lambda: search(advice))
            hint = replace(hint, remark=hint.remark or thinker.prover.obstacle)
            improved(best)
    except WordleError as error:
        show(replace(blank, error=str(error)))


def _opener(thinker: Thinker, blank: Hint, words: WordList, rules: Rules) -> "Advice | None":
    from wordle_tui.ai.advice import known_advice
    from wordle_tui.ai.position import Position

    wanted = blank.strategy == "optimal" and blank.level not in ("count", "nudge")
    return known_advice(Position(words, rules), thinker.prover) if wanted else None


def _first_hint(
    thinker: Thinker, blank: Hint, words: WordList, rules: Rules, clues: Sequence[Clue]
) -> Hint:
    from wordle_tui.ai.advice import Advice, advise, advise_at_once, nudge
    from wordle_tui.ai.position import locate

    position = locate(words, rules, clues)
    hint = blank
    if position.words is not words:
        hint = replace(
            hint, remark="No listed answer fits, so these are all the legal guesses that do."
        )
    elif not blank.level and len(position.rows) <= FEW_LEFT:
        unlisted = display(" ".join(common_unlisted(words, clues)[:4]))
        hint = replace(hint, remark=unlisted and f"Unlisted, but also fit: {unlisted}")
    if blank.level in ("count", "nudge"):
        return replace(hint, advice=Advice(position, ()), nudge=nudge(position))
    if blank.strategy != "optimal":
        return replace(hint, advice=advise(position, thinker.strategy(blank.strategy), SUGGESTIONS))
    advice = advise_at_once(position, thinker.prover, SUGGESTIONS)
    return replace(
        hint, advice=replace(advice, searching=not advice.proven and thinker.prover.can_search)
    )


def next_of(choices: Sequence[str], current: str, step: int) -> str:
    return choices[(choices.index(current) + step) % len(choices)]
