"""The one menu: what the screen below can do, and the way to everything else."""

from collections.abc import Iterator, Mapping

from textual.binding import Binding

from wordle_tui.core.challenge import code_of, game_of
from wordle_tui.core.translation import tr
from wordle_tui.messages.menu import GROUPS, THIS_GAME
from wordle_tui.screens.page import Page
from wordle_tui.screens.picker import Picker
from wordle_tui.session.new_game import is_code
from wordle_tui.widgets.bars import binding_name, key
from wordle_tui.widgets.entries import Entry

NO_ENTRY = ("back", "menu")


class MenuScreen(Picker):
    """An entry's value is an action: of the screen below if it is `press`, and else of the game."""

    BINDINGS = [key("slash,ctrl+p", "back")]

    def __init__(self, below: Page, game: Page) -> None:
        here = _for_the_game(tr("This game"), THIS_GAME, game) if below is game else _keys(below)
        others = (e for name, each in GROUPS.items() for e in _for_the_game(tr(name), each, game))
        super().__init__(below.session, tr("Menu"), [*here, *others])
        self._below, self._game = below, game

    def found(self) -> list[Entry]:
        if is_code(self.typed):
            code = code_of(game_of(self.typed))
            return [Entry(tr("Play a challenge"), code, f"challenge('{code}')")]
        return super().found()

    async def take(self, value: str) -> None:
        target = self._below if value.startswith("press") else self._game
        while self.app.screen is not target:
            self.app.pop_screen()
        await self.app.run_action(value, target)


def _for_the_game(group: str, texts: Mapping[str, tuple[str, str]], game: Page) -> Iterator[Entry]:
    keys = {each.action: binding_name(each) for each in game.BINDINGS if isinstance(each, Binding)}
    keys |= {"help": "?", "quit": "^C"}
    for action, (name, about) in texts.items():
        if game.is_in_the_menu(action):
            yield Entry(tr(name), tr(about), action, keys.get(action, ""), group)


def _keys(below: Page) -> Iterator[Entry]:
    """All of them, since a narrow key bar leaves some out."""
    for binding in below.keys_on_offer():
        if binding.action not in NO_ENTRY and "↓" not in binding_name(binding):
            name, about = tr(binding.description), tr(binding.tooltip) if binding.tooltip else ""
            yield Entry(name, about, f"press('{binding.key}')", binding_name(binding), tr("Here"))
