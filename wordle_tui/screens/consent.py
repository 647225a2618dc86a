"""Asking before the AI helps with a daily puzzle."""

from textual.app import ComposeResult
from textual.widgets import Label

from wordle_tui.core.translation import tr_later
from wordle_tui.screens.page import Dialog
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key


class ConsentDialog(Dialog):
    """Closes with True for yes. Whoever slipped on 1 or 2 goes on typing, so yes is no letter and
    not Enter; a letter means no, and closes it with that letter.
    """

    BINDINGS = [
        key("escape,enter,backspace", "back", tr_later("No"), display="Esc"),
        key("space", "agree", tr_later("Yes"), display="Space"),
    ]

    def __init__(self, session: Session, question: str, price: str) -> None:
        super().__init__(session, question)
        self._price = price

    def body(self) -> ComposeResult:
        yield Label(self._price, markup=False)

    def action_back(self) -> None:
        self.dismiss(False)

    def write(self, text: str) -> None:
        if text.isalpha():
            self.dismiss(text)

    def action_agree(self) -> None:
        self.dismiss(True)
