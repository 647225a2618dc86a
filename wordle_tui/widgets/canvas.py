"""The base of the widgets that draw themselves, through Textual's Line API."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Any, Generic, Self, TypeVar

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.containers import Container
from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from wordle_tui.widgets.text import Line, Look, as_seen, line_width

S = TypeVar("S")


class CachedWidget(Widget):
    """A widget that caches its lines, since Textual asks for them again at every key."""

    _kept: tuple[Region, list[Strip]] | None = None

    def render_lines(self, crop: Region) -> list[Strip]:
        if not (self._kept and self._kept[0] == crop):
            self._kept = crop, super().render_lines(crop)
        return self._kept[1]

    def refresh(self, *regions: Region, **options: bool) -> Self:
        self._kept = None
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._kept = None
        super().notify_style_update()


class Box(CachedWidget, Container):
    """A container that caches its lines."""


class Canvas(CachedWidget):
    """A widget that draws its own lines in `draw`. Only the cells that change are repainted."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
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
        if self._lines is None or self._drawn_at != self.size:
            width, height = self._drawn_at = self.size
            self._lines = self.draw(width, height)[:height] if width and height else []
        return self._lines

    def redraw(self) -> None:
        before, self._lines = self._lines, None
        if before is None or self._drawn_at != self.size:
            self.refresh()
            return
        nothing: Line = []
        pairs = enumerate(zip_longest(before, self.lines, fillvalue=nothing))
        changes = [_changed_cells(old, new, y) for y, (old, new) in pairs if old != new]
        if changes:
            self.refresh(*changes)

    def render_line(self, y: int) -> Strip:
        lines = self.lines
        line = lines[y] if y < len(lines) else []
        unstyled, segments = self._style(""), list[Segment]()
        has_hebrew = self.app.has_class("-right_to_left")
        for span in line:
            style = self._style(span.style)
            # A change of style costs bytes, and a space looks the same in any text colour.
            if segments and not span.style and span.text.isspace():
                before = segments[-1].style or unstyled
                if before.bgcolor == unstyled.bgcolor and not (before.reverse or before.underline):
                    style = before
            text = as_seen(span.text) if has_hebrew else span.text
            segments.append(Segment(text, style))
        return Strip(segments).simplify().adjust_cell_length(self._drawn_at.width, unstyled)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._rich_styles.clear()

    def restyle(self) -> None:
        """Draw everything again, in a new look."""
        self._lines = None
        self.notify_style_update()
        self.refresh()

    async def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or offset.y >= len(self.lines):
            return
        end = 0
        for span in self.lines[offset.y]:
            end += cell_len(span.text)
            if offset.x < end:
                if span.action and self.screen.is_active:  # a double click must not act twice
                    name, *arguments = span.action
                    await self.app.run_action(("", str(name), tuple(arguments)), self.screen)
                return

    def _style(self, name: str) -> Style:
        if name not in self._rich_styles:
            own = self.screen.get_component_rich_style(name, partial=True) if name else None
            self._rich_styles[name] = self.rich_style + own
        return self._rich_styles[name]


class StateCanvas(Canvas, Generic[S]):
    """A canvas that draws its screen's state, and redraws when that changes."""

    state: var[Any] = var(None, init=False)

    def shown(self, state: S) -> object:
        """The part of the state that this draws. A change to any other costs it nothing."""
        return state

    def draw_state(self, state: S, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def draw(self, width: int, height: int) -> list[Line]:
        return [] if self.state is None else self.draw_state(self.state, width, height)

    def watch_state(self, old: S | None, new: S) -> None:
        if old is None or self.shown(old) != self.shown(new):
            self.redraw()


class TextView(Canvas):
    """Lines that a screen writes for itself, for a given width. It is as tall as they are."""

    def __init__(self, write: Callable[[int], list[Line]], id: str | None = None) -> None:
        super().__init__(id)
        self._write = write

    def draw(self, width: int, height: int) -> list[Line]:
        return self._write(width)

    def rewrite(self) -> None:
        """Draw again, and lay out again in case the number of lines has changed."""
        self.redraw()
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._write(width)) if width else 0


def _changed_cells(old: Line, new: Line, y: int) -> Region:
    """The part of a line to repaint: from its start to the last span that differs."""
    width = max(line_width(old), line_width(new))
    if line_width(old) == line_width(new):
        for before, after in zip(reversed(old), reversed(new), strict=False):
            if before != after:
                break
            width -= cell_len(after.text)
    return Region(0, y, width, 1)
