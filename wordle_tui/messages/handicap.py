"""The handicap, and where it goes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_tui.core.text import long_date
from wordle_tui.core.translation import in_figures, tr, tr_later, trn
from wordle_tui.records.grades import (
    FEWEST_GAMES,
    RIGHT,
    Cause,
    GameMistake,
    GradedGame,
    Handicap,
    MistakeGroup,
    trend,
)
from wordle_tui.session.handicap import GradeBook


class CauseWords(NamedTuple):
    name: str
    advice: str


CAUSES = {
    Cause.OPENER: CauseWords(
        tr_later("The first word"), tr_later("Open with letters that many words hold.")
    ),
    Cause.USED: CauseWords(
        tr_later("Old answers"),
        tr_later("This is memory, not skill: an answer seldom comes again."),
    ),
    Cause.UNLIKELY: CauseWords(
        tr_later("Unlikely words"),
        tr_later("Plurals, past tenses and rare words fit, but seldom win."),
    ),
    Cause.IGNORED: CauseWords(
        tr_later("Clues ignored"), tr_later("Check a word against every clue before you play it.")
    ),
    Cause.TRAP: CauseWords(
        tr_later("Traps"), tr_later("In a family of words, test several of their letters at once.")
    ),
    Cause.SHOULD_PROBE: CauseWords(
        tr_later("Guessing too soon"),
        tr_later("With many words left, one that cannot win may tell you more."),
    ),
    Cause.SHOULD_GUESS: CauseWords(
        tr_later("Needless probes"), tr_later("With few words left, play one that can win.")
    ),
    Cause.LETTERS: CauseWords(
        tr_later("The wrong letters"),
        tr_later("Test the letters that about half of the likely words hold."),
    ),
}


def figure(guesses: float) -> str:
    return in_figures(guesses, 2)


def games_counted(handicap: Handicap) -> str:
    return trn("Your last game", "Your last {count} games", len(handicap.games))


def terms_of(handicap: Handicap) -> dict[str, str]:
    """The sum's four figures, by their names."""
    return {
        tr("mean"): figure(handicap.mean),
        tr("par"): figure(handicap.par),
        tr("handicap"): figure(handicap.cost),
        tr("luck"): figure(handicap.luck),
    }


def the_sum(handicap: Handicap) -> str:
    mean, par, cost, luck = terms_of(handicap).values()
    return tr(
        "Your mean of {mean} guesses is par {par}, plus handicap {cost}, plus luck {luck}.",
        mean=mean,
        par=par,
        cost=cost,
        luck=luck,
    )


def what_it_means() -> str:
    return tr(
        "Par is what best play expects. The handicap is what your guesses add to that, and luck "
        "is the rest: good luck is negative."
    )


def nothing_yet(report: GradeBook) -> str:
    if report.records:
        return tr("Grading your games...")
    return tr("Finish a game without hints, and this shows where your guesses go.")


def caveat(handicap: Handicap, report: GradeBook) -> str:
    if waiting := len(report.waiting):
        return trn("Grading {count} more game...", "Grading {count} more games...", waiting)
    if not handicap.is_telling:
        return tr("Too few games to tell: it takes {count}.", count=FEWEST_GAMES)
    return ""


def in_brief(report: GradeBook) -> str:
    if not (handicap := report.recent):
        return nothing_yet(report)
    text = trn(
        "{cost} guesses in your last game.",
        "{cost} guesses a game, over your last {count}.",
        len(handicap.games),
        cost=figure(handicap.cost),
    )
    return f"{text} {caveat(handicap, report)}".strip()


def leak_name(leak: MistakeGroup) -> str:
    if isinstance(leak.source, Cause):
        return tr(CAUSES[leak.source].name)
    return tr("Turn {number}", number=leak.source + 1)


def advice(leak: MistakeGroup) -> str:
    """For a turn, that on its worst mistake."""
    return tr(CAUSES[leak.mistakes[0].slip.cause].advice)


def turns(leak: MistakeGroup) -> str:
    return trn("{count} turn", "{count} turns", len(leak.mistakes))


def when(mistake: GameMistake) -> str:
    record = mistake.record
    return long_date(record.day) if record.dated else tr("an undated game")


def example(mistake: GameMistake) -> str:
    words, slip = mistake.record.game.words, mistake.slip
    if slip.risk and slip.cost < RIGHT:
        guess, best = words.show_as_is(mistake.guess), words.show(slip.best)
        return tr("{guess} risked the game, and {best} was safer.", guess=guess, best=best)
    return tr(
        "{guess} cost {cost} against {best}.",
        guess=words.show_as_is(mistake.guess),
        cost=figure(slip.cost),
        best=words.show(slip.best),
    )


def in_sentences(
    handicap: Handicap, report: GradeBook, over_time: Sequence[GradedGame]
) -> Iterator[str]:
    """For plain mode and the command line."""
    yield f"{games_counted(handicap)}. {the_sum(handicap)}"
    yield caveat(handicap, report)
    if len(runs := trend(over_time)) > 1:
        yield tr("Over time, the oldest first: {figures}.", figures=", ".join(map(figure, runs)))
    for number, leak in enumerate(handicap.by_cause, start=1):
        worst = leak.mistakes[0]
        yield tr(
            "{number}. {name}: {cost} a game, in {turns}. {advice}",
            number=number,
            name=leak_name(leak),
            cost=figure(leak.cost),
            turns=turns(leak),
            advice=advice(leak),
        )
        earlier = worst.record.game.words.show_as_is(*(clue.guess for clue in worst.clues))
        text = tr_later("The worst, {when}, after {earlier}: {example}")
        if not earlier:
            text = tr_later("The worst, {when}: {example}")
        yield tr(text, when=when(worst), earlier=earlier, example=example(worst))
    if by_turn := [f"{leak_name(leak)}: {figure(leak.cost)}" for leak in handicap.by_turn]:
        yield tr("By turn, the largest first. {turns}.", turns=", ".join(by_turn))
