"""What a player most wants to know: how they compare, whether they improve, and what to drill."""

import math
from collections.abc import Sequence

from wordle_tui.ai.people import AgainstPeople
from wordle_tui.core.translation import in_figures, tr, tr_later, trn
from wordle_tui.messages.blocks import GAP, Block, Button, Heading, Report, Sentence
from wordle_tui.messages.handicap import Trend, figure, group_name, nothing_yet
from wordle_tui.records.grades import FEWEST_GAMES, Change
from wordle_tui.session.grading import GradeBook
from wordle_tui.session.progress import ProgressState

RATINGS_SHOWN = 24  # in the chart, evenly spread over all
RATING_FLOOR = 30  # points below the lowest, so that it has a bar too


def summary_report(state: ProgressState) -> Report:
    book = state.book
    if not book.records:
        return [Sentence(tr("Finish a game without hints to see how you are doing."), "muted")]
    return [
        Sentence(
            against_sentence(state.people) if state.people else tr("Comparing you with people..."),
            "strong",
        ),
        Sentence(improvement(book), "strong"),
        _what_to_drill(book),
    ]


def drill_rating_report(ratings: Sequence[int]) -> Report:
    if not ratings:
        return []
    now = str(ratings[-1])
    text = trn(
        "Your drill rating is {rating}, after {count} position.",
        "Your drill rating is {rating}, after {count} positions.",
        len(ratings),
        rating=now,
    )
    report: list[Block] = [Heading(tr("Drills")), Sentence(text)]
    if len(ratings) > 1:
        some = ratings[:: -math.ceil(len(ratings) / RATINGS_SHOWN)][::-1]
        heights = [rating - min(some) + RATING_FLOOR for rating in some]
        said = ", ".join(map(str, some[:: -math.ceil(len(some) / 6)][::-1]))
        spoken = tr("Over time, the oldest first: {figures}.", figures=said)
        report.append(Trend(heights, f"{some[0]} → {now}", spoken))
    return [*report, GAP]


def against_sentence(people: AgainstPeople) -> str:
    difference = in_figures(abs(people.difference), 2)
    if people.margin is None:
        text = tr_later("In your one game you took {difference} guesses more than people would.")
        if people.difference < 0:
            text = tr_later(
                "In your one game you took {difference} guesses fewer than people would."
            )
        return tr(text, difference=difference)
    text = tr_later("You take {difference} guesses more than people, give or take {margin}.")
    if people.difference < 0:
        text = tr_later("You take {difference} guesses fewer than people, give or take {margin}.")
    return tr(text, difference=difference, margin=in_figures(people.margin, 2))


def improvement(book: GradeBook) -> str:
    if not book.recent:
        return nothing_yet(book)
    if not (change := Change.of(book.graded())):
        return tr(
            "Your handicap is {now}. After {count} games, you will see if it falls.",
            now=figure(book.recent.cost),
            count=2 * FEWEST_GAMES,
        )
    text = tr_later(
        "You are steady: your last {count} games have handicap {now}, and before it was {before}."
    )
    if change.is_clear and change.now < change.before:
        text = tr_later(
            "You are improving: your last {count} games have handicap {now}, down from {before}."
        )
    elif change.is_clear:
        text = tr_later("Your last {count} games have a handicap of {now}, up from {before}.")
    return tr(text, count=change.games, before=figure(change.before), now=figure(change.now))


def _what_to_drill(book: GradeBook) -> Button:
    if not (book.recent and (group := book.recent.to_drill)):
        return Button("asterisk", tr("Drill next: a mixed round"), tr("/drill starts a round."))
    label = tr(
        "Drill next: {cause}, at {cost} guesses a game",
        cause=group_name(group),
        cost=figure(group.cost),
    )
    command = f"/drill {book.recent.by_cause.index(group) + 1}"
    return Button("asterisk", label, f"{label}. {tr('Type {command}.', command=command)}")
