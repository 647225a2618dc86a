"""The player's record, and the result of a finished game."""

from wordle_tui.core.game import AnyGame
from wordle_tui.core.text import printable
from wordle_tui.core.translation import in_figures, tr, tr_as, trn
from wordle_tui.messages import games
from wordle_tui.messages.games import aim, share_text
from wordle_tui.messages.stats import series_title
from wordle_tui.records.stats import Tally
from wordle_tui.session.play import PlayState
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.seats import seat_lines
from wordle_tui.widgets.text import (
    Line,
    Look,
    Span,
    blank,
    button,
    flow,
    hanging,
    heading,
    line_width,
    paragraph,
)
from wordle_tui.widgets.tiles import small_row


def totals(tally: Tally, width: int) -> list[Line]:
    figures = {
        tr("Played"): in_figures(tally.played),
        tr("Win %"): in_figures(100 * tally.win_rate),
    }
    if streak := tally.streak:
        figures |= {
            tr("Streak"): in_figures(streak.current),
            tr_as("longest streak", "Best"): in_figures(streak.longest),
        }
    if max(map(len, figures)) >= width // 4:
        pairs = (
            [Span(f"{name} ", "muted"), Span(each, "strong")] for name, each in figures.items()
        )
        return flow(pairs, width, gap=2)
    return [
        [Span(figure.center(width // 4), "strong") for figure in figures.values()],
        [Span(name.center(width // 4), "muted") for name in figures],
    ]


def histogram(tally: Tally, limit: int, width: int, latest: int = 0, first: int = 1) -> list[Line]:
    counts = tally.distribution
    most, last = max(counts.values(), default=1), max([limit, *counts])
    lines = []
    for guesses in range(first, last + 1):
        label = f"{guesses:>{len(str(last))}} "
        length = max(1, round((width - 8) * counts[guesses] / most))
        bar = Span(
            "■" * length + " " if counts[guesses] else "",
            "green-ink" if guesses == latest else "muted",
        )
        count = Span(in_figures(counts[guesses]), "strong" if counts[guesses] else "faint")
        lines.append([Span(label, "muted"), bar, count])
    return lines


def share_lines(state: PlayState, look: Look) -> list[Line]:
    text = share_text(state.share, has_emoji=not look.console) if state.share else ""
    return [[Span(line)] for line in text.splitlines()]


class StatsPanel(StateCanvas[PlayState]):
    """Beside the board while hints are off, and when the game is over."""

    def shown(self, state: PlayState) -> object:
        game, ending = state.game, (state.share, state.ending, state.minutes_to_next)
        return (
            state.stats,
            state.record.kind,
            game.words,
            game.rules,
            game.over,
            state.others,
            ending,
        )

    @property
    def shows_share_text(self) -> bool:
        shown = self.lines
        return all(line in shown for line in share_lines(self.state, self.look) if line[0].text)

    def draw_state(self, state: PlayState, width: int, height: int) -> list[Line]:
        """Sections in order of importance, as many as there is room for."""
        record, bars = _record(state, width)
        if state.game.over:
            share = [line for line in share_lines(state, self.look) if line[0].text]
            if max(map(line_width, share), default=0) > width:
                share = []
            result, *more = _result(state, width)
            for part in more:
                if len(result) + len(part) <= height:
                    result += part
            others = self._others(state, width, height - len(result) - 2 - len(share))
            sections = [result, share, others, record, bars]
        elif state.is_in_overtime:
            text = tr(
                "That was your last guess, and the game counts as lost. The word is still hidden."
            )
            sections = [[heading(tr("Out of guesses"), width), *paragraph(text, width)], record]
        elif state.others.seats:
            sections = [self._others(state, width, height), record, bars]
        elif record:
            sections = [
                record,
                bars,
                _offers(width),
                self._rules(state.record.game, width),
                self._legend(width),
            ]
        else:
            sections = [self._rules(state.record.game, width), self._legend(width), _offers(width)]
        lines, *rest = sections
        for section in filter(None, rest):
            if (spare := height - len(lines) - len(section)) >= 0:
                lines = [*lines, *blank(min(1, spare)), *section]
        return lines

    def _others(self, state: PlayState, width: int, room: int) -> list[Line]:
        if not state.others.seats or room < 2:
            return []
        count = trn("{count} other", "{count} others", state.others.total)
        lines = [heading(tr("At this word"), width, button("=", count, "equals_sign", width)[0])]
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


def _record(state: PlayState, width: int) -> tuple[list[Line], list[Line]]:
    """The totals of this game's series, and its histogram."""
    series, game = state.record.series, state.record.game
    tally = state.stats.of(series) if state.stats else Tally()
    if not tally.played:
        return [], []
    latest = game.won_in if state.record.counts else 0
    bars = histogram(tally, game.limit or 0, width, latest, len(game.answers)) if tally.won else []
    return [heading(printable(series_title(series)), width), *totals(tally, width)], bars


def _result(state: PlayState, width: int) -> list[list[Line]]:
    """Its heading, and then its sentences, each to be shown whole or not at all."""
    game, ending = state.record.game, state.ending
    remark = games.scores_in_brief(ending) if state.record.counts else tr("counted apart")
    parts = [
        [heading(games.result_heading(game), width, [Span(remark, "muted")] if remark else None)],
        paragraph(games.meaning(game, ending), width),
        paragraph(games.how_the_ai_did(game, ending), width, "muted"),
    ]
    if count := len(ending.drills.first):
        label = trn("Drill your costly turn", "Drill your {count} costly turns", count)
        parts.append(button("*", label, "asterisk", width))
    if state.minutes_to_next:
        parts.append(paragraph(games.countdown(state.minutes_to_next), width, "strong"))
    else:
        parts.append(button("0", tr("Today's puzzle waits"), "0", width))
    if state.others.invitation:
        parts.append(button("=", tr("Choose a name, and join in"), "equals_sign", width))
    return parts


def _offers(width: int) -> list[Line]:
    return [
        *button("1", tr("Ask for a hint"), "1", width),
        *button("*", tr("Get better, with drills"), "asterisk", width),
        *button("/", tr("Everything else"), "slash", width),
    ]
