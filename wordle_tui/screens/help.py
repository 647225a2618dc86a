"""The rules, and every key that has help in its binding."""

from collections.abc import Iterable
from itertools import zip_longest

from textual.binding import Binding, BindingType

from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages.games import aim
from wordle_tui.screens.directory import page_class
from wordle_tui.screens.page import BACK, Page, TextPage
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import binding_name, key
from wordle_tui.widgets.text import Line, Look, Span, fill, hanging, heading, paragraph
from wordle_tui.widgets.tiles import small_row

MARKS = {
    "G": tr_later("in the right place"),
    "Y": tr_later("elsewhere in the word"),
    "B": tr_later("not in the word"),
}
NOTES = {
    tr_later("Hints"): tr_later(
        "To go is the guesses still needed on average, this one included; ~ marks an "
        "estimate. Wins is a guess's chance of being the answer, left how many words it "
        "leaves on average, and worst the most that it can leave. With nothing typed, ← → choose "
        "the strategy. A game with hints or auto-play is counted apart from your record."
    ),
    tr_later("Solver"): tr_later(
        "Type a guess, Enter, its colours, Enter. Or paste a share grid and type its words. "
        "Or, once you have finished, type only your guesses, the answer last, and press 7."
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
        "Cost is the guesses that a move loses on average against the best. Skill is 99 for a"
        " best move, whatever came of it. Luck is how kind the colours were. Risk is the "
        "chance of winning that a move gave away, and ~ marks an estimate. A group is the "
        "words that would show the same colours: many small groups are good."
    ),
}
KEY_WIDTH, COLUMN_GAP = 8, 3


class HelpScreen(TextPage):
    BINDINGS = [key("question_mark,f1", "back")]

    def __init__(self, session: Session) -> None:
        super().__init__(session, tr("Help"))

    def text(self, width: int) -> list[Line]:
        look, lines = Look.from_classes(self.app.classes), [heading(tr("How to play"), width)]
        rules = f"{aim(*self.session.for_a_race)} {tr('Each tile shows that its letter is:')}"
        lines += paragraph(rules, width)
        for letter, (mark, meaning) in zip("abc", MARKS.items(), strict=True):
            lines += hanging(
                [*small_row(letter, mark, look), Span(" ")], tr(meaning), width, "muted"
            )
        everywhere = [*Page.BINDINGS, BACK, *self.app.BINDINGS]
        lines += self._keys(tr("Keys"), [*everywhere, *page_class("play").BINDINGS], width)
        for title, name in (tr("In the solver"), "solver keys"), (tr("In the race"), "race"):
            own = [each for each in page_class(name).BINDINGS if each not in everywhere]
            lines += self._keys(title, own, width)
        for title, note in NOTES.items():
            lines += [[], heading(tr(title), width), *paragraph(tr(note), width, "muted")]
        return lines

    def _keys(self, title: str, bindings: Iterable[BindingType], width: int) -> list[Line]:
        """In two columns, if the longest line leaves room for that."""
        described = [each for each in bindings if isinstance(each, Binding) and each.tooltip]
        items = [
            (binding_name(each), tr(each.tooltip)) for each in filter(self._is_offered, described)
        ]
        share = (width - COLUMN_GAP) // 2
        if KEY_WIDTH + max(len(text) for _, text in items) > share:
            share = width
        cells = [
            [Span(("" if at else name).ljust(KEY_WIDTH), "accent"), *line]
            for name, text in items
            for at, line in enumerate(paragraph(text, share - KEY_WIDTH))
        ]
        half = len(cells) if share == width else -(-len(cells) // 2)
        pairs = zip_longest(cells[:half], cells[half:], fillvalue=list[Span]())
        return [[], heading(title, width), *([*fill(a, share + COLUMN_GAP), *b] for a, b in pairs)]

    def _is_offered(self, binding: Binding) -> bool:
        if binding.action == "ranks":
            return self.session.leaderboard is not None
        return bool(self.app.check_action(binding.action.removeprefix("app."), ()))
