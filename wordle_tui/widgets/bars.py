"""The lines that frame every screen: title, message and keys."""

from collections.abc import Sequence

from textual.binding import Binding
from textual.reactive import var

from wordle_tui.core.letters import printable
from wordle_tui.session.activity import Notice, Tone
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.text import Line, Span, centre, flow, line_width, paragraph, spread

MIN_WIDTH, MIN_HEIGHT = 40, 12
TONES = {Tone.PLAIN: "muted", Tone.RESULT: "result", Tone.WARNING: "warning"}


class TitleBar(Canvas):
    caption: var[str] = var("", init=False)
    warning: var[str] = var("", init=False)

    def watch_caption(self) -> None:
        self.redraw()

    watch_warning = watch_caption

    def draw(self, width: int, height: int) -> list[Line]:
        name = [Span("WORDLE", "strong"), Span(" tui  ", "accent")]
        caption = [*name, Span(printable(self.caption), "muted")]
        warning = [Span(f"{printable(self.warning)}  ", "warning")] * bool(self.warning)
        help = [Span("?", "accent", ("help",)), Span(" Help", "muted", ("help",))]
        quit = [Span("  ^C", "accent", ("quit",)), Span(" Quit", "muted", ("quit",))]
        # In order of preference. A warning matters most, and then the way to all other keys.
        layouts = [(caption, warning + help + quit), (caption, warning + help)]
        if warning:
            layouts += [(name, warning + help), ([], warning + help[:1])]
        layouts.append((caption, help[:1]))
        fitting = (each for each in layouts if line_width(each[0] + each[1]) < width)
        return [spread(*next(fitting, (warning or caption, [])), width)]


class KeyBar(Canvas):
    """Made from the screen's bindings. Every key is also a button."""

    keys: var[Sequence[Binding]] = var((), init=False)

    def watch_keys(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        buttons = [
            [
                Span(key.key_display or key.key, "accent", ("press", key.key)),
                Span(f" {key.description}", "muted", ("press", key.key)),
            ]
            for key in self.keys
        ]
        layouts = [flow(buttons, width, gap) for gap in (3, 2, 1)]
        lines = next((lines for lines in layouts if len(lines) == 1), layouts[-1])
        return [centre(line, width) for line in lines[:1]]


class NoticeLine(Canvas):
    notice: var[Notice] = var(Notice(), init=False)

    def watch_notice(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        text, style = printable(self.notice.text), TONES[self.notice.tone]
        padded = f" {text} " if style == "result" and len(text) + 2 <= width else text
        lines = [[Span(padded, style)]] if len(padded) <= width else paragraph(text, width, style)
        return [centre(line, width) for line in lines]


class TooSmall(Canvas):
    def draw(self, width: int, height: int) -> list[Line]:
        text = f"Window too small. Wordle needs {MIN_WIDTH}x{MIN_HEIGHT}; this is {width}x{height}."
        lines = [centre(line, width) for line in paragraph(text, width, "strong")]
        return [[]] * ((height - len(lines)) // 2) + lines
