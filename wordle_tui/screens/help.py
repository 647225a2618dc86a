"""The rules, the keys, and what the figures mean."""

from collections.abc import Iterable
from typing import Any

from textual.app import ComposeResult

from wordle_tui.actions import Action
from wordle_tui.actions.game import BACK, GAME, HELP, MENU, TYPING
from wordle_tui.actions.pages import RACE, SOLVER
from wordle_tui.core.text import capitalised
from wordle_tui.core.translation import tr, tr_later, translated
from wordle_tui.messages.games import aim
from wordle_tui.screens.page import Scroll, SimplePage
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key_label
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.text import Line, Look, Span, hanging, heading, paragraph
from wordle_tui.widgets.tiles import small_row

MARKS = {
    "G": tr_later("in the right place"),
    "Y": tr_later("elsewhere in the word"),
    "B": tr_later("not in the word"),
}
NOTES = {
    tr_later("Hints"): tr_later(
        "The column 'to go' is how many guesses you still need on average, counting "
        "this one, and ~ marks an estimate. 'Wins' is the chance that the word is the"
        " answer. 'Left' is how many words remain after it on average, and 'worst' is"
        " the most that can remain. With nothing typed, ← → choose the strategy. A "
        "game with hints or auto-play is counted apart from your record."
    ),
    tr_later("Solver"): tr_later(
        "Type a guess and press Enter. Then type its colours and press Enter again. "
        "You can also paste a share grid and type its words. If you have finished, "
        "type only your guesses, with the answer last, and press 7."
    ),
    tr_later("Hard mode"): tr_later(
        "Greens stay in place, and every revealed letter must be used again. It can be "
        "switched on only before the first guess."
    ),
    tr_later("Strict mode"): tr_later(
        "Every guess must fit every clue, as if it could be the answer."
    ),
    tr_later("Several boards"): tr_later(
        "Under each key is a mark for each unsolved board, from the left."
    ),
    tr_later("Review"): tr_later(
        "Cost is how many guesses a move loses on average, compared with the best "
        "move. Skill is 99 for a best move, whatever came of it. Luck is high when "
        "the colours were kind. A ~ marks an estimate. Words that would show the same"
        " colours form a group, and many small groups are good."
    ),
}
KEY_WIDTH = 8


class HelpScreen(SimplePage):
    ACTIONS = [BACK, HELP._replace(run=BACK.run)]

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Help"))

    def body(self) -> ComposeResult:
        with Scroll():
            yield TextView(self._text)

    def _text(self, width: int) -> list[Line]:
        look, lines = Look.from_classes(self.app.classes), [heading(tr("How to play"), width)]
        rules = f"{aim(*self.session.for_a_race)} {tr('Each tile shows that its letter is:')}"
        lines += paragraph(rules, width)
        for letter, (mark, meaning) in zip("abc", MARKS.items(), strict=True):
            lines += hanging(
                [*small_row(letter, mark, look), Span(" ")], tr(meaning), width, "muted"
            )
        general = [MENU, *sorted(GAME, key=_by_key), *TYPING]
        lines += [*self._keys(tr("Keys"), general, width), *self._other_keys(width)]
        for title, actions in (tr("In the solver"), SOLVER), (tr("In the race"), RACE):
            own = [action for action in actions if action.name not in ("back", "menu", "today")]
            lines += self._keys(title, own, width)
        for title, note in NOTES.items():
            lines += [[], heading(tr(title), width), *paragraph(tr(note), width, "muted")]
        return lines

    def _keys(self, title: str, actions: Iterable[Action[Any]], width: int) -> list[Line]:
        lines = [[], heading(title, width)]
        for action in actions:
            key = action.key_label or key_label(action.keys)
            text = translated(action.about)
            if action.menu:
                text = f"{tr(action.label)}. {text}"
            if key and text and (self.session.leaderboard or not action.needs_server):
                lines += _key_lines(key, text, width)
        return lines

    def _other_keys(self, width: int) -> list[Line]:
        """The keys that are not in the game's table of actions."""
        lines = _key_lines("PgDn", tr("show the other boards"), width)
        if self.app.check_action("suspend_process", ()):
            lines += _key_lines("^Z", tr("suspend to the shell"), width)
        return lines


def _key_lines(key: str, text: str, width: int) -> list[Line]:
    return hanging([Span(translated(key).ljust(KEY_WIDTH), "accent")], capitalised(text), width)


def _by_key(action: Action[Any]) -> tuple[bool, str]:
    """The actions sorted for the help: the digits first, and then the rest in table order."""
    return (False, action.keys) if action.keys.isdecimal() else (True, "")
