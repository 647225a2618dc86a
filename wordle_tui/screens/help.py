"""The rules and every key."""

from textual import events

from wordle_tui.screens.page import TextPage
from wordle_tui.screens.session import Session
from wordle_tui.widgets.bars import Key
from wordle_tui.widgets.text import Line, Span, flow, heading, paragraph
from wordle_tui.widgets.tiles import small_row

MARKS = {"G": "in the right place", "Y": "elsewhere in the word", "B": "not in the word"}
KEYS = {
    "Keys": [
        ("1", "hints on or off"),
        ("2", "the AI plays, or stops"),
        ("3", "race of the AIs"),
        ("4", "stats"),
        ("5", "new practice game"),
        ("6", "settings"),
        ("7", "review a finished game"),
        ("8", "history, missed dailies"),
        ("9", "solve another puzzle"),
        ("0", "today's puzzle"),
        ("Tab", "type the top hint"),
        ("← →", "strategy for hints"),
        ("↑ ↓", "level of hints"),
        ("Enter", "guess; afterwards, share"),
        ("Esc", "back"),
        ("Ctrl+C", "quit; the game is kept"),
    ],
    "In the solver": [
        ("G Y B", "colour a tile, move on"),
        ("Space", "next colour; or click"),
        ("Arrows", "move to any tile"),
        ("PgDn", "next strategy"),
    ],
}
NOTES = {
    "Hints": "Words left is how many candidates a guess leaves on average, worst case the most it "
    "can leave, and wins now its chance of being the answer. A game with hints or auto-play is "
    "counted apart from your record.",
    "Hard mode": "Greens stay in place, and every revealed letter must be used again. It can be "
    "switched on only before the first guess.",
    "Review": "Cost is the guesses that a move loses on average against the best. Skill is 99 "
    "for a best move, whatever came of it. Luck is how kind the colours were. Each bar is a group "
    "of words that would show the same colours: many small groups are good.",
}
KEY_COLUMN = 32


class HelpScreen(TextPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Help")

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("question_mark,f1", "back")]

    def action_press(self, key: str) -> None:
        """In a narrow window, this is where the keys that the bar has no room for are clicked."""
        self.action_back()
        self.app.post_message(events.Key(key, key))

    def text(self, width: int) -> list[Line]:
        length, limit = self.session.words.length, self.session.rules.max_guesses
        rules = f"Find the {length}-letter word in {limit} tries. Each guess's tiles show a letter:"
        lines = [heading("How to play", width), *paragraph(rules, width)]
        for letter, (mark, meaning) in zip("abc", MARKS.items(), strict=True):
            lines.append([*small_row(letter, mark, self.sheet.look), Span(f" {meaning}", "muted")])
        for title, keys in KEYS.items():
            cells = [
                [
                    Span(f"{key:<7}", "accent", _click(key)),
                    Span(job.ljust(KEY_COLUMN - 7), "", _click(key)),
                ]
                for key, job in keys
            ]
            lines += [[], heading(title, width), *flow(cells, width)]
        for title, note in NOTES.items():
            lines += [[], heading(title, width), *paragraph(note, width, "muted")]
        return lines


def _click(key: str) -> str:
    return (
        f"press({key!r})" if key.isdigit() else {"Esc": "back", "Ctrl+C": "app.quit"}.get(key, "")
    )
