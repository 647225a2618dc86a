"""Drills: the task, a nudge, the verdict, and what a round has taught."""

from collections.abc import Iterator
from datetime import date

from wordle_tui.ai.coach.results import Turn
from wordle_tui.core.rules import STRICT, InPlace
from wordle_tui.core.text import capitalised, listed, long_date, percent
from wordle_tui.core.translation import tr, tr_later, trn
from wordle_tui.messages import handicap, turns
from wordle_tui.messages.hints import known
from wordle_tui.records.grades import Cause, Topic, is_right
from wordle_tui.session.drilling import DrillState, FirstTry, RoundEnd
from wordle_tui.session.drills import Drill

WORDS_SHOWN = range(3, 13)  # fewer would be the answer, and more too many to read
TOPICS = {
    Topic.MISTAKES: tr_later("Your mistake"),
    Topic.OPENING: tr_later("Your opening"),
    Topic.TRAP: tr_later("Escape the trap"),
    Topic.PROBE: tr_later("Guess or probe"),
    Topic.LAST: tr_later("The one word"),
}


def topic(drill: Drill) -> str:
    return tr(TOPICS[drill.topic])


def progress(state: DrillState) -> str:
    return tr("{number} of {size}", number=state.number, size=state.focus.size)


def task(drill: Drill) -> str:
    count = len(drill.evidence.likely)
    if drill.topic is Topic.LAST:
        return tr("Just one word fits. Find it.")
    left = trn("{count} likely word is left.", "{count} likely words are left.", count)
    if mistake := drill.mistake:
        played = tr(
            "You played {guess} here ({when}). Find a better guess.",
            guess=drill.game.words.show_as_is(mistake.guess),
            when=handicap.when(mistake),
        )
        if old := [drill.game.words.show(word) for word in drill.evidence.old]:
            return f"{played} {left} {tr('Already used: {words}.', words=listed(old))}"
        return f"{played} {left}"
    return f"{left} {tr('Find the best guess.')}"


def likely_words(drill: Drill) -> list[str]:
    """In the alphabet's order, which says nothing of their chances."""
    words, likely = drill.game.words, drill.evidence.likely
    shown = sorted(words.without_slurs(likely)) if len(likely) in WORDS_SHOWN else []
    return [words.show(word) for word in shown]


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
    letters = listed([turns.letter_name(each, words) for each in tested])
    return f"{kind} {tr('It tests {letters}.', letters=letters)}"


def verdict(state: DrillState, turn: Turn, drill: Drill) -> str:
    """What it cost, and the best word."""
    grade, best = turn.grade, state.words.show(drill.best.word)
    cost = f"{'' if grade.proven else '~'}{handicap.figure(grade.cost)}"
    if state.is_shown:
        return tr("The best guess is {best}.", best=best)
    if turn.clue.guess == drill.best.word:
        return tr("Right! That is the best guess.")
    if not grade.harm:
        return tr("Right! That is as good as {best}.", best=best)
    if is_right(grade.harm):
        return tr("Right! It is within {cost} of {best}.", cost=cost, best=best)
    if is_right(grade.cost):
        return tr("That risks the game. {best} is best.", best=best)
    return tr("That costs {cost} guesses. {best} is best.", cost=cost, best=best)


def score(state: DrillState) -> str:
    right = sum(result.is_right for result in state.results)
    return tr("{right} of {count} right at the first try", right=right, count=len(state.results))


def nothing_to_drill(state: DrillState) -> str:
    topics = list(state.focus.topics)
    if topics == [Topic.MISTAKES]:
        return tr("No mistake of yours is due. A costly turn of your own games will come here.")
    if topics == [Topic.OPENING]:
        return tr("No reply to your opener is due.")
    return tr("This list and these rules have no such position.")


def lesson(result: FirstTry) -> str:
    """Of a drill that was missed."""
    drill, turn, _ = result
    words = drill.game.words
    if cause := turn.ruling.cause:
        return capitalised(turns.lesson_of(turn, cause, words))
    return tr("The best guess is {best}.", best=words.show(drill.best.word))


def lessons(state: DrillState) -> list[str]:
    """One for each cause, from its costliest miss."""
    by_cause: dict[Cause | None, FirstTry] = {}
    for result in sorted(state.missed, key=lambda result: -result.turn.grade.harm):
        by_cause.setdefault(result.turn.ruling.cause, result)
    return [lesson(result) for result in by_cause.values()]


def outlook(end: RoundEnd, today: date) -> Iterator[str]:
    if coverage := end.coverage:
        yield tr(
            "You know the reply to {opener} on {share} of days, saving {saving} guesses a game.",
            opener=coverage.opener,
            share=percent(coverage.share),
            saving=handicap.figure(coverage.saving),
        )
    if end.next_due and (end.next_due - today).days <= 1:
        yield tr("Some of these come back tomorrow.")
    elif end.next_due:
        yield tr("The first of these comes back on {day}.", day=long_date(end.next_due))
