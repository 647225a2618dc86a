"""The lines that frame every screen: title, message and keys."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich.cells import set_cell_size
from textual.binding import Binding, BindingType
from textual.reactive import var

from wordle_tui.actions import Action
from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr, tr_later, translated
from wordle_tui.messages.blocks import Click, Sentence
from wordle_tui.messages.notices import SaveWarning
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.text import (
    Line,
    Span,
    blank,
    centre,
    in_a_row,
    line_width,
    paragraph,
    spread,
)

# Translators: keys, as they are printed on a keyboard. Del is Backspace too.
KEY_NAMES = {
    "enter": tr_later("Enter"),
    "escape": tr_later("Esc"),
    "space": tr_later("Space"),
    "backspace": tr_later("Del"),
    "delete": tr_later("Del"),
    "pagedown": tr_later("PgDn"),
    "tab": "Tab",
    "up": "↑",
    "down": "↓",
    "right": "→",
    "asterisk": "*",
    "equals_sign": "=",
    "exclamation_mark": "!",
    "minus": "-",
    "number_sign": "#",
    "plus": "+",
    "question_mark": "?",
    "slash": "/",
}
MIN_WIDTH, MIN_HEIGHT = 40, 12


def key(keys: str, action: str, label: str = "", display: str = "") -> Binding:
    """A key for something that only a screen does, such as scrolling.

    A label puts it on the bar.
    """
    shown = display or key_label(keys)
    return Binding(keys, action, label, bool(label), shown, id=action)


def bindings(actions: Iterable[Action[Any]]) -> list[BindingType]:
    """The bindings for a table of actions. Only each action's first key is shown."""
    found: list[BindingType] = []
    for action in actions:
        (first, _, others), call = action.keys.partition(","), f"do('{action.name}')"
        if first:
            found.append(key(first, call, action.bar_label or action.label, action.key_label))
        if others:
            found.append(key(others, call))
    return found


def key_label(keys: str) -> str:
    """How the first of these keys is shown, before it is translated."""
    first = keys.split(",")[0]
    return f"^{first[-1].upper()}" if first.startswith("ctrl+") else KEY_NAMES.get(first, first)


def binding_name(binding: Binding) -> str:
    return translated(binding.key_display or "")


class TitleBar(Canvas):
    caption: var[str] = var("", init=False)
    save_warning: var[SaveWarning] = var(SaveWarning(), init=False)
    offers_today: var[bool] = var(False, init=False)

    def watch_caption(self) -> None:
        self.redraw()

    watch_save_warning = watch_offers_today = watch_caption

    def draw(self, width: int, height: int) -> list[Line]:
        name = [Span("WORDLE", "strong"), Span(" tui  ", "accent")]
        caption = [Span(printable(self.caption), "muted")]
        warning, gist = (
            [Span(f"{printable(text)}  ", "warning")] if text else [] for text in self.save_warning
        )
        today = _button("0", f" {tr('Today')}  ", ("do", "today")) if self.offers_today else []
        help = _button("?", f" {tr('Help')}", ("do", "help"))
        quit = _button("  ^C", f" {tr('Quit')}", ("quit",))
        layouts = [  # from roomy to tight
            (name + caption, warning + today + help + quit),
            (name + caption, warning + today + help),
            (caption, warning + today + help),
            (caption, warning + today + help[:1]),
            (caption, gist + today + help[:1]),
        ]
        left, right = next((e for e in layouts if line_width(e[0] + e[1]) < width), layouts[-1])
        if (excess := line_width(left + right) + 1 - width) > 0:
            kept = set_cell_size(left[0].text, max(0, line_width(left) - excess - 2))
            left = [Span(f"{kept}..", "muted")]
        return [spread(left, right, width)]


def _button(key: str, label: str, action: Click) -> Line:
    return [Span(key, "accent", action), Span(label, "muted", action)]


class KeyBar(Canvas):
    """The keys at the foot of the screen, made from its bindings. Each can be clicked."""

    keys: var[Sequence[Binding]] = var((), init=False)

    def watch_keys(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        """Draw as many keys as fit. The last always stays, since it opens the menu."""
        buttons = [
            _button(binding_name(key), f" {tr(key.description)}", ("press", key.key))
            for key in self.keys
        ]
        while len(buttons) > 2 and line_width(in_a_row(buttons, 1)) > width:
            del buttons[-2]
        rows = (in_a_row(buttons, gap) for gap in (3, 2))
        line = next((row for row in rows if line_width(row) <= width), in_a_row(buttons, 1))
        return [centre(line, width)]


class NoticeLine(Canvas):
    notice: var[Sentence] = var(Sentence(""), init=False)

    def watch_notice(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        text, style = printable(self.notice.text), self.notice.style
        padded = f" {text} " if style == "result" and len(text) + 2 <= width else text
        lines = [[Span(padded, style)]] if len(padded) <= width else paragraph(text, width, style)
        return [centre(line, width) for line in lines]


class TooSmall(Canvas):
    def draw(self, width: int, height: int) -> list[Line]:
        text = tr(
            "Window too small. Wordle needs {least}; this is {size}.",
            least=f"{MIN_WIDTH}x{MIN_HEIGHT}",
            size=f"{width}x{height}",
        )
        lines = [centre(line, width) for line in paragraph(text, width, "strong")]
        return blank((height - len(lines)) // 2) + lines
