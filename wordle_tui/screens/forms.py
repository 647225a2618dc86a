"""The forms: the settings, a new game, who races, and the totals from elsewhere."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Select

from wordle_tui.actions import OpenGame
from wordle_tui.core.errors import WordleError
from wordle_tui.core.matcher import match
from wordle_tui.core.translation import current_interface, tr, tr_as, tr_later
from wordle_tui.messages.blocks import Sentence
from wordle_tui.messages.games import aim
from wordle_tui.messages.notices import reason
from wordle_tui.messages.options import about, about_choice, label, total_label
from wordle_tui.messages.races import manner, strength
from wordle_tui.screens.page import Page, SimplePage
from wordle_tui.session import new_game
from wordle_tui.session.new_game import LANGUAGES, chosen, chosen_game, chosen_setup
from wordle_tui.session.session import Session
from wordle_tui.session.settings import (
    FIELDS,
    choose,
    choose_racer,
    options,
    set_totals,
    shown_totals,
)
from wordle_tui.widgets.bars import NoticeLine, key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.form import Choice, Field, Form, TextField, Tick
from wordle_tui.widgets.text import Line, blank, centre, paragraph
from wordle_tui.widgets.tiles import largest_shape, tile_row, word_row


class FormPage(SimplePage):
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
        """The keys to show. While a list of choices is open, those that close it."""
        own = super().keys_for_the_bar()
        if any(each.action == "do('back')" for each in own):
            return own
        return [key("escape", "back", tr_later("Back")), key("enter", "select", tr_later("Choose"))]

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


class SettingsScreen(FormPage):
    BINDINGS = [key("6", "do('back')"), key("tab", "app.focus_next"), key("left,right", "tick")]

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
        def save() -> None:
            choose(self.session, name := str(event.input.name), event.value)
            event.input.value = getattr(self.session.settings, name)
            self.toast(tr("Saved"))

        self.perform(save)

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


class NewGameScreen(FormPage):
    BINDINGS = [
        replace(key("enter", "go", tr_later("Play")), priority=True),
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
        self.perform(lambda: OpenGame(chosen_game(self.session), is_new=True))

    def _applies(self, name: str) -> bool:
        """Whether a field applies. Only English has several lists to choose from."""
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


class RacersScreen(FormPage):
    BINDINGS = [key("tab", "do('back')")]

    def __init__(self, session: Session, setting: str) -> None:
        super().__init__(session, tr("Who races"))
        self._setting = setting

    def fields(self) -> Iterator[Field]:
        chosen = getattr(self.session.settings, self._setting)
        for name in self.session.strategies:
            yield Field(name, Tick(name in chosen, name), manner(name), strength(name))

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        try:
            choose_racer(self.session, self._setting, str(event.checkbox.name), event.value)
        except WordleError as error:
            event.checkbox.value = True
            self.toast(reason(error))


class TotalsScreen(FormPage):
    BINDINGS = [key("tab", "app.focus_next")]

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Totals from elsewhere"))

    def fields(self) -> Iterator[Field]:
        for field, text in zip(FIELDS, shown_totals(self.session), strict=True):
            yield Field(
                total_label(field),
                TextField(text, str(field)),
                tr("From the games that you played before"),
            )

    def on_input_submitted(self) -> None:
        def save() -> None:
            set_totals(self.session, [field.value for field in self.query(Input)])
            self.toast(tr("Saved"))
            self.query_one(Form).action_move(1)

        self.perform(save)
