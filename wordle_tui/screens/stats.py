"""The player's record in full, and the share text."""

from textual.app import ComposeResult

from wordle_tui.core.text import printable
from wordle_tui.core.translation import in_figures, tr, tr_as, tr_later
from wordle_tui.messages.stats import series_title
from wordle_tui.records.grades import USUAL_GAMES
from wordle_tui.records.record import Category, Series
from wordle_tui.records.stats import RACE_OUTCOMES
from wordle_tui.screens.page import BACK, ActivityPage, Dialog, Scroll
from wordle_tui.session.activity import State
from wordle_tui.session.handicap import Coaching
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.handicap import sum_lines
from wordle_tui.widgets.stats import histogram, totals
from wordle_tui.widgets.text import Line, Span, button, heading, paragraph, spread


class StatsScreen(ActivityPage[Coaching]):
    BINDINGS = [
        BACK,
        key("number_sign", "page('handicap')", tr_later("Handicap"), display="#"),
        key("enter", "page('totals')", tr_later("Totals from elsewhere"), display="Enter"),
        key("tab", "leaderboard", tr_later("Leaderboard"), display="Tab"),
        key("4", "back"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(Coaching(session, USUAL_GAMES))
        self._stats, self._text_view = session.stats(), TextView(self._text)

    def caption_of(self, state: State) -> list[str]:
        return [tr("Stats")]

    def body(self) -> ComposeResult:
        with Scroll():
            yield self._text_view

    def watch_state(self, old: State, new: State) -> None:
        super().watch_state(old, new)
        self._text_view.rewrite()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "leaderboard" or self.session.leaderboard is not None

    def resumed(self) -> None:
        if self._stats != (stats := self.session.stats()):
            self._stats = stats
            self._text_view.rewrite()

    def action_leaderboard(self) -> None:
        self.action_page("leaderboard")

    def _text(self, width: int) -> list[Line]:
        stats = self._stats
        if not (stats.tallies or stats.rivals):
            return _before_any_game(width)
        usual = [self.session.dealer.daily().series, Series(Category.PRACTICE)]
        elsewhere, apart = Series(Category.ELSEWHERE), Series(Category.APART)
        others = [series for series in stats.tallies if series not in (*usual, elsewhere, apart)]
        report = self.activity.state.report
        lines = [*sum_lines(report.recent, report, width), []] if report.recent else []
        for series in [*usual, *others, elsewhere]:
            lines += self._series(series, width)
        helped = tr(
            "Played {played}, won {won}", played=stats.of(apart).played, won=stats.of(apart).won
        )
        if stats.of(apart).played:
            lines += [heading(series_title(apart), width), [Span(helped, "muted")]]
        if stats.rivals:
            columns = "".join(
                f"{name:>7}"
                for name in (tr_as("races", "won"), tr_as("races", "drawn"), tr_as("races", "lost"))
            ).strip()
            lines += [[], heading(tr("Races"), width, [Span(columns, "muted")])]
        for name, races in stats.rivals.items():
            figures = "".join(f"{in_figures(races[outcome]):>7}" for outcome in RACE_OUTCOMES)
            lines.append(
                spread([Span(printable(name)[: width - 22])], [Span(figures, "strong")], width)
            )
        return lines

    def _series(self, series: Series, width: int) -> list[Line]:
        tally, title = self._stats.of(series), printable(series_title(series))
        if not tally.played:
            return [heading(title, width, [Span(tr("none yet"), "muted")]), []]
        lines = [heading(title, width), *totals(tally, width), []]
        if tally.distribution:
            limit, first = (
                self.session.one_board.rules.max_guesses,
                max(1, min(tally.distribution) - 3),
            )
            lines += [*histogram(tally, limit, width, first=first), []]
        return lines


def _before_any_game(width: int) -> list[Line]:
    text = tr("Finish a game, and your wins, streak, guess counts and handicap appear here.")
    return [
        *paragraph(text, width, "strong"),
        [],
        *button("0", tr("Play today's puzzle"), "0", width),
        *button(tr("Enter"), tr("Start from another game's totals"), "enter", width),
    ]


class ShareDialog(Dialog):
    BINDINGS = [key("enter", "back")]

    def __init__(self, session: Session, text: str) -> None:
        super().__init__(session, tr("Result copied"))
        self._text = text

    def body(self) -> ComposeResult:
        with Scroll():
            yield TextView(self._lines)

    def _lines(self, width: int) -> list[Line]:
        return [line for text in self._text.splitlines() for line in paragraph(text, width) or [[]]]
