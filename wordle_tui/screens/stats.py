"""The player's record in full, a server's leaderboard, and the share text."""

from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import printable
from wordle_tui.core.record import Record
from wordle_tui.screens.page import TextPage
from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import Key
from wordle_tui.widgets.stats import histogram, share_lines, totals
from wordle_tui.widgets.text import Line, Span, heading, paragraph, spread


class StatsScreen(TextPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Stats")

    def keys(self) -> list[Key]:
        board = [Key("tab", "leaderboard", "Tab", "Leaderboard")] * bool(self.session.leaderboard)
        return [*super().keys(), *board, Key("4", "back")]

    def action_leaderboard(self) -> None:
        self.open(LeaderboardScreen(self.session))

    def text(self, width: int) -> list[Line]:
        stats, limit = self.session.stats(), self.session.rules.max_guesses
        lines = [heading("On your own", width), *totals(stats, width), []]
        lines += [*histogram(stats.own, limit, width), []]
        lines += [heading("With AI help or a set answer", width)]
        lines += [[Span(f"Played {stats.apart.played:,}, won {stats.apart.won:,}", "muted")]]
        if stats.rivals:
            lines += [[], heading("Races", width, [Span("won  drawn   lost", "muted")])]
        for name, races in stats.rivals.items():
            figures = "".join(f"{races[end]:>7,}" for end in ("won", "drawn", "lost"))
            lines.append(
                spread([Span(printable(name)[: width - 22])], [Span(figures, "strong")], width)
            )
        return lines


class LeaderboardScreen(TextPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Leaderboard")

    def text(self, width: int) -> list[Line]:
        session, board = self.session, self.session.leaderboard
        title = f"Daily #{puzzle_number(session.today)}"
        lines = [heading(title, width, [Span("guesses  streak", "muted")])]
        try:
            standings = board.standings(session.today) if board else []
        except WordleError as error:
            return lines + paragraph(str(error), width, "warning")
        for place, each in enumerate(standings, start=1):
            name = Span(printable(each.name), "accent" if each.is_you else "")
            figures = f"{each.guesses or 'X'}{'*' if each.hard else ' '}{each.streak:>7,}"
            lines.append(
                spread([Span(f"{place:>3} ", "muted"), name], [Span(figures, "strong")], width)
            )
        if not standings:
            lines.append([Span("Nobody yet today.", "muted")])
        remark = "Only games without AI help are listed. * is hard mode."
        if session.is_guest:
            remark += " Connect with an SSH key to join."
        elif not session.settings.name:
            remark += " To join, choose a name in Settings."
        return [*lines, [], *paragraph(remark, width, "muted")]


class ShareScreen(TextPage):
    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(session, "Result copied")
        self.record = record

    def text(self, width: int) -> list[Line]:
        return share_lines(self.record, self.sheet.look)
