"""Drills: the task, a nudge, the verdict, and what a round has taught."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from wordle_tui.ai.coach.results import Turn
from wordle_tui.core.rules import STRICT, InPlace
from wordle_tui.core.text import capitalised, listed, long_date, percent
from wordle_tui.core.translation import tr, tr_later, trn
from wordle_tui.messages import spoken
from wordle_tui.messages.blocks import (
    GAP,
    Block,
    Heading,
    Report,
    Sentence,
    Word,
    Words,
    spoken_lines,
)
from wordle_tui.messages.handicap import figure, when
from wordle_tui.messages.hints import known
from wordle_tui.messages.turns import groups_of, has_few_words, lesson_of, letter_names, reasoning
from wordle_tui.records.drills import MISTAKES, OPENING, DrillSpec
from wordle_tui.records.grades import SMALLEST_COST, is_right
from wordle_tui.session.drilling import DrillState, Phase, RoundEnd
from wordle_tui.session.drills import Drill

MOST_LISTED = 60
# The title of each kind of drill that a player can ask for.
KINDS = {
    MISTAKES: tr_later("Your mistake"),
    OPENING: tr_later("Your opening"),
    "trap": tr_later("Escape the trap"),
    "probe": tr_later("Guess or probe"),
    "last": tr_later("The one word"),
}


class Solution(NamedTuple):
    """A drill's clues, and its best guess."""

    drill: Drill
    spoken: str = ""
    priority: int = 0


def drill_report(state: DrillState, drill: Drill) -> Report:
    """The task; or after a guess, its verdict."""
    words = state.words
    if state.phase is Phase.PLAYING_OUT:
        return [Sentence(tr("Play it out. This game is not kept."))]
    if turn := state.verdict:
        style = "accent" if is_right(turn.grade.harm) and not state.is_shown else "warning"
        report: list[Block] = [
            Sentence(_verdict(state, turn, drill), style),
            Sentence(_rating(state), "muted"),
            GAP,
        ]
        report += reasoning(turn, words)
        if drill.tempting and not turn.grade.cause and state.has_a_list:
            tempting = words.show(drill.tempting)
            report.append(Sentence(tr("People's commonest mistake here is {word}.", word=tempting)))
        if has_few_words(turn) and state.has_a_list:
            report += [GAP, groups_of(turn, words)]
        return report
    task: list[Block] = [Sentence(_task(drill), "strong")]
    if state.listed:
        task += [GAP, words_that_fit(drill)]
    return [Sentence(nudge(drill), "accent"), GAP, *task] if state.nudged else task


def words_that_fit(drill: Drill) -> Words:
    """The likeliest, in alphabetical order, which says nothing of their chances."""
    words, likely = drill.game.words, drill.evidence.likely
    shown = [words.show(word) for word in sorted(words.without_slurs(likely[:MOST_LISTED]))]
    spoken = tr("Possible: {words}.", words=", ".join(shown))
    return Words([Word(word) for word in shown], len(likely), spoken)


def _rating(state: DrillState) -> str:
    drill, change = state.results[-1].drill, state.results[-1].change
    if change is None:
        return tr("You had seen this position, so your rating stays.")
    return tr(
        "This position is rated {position}. You are now {rating} ({change}).",
        position=str(drill.rating),
        rating=str(state.rating),
        change=f"{change:+}",
    )


def say_drill(state: DrillState) -> list[str]:
    """The position and its task, for plain mode."""
    if not (drill := state.drill):
        return []
    title = f"{progress(state)}: {drill_title(drill)}."
    return [title, *spoken.boards(state.game), *spoken_lines(drill_report(state, drill))]


def round_report(state: DrillState, today: date) -> Report:
    if not state.results:
        return [Sentence(_nothing_to_drill(state.spec), "strong")]
    right = sum(result.is_right for result in state.results)
    score = tr("{right} of {count} right at the first try", right=right, count=len(state.results))
    report: list[Block] = [Sentence(score, "accent")]
    if changes := [each.change for each in state.results if each.change is not None]:
        before, after = (state.rating or 0) - sum(changes), state.rating
        moved = tr(
            "Your rating went from {before} to {after}.", before=str(before), after=str(after)
        )
        report.append(Sentence(moved, "strong"))
    report += [Sentence(text) for text in _outlook(state.end, today)] if state.end else []
    if state.missed:
        report += [GAP, Heading(tr("What to take away"))]
    # Plain mode says only one lesson for each cause: that of its costliest miss.
    worst = {
        each.turn.grade.cause: each
        for each in sorted(state.missed, key=lambda each: each.turn.grade.harm)
    }
    for result in state.missed:
        drill, turn = result.drill, result.turn
        words, is_said = drill.game.words, worst[turn.grade.cause] is result
        if turn.grade.cause:
            lesson = capitalised(lesson_of(turn, words))
            report += [
                Solution(drill),
                Sentence(lesson, "muted", aloud=lesson if is_said else "", indent=2),
            ]
        else:
            best = tr("The best guess is {best}.", best=words.show(drill.best.word))
            report.append(Solution(drill, best if is_said else ""))
    return report


def drill_title(drill: Drill) -> str:
    return tr(KINDS[drill.kind])


def progress(state: DrillState) -> str:
    return tr("{number} of {size}", number=state.number, size=state.spec.size)


def nudge(drill: Drill) -> str:
    evidence, words, best = drill.evidence, drill.game.words, drill.best.word
    if len(evidence.likely) == 1:
        greens = STRICT.constraints(drill.game.clues)
        tiles = (InPlace(letter, place) for place, letter in enumerate(best))
        tile = next((each for each in tiles if each not in greens), InPlace(best[0], 0))
        return f"{capitalised(known(tile, words))}."
    kind = tr("The best guess is a probe: it cannot win.")
    if evidence.best_chance:
        kind = tr("The best guess is one that can win.")
    if not (tested := evidence.tested_by(best)[:3]):
        return kind
    letters = listed(letter_names(tested, words))
    return f"{kind} {tr('It tests {letters}.', letters=letters)}"


def _task(drill: Drill) -> str:
    count = len(drill.evidence.likely)
    if drill.kind == "last":
        return tr("Just one word fits. Find it.")
    left = trn("{count} likely word is left.", "{count} likely words are left.", count)
    if mistake := drill.mistake:
        text = tr_later("You played {guess} here ({when}). Find a better guess.")
        if mistake.has_won:
            text = tr_later(
                "You played {guess} here ({when}), and it won, though its chance was only "
                "{chance}. Find a guess that does better on average."
            )
        guess, chance = drill.game.words.show_as_is(mistake.guess), percent(drill.evidence.chance)
        played = tr(text, guess=guess, when=when(mistake), chance=chance)
        if old := [drill.game.words.show(word) for word in drill.evidence.old]:
            return f"{played} {left} {tr('Already used: {words}.', words=listed(old))}"
        return f"{played} {left}"
    return f"{left} {tr('Find the best guess.')}"


def _verdict(state: DrillState, turn: Turn, drill: Drill) -> str:
    """What the player's guess cost, and the best word."""
    grade, best = turn.grade, state.words.show(drill.best.word)
    cost = f"{'' if grade.proven else '~'}{figure(grade.cost)}"
    if state.is_shown:
        return tr("The best guess is {best}.", best=best)
    if turn.guess == drill.best.word:
        return tr("Right! That is the best guess.")
    if not grade.harm:
        return tr("Right! That is as good as {best}.", best=best)
    if is_right(grade.harm):
        return tr("Right! It is within {cost} of {best}.", cost=cost, best=best)
    if is_right(grade.cost):
        return tr("That risks the game. {best} is best.", best=best)
    return tr("That costs {cost} guesses. {best} is best.", cost=cost, best=best)


def _outlook(end: RoundEnd, today: date) -> Iterator[str]:
    if coverage := end.coverage:
        text = tr_later("You know what to play after {opener} on {share} of days.")
        if coverage.saving >= SMALLEST_COST:
            text = tr_later(
                "You know what to play after {opener} on {share} of days, saving {saving} "
                "guesses a game."
            )
        share, saving = percent(coverage.share), figure(coverage.saving)
        yield tr(text, opener=coverage.opener, share=share, saving=saving)
    if end.next_due and (end.next_due - today).days <= 1:
        yield tr("Some of these come back tomorrow.")
    elif end.next_due:
        yield tr("The first of these comes back on {day}.", day=long_date(end.next_due))


def _nothing_to_drill(spec: DrillSpec) -> str:
    if spec.kind == MISTAKES:
        return tr("None of your mistakes is due. Costly turns from your games will appear here.")
    if spec.kind == OPENING:
        return tr("No drill of your second guess is due.")
    return tr("This list and these rules have no such position.")
