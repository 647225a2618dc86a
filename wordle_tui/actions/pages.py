"""The actions of each screen but the game's."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wordle_tui.actions import (
    Action,
    Ask,
    Choose,
    Confirm,
    Copy,
    Entry,
    Open,
    OpenDrills,
    OpenGame,
    OpenRanks,
    OpenReal,
    OpenReview,
    OpenTable,
    Request,
    Say,
    never,
)
from wordle_tui.actions.game import BACK, HANDICAP, HELP, MENU, TODAY, review_of
from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr, tr_later, trn
from wordle_tui.core.words import listed_word
from wordle_tui.messages import games, spoken
from wordle_tui.messages.drills import nudge, say_drill, words_that_fit
from wordle_tui.messages.league import league_text
from wordle_tui.records.drills import DrillSpec
from wordle_tui.session.activity import Activity
from wordle_tui.session.drilling import Drilling, DrillState, Phase
from wordle_tui.session.drills import lacks_an_opener
from wordle_tui.session.friends import may_choose_a_name
from wordle_tui.session.game import why_no_review
from wordle_tui.session.history import History
from wordle_tui.session.league import Ranking
from wordle_tui.session.progress import Coaching, Progress
from wordle_tui.session.race import Duel, Race
from wordle_tui.session.ranks import Ranks, WordTable
from wordle_tui.session.review import Reviewing
from wordle_tui.session.session import Session
from wordle_tui.session.settings import choose
from wordle_tui.session.solver import Solver

BOARD_COUNTS = {
    1: tr_later("Wordle, by its real odds"),
    2: tr_later("Such as Dordle"),
    4: tr_later("Such as Quordle"),
    8: tr_later("Such as Octordle"),
}


def delete_game(history: History, at: int) -> Request:
    record = history.games[at]

    def delete() -> Request:
        history.delete(record)
        return Say([tr("The game is deleted.")])

    return Confirm(tr("Delete this game?"), games.price_of_deleting(record), delete)


def open_from_history(history: History, at: int) -> Request:
    """A missed daily or an unfinished game is played, and a finished one is reviewed."""
    if history.state.missed is not None:
        day, is_real = history.state.missed[at]
        return OpenReal(day) if is_real else OpenGame(history.session.dealer.daily(day))
    record = history.games[at]
    return OpenGame(record) if why_no_review(record) else OpenReview(record)


def choose_name(activity: Activity[Any]) -> Request:
    question = tr(
        "Other players here will see your name and your games. Leave it empty to stay unseen."
    )
    return Ask(tr("Choose a name"), question, partial(choose, activity.session, "name"))


def _choose_boards(solver: Solver) -> Request:
    entries = [
        Entry(trn("{count} board", "{count} boards", count), tr(about), str(count))
        for count, about in BOARD_COUNTS.items()
    ]
    current = str(len(solver.state.grid.boards))
    return Choose(tr("Solver"), entries, current, lambda count: solver.set_boards(int(count)))


def _choose_day(solver: Solver) -> Request:
    question = tr("The puzzle's number or date. It decides the odds, and where the game is kept.")
    return Ask(tr("Which day?"), question, solver.set_day)


def _review_puzzle(solver: Solver) -> Request:
    record = solver.finish()
    return review_of(record) if record else None


def _is_no_text(solver: Solver) -> bool:
    """The digits and spaces of a share grid's title are text, and not keys."""
    return not solver.state.arriving


def _is_no_colour(solver: Solver) -> bool:
    """0 and 1 can be colours too."""
    return _is_no_text(solver) and not solver.state.grid.takes_colours


def open_drills(session: Session, spec: DrillSpec) -> Request:
    """Open a round. For one on the opening, a player with no usual opener is asked for one."""

    def with_opener(text: str) -> Request:
        return OpenDrills(spec._replace(opener=listed_word(text, session.one_board.words)))

    if lacks_an_opener(session, spec):
        return Ask(tr("Your opening"), tr("Which word do you open with?"), with_opener)
    return OpenDrills(spec)


def _drill_group(coaching: Coaching) -> Request:
    group = coaching.state.chosen
    return open_drills(coaching.session, DrillSpec.for_group(group) if group else DrillSpec())


def _review_worst(coaching: Coaching) -> Request:
    return review_of(coaching.state.chosen.mistakes[0].record) if coaching.state.chosen else None


def _has_groups(coaching: Coaching) -> bool:
    return coaching.state.chosen is not None


def _in_phase(phase: Phase) -> Callable[[Drilling], bool]:
    return lambda drilling: drilling.state.phase is phase


def _is_finished(drilling: Drilling) -> bool:
    return drilling.state.phase is Phase.ANSWERED or drilling.state.game.over


def _after_a_guess(step: Callable[[Drilling], None]) -> Callable[[Drilling], None]:
    def run(drilling: Drilling) -> None:
        if drilling.state.phase is Phase.ASKING:
            raise WordleError(tr("Guess first, or type /show."))
        step(drilling)

    return run


def _show_best(drilling: Drilling) -> None:
    if drilling.state.phase is Phase.PLAYING_OUT:
        raise WordleError(tr("Guess on, or type /next."))
    drilling.try_again()
    drilling.show_best()


def _nudge(drilling: Drilling) -> Request:
    drilling.nudge()
    return Say([nudge(drilling.state.drill)] if drilling.state.drill else [])


def _list_words(drilling: Drilling) -> Request:
    drilling.list_words()
    return Say([words_that_fit(drilling.state.drill).spoken] if drilling.state.drill else [])


def _another_round(drilling: Activity[DrillState]) -> Request:
    state = drilling.state
    return OpenDrills(state.spec._replace(first=()) if state.results else DrillSpec())


def _join(race: Race) -> Request:
    if not race.state.lanes:
        return None
    race.make_racers_rivals()
    return Open.DUEL


def copy_league(ranking: Ranking) -> Request:
    return Copy(league_text(ranking.state.league)) if ranking.state.league else None


# fmt: off
CHOOSE_NAME: Action[Any] = Action(
    "name", choose_name, "6", tr_later("Choose a name"),
    enabled=lambda activity: may_choose_a_name(activity.session))

SOLVER: list[Action[Solver]] = [
    BACK,
    TODAY._replace(enabled=_is_no_colour),
    MENU._replace(enabled=_is_no_text),
    Action("level", Solver.step_level, "1", tr_later("More help"),
           tr_later("a count, a nudge or the words"), enabled=_is_no_colour),
    Action("take_hint", Solver.take_top_hint, "tab", tr_later("Best"),
           tr_later("take the best guess")),
    Action("review", _review_puzzle, "7", tr_later("Review"),
           tr_later("the last word is the answer"), enabled=_is_no_text),
    Action("boards", _choose_boards, "plus", tr_later("Boards"), tr_later("one board, or several"),
           enabled=_is_no_text),
    Action("new", Solver.start_afresh, "5", tr_later("New"), tr_later("another puzzle"),
           enabled=_is_no_text),
    Action("day", _choose_day, "8", tr_later("Day"), tr_later("the puzzle's day"), on_bar=never,
           enabled=lambda solver: _is_no_text(solver) and solver.state.grid.has_one_board),
    Action("undo", Solver.undo, "ctrl+z,ctrl+u", tr_later("Undo"), tr_later("undo"), on_bar=never),
    Action("colour", Solver.cycle_colour, "space", tr_later("Colour"),
           tr_later("next colour; or G Y B"), enabled=_is_no_text, on_bar=never),
    Action("clear", Solver.clear_row, "delete", tr_later("Clear row"), tr_later("clear the row"),
           on_bar=never),
    Action("submit", Solver.submit, "enter", about=tr_later("to the colours, or next row")),
    Action("up", lambda solver: solver.move(-1, 0), "up", about=tr_later("move to any tile"),
           key_label="←↑↓→"),
    Action("down", lambda solver: solver.move(1, 0), "down"),
    Action("left", lambda solver: solver.move(0, -1), "left"),
    Action("right", lambda solver: solver.move(0, 1), "right"),
    Action("erase", Solver.erase, "backspace"),
    Action("last_strategy", lambda solver: solver.step_strategy(-1), "pageup"),
    Action("next_strategy", lambda solver: solver.step_strategy(1), "pagedown",
           about=tr_later("next strategy")),
]

RACE: list[Action[Race]] = [
    BACK,
    Action("pause", Race.pause, "space", tr_later("Pause"), tr_later("pause, or go on"),
           enabled=lambda race: not race.state.paused),
    Action("go_on", Race.go_on, "space", tr_later("Go on"), enabled=lambda race: race.state.paused),
    Action("join", _join, "enter", tr_later("Join in"), tr_later("race them yourself")),
    Action("step", Race.step, "right,full_stop", tr_later("Step"), tr_later("one turn")),
    Action("faster", lambda race: race.step_speed(1), "plus,equals_sign,up", tr_later("Faster"),
           tr_later("faster")),
    Action("slower", lambda race: race.step_speed(-1), "minus,down", tr_later("Slower"),
           tr_later("slower")),
    Action("racers", lambda _: Open.RACERS, "tab", tr_later("Racers"),
           tr_later("choose who races")),
]

DUEL: list[Action[Duel]] = [
    BACK,
    Action("again", Duel.again, "5", tr_later("Again"), enabled=lambda duel: duel.state.game.over),
    Action("review", lambda duel: review_of(duel.state.record), "7", tr_later("Review"),
           enabled=lambda duel: duel.state.game.over),
    Action("rivals", lambda _: Open.RIVALS, "tab", tr_later("Opponents"),
           enabled=lambda duel: duel.state.may_choose_rivals),
]

DRILL: list[Action[Drilling]] = [
    BACK._replace(name="stop", about=tr_later("ends the round"), in_plain=True),
    Action("next", _after_a_guess(Drilling.go_on), "enter", tr_later("Next"),
           tr_later("goes on, as an empty line does after a verdict"), enabled=_is_finished),
    Action("again", Drilling.try_again, "backspace", tr_later("Try again"),
           enabled=_in_phase(Phase.ANSWERED), in_plain=False),
    Action("nudge", _nudge, "1", tr_later("Nudge"), tr_later("gives a nudge"),
           enabled=_in_phase(Phase.ASKING)),
    Action("words", _list_words, "3", tr_later("Words"), tr_later("lists the words that fit"),
           enabled=_in_phase(Phase.ASKING), on_bar=lambda drilling: drilling.state.has_a_list),
    Action("play", _after_a_guess(Drilling.play_out), "2", tr_later("Play it out"),
           tr_later("plays the position out, from your guess"), enabled=_in_phase(Phase.ANSWERED)),
    Action("show", _show_best, "tab", tr_later("Show me"), tr_later("gives the best guess"),
           enabled=_in_phase(Phase.ASKING)),
    Action("skip", Drilling.go_on, "tab", tr_later("Next"), in_plain=False,
           enabled=_in_phase(Phase.PLAYING_OUT)),
    Action("board", lambda drilling: Say(say_drill(drilling.state)),
           about=tr_later("repeats the position")),
    Action("letters", lambda drilling: Say(spoken.letters(drilling.state.game)),
           about=tr_later("says what is known of the letters")),
    HELP,
]

ROUND: list[Action[Activity[DrillState]]] = [
    BACK,
    Action("again", _another_round, "enter,asterisk", tr_later("Another round")),
    HANDICAP,
]

REVIEW: list[Action[Reviewing]] = [
    BACK,
    Action("earlier", lambda review: review.choose(review.state.turn - 1), "up,left",
           tr_later("Earlier"), bar_place=-1),
    Action("later", lambda review: review.choose(review.state.turn + 1), "down,right",
           tr_later("Later"), bar_place=-1),
    Action("drill", lambda review: OpenDrills(review.state.drills), "asterisk",
           tr_later("Drill these"), enabled=lambda review: bool(review.state.drills.first)),
]

# The tabs of the progress screen, in their order. A tab's own key closes the screen.
TABS: list[Action[Any]] = [
    Action("stats", lambda _: Open.STATS, "4", tr_later("Stats"), on_bar=never),
    Action("history", lambda _: Open.HISTORY, "8", tr_later("History"), on_bar=never),
    HANDICAP._replace(on_bar=never),
]
DRILL_NEXT: Action[Progress[Any]] = Action(
    "next", lambda progress: OpenDrills(progress.state.next_drills), "asterisk",
    tr_later("Drill next"), on_bar=never)

COACH: list[Action[Any]] = [
    BACK._replace(keys="escape,number_sign"),
    Action("down", lambda coaching: coaching.choose(coaching.state.place + 1), "down",
           tr_later("Choose"), enabled=_has_groups, key_label="↑↓", bar_place=-1),
    Action("up", lambda coaching: coaching.choose(coaching.state.place - 1), "up",
           enabled=_has_groups),
    Action("drill", _drill_group, "enter", tr_later("Drill it")),
    Action("review", _review_worst, "7", tr_later("Review that game"), enabled=_has_groups),
    DRILL_NEXT,
    *TABS,
]

STATS: list[Action[Any]] = [
    BACK._replace(keys="escape,4"),
    DRILL_NEXT,
    *TABS,
    Action("totals", lambda _: Open.TOTALS, "enter", tr_later("Totals from elsewhere")),
    Action("ranks", lambda _: OpenRanks(), "tab", tr_later("Leaderboard"), needs_server=True),
]

HISTORY: list[Action[Any]] = [
    BACK._replace(keys="escape,8"),
    Action("missed", History.list_missed, "tab", tr_later("Missed puzzles"),
           enabled=lambda history: history.state.missed is None),
    Action("games", History.list_games, "tab", tr_later("My games"),
           enabled=lambda history: history.state.missed is not None),
    Action("delete", lambda history: delete_game(history, history.cursor), "delete,backspace",
           tr_later("Delete"),
           enabled=lambda history: history.state.missed is None and bool(history.games)),
    DRILL_NEXT,
    *TABS,
]

RANKS: list[Action[Ranks]] = [
    BACK,
    Action("week", lambda ranks: ranks.show(weekly=True), "tab", tr_later("The week"),
           enabled=lambda ranks: not ranks.state.weekly),
    Action("day", lambda ranks: ranks.show(weekly=False), "tab", tr_later("Today"),
           enabled=lambda ranks: ranks.state.weekly),
    Action("table", lambda ranks: OpenTable(ranks.state.record), "equals_sign",
           tr_later("Their games")),
    CHOOSE_NAME,
]

LEAGUE: list[Action[Ranking]] = [
    BACK,
    Action("copy", copy_league, "enter", tr_later("Copy for the chat"),
           enabled=lambda ranking: ranking.state.league is not None),
]

TABLE: list[Action[WordTable]] = [BACK._replace(keys="escape,equals_sign"), CHOOSE_NAME]
# fmt: on
