"""The player's record."""

from collections import Counter
from collections.abc import Iterator

from wordle_tui.core.bundled import DEFAULT
from wordle_tui.core.rules import ONE_BOARD
from wordle_tui.core.text import capitalised, percent
from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages.games import list_name, mode_name
from wordle_tui.records.record import Category, Series
from wordle_tui.records.stats import Stats, Tally

CATEGORIES = {
    Category.DAILY: tr_later("daily"),
    Category.PRACTICE: tr_later("practice"),
    Category.CHALLENGE: tr_later("challenge"),
    Category.STRICT: tr_later("strict"),
    Category.ELSEWHERE: tr_later("Played elsewhere"),
    Category.APART: tr_later("With AI help or a set answer"),
}


def series_title(series: Series) -> str:
    title = tr(CATEGORIES[series.category])
    if series.category is not Category.DAILY:
        return capitalised(title if series.mode == ONE_BOARD else mode_name(series.mode))
    kinds = []
    if series.list_name != DEFAULT:
        kinds.append(list_name(series.list_name))
    if series.mode != ONE_BOARD:
        kinds.append(mode_name(series.mode))
    if kinds:
        title = tr("{kind} daily", kind=" ".join(kinds))
    if series.own_limit:
        title = tr("{daily} in {limit}", daily=title, limit=series.own_limit)
    return capitalised(title)


def summaries(stats: Stats) -> Iterator[tuple[str, Counter[int]]]:
    """A sentence for each series and each rival, with the wins to show under it."""
    for series, tally in (stats.tallies or {Series(Category.DAILY): Tally()}).items():
        text = tr(
            "{title}: played {played}, won {won} ({share}).",
            title=series_title(series),
            played=tally.played,
            won=tally.won,
            share=percent(tally.win_rate),
        )
        if streak := tally.streak:
            text += " " + tr("Streak {current}, best {longest}.", **streak._asdict())
        yield text, Counter() if series.category is Category.APART else tally.distribution
    for name, races in stats.rivals.items():
        figures = {outcome: races[outcome] for outcome in ("won", "drawn", "lost")}
        yield (
            tr("Against {name}: won {won}, drawn {drawn}, lost {lost}.", name=name, **figures),
            Counter(),
        )
