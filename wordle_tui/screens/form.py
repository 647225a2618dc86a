"""A screen of labelled controls."""

from collections.abc import Iterable

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding

from wordle_tui.core.translation import tr_later
from wordle_tui.messages.blocks import Sentence
from wordle_tui.screens.page import BACK, Page
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import NoticeLine, key
from wordle_tui.widgets.form import Choice, Field, Form

IN_A_LIST = [BACK, key("enter", "select", tr_later("Choose"), display="Enter")]


class FormPage(Page):
    def __init__(self, session: Session, caption: str, first: str = "") -> None:
        """`first` names the control to begin at, if not the top one."""
        super().__init__(session, caption)
        self._first = first

    def fields(self) -> Iterable[Field]:
        raise NotImplementedError

    def about(self, field: Field) -> str:
        return field.about

    def body(self) -> ComposeResult:
        yield Form(*self.fields())
        yield NoticeLine().data_bind(Page.notice)

    def keys_for_the_bar(self) -> list[Binding]:
        """An open list of choices has only Textual's own keys, which ask for no place there."""
        own = super().keys_for_the_bar()
        return own if any(each.action == "back" for each in own) else IN_A_LIST

    def on_mount(self) -> None:
        controls = [field.control for field in self.query(Field)]
        self.set_focus(next((each for each in controls if each.name == self._first), controls[0]))

    def on_click(self, event: events.Click) -> None:
        """A click beside an open list closes it."""
        for choice in self.query(Choice):
            row = choice.query_ancestor(Field)
            if choice.expanded and event.widget and row not in event.widget.ancestors_with_self:
                self.set_focus(choice)

    @on(events.DescendantFocus)
    def explain(self, event: events.DescendantFocus) -> None:
        current = event.widget.query_ancestor(Field)
        self.notice = Sentence(self.about(current), "muted")
        for field in self.query(Field):
            field.set_class(field is current, "-current")
