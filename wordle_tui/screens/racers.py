"""Choosing who races."""

from collections.abc import Iterator

from textual.widgets import Checkbox

from wordle_tui.core.errors import WordleError
from wordle_tui.screens.form import FormPage
from wordle_tui.screens.page import BACK
from wordle_tui.session.options import choose_racer, racers
from wordle_tui.session.session import Session
from wordle_tui.widgets.form import Field, Tick
from wordle_tui.widgets.keys import key


class RacersScreen(FormPage):
    BINDINGS = [BACK, key("tab", "back")]

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Who races")

    def fields(self) -> Iterator[Field]:
        for name, level, about, _ in racers(self.session):
            yield Field(name, Tick(name in self.session.settings.racers, name), about, level)

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        try:
            choose_racer(self.session, str(event.checkbox.name), event.value)
        except WordleError as error:
            event.checkbox.value = True
            self.toast(str(error))
