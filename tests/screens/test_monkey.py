"""Seeded random keys, clicks, pastes and sizes: nothing may crash."""

from random import Random

import pytest
from textual import events

from tests.helpers import MODERN
from tests.screens.driving import playing
from tests.session.visits import session
from wordle_tui import Rules, WordList, load_words
from wordle_tui.core.modes import MODES
from wordle_tui.screens.page import Page
from wordle_tui.session.worker import GAME_LIMIT, EngineWorker
from wordle_tui.store.leaderboard import Leaderboard
from wordle_tui.terminal import Terminal

KEYS = [
    *"0123456789gybå[",
    *["enter", "escape", "tab", "down"] * 3,
    *(
        "space",
        "up",
        "left",
        "right",
        "backspace",
        "delete",
        "ctrl+z",
        "pagedown",
        "plus",
        "equals_sign",
        "slash",
        "asterisk",
        "number_sign",
        "f1",
    ),
]
SIZES = [(80, 24), (80, 24), (40, 12), (41, 30), (76, 13), (200, 60), (39, 11), (1, 1)]
LISTS = [
    MODERN,
    load_words(length=8),
    WordList.of(["слово", "буква", "книга", "место"], name="[bold]\x1b"),
    WordList.of(["一心一意", "三心二意"]),
    WordList.of(["ab"]),
    WordList.of(["מוגדר", "שלבים", "אבגדה"], language="he"),
    WordList.of(["basketball", "friendship", "lighthouse"]),
]


async def monkey(seed, folder, steps):
    rng, words = Random(seed), LISTS[seed % len(LISTS)]
    visit = session(
        words=words,
        rules=Rules(rng.random() < 0.3, rng.choice([1, 3, 6, 6, 20])),
        remote=rng.random() < 0.5,
        worker=EngineWorker(GAME_LIMIT._replace(seconds=0.1)),
        leaderboard=rng.choice([None, Leaderboard(folder / "board", "modern", "me")]),
    )
    visit.change(menu_mode=rng.choice(list(MODES)).name, menu_difficulty="normal")
    terminal = Terminal(rng.choice(["truecolor", "256", "16", "none"]), rng.random() < 0.3)
    async with playing(visit, terminal=terminal) as player:
        for _ in range(steps):
            dice, app = rng.random(), player.app
            if dice < 0.6:
                await player.press(*rng.choices(KEYS, k=rng.randint(1, 3)))
            elif dice < 0.8:
                await player.guess(rng.choice(words.answers))
            elif dice < 0.88:
                await player.pilot.resize_terminal(*rng.choice(SIZES))
            elif dice < 0.97:
                await player.pilot.click(offset=tuple(map(rng.randrange, app.screen.size)))
            else:
                app.post_message(events.Paste("[/]\x1b[31m\0é=gy\n" * rng.randint(1, 50)))
            assert "\x1b" not in player.text
        assert player.app.is_running
    assert player.app.crash is None


@pytest.mark.parametrize("seed", range(7))
async def test_nothing_crashes(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(Page, "action_quit", lambda page: None)  # the menu's would end the run
    await monkey(seed, tmp_path, steps=60)
