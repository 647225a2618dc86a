"""Choosing who races."""

from collections.abc import Iterator

from textual.widgets import Checkbox

from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr
from wordle_tui.messages.notices import reason
from wordle_tui.messages.races import manner, strength
from wordle_tui.screens.form import FormPage
from wordle_tui.screens.page import BACK
from wordle_tui.session.session import Session
from wordle_tui.session.settings import choose_racer
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.form import Field, Tick


class RacersScreen(FormPage):
    BINDINGS = [BACK, key("tab", "back")]

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Who races"))

    def fields(self) -> Iterator[Field]:
        for name in self.session.strategies:
            yield Field(
                name, Tick(name in self.session.settings.racers, name), manner(name), strength(name)
            )

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        try:
            choose_racer(self.session, str(event.checkbox.name), event.value)
        except WordleError as error:
            event.checkbox.value = True
            self.toast(reason(error))
