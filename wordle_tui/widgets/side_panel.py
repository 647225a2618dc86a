"""The panel beside the board: the player's record, the result, and the others at this word."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.cells import set_cell_size

from wordle_tui.core.game import AnyGame
from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr, trn
from wordle_tui.core.words import WordList
from wordle_tui.messages.blocks import Button, Report
from wordle_tui.messages.games import aim
from wordle_tui.messages.result import result_report, share_text, without_emoji
from wordle_tui.messages.stats import series_report, wins_histogram
from wordle_tui.messages.today import today_report
from wordle_tui.records.stats import Tally
from wordle_tui.session.play import PlayState
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.report import draw, draw_report, fit_report
from wordle_tui.widgets.text import (
    Line,
    Look,
    Span,
    blank,
    flow,
    hanging,
    heading,
    indent,
    line_width,
    paragraph,
)
from wordle_tui.widgets.tiles import small_row, squares, tight_row

if TYPE_CHECKING:
    from wordle_tui.store.leaderboard import Seat

NAME_WIDTH, SHORT_NAME_WIDTH = 17, 8


def share_lines(state: PlayState, look: Look) -> list[Line]:
    text = share_text(state.share) if state.share else ""
    return [
        [Span(line)]
        for line in (without_emoji(text) if look.console else text).splitlines()
        if line
    ]


class StatsPanel(StateCanvas[PlayState]):
    """The panel beside the board while hints are off, and when the game is over."""

    def shown(self, state: PlayState) -> object:
        game, result = state.game, (state.share, state.result, state.minutes_to_next)
        return (
            state.stats,
            (state.today, state.drills_due, state.record.day),
            state.record.kind,
            game.words,
            game.rules,
            game.over,
            state.others,
            result,
        )

    def shows(self, text: str) -> bool:
        return all([Span(line)] in self.lines for line in text.splitlines() if line)

    def draw_state(self, state: PlayState, width: int, height: int) -> list[Line]:
        """Draw the sections in order of importance, as many as there is room for."""
        record, bars = (draw_report(part, width, self.look) for part in _record(state))
        offers = draw_report(_offers(), width, self.look)
        if state.game.over:
            share = share_lines(state, self.look)
            if max(map(line_width, share), default=0) > width:
                share = []
            result = fit_report(result_report(state), width, height, self.look)
            others = self._others(state, width, height - len(result) - 2 - len(share))
            sections = [result, share, others, record, bars]
        elif state.is_in_overtime:
            text = tr(
                "That was your last guess, and the game counts as lost. The word is still hidden."
            )
            sections = [[heading(tr("Out of guesses"), width), *paragraph(text, width)], record]
        elif state.others.seats:
            sections = [self._others(state, width, height), record, bars]
        elif state.today:
            today = draw_report(today_report(state), width, self.look)
            # The rules of a mode are told until it has been played.
            is_new_mode = not (record or state.record.is_one_board)
            first = self._rules(state.record.game, width) if is_new_mode else []
            sections = [each for each in (first, today, record, bars, offers) if each]
        elif record:
            sections = [
                record,
                bars,
                offers,
                self._rules(state.record.game, width),
                self._legend(width),
            ]
        else:
            sections = [self._rules(state.record.game, width), self._legend(width), offers]
        lines, *rest = sections
        for section in filter(None, rest):
            if (spare := height - len(lines) - len(section)) >= 0:
                lines = [*lines, *blank(min(1, spare)), *section]
        return lines

    def _others(self, state: PlayState, width: int, room: int) -> list[Line]:
        if not state.others.seats or room < 2:
            return []
        count = trn("{count} other", "{count} others", state.others.total)
        lines = [
            heading(
                tr("At this word"), width, draw(Button("equals_sign", count), width, self.look)[0]
            )
        ]
        for seat in state.others.seats:
            if len(lines) + len(more := seat_lines([seat], state.words, self.look, width)) <= room:
                lines += more
        return lines

    def _rules(self, game: AnyGame, width: int) -> list[Line]:
        return [
            heading(tr("How to play"), width),
            *paragraph(aim(game.words, game.rules), width),
            *paragraph(tr("Type a word, and press Enter."), width),
        ]

    def _legend(self, width: int) -> list[Line]:
        return [
            *hanging(
                [*small_row("a", "G", self.look), Span(" ")], tr("right place"), width, "muted"
            ),
            *hanging(
                [*small_row("b", "Y", self.look), Span(" ")],
                tr("in the word, elsewhere"),
                width,
                "muted",
            ),
            *hanging(
                [*small_row("c", "B", self.look), Span(" ")], tr("not in the word"), width, "muted"
            ),
        ]


def _record(state: PlayState) -> tuple[Report, Report]:
    """The totals of this game's series, and its histogram."""
    series, game = state.record.series, state.record.game
    tally = state.stats.of(series) if state.stats else Tally()
    if not tally.played:
        return [], []
    latest = game.won_in if state.record.counts else 0
    histogram = wins_histogram(tally, len(game.answers), game.limit or 0, latest)
    return series_report(series, tally), [histogram] if tally.won else []


def _offers() -> Report:
    return [
        Button("1", tr("Ask for a hint")),
        Button("asterisk", tr("Get better, with drills")),
        Button("slash", tr("Everything else")),
    ]


def seat_lines(seats: "Sequence[Seat]", words: WordList, look: Look, width: int) -> list[Line]:
    """Each player's name, result and rows. Letters are shown if the seat has them."""
    size, lines = NAME_WIDTH if width > 60 else SHORT_NAME_WIDTH, []
    for seat in seats:
        guesses, patterns = seat.guesses.split(), seat.patterns.split()
        rows = [tight_row(words, *clue, look) for clue in zip(guesses, patterns, strict=False)]
        name = Span(set_cell_size(printable(seat.name), size - 1) + " ", "strong")
        helped = f"{tr('AI')} " if seat.helped else ""
        result = Span(f"{seat.result or ' '} {helped}", "accent")
        label = [name, result]
        margin = size + len(result.text)
        first, *rest = flow(
            rows or (squares(pattern, look, words.language.right_to_left) for pattern in patterns),
            width - margin,
        ) or [[]]
        lines += [[*label, *first], *(indent(line, margin) for line in rest)]
    return lines
