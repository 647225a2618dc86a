"""Boxes over a screen: a yes or no, a line of text, and a text that has been copied."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Container
from textual.screen import ModalScreen
from textual.widgets import Input, Label

from wordle_tui.actions import Ask, AskForText, Confirm, never
from wordle_tui.actions.game import BACK, MENU
from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr, tr_later
from wordle_tui.screens.page import QUIT, SUSPEND, Page, Scroll, SimplePage
from wordle_tui.widgets.bars import KeyBar, key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.form import TextField
from wordle_tui.widgets.text import Line, paragraph

LONGEST_ANSWER = 1000  # such as a path or an address


class Dialog(SimplePage, ModalScreen[Any]):
    """A box over the screen below, with the keys that close it at its foot."""

    ACTIONS = [BACK, MENU._replace(enabled=never)]
    BINDINGS = [QUIT, SUSPEND]  # a modal screen hides the app's own keys

    def __init__(self, below: Page[Any], title: str) -> None:
        super().__init__(below.session, title)
        self.below = below

    def compose(self) -> ComposeResult:
        with Container(id="box") as box:
            box.border_title = self.caption
            yield from self.body()
            yield KeyBar().data_bind(keys=Page.bar_keys)
        self.refresh_frame()


class ConfirmDialog(Dialog):
    """Asks yes or no.

    Only Space means yes, since a player who hit a key by mistake goes on typing. A letter means no,
    and is passed to the screen below.
    """

    BINDINGS = [
        key("escape,enter,backspace", "answer(False)", tr_later("No")),
        key("space", "answer(True)", tr_later("Yes")),
    ]

    def __init__(self, below: Page[Any], request: Confirm) -> None:
        super().__init__(below, request.question)
        self._request = request

    def body(self) -> ComposeResult:
        yield Label(printable(self._request.consequence), markup=False)

    def write(self, text: str) -> None:
        if text.isalpha():
            self.app.pop_screen()
            self.below.write(text)

    def action_answer(self, agrees: bool) -> None:
        self.app.pop_screen()
        if agrees:
            self.below.perform(self._request.agreed)


class AnswerField(TextField):
    BINDINGS = [key("enter", "submit", tr_later("OK"))]


class AskDialog(Dialog):
    """Asks for a line of text, and stays open until it gets a valid one."""

    def __init__(self, below: Page[Any], request: Ask) -> None:
        super().__init__(below, request.title)
        self._request = request

    def body(self) -> ComposeResult:
        yield Label(self._request.question, markup=False)
        field = AnswerField("", "answer", LONGEST_ANSWER)
        field.placeholder = ""
        yield field

    def on_mount(self) -> None:
        self.set_focus(self.query_one(Input))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._answer(event.value)

    def take_paste(self, text: str) -> bool:
        """A path is put in the field, and any other text is the answer at once."""
        is_a_path = len(text) < LONGEST_ANSWER and len(text.strip().splitlines()) == 1
        if is_answer := isinstance(self._request, AskForText) and not is_a_path:
            self._answer(text)
        return is_answer

    def _answer(self, text: str) -> None:
        def take() -> None:
            request = self._request.take(text)
            self.app.pop_screen()
            self.below.perform(lambda: request)

        self.perform(take)


class CopiedDialog(Dialog):
    BINDINGS = [key("enter", "do('back')")]

    def __init__(self, below: Page[Any], text: str) -> None:
        super().__init__(below, tr("Result copied"))
        self._text = text

    def body(self) -> ComposeResult:
        with Scroll():
            yield TextView(self._lines)

    def _lines(self, width: int) -> list[Line]:
        return [line for text in self._text.splitlines() for line in paragraph(text, width) or [[]]]
