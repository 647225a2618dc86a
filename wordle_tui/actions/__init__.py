"""All that a player can do, as tables of actions.

The keys, the key bar, the menu, the help and plain mode's commands are all made from those tables.
`game` has the table of the game, and `pages` those of the other screens. `real` has the steps of
the real puzzle, of importing and of ranking a chat.

An action calls a method of an activity in `session`. If there is more to do, such as asking a
question or opening another screen, it returns a request, which each front end meets in its own way.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from wordle_tui.records.drills import DrillSpec
from wordle_tui.records.record import Record

if TYPE_CHECKING:
    from wordle_tui.records.league import Chat

A = TypeVar("A")


class Open(Enum):
    """A request for a screen that needs no arguments. Plain mode reads out its report."""

    DUEL = auto()
    ENTRY = auto()  # of a real puzzle that was played elsewhere
    HANDICAP = auto()
    HELP = auto()
    HISTORY = auto()
    MENU = auto()
    NEW_GAME = auto()
    RACE = auto()
    RACERS = auto()
    RIVALS = auto()
    SETTINGS = auto()
    SOLVER = auto()
    STATS = auto()
    TOTALS = auto()


class Leave(Enum):
    BACK = auto()
    QUIT = auto()


class OpenGame(NamedTuple):
    record: Record
    is_new: bool = False  # it was just chosen, with its own difficulty
    question: "Confirm | None" = None  # to ask once it is open


class OpenReal(NamedTuple):
    """A request for the real puzzle of a day, which may first have to be fetched."""

    day: date


class OpenLeague(NamedTuple):
    chat: "Chat"


class OpenReview(NamedTuple):
    record: Record


class OpenDrills(NamedTuple):
    spec: DrillSpec


class OpenRanks(NamedTuple):
    record: Record | None = None
    invites: bool = False  # the player to choose a name


class OpenTable(NamedTuple):
    record: Record


class Confirm(NamedTuple):
    question: str
    consequence: str
    agreed: Callable[[], "Request"]


class Ask(NamedTuple):
    """A request for a line of text. `take` raises `WordleError` for one that will not do."""

    title: str
    question: str
    take: Callable[[str], "Request"]


class AskForText(Ask):
    """A request for a paste of any number of lines, or the path of a file."""


class Entry(NamedTuple):
    name: str
    about: str
    value: str
    key: str = ""  # that does the same without the list
    group: str = ""


class Choose(NamedTuple):
    title: str
    entries: Sequence[Entry]
    current: str
    take: Callable[[str], "Request"]  # gets the chosen entry's value


class Say(NamedTuple):
    """Lines for plain mode, where the screen shows the same all the time."""

    lines: Iterable[str]


class Tell(NamedTuple):
    """A short message, for both front ends."""

    text: str


class Copy(NamedTuple):
    text: str
    must_show: bool = True  # a terminal may ignore the clipboard, and never say so


Request = (
    Open
    | Leave
    | OpenGame
    | OpenReal
    | OpenLeague
    | OpenReview
    | OpenDrills
    | OpenRanks
    | OpenTable
    | Confirm
    | Ask
    | Choose
    | Say
    | Tell
    | Copy
    | None
)


def always(activity: object) -> bool:
    return True


def never(activity: object) -> bool:
    return False


class Action(NamedTuple, Generic[A]):
    """One thing that a player can do in an activity of type `A`. Its texts are still in English."""

    name: str  # in plain mode, its command
    run: Callable[[A], Request]  # raises `WordleError` to refuse
    keys: str = ""  # as Textual names them, with commas between
    label: str = ""  # for the key bar, the menu and the help
    about: str = ""  # for the menu and both helps
    menu: str = ""  # its group in the game's menu
    enabled: Callable[[A], bool] = always  # if not, it is not offered, and its key is free
    explains: bool = False  # its key works even so, and `run` says why it cannot be done
    on_bar: Callable[[A], bool] = always  # if it has a key and a label
    bar_label: str = ""  # if `label` is too long for the key bar
    bar_place: int = 0  # to move it to the left or the right of the table's order
    key_label: str = ""  # if its key is not to be shown by the first key's name
    in_plain: bool = True
    needs_server: bool = False
