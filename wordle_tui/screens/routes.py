"""Which screen meets each request. The app imports this at the first one, for a quick start."""

from collections.abc import Callable
from typing import Any

from wordle_tui.actions import (
    Ask,
    Choose,
    Confirm,
    Copy,
    Open,
    OpenDrills,
    OpenLeague,
    OpenRanks,
    OpenReview,
    OpenTable,
    Request,
)
from wordle_tui.actions.pages import choose_name
from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.messages.result import without_emoji
from wordle_tui.records.record import Kind
from wordle_tui.screens.activities import DrillScreen, DuelScreen, RaceScreen, SolverScreen
from wordle_tui.screens.dialogs import AskDialog, ConfirmDialog, CopiedDialog
from wordle_tui.screens.forms import NewGameScreen, RacersScreen, SettingsScreen, TotalsScreen
from wordle_tui.screens.help import HelpScreen
from wordle_tui.screens.menu import MenuScreen, Picker
from wordle_tui.screens.page import Page
from wordle_tui.screens.play import PlayScreen
from wordle_tui.screens.progress import HandicapScreen, HistoryScreen, StatsScreen
from wordle_tui.screens.ranks import LeaderboardScreen, LeagueScreen, TableScreen
from wordle_tui.screens.review import ReviewPage, ReviewScreen
from wordle_tui.session.drilling import Drilling
from wordle_tui.session.history import History
from wordle_tui.session.league import Ranking
from wordle_tui.session.progress import Coaching
from wordle_tui.session.race import Duel, Race
from wordle_tui.session.ranks import Ranks, WordTable
from wordle_tui.session.review import Reviewing
from wordle_tui.session.session import Session
from wordle_tui.session.solver import Solver
from wordle_tui.widgets.text import Look


def screens_for(request: Request, below: Page[Any], game: PlayScreen) -> list[Page[Any]]:
    """The screens to put over `below`, the topmost last."""
    session = below.session
    match request:
        case Open.MENU:
            return [MenuScreen(below, game)]
        case Open():
            return [SCREENS[request](session)]
        case OpenReview(record):
            screen = ReviewScreen if record.is_one_board else ReviewPage
            return [screen(Reviewing(session, record))]
        case OpenDrills(spec):
            return [DrillScreen(Drilling(session, spec))]
        case OpenLeague(chat):
            return [LeagueScreen(Ranking(session, chat))]
        case OpenTable(record):
            return [TableScreen(WordTable(session, record))]
        case OpenRanks(record, invites):
            if record and record.kind == Kind.CHALLENGE:  # which has a table, but no leaderboard
                return screens_for(OpenTable(record), below, game)
            ranks = LeaderboardScreen(Ranks(session, record))
            return [
                ranks,
                *screens_for(choose_name(ranks.activity) if invites else None, ranks, game),
            ]
        case Confirm():
            return [ConfirmDialog(below, request)]
        case Ask():
            return [AskDialog(below, request)]
        case Choose():
            return [Picker(below, request)]
        case Copy(text, must_show):
            shown = without_emoji(text) if Look.from_classes(below.app.classes).console else text
            return [CopiedDialog(below, shown)] if must_show and not below.shows(shown) else []
    return []


SCREENS: dict[Open, Callable[[Session], Page[Any]]] = {
    Open.DUEL: lambda session: DuelScreen(Duel(session)),
    Open.ENTRY: lambda session: SolverScreen(Solver(session, words=bundled(DEFAULT))),
    Open.HANDICAP: lambda session: HandicapScreen(Coaching(session)),
    Open.HELP: HelpScreen,
    Open.HISTORY: lambda session: HistoryScreen(History(session)),
    Open.NEW_GAME: NewGameScreen,
    Open.RACE: lambda session: RaceScreen(Race(session)),
    Open.RACERS: lambda session: RacersScreen(session, "racers"),
    Open.RIVALS: lambda session: RacersScreen(session, "rivals"),
    Open.SETTINGS: SettingsScreen,
    Open.SOLVER: lambda session: SolverScreen(Solver(session)),
    Open.STATS: lambda session: StatsScreen(Coaching(session)),
    Open.TOTALS: TotalsScreen,
}
