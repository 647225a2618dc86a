"""The handicap, and where it goes."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.core.text import long_date
from wordle_tui.core.translation import in_figures, tr, tr_later, trn
from wordle_tui.messages.blocks import GAP, Block, Heading, Report, Sentence
from wordle_tui.records.grades import (
    FEWEST_GAMES,
    RIGHT,
    Cause,
    GameMistake,
    Handicap,
    MistakeGroup,
    is_right,
    trend,
)

if TYPE_CHECKING:
    from wordle_tui.session.grading import GradeBook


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


class Sum(NamedTuple):
    """Mean = par + handicap - luck."""

    by_name: dict[str, str]
    spoken: str = ""
    priority: int = 0


class Trend(NamedTuple):
    """A small chart of a figure over time, the oldest first."""

    heights: Sequence[float]
    change: str  # from the first figure to the last
    spoken: str
    priority: int = 0


class Breakdown(NamedTuple):
    """A bar for each cause and each turn, and the worst example of the chosen one."""

    groups: Sequence[MistakeGroup]
    chosen: MistakeGroup
    spoken: str
    priority: int = 0


def handicap_report(
    handicap: Handicap | None, book: "GradeBook", chosen: MistakeGroup | None = None
) -> Report:
    meaning = tr(
        "Par is what best play expects. The handicap is what your guesses add to that, and luck "
        "is what chance saved you."
    )
    if not handicap:
        return [Sentence(nothing_yet(book), "strong"), GAP, Sentence(meaning, "muted")]
    report = [*sum_report(handicap, book)]
    if len(runs := trend(book.graded())) > 1:
        figures = ", ".join(map(figure, runs))
        spoken = tr("Over time, the oldest first: {figures}.", figures=figures)
        report.append(Trend(runs, f"{figure(runs[0])} → {figure(runs[-1])}", spoken))
    if opening := handicap.usual_opening:
        report.append(Sentence(_price_of_the_opener(opening)))
    breakdown: Block = Sentence(tr("No guess of yours has cost anything."))
    if groups := handicap.costly_groups:
        breakdown = Breakdown(groups, chosen or groups[0], "\n".join(_say_groups(handicap)))
    return [*report, GAP, breakdown, GAP, Sentence(meaning, "muted")]


def sum_report(handicap: Handicap, book: "GradeBook") -> Report:
    games = trn("Your last game", "Your last {count} games", len(handicap.games))
    mean, par, cost, luck = map(
        figure, (handicap.mean, handicap.par, handicap.cost, -handicap.luck)
    )
    text = tr_later(
        "Your mean of {mean} guesses is par {par}, plus handicap {cost}, minus luck {luck}."
    )
    spoken = f"{games}. {tr(text, mean=mean, par=par, cost=cost, luck=luck)}"
    return [
        Heading(games, tr("guesses a game"), spoken),
        Sum({tr("mean"): mean, tr("par"): par, tr("handicap"): cost, tr("luck"): luck}),
        Sentence(_caveat(handicap, book), "warning"),
    ]


def nothing_yet(book: "GradeBook") -> str:
    if book.records:
        return tr("Grading your games...")
    return tr("Finish a game without hints, and this shows where your guesses go.")


def figure(guesses: float) -> str:
    return in_figures(guesses, 2)


def group_name(group: MistakeGroup) -> str:
    if isinstance(group.source, Cause):
        return tr(CAUSES[group.source].name)
    return tr("Turn {number}", number=group.source + 1)


def advice(group: MistakeGroup) -> str:
    """Advice on a group's cause. For a turn's group, on the cause of its worst mistake."""
    return tr(CAUSES[group.mistakes[0].cause].advice)


def when(mistake: GameMistake) -> str:
    record = mistake.record
    return long_date(record.day) if record.dated else tr("an undated game")


def example(mistake: GameMistake) -> str:
    words = mistake.record.game.words
    text = tr_later("{guess} cost {cost} against {best}.")
    if mistake.risk and mistake.cost < RIGHT:
        text = tr_later("{guess} risked the game, and {best} was safer.")
    if mistake.has_won:
        text = tr_later("{guess} won, but only by luck: {best} is better on average.")
    guess, best = words.show_as_is(mistake.guess), words.show(mistake.best)
    return tr(text, guess=guess, cost=figure(mistake.cost), best=best)


def _price_of_the_opener(opening: GameMistake) -> str:
    words = opening.record.game.words
    guess, best = words.show_as_is(opening.guess), words.show(opening.best)
    if is_right(opening.harm):
        return tr(
            "Your usual opener, {guess}, is nearly as good as {best}.", guess=guess, best=best
        )
    return tr(
        "Your usual opener, {guess}, costs {cost} guesses a game against {best}.",
        guess=guess,
        cost=figure(opening.cost),
        best=best,
    )


def _caveat(handicap: Handicap, book: "GradeBook") -> str:
    if waiting := len(book.waiting):
        return trn("Grading {count} more game...", "Grading {count} more games...", waiting)
    if not handicap.has_enough_games:
        return tr("It takes {count} games to tell much.", count=FEWEST_GAMES)
    return ""


def _say_groups(handicap: Handicap) -> Iterator[str]:
    for number, group in enumerate(handicap.by_cause, start=1):
        worst = group.mistakes[0]
        yield tr(
            "{number}. {name}: {cost} a game, in {turns}. {advice}",
            number=number,
            name=group_name(group),
            cost=figure(group.cost),
            turns=trn("{count} turn", "{count} turns", len(group.mistakes)),
            advice=advice(group),
        )
        earlier = worst.record.game.words.show_as_is(*(clue.guess for clue in worst.clues))
        text = tr_later("The worst, {when}, after {earlier}: {example}")
        if not earlier:
            text = tr_later("The worst, {when}: {example}")
        yield tr(text, when=when(worst), earlier=earlier, example=example(worst))
    if by_turn := [f"{group_name(group)}: {figure(group.cost)}" for group in handicap.by_turn]:
        yield tr("By turn, the largest first. {turns}.", turns=", ".join(by_turn))
