"""The player's record, and the result of a finished game."""

from wordle_tui.core.game import Game
from wordle_tui.core.letters import counted, display
from wordle_tui.core.record import Record
from wordle_tui.core.stats import Tally
from wordle_tui.session.play import PlayState
from wordle_tui.session.share import share_text
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.look import Look
from wordle_tui.widgets.text import Line, Span, heading, paragraph
from wordle_tui.widgets.tiles import small_row


def totals(tally: Tally, streaks: tuple[int, int] | None, width: int) -> list[Line]:
    figures = {"Played": f"{tally.played:,}", "Win %": f"{100 * tally.win_rate:.0f}"}
    if streaks:
        figures |= {"Streak": f"{streaks[0]:,}", "Best": f"{streaks[1]:,}"}
    return [
        [Span(figure.center(width // 4), "strong") for figure in figures.values()],
        [Span(name.center(width // 4), "muted") for name in figures],
    ]


def histogram(tally: Tally, limit: int, width: int, latest: int = 0) -> list[Line]:
    counts = tally.distribution
    most, last = max(counts.values(), default=1), max([limit, *counts])
    lines = []
    for guesses in range(1, last + 1):
        label = f"{guesses:>{len(str(last))}} "
        length = max(counts[guesses] > 0, round((width - 8) * counts[guesses] / most))
        bar = Span("■" * length + " " * (length > 0), "green-ink" if guesses == latest else "muted")
        count = Span(f"{counts[guesses]:,}", "strong" if counts[guesses] else "faint")
        lines.append([Span(label, "muted"), bar, count])
    return lines


def share_lines(record: Record, look: Look) -> list[Line]:
    lines = [[Span(line)] for line in share_text(record, look.high_contrast).splitlines()]
    if look.console:  # which has no emoji
        lines[2:] = [small_row("", clue.pattern, look) for clue in record.game.clues]
    return lines


class StatsPanel(StateCanvas[PlayState]):
    """Beside the board while hints are off, and when the game is over."""

    def shown(self, state: PlayState) -> object:
        return state.stats, state.game.words, state.game.rules, state.game.over and state.record

    def draw_state(self, state: PlayState, width: int, height: int) -> list[Line]:
        record, game = state.record, state.game
        latest = len(game.guesses) if game.won and record.counts else 0
        bars = histogram(state.stats.own, game.rules.max_guesses, width, latest)
        lines = [
            heading("Your record", width),
            *totals(state.stats.own, (state.stats.current_streak, state.stats.max_streak), width),
            [],
            *bars,
        ]
        if not game.over:
            return [*lines, [], *self._invitation(game, width)]
        verdict = f"Solved in {len(game.guesses)}" if game.won else f"It was {display(game.answer)}"
        remark = [] if record.counts else [Span("counted apart", "muted")]
        return [heading(verdict, width, remark), *share_lines(record, self.look), [], *lines]

    def _invitation(self, game: Game, width: int) -> list[Line]:
        tries = counted(game.rules.max_guesses, "try", "tries")
        offers = {"1": "Ask the AI for hints", "2": "Let the AI finish", "3": "Watch the AIs race"}
        return [
            heading("How to play", width),
            *paragraph(f"Find the {game.words.length}-letter word in {tries}.", width, "muted"),
            [*small_row("a", "G", self.look), Span(" right place", "muted")],
            [*small_row("b", "Y", self.look), Span(" in the word, elsewhere", "muted")],
            [*small_row("c", "B", self.look), Span(" not in the word", "muted")],
            [],
            *(
                [Span(f" {key}  ", "accent", ("press", key)), Span(label, "muted", ("press", key))]
                for key, label in offers.items()
            ),
        ]
