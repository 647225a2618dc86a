"""The base of every widget: it lists its lines, and only the cells that changed are sent."""

from dataclasses import dataclass
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual._compositor import CompositorUpdate
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from wordle_tui.widgets.look import Look
from wordle_tui.widgets.text import Line, line_width

FEW_LINES = 5  # the height of the largest tile


@dataclass
class _Patch(CompositorUpdate):
    text: str

    def render_segments(self, console: Console) -> str:
        return self.text

    def __rich__(self) -> str:
        return self.text


class Canvas(Widget):
    """Subclasses define `draw`. Lines that do not fit can be scrolled to."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.top = 0  # the first line in view
        self._lines: list[Line] | None = None
        self._drawn_at = self.size
        self._rich_styles: dict[str, Style] = {}

    def draw(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    @property
    def look(self) -> Look:
        return Look.from_classes(self.app.classes)

    @property
    def lines(self) -> list[Line]:
        """The lines in view."""
        if self._lines is None or self._drawn_at != self.size:
            width, height = self._drawn_at = self.size
            lines = self.draw(width, height) if width and height else []
            self.top = max(0, min(self.top, len(lines) - height))
            self._lines = lines[self.top : self.top + height]
        return self._lines

    def redraw(self) -> None:
        before, self._lines = self._lines, None
        if before is None or self._drawn_at != self.size:
            self.refresh()
            return
        nothing: Line = []
        pairs = enumerate(zip_longest(before, self.lines, fillvalue=nothing))
        changes = [c for y, (old, new) in pairs if old != new for c in _changed_cells(old, new, y)]
        if not changes:
            return
        small = changes[-1].y - changes[0].y < FEW_LINES
        if small and self.screen.is_active and not self.app._batch_count:
            self._paint(changes)
        else:
            self.refresh(*changes)

    def _paint(self, changes: list[Region]) -> None:
        """Send a small change straight to the terminal. No widget here ever covers another.

        A refresh would wait for the next frame, render every neighbour again, and send each line
        from the widget's left edge: three times the processor time, and four times the bytes.
        """
        inset = self.gutter.top_left
        changes = [change.translate(inset) for change in changes]
        self._styles_cache.set_dirty(*changes)
        region, whole, text = self.region, Region.from_union(changes), ""
        strips = self.render_lines(Region(0, whole.y, region.width, whole.height))
        for x, y, width, _ in changes:
            cells = strips[y - whole.y].crop(x, min(x + width, region.width))
            text += f"\x1b[{region.y + y + 1};{region.x + x + 1}H{cells.render(self.app.console)}"
        self.app._display(self.screen, _Patch(text))

    def scroll_lines(self, lines: int) -> None:
        self.top += lines
        self.redraw()

    def keep_in_view(self, first: int, last: int, height: int) -> None:
        self.top = min(first, max(self.top, last + 1 - height))

    def render_line(self, y: int) -> Strip:
        lines = self.lines
        line = lines[y] if y < len(lines) else []
        strip = Strip([Segment(span.text, self._style(span.style)) for span in line])
        return strip.adjust_cell_length(self._drawn_at.width, self._style(""))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._rich_styles.clear()

    def restyle(self) -> None:
        """Draw everything again, in a new look."""
        self._lines = None
        self.notify_style_update()
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or offset.y >= len(self.lines):
            return
        end = 0
        for span in self.lines[offset.y]:
            end += cell_len(span.text)
            if offset.x < end:
                if span.action:
                    self.screen.call_later(self.screen.run_action, span.action)
                return

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(2)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-2)

    def _style(self, name: str) -> Style:
        if name not in self._rich_styles:
            own = self.screen.get_component_rich_style(name, partial=True) if name else None
            self._rich_styles[name] = self.rich_style + own
        return self._rich_styles[name]


def _changed_cells(old: Line, new: Line, y: int) -> list[Region]:
    """The spans that differ; or, from where they no longer line up, the rest of the line."""
    changes, x = [], 0
    for before, after in zip(old, new, strict=False):
        width = cell_len(after.text)
        if before != after:
            if cell_len(before.text) != width:
                break
            changes.append(Region(x, y, width, 1))
        x += width
    changes.append(Region(x, y, max(line_width(old), line_width(new)) - x, 1))
    return [change for change in changes if change.width]
