"""A column of stock controls, each with a label, which the arrow keys move through."""

from collections.abc import Sequence
from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Label, OptionList, Select

from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr, tr_as, tr_later
from wordle_tui.messages.options import choice
from wordle_tui.session.session import next_of
from wordle_tui.widgets.bars import key

LONGEST_ENTRY = 32


class Tick(Checkbox):
    """A checkbox whose mark shows its state, even in a terminal without colour."""

    BUTTON_LEFT = BUTTON_RIGHT = ""
    BINDINGS = [key("enter,space", "toggle_button", tr_later("Change"))]

    def __init__(self, value: bool, name: str) -> None:
        super().__init__(value=value, name=name, compact=True)
        self._show_state()

    def watch_value(self) -> None:
        super().watch_value()
        self._show_state()

    def _show_state(self) -> None:
        self.BUTTON_INNER = "[x]" if self.value else "[ ]"
        self.label = Content(tr("on") if self.value else tr("off"))


class Choice(Select[str], inherit_bindings=False):
    BINDINGS = [
        key("enter,space", "show_overlay", tr_later("Choose")),
        key("right", "step(1)", tr_later("Change"), display="←→"),
        key("left", "step(-1)"),
        # Textual's own paging crashes in a list that has opened but has not been drawn yet.
        replace(key("pageup", "jump(0)"), priority=True),
        replace(key("pagedown", "jump(-1)"), priority=True),
    ]

    def __init__(self, choices: Sequence[str], value: str, name: str) -> None:
        options = [(Content(printable(choice(stored))), stored) for stored in choices]
        super().__init__(options, value=value, name=name, allow_blank=False, compact=True)
        self._choices = choices

    def action_step(self, step: int) -> None:
        self.value = next_of(self._choices, str(self.value), step)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "jump" or self.expanded

    def action_jump(self, index: int) -> None:
        self.query_one(OptionList).highlighted = index % len(self._choices)


class TextField(Input):
    BINDINGS = [key("enter", "submit", tr_later("Save"))]

    def __init__(self, value: str, name: str, longest: int = LONGEST_ENTRY) -> None:
        super().__init__(
            value,
            tr_as("an empty field", "none"),
            name=name,
            max_length=longest,
            compact=True,
        )
        self.cursor_blink = False  # each blink would be sent to a remote player

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave the scrolling keys to the form, since one line cannot scroll."""
        return not action.startswith(("scroll_", "page_"))

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Also take the characters whose key names Textual does not know."""
        return key == "slash" or super().check_consume_key(key, character)

    def validate_value(self, value: str) -> str:
        """Remove pasted characters that would steer the terminal."""
        return printable(value)


class Field(Horizontal):
    def __init__(self, label: str, control: Widget, about: str, remark: str = "") -> None:
        super().__init__()
        self._label, self._remark, self.control, self.about = label, remark, control, about

    def compose(self) -> ComposeResult:
        yield Label(printable(self._label), markup=False, classes="name")
        if self._remark:
            yield Label(self._remark, markup=False, classes="remark")
        yield self.control

    def on_click(self, event: events.Click) -> None:
        """A click anywhere in the row goes to its control."""
        if event.screen_x < self.control.region.x:
            self.screen.set_focus(self.control)
            if isinstance(self.control, Checkbox):
                self.control.toggle()
            elif isinstance(self.control, Select):
                self.control.action_show_overlay()


class Form(VerticalScroll, can_focus=False, inherit_bindings=False):
    BINDINGS = [
        key("down", "move(1)", tr_later("Move"), display="↑↓"),
        key("up", "move(-1)"),
        key("pagedown", "move(99)"),
        key("pageup", "move(-99)"),
    ]

    def action_move(self, rows: int) -> None:
        fields = [field for field in self.query(Field) if field.display]
        at = next(at for at, field in enumerate(fields) if field.has_focus_within)
        field = fields[max(0, min(len(fields) - 1, at + rows))]
        # At once, since a scroll that waited for the next frame could overtake the next key's.
        self.screen.set_focus(field.control, scroll_visible=False)
        self.scroll_to_widget(field, animate=False, immediate=True)
