"""Choosing a new game. It closes with the game to play."""

from collections.abc import Iterator
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Select

from wordle_tui.core.errors import WordleError
from wordle_tui.core.matcher import match
from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages.blocks import Sentence
from wordle_tui.messages.games import aim
from wordle_tui.messages.notices import reason
from wordle_tui.messages.options import about_choice, label
from wordle_tui.screens.form import FormPage
from wordle_tui.screens.page import BACK
from wordle_tui.session import new_game
from wordle_tui.session.new_game import LANGUAGES, chosen, chosen_game, chosen_setup
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.form import Choice, Field
from wordle_tui.widgets.text import Line, blank, centre, paragraph
from wordle_tui.widgets.tiles import largest_shape, word_row


class NewGameScreen(FormPage):
    BINDINGS = [
        BACK,
        replace(key("enter", "go", tr_later("Play"), display="Enter"), priority=True),
        key("tab", "app.focus_next"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("New game"))
        self._preview = TextView(self._preview_lines, id="preview")

    def body(self) -> ComposeResult:
        yield self._preview
        yield from super().body()

    def fields(self) -> Iterator[Field]:
        offered, values = dict(new_game.choices(self.session)), chosen(self.session)
        offered["menu_words"] = [each for each in offered["menu_words"] if each not in LANGUAGES]
        offered["language"] = LANGUAGES
        for name in "menu_mode", "menu_game", "language", "menu_words", "menu_difficulty":
            value = values[name] if values[name] in offered[name] else offered[name][0]
            field = Field(label(name), Choice(offered[name], value, name), "")
            field.display = self._applies(name)
            yield field

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "go" or isinstance(self.focused, Choice)  # and no open list

    def keys_for_the_bar(self) -> list[Binding]:
        keys = super().keys_for_the_bar()
        return [replace(k, key_display="Space") if k.action == "show_overlay" else k for k in keys]

    def about(self, field: Field) -> str:
        name = str(field.control.name)
        return about_choice(name, chosen(self.session)[name])

    @on(Select.Changed)
    def save_choice(self, event: Select.Changed) -> None:
        name, value = str(event.control.name), str(event.value)
        if value == chosen(self.session)[name] or not self._applies(name):
            return
        if name == "language":
            new_game.choose_language(self.session, value)
        else:
            self.session.change(**{name: value})
        for choice in self.query(Choice):
            field = choice.query_ancestor(Field)
            field.display = self._applies(str(choice.name))
            if choice.name == name:
                self.notice = Sentence(self.about(field), "muted")
            elif field.display:
                choice.value = chosen(self.session)[str(choice.name)]
        self._preview.redraw()

    def action_go(self) -> None:
        with self.toasting():
            self.dismiss(chosen_game(self.session))

    def _applies(self, name: str) -> bool:
        """Only English has lists to choose from."""
        return name != "menu_words" or chosen(self.session)["language"] == "English"

    def _preview_lines(self, width: int) -> list[Line]:
        try:
            words, rules = chosen_setup(self.session)
        except WordleError as error:
            return [centre(line, width) for line in paragraph(reason(error), width, "warning")]
        lines = paragraph(aim(words, rules), width, "strong")
        if not self.has_class("-short"):
            word, *_ = words.without_slurs(
                words.answers[len(words.answers) * 3 // 4 :] + words.answers
            ) or [""]
            pattern = match(word, "".join(sorted(word))) if word else ""
            shape = largest_shape(words.length, 1, width, 3)
            lines = word_row(words, word, pattern, shape, self._preview.look) + blank() + lines
        return [centre(line, width) for line in lines]
