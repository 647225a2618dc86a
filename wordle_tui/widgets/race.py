"""A race: the games side by side, the standings, and the player's opponents."""

from itertools import zip_longest

from wordle_tui.core.game import AnyGame
from wordle_tui.core.text import percent
from wordle_tui.core.translation import in_figures, tr
from wordle_tui.messages.people import forecast_report
from wordle_tui.messages.races import lane_status, manner, rival_status, short_name
from wordle_tui.session.race import DuelState, Lane, RaceScore, RaceState, Rival
from wordle_tui.widgets.board import USUAL_ROWS
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.report import fit_report
from wordle_tui.widgets.text import (
    Line,
    Span,
    blank,
    fill,
    flow,
    heading,
    indent,
    line_width,
    paragraph,
    spaced,
    sparkline,
    spread,
)
from wordle_tui.widgets.tiles import Shape, tight_row, typed_states, word_row

COUNT_WIDTH = 4
SHAPES = (Shape(5, 3), Shape(3, 1), Shape(3, 1, gap=0), Shape(2, 1, gap=0), Shape(1, 1, gap=0))


class Lanes(StateCanvas[RaceState]):
    def shown(self, state: RaceState) -> object:
        return state.lanes

    def draw_state(self, state: RaceState, width: int, height: int) -> list[Line]:
        if not state.lanes:
            return []
        game, share = state.lanes[0].game, width // len(state.lanes)
        length = game.words.length
        rows = game.limit or max(USUAL_ROWS, *(len(lane.game.guesses) for lane in state.lanes))
        # Tiles of one or two cells have no room for symbols.
        shapes = SHAPES[:3] if self.look.spells_marks else SHAPES
        fitting = [
            shape
            for shape in shapes
            if shape.across(length) + shape.gap * COUNT_WIDTH < share
            and (shape.height == 1 or shape.down(rows) + 3 <= height)
        ]
        shape = fitting[0] if fitting else shapes[-1]
        pitch = max(share, shape.across(length) + 1, 10)
        shown = state.lanes[: max(1, (width + 1) // pitch)]
        counts = pitch > shape.across(length) + COUNT_WIDTH
        spare = pitch - shape.across(length) - (COUNT_WIDTH if counts else 0)
        margin = (spare + 1) // 2 if pitch > 10 else 0
        columns = [
            self._column(lane, rows, shape, counts, pitch - margin - 1, height) for lane in shown
        ]
        nothing: Line = []
        lines = [
            [span for cell in cells for span in fill(indent(cell, margin), pitch)]
            for cells in zip_longest(*columns, fillvalue=nothing)
        ]
        return blank((height - len(lines)) // 2) + lines

    def _column(
        self, lane: Lane, count: int, shape: Shape, counts: bool, width: int, height: int
    ) -> list[Line]:
        game, length = lane.game, lane.game.words.length
        rows: list[tuple[str, str]] = [*game.clues]
        rows += [("", typed_states("", length))] * count
        grid: list[Line] = []
        for turn, (word, states) in enumerate(rows[:count]):
            tiles = word_row(game.words, game.words.masked(word), states, shape, self.look)
            lines = [list(line) for line in tiles]
            if counts and turn < len(lane.left) and lane.left[turn]:
                left = lane.left[turn]
                lines[shape.height // 2].append(
                    Span(f" {left}" if left < 1000 else f" {left // 1000}k", "muted")
                )
            grid += lines
        if shape.height == 1 and 2 * len(grid) + 2 <= height:
            grid = spaced(grid)
        first = (
            max(0, min(len(game.guesses) + 3, len(grid) + 2) - height) if shape.height == 1 else 0
        )
        name = Span(short_name(lane.name)[:width], "accent" if game.won else "strong")
        return [[name], [_progress(lane, width)], *grid[first : first + max(1, height - 2)]]


def _progress(lane: Lane, width: int) -> Span:
    outcome, seconds = lane_status(lane), lane.seconds
    if lane.fault:
        return Span(outcome, "warning")
    time = f"{seconds * 1000:.0f}ms" if seconds < 1 else f"{in_figures(seconds, 1)}s"
    both = f"{outcome} · {time}" if outcome else time
    return Span(both if seconds and len(both) <= width else outcome[:width], "muted")


class RaceStandings(StateCanvas[RaceState]):
    def shown(self, state: RaceState) -> object:
        return state.scores

    def watch_state(self, old: RaceState | None, new: RaceState) -> None:
        self.styles.height = len(new.scores) + 1
        super().watch_state(old, new)

    def draw_state(self, state: RaceState, width: int, height: int) -> list[Line]:
        wide = width >= 60
        limit = max((score.limit for score in state.scores), default=0)
        turns = "".join(f"{turn:>4}" for turn in [*range(1, limit + 1), "X"])
        roomy = width >= 46 + len(turns)
        header = f"{tr('mean'):>6}{tr('wins'):>6}"
        if wide:
            header += f"{tr('time'):>8}"
        header += "  " + (turns if roomy else tr("spread").ljust(limit + 1))
        lines = [spread([Span(f"   {tr('Strategy')}", "muted")], [Span(header, "muted")], width)]
        for place, score in enumerate(sorted(state.scores, key=RaceScore.standing), start=1):
            leads = place == 1 and score.games
            name = Span(
                short_name(score.name)[: max(6, width - len(header) - 4)],
                "accent" if leads else "",
            )
            figures = (
                f"{in_figures(score.mean, 2):>6}{percent(score.win_rate):>6}"
                if score.games
                else f"{'-':>6}{'-':>6}"
            )
            time = f"{1000 * score.seconds / (score.games or 1):>6.0f}ms" if wide else ""
            counts = score.distribution
            cells = [Span(f"{count or '·':>4}", "" if count else "faint") for count in counts]
            chart = [Span(sparkline(counts, max(counts), self.look.bars).ljust(6), "green-ink")]
            right = [
                Span(figures, "strong"),
                Span(f"{time}  ", "muted"),
                *(cells if roomy else chart),
            ]
            lines.append(spread([Span(f"{place:>2} ", "muted"), name], right, width))
        if len(lines) > height > 1:
            return [*lines[: height - 1], [Span(f"   +{len(lines) - height + 1}", "muted")]]
        return lines


class Rivals(StateCanvas[DuelState]):
    def shown(self, state: DuelState) -> object:
        return state.rivals, state.people

    def draw_state(self, state: DuelState, width: int, height: int) -> list[Line]:
        entries = [self._entry(rival, state.game.limit or 0, width) for rival in state.rivals]
        key = [Span(tr("your wins-draws-losses"), "muted")] if state.game.over else None
        roomy = [line for entry in entries for line in [*entry, []]][:-1]
        close = [line for entry in entries for line in entry]
        tight = [entry[0] for entry in entries]
        body = next((lines for lines in (roomy, close) if len(lines) < height), tight)
        people = forecast_report(state.people, state.game) if state.people else []
        below = fit_report(people, width, height - len(body) - 2, self.look)
        return [heading(tr("Opponents"), width, key), *body, [], *below]

    def _entry(self, rival: Rival, limit: int, width: int) -> list[Line]:
        name = Span(short_name(rival.name)[: width // 2], "strong")
        style = "accent" if rival.has_won else "muted"
        if rival.game:
            tally = Span("-".join(map(str, rival.tally)), "strong")
            first = spread([name, Span(f" {rival_status(rival)}", style)], [tally], width)
            return [first, *flow(self._guesses(rival.game), width)]
        status = Span(f" {rival_status(rival):>8}", style)
        steps = [Span("■" * rival.turns), Span("·" * (limit - rival.turns), "faint")]
        left, right = [name], [*steps, status]
        if line_width(left + right) >= width:
            is_guessing = rival.turns and not (rival.is_done or rival.is_out or rival.solved)
            right = steps if is_guessing else [status]
        return [spread(left, right, width), *paragraph(manner(rival.name), width, "muted")]

    def _guesses(self, game: AnyGame) -> list[Line]:
        if game.board_count == 1:
            return [tight_row(game.words, *clue, self.look) for clue in game.clues]
        return [
            [Span(game.words.show(clue.guess), "accent" if clue.solved else "muted")]
            for clue in game.clues
        ]
