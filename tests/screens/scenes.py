"""A way to every screen, by keys alone, so that it works in any language."""

from contextlib import asynccontextmanager
from datetime import timedelta
from unittest.mock import patch

from tests.helpers import CLASSIC, NOON, record
from tests.screens.driving import playing
from tests.session.visits import session
from wordle_tui.records.record import Kind
from wordle_tui.store.leaderboard import Leaderboard

WON = ["salet", "brash", "shake"]
NAMED = {"\r": "enter", "+": "plus", "=": "equals_sign", "/": "slash", "*": "asterisk"}
NAMED |= {"#": "number_sign", "?": "question_mark", "_": "space"}
# Bursts of keys, with the AI's work finished after each. A key with a long name is in <>.
SCENES = {
    "new": [],
    "row": ["salet\r s_a <left>"],
    "refused": ["zzzzz\r"],
    "hints": ["salet\r1", "crane"],
    "won": ["salet\rfuzzy\rshake\r"],
    "overtime": ["salet\rfuzzy\rjumpy\rblimp\rcrwth\rshame\rsh"],
    "consent": ["0 1"],
    "share": ["salet\rshake\r", "/ <down> \r"],
    "menu": ["/ <down>"],
    "help": ["?"],
    "stats": ["4"],
    "leaderboard": ["4", "<tab>"],
    "settings": ["6 <down>"],
    "themes": ["6 <down> <down> \r <down>"],
    "history": ["8"],
    "missed": ["8", "<tab>"],
    "handicap": ["#"],
    "drill": ["*", "1"],
    "verdict": ["*", "fuzzy\r"],
    "review": ["salet\rfuzzy\rshake\r7", "<down>"],
    "solver": ["9 11 saletgybyb\r", "sh"],
    "boards solver": ["9 + 4 \r", "11 cranebybbg\rbb <left>"],
    "new game": ["+ <right>"],
    "adversary": ["+ <right> \r agile\rsnort\r1"],
    "adversary review": ["+ <right> \r agile\rsnort\rqajaq\rdumpy\rchuck\r7"],
    "four boards": ["+ <left> <left> \r crane\rsloth\r1", "pu"],
    "eight boards": ["+ <left> \r crane\rsloth\rpu"],
    "boards review": ["+ <right> <right> \r crane\rsloth\r <ctrl+g> _"],
    "table": ["=="],
    "name": ["6 <pagedown> <up> <end> <backspace> <backspace> <backspace> \r <escape> =6"],
    "totals": ["4", "\r120"],
    "race": ["3 _ <right>"],
    "racers": ["3 <tab> <down>"],
    "duel": ["3", "\r crane\r", "sh"],
}
ENDLESS = {"clock", "table", "race"}


def seasoned_player(folder):
    board = Leaderboard(folder / "board", "classic", "me")
    visit = session(words=CLASSIC, leaderboard=board, remote=True)
    for back, guesses in enumerate([WON, WON[1:], ["crane", *WON], ["crane"] * 6], start=1):
        game = record(*guesses, kind=Kind.DAILY, words=CLASSIC, started=NOON - timedelta(back))
        visit.store.update(game, lambda same: same)
    visit.change(motion=False, racers=("optimal", "frequency", "entropy"))
    board.set_name("Sam")
    board.post(record(*WON), streak=3)
    other = Leaderboard(folder / "board", "classic", "ann")
    other.tables.sit(f"daily:classic:{NOON.date()}", "Ann", record(*WON).game, False, NOON.date())
    other.close()
    return visit


def keys_of(burst):
    for part in burst.split(" "):
        yield from [part[1:-1]] if part.startswith("<") else (NAMED.get(key, key) for key in part)


def is_at_rest(player):
    activity = getattr(player.app.screen, "activity", None)
    tasks = activity._tasks if activity else {}
    if "race" in tasks and activity.state.paused:
        return all(lane.game.guesses for lane in activity.state.lanes)
    return all(task.done() for name, task in tasks.items() if name not in ENDLESS)


@asynccontextmanager
async def at_scene(name, folder, **settings):
    visit = seasoned_player(folder)
    visit.change(**settings)
    with (
        patch("wordle_tui.session.race.TURN_SECONDS", 60),
        patch("wordle_tui.ai.engine.perf_counter", lambda: 0),
        patch("wordle_tui.screens.play.DOUBLE_PRESS_SECONDS", 0),
    ):
        async with playing(visit, "shake") as player:
            for burst in SCENES[name]:
                await player.press(*keys_of(burst))
                await player.until(lambda: is_at_rest(player))
            yield player
