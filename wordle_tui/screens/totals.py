"""The totals that the record of games played elsewhere starts from."""

from collections.abc import Iterator

from textual.widgets import Input

from wordle_tui.core.translation import tr
from wordle_tui.messages.options import total_label
from wordle_tui.screens.form import FormPage
from wordle_tui.screens.page import BACK
from wordle_tui.session.session import Session
from wordle_tui.session.settings import FIELDS, set_totals, shown_totals
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.form import Field, Form, TextField


class TotalsScreen(FormPage):
    BINDINGS = [BACK, key("tab", "app.focus_next")]

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Totals from elsewhere"))

    def fields(self) -> Iterator[Field]:
        for field, text in zip(FIELDS, shown_totals(self.session), strict=True):
            yield Field(
                total_label(field),
                TextField(text, str(field)),
                tr("Of the games before those kept here"),
            )

    def on_input_submitted(self) -> None:
        with self.toasting():
            set_totals(self.session, [field.value for field in self.query(Input)])
            self.toast(tr("Saved"))
            self.query_one(Form).action_move(1)
