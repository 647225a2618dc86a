"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Iterator, Sequence

from textual import on
from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Select

from wordle_tui.core.translation import current_interface, tr, tr_as
from wordle_tui.messages.options import about, label
from wordle_tui.screens.form import FormPage
from wordle_tui.screens.page import BACK
from wordle_tui.session.session import Session
from wordle_tui.session.settings import choose, options
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.form import Choice, Field, TextField, Tick
from wordle_tui.widgets.text import Line, centre
from wordle_tui.widgets.tiles import largest_shape, tile_row


class SettingsScreen(FormPage):
    BINDINGS = [BACK, key("6", "back"), key("tab", "app.focus_next"), key("left,right", "tick")]

    def __init__(self, session: Session, first: str = "") -> None:
        super().__init__(session, tr("Settings"), first)

    def body(self) -> ComposeResult:
        self._sample = TextView(self._sample_row, id="sample")
        yield self._sample
        yield from super().body()

    def fields(self) -> Iterator[Field]:
        for name, choices in options(self.session).items():
            yield Field(label(name), self._control(name, choices), about(name))

    def action_tick(self) -> None:
        if isinstance(self.focused, Checkbox):
            self.focused.toggle()

    @on(Checkbox.Changed)
    @on(Select.Changed)
    def save_choice(self, event: Checkbox.Changed | Select.Changed) -> None:
        value = event.value if isinstance(event.value, bool) else str(event.value)
        name, language = str(event.control.name), current_interface()
        choose(self.session, name, value)
        if current_interface() != language:
            self.app.switch_screen(SettingsScreen(self.session, first=name))

    @on(Input.Submitted)
    def save_text(self, event: Input.Submitted) -> None:
        name = str(event.input.name)
        with self.toasting():
            choose(self.session, name, event.value)
            event.input.value = getattr(self.session.settings, name)
            self.toast(tr("Saved"))

    @on(Input.Blurred)
    def drop_draft(self, event: Input.Blurred) -> None:
        event.input.value = getattr(self.session.settings, str(event.input.name))

    def _control(self, name: str, choices: Sequence[str]) -> Widget:
        value = getattr(self.session.settings, name)
        if isinstance(value, bool):
            return Tick(value, name)
        if choices and value not in choices:  # such as a catalogue that this install lacks
            value = choices[0]
        return Choice(choices, value, name) if choices else TextField(value, name)

    def _sample_row(self, width: int) -> list[Line]:
        row = tile_row(
            tr_as("a word of five letters", "style")[:5],
            "GYBBG",
            largest_shape(5, 1, width, 3),
            self._sample.look,
        )
        return [centre(line, width) for line in row]
