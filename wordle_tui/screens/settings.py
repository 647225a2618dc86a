"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Iterator

from textual import on
from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Select

from wordle_tui.core.errors import WordleError
from wordle_tui.screens.form import FormPage
from wordle_tui.screens.page import BACK
from wordle_tui.session.options import Option, choose, options
from wordle_tui.session.session import Session
from wordle_tui.widgets.canvas import Sheet
from wordle_tui.widgets.form import Choice, Field, TextField, Tick
from wordle_tui.widgets.keys import key
from wordle_tui.widgets.text import Line, centre
from wordle_tui.widgets.tiles import largest_shape, tile_row


class SettingsScreen(FormPage):
    BINDINGS = [BACK, key("6", "back"), key("tab", "app.focus_next"), key("left,right", "tick")]

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Settings")

    def body(self) -> ComposeResult:
        self._sample = Sheet(self._sample_row, id="sample")
        yield self._sample
        yield from super().body()

    def fields(self) -> Iterator[Field]:
        for option in options(self.session):
            yield Field(option.label, self._control(option), option.about)

    def action_tick(self) -> None:
        if isinstance(self.focused, Checkbox):
            self.focused.toggle()

    @on(Checkbox.Changed)
    @on(Select.Changed)
    def save_choice(self, event: Checkbox.Changed | Select.Changed) -> None:
        value = event.value if isinstance(event.value, bool) else str(event.value)
        choose(self.session, str(event.control.name), value)

    @on(Input.Submitted)
    def save_text(self, event: Input.Submitted) -> None:
        name = str(event.input.name)
        try:
            choose(self.session, name, event.value)
        except WordleError as error:
            self.toast(str(error))
        else:
            event.input.value = getattr(self.session.settings, name)
            self.toast("Saved")

    @on(Input.Blurred)
    def drop_draft(self, event: Input.Blurred) -> None:
        event.input.value = getattr(self.session.settings, str(event.input.name))

    def _control(self, option: Option) -> Widget:
        value = getattr(self.session.settings, option.name)
        if isinstance(value, bool):
            return Tick(value, option.name)
        if option.choices:
            return Choice(list(option.choices), value, option.name)
        return TextField(value, option.name)

    def _sample_row(self, width: int) -> list[Line]:
        row = tile_row("style", "GYBBG", largest_shape(5, 1, width, 3), self._sample.look)
        return [centre(line, width) for line in row]
