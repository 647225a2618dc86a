"""Choosing an entry of a list, and the menu, which is such a list."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.app import ComposeResult

from wordle_tui.actions import Action, Choose, Entry
from wordle_tui.actions.game import BACK, EVERYWHERE, GAME, MENU_GROUPS, THIS_GAME, open_challenge
from wordle_tui.core.challenge import code_of, game_of
from wordle_tui.core.text import printable, unaccented
from wordle_tui.core.translation import tr, tr_later, translated
from wordle_tui.screens.page import Page, SimplePage
from wordle_tui.screens.play import PlayScreen
from wordle_tui.session.new_game import is_code
from wordle_tui.widgets.bars import binding_name, bindings, key, key_label
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.text import Line, Span, fill, paragraph, spaced

LONGEST_SEARCH = 24
KEY_WIDTH = 6


class EntryList(Canvas):
    def __init__(self, lines: Callable[[int, int], list[Line]]) -> None:
        super().__init__()
        self._make_lines = lines

    def draw(self, width: int, height: int) -> list[Line]:
        return self._make_lines(width, height)


class Picker(SimplePage, inherit_bindings=False):
    """A list to choose from by arrows, mouse or typing. Every other key is text to search for."""

    BINDINGS = [
        *bindings([BACK]),
        key("enter", "choose", tr_later("Open")),
        key("down,tab", "move(1)", tr_later("Move"), display="↑↓"),
        key("up,shift+tab", "move(-1)"),
        key("pagedown", "move(8)"),
        key("pageup", "move(-8)"),
        key("backspace", "erase"),
        key("ctrl+u,ctrl+w", "clear"),
    ]

    def __init__(self, below: Page[Any], request: Choose) -> None:
        super().__init__(below.session, request.title)
        self._below, self._request, self._entries = below, request, request.entries
        values = [entry.value for entry in request.entries]
        self._at, self.typed = values.index(request.current) if request.current in values else 0, ""
        self._list = EntryList(self._lines)

    def body(self) -> ComposeResult:
        yield self._list

    def found(self) -> list[Entry]:
        """The entries that match the search. Those whose names begin with it come first."""
        wanted = unaccented(self.typed.strip())

        def rank(entry: Entry) -> int | None:
            name, about = unaccented(entry.name), unaccented(entry.about)
            tests = wanted == entry.key, name.startswith(wanted), wanted in name, wanted in about
            return tests.index(True) if any(tests) else None

        ranked = [(place, entry) for entry in self._entries if (place := rank(entry)) is not None]
        return [
            entry for _, entry in (sorted(ranked, key=lambda each: each[0]) if wanted else ranked)
        ]

    def take(self, entry: Entry) -> None:
        self.app.pop_screen()
        self._below.perform(lambda: self._request.take(entry.value))

    def write(self, text: str) -> None:
        self._search(self.typed + printable(text.strip("\r\n")))

    def action_erase(self) -> None:
        self._search(self.typed[:-1])

    def action_clear(self) -> None:
        self._search("")

    def action_move(self, rows: int) -> None:
        self._at = max(0, min(len(self.found()) - 1, self._at + rows))
        self._list.redraw()

    def action_choose(self, at: int | None = None) -> None:
        if found := self.found():
            self.take(found[self._at if at is None else at])

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_move(-1)

    def _search(self, typed: str) -> None:
        self.typed, self._at = typed[:LONGEST_SEARCH], 0
        self._list.redraw()

    def _lines(self, width: int, height: int) -> list[Line]:
        typed = Span(self.typed, "strong") if self.typed else Span(tr("Type to search"), "faint")
        search = [Span("/ ", "accent"), typed]
        if not (found := self.found()):
            return [search, *paragraph(tr("Nothing has that name."), width, "muted")]
        head = [search, []] if len(self._entries) + 2 <= height else [search]
        return [*head, *_entry_lines(found, self._at, width, height - len(head))]


class MenuScreen(Picker):
    """What the screen below can do, and the way to everything else."""

    BINDINGS = [key("slash,ctrl+p", "do('back')")]

    def __init__(self, below: Page[Any], game: PlayScreen) -> None:
        self._game = game
        entries = [] if below is game else list(_keys_of(below))
        for group in MENU_GROUPS:
            if below is game or group != THIS_GAME:
                entries += [
                    _entry(each) for each in GAME if each.menu == group and game.is_enabled(each)
                ]
        super().__init__(below, Choose(tr("Menu"), entries, "", lambda value: None))

    def found(self) -> list[Entry]:
        if is_code(self.typed):
            code = code_of(game_of(self.typed))
            return [Entry(tr("Play a challenge"), code, code)]
        return super().found()

    def take(self, entry: Entry) -> None:
        """Run the chosen entry: a key of the screen below, a challenge code or an action."""
        if entry.group == tr("Here"):
            self.app.pop_screen()
            self.app.simulate_key(entry.value)
            return
        while self.app.screen is not self._game:
            self.app.pop_screen()
        if entry.group:
            self._game.action_do(entry.value)
        else:
            self._game.perform(lambda: open_challenge(self.session, entry.value))


def _entry(action: Action[Any]) -> Entry:
    key = translated(action.key_label or key_label(action.keys))
    return Entry(tr(action.label), tr(action.about), action.name, key, tr(action.menu))


def _keys_of(page: Page[Any]) -> Iterator[Entry]:
    """An entry for each key of a screen, since a narrow key bar leaves some out."""
    actions = {f"do('{name}')": action for name, action in page.actions.items()}
    for binding in page.keys_on_offer():
        action, key = actions.get(binding.action), binding_name(binding)
        is_general = action and action.run in [each.run for each in (BACK, *EVERYWHERE)]
        if not (is_general or "↓" in key):
            about = translated(action.about) if action else ""
            yield Entry(tr(binding.description), about, binding.key, key, tr("Here"))


def _entry_lines(entries: Sequence[Entry], chosen: int, width: int, height: int) -> list[Line]:
    """The entries around the chosen one. A narrow window describes only the chosen one."""
    group_width = _widest([each.group for each in entries])
    name_width = _widest([each.name for each in entries]) + 1
    key_width = KEY_WIDTH if any(each.key for each in entries) else 2
    if group_width + name_width + key_width + _widest([each.about for each in entries]) > width + 2:
        group_width = 0
    has_about = name_width + key_width + _widest([each.about for each in entries]) <= width + 2
    foot = [] if has_about else paragraph(entries[chosen].about, width, "muted")
    room = max(1, height - (0 if has_about else 2))
    top = max(0, min(chosen - room // 2, len(entries) - room))
    lines = []
    for at, entry in enumerate(entries[top : top + room], start=top):
        starts_group = at == top or entries[at - 1].group != entry.group
        row = [
            Span(set_cell_size(entry.group if starts_group else "", group_width), "muted"),
            Span(
                set_cell_size(f" {entry.name}", name_width),
                "selected" if at == chosen else "strong",
            ),
            Span(entry.key.center(key_width), "accent"),
            Span(entry.about if has_about else "", "" if at == chosen else "muted"),
        ]
        lines.append([span._replace(action=("choose", at)) for span in row])
    for at, arrow, is_cut in (0, "↑", top > 0), (-1, "↓", top + room < len(entries)):
        if is_cut:
            lines[at] = [*fill(lines[at], width - 1), Span(arrow, "accent")]
    return [*(spaced(lines) if 2 * len(lines) <= room else lines), *foot]


def _widest(texts: list[str]) -> int:
    """The width of the widest text, plus a gap."""
    widest = max(map(cell_len, texts))
    return widest + 1 if widest else 0
