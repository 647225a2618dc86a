"""The player's record."""

from collections.abc import Sequence

from wordle_tui.ai.people import AgainstPeople
from wordle_tui.core.bundled import DEFAULT
from wordle_tui.core.rules import ONE_BOARD
from wordle_tui.core.text import capitalised, percent, printable
from wordle_tui.core.translation import in_figures, tr, tr_as, tr_later, trn
from wordle_tui.messages.blocks import (
    GAP,
    Button,
    Figures,
    Heading,
    Histogram,
    Report,
    Row,
    Sentence,
    Table,
)
from wordle_tui.messages.games import list_name, mode_name
from wordle_tui.messages.people import against_people_report
from wordle_tui.records.record import Category, Series
from wordle_tui.records.stats import RACE_OUTCOMES, Stats, Tally

CATEGORIES = {
    Category.DAILY: tr_later("daily"),
    Category.PRACTICE: tr_later("practice"),
    Category.CHALLENGE: tr_later("challenge"),
    Category.STRICT: tr_later("strict"),
    Category.ELSEWHERE: tr_later("The real puzzle"),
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


def stats_report(
    stats: Stats,
    people: AgainstPeople | None,
    usual: Sequence[Series] = (),
    limit: int = 6,
) -> Report:
    """The whole record. The `usual` series come first, and are named even if they have no games."""
    if not (stats.tallies or stats.rivals):
        return [
            Sentence(
                tr("Finish a game, and your wins, streak, guess counts and handicap appear here."),
                "strong",
            ),
            GAP,
            Button("0", tr("Play today's puzzle")),
            Button("enter", tr("Start from another game's totals")),
        ]
    report = [*against_people_report(people), GAP] if people else []
    elsewhere, apart = Series(Category.ELSEWHERE), Series(Category.APART)
    others = [series for series in stats.tallies if series not in (*usual, elsewhere, apart)]
    for series in [*usual, *others, elsewhere]:
        tally = stats.of(series)
        report += [*series_report(series, tally), GAP]
        if tally.distribution:
            report += [wins_histogram(tally, max(1, min(tally.distribution) - 3), limit), GAP]
    if (helped := stats.of(apart)).played:
        text = tr("Played {played}, won {won}", played=helped.played, won=helped.won)
        report += [series_report(apart, helped)[0], Sentence(text, "muted", aloud="")]
    if stats.rivals:
        report += [GAP, _races(stats)]
    return report


def series_report(series: Series, tally: Tally) -> Report:
    title = printable(series_title(series))
    if not tally.played:
        return [Heading(title, tr("none yet"))]
    figures = {
        tr("Played"): in_figures(tally.played),
        tr("Win %"): in_figures(100 * tally.win_rate),
    }
    spoken = tr(
        "{title}: played {played}, won {won} ({share}).",
        title=title,
        played=tally.played,
        won=tally.won,
        share=percent(tally.win_rate),
    )
    if streak := tally.streak:
        figures[tr("Streak")] = in_figures(streak.current)
        figures[tr_as("longest streak", "Best")] = in_figures(streak.longest)
        spoken += " " + tr("Streak {current}, best {longest}.", **streak._asdict())
    return [Heading(title, spoken=spoken), Figures(figures)]


def wins_histogram(tally: Tally, first: int, limit: int, marked: int = 0) -> Histogram:
    wins = tally.distribution
    counts = {guesses: wins[guesses] for guesses in range(first, max([limit, *wins]) + 1)}
    spoken = (
        trn("{count} win in {guesses}", "{count} wins in {guesses}", count, guesses=guesses)
        for guesses, count in sorted(wins.items())
    )
    return Histogram(counts, marked, f"{', '.join(spoken)}.")


def _races(stats: Stats) -> Table:
    header = [tr("Races"), tr_as("races", "won"), tr_as("races", "drawn"), tr_as("races", "lost")]
    rows = []
    for name, races in stats.rivals.items():
        counts = {outcome: races[outcome] for outcome in RACE_OUTCOMES}
        spoken = tr("Against {name}: won {won}, drawn {drawn}, lost {lost}.", name=name, **counts)
        rows.append(Row([printable(name), *map(in_figures, counts.values())], spoken))
    return Table(header, rows)
