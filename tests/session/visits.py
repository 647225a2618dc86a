import asyncio
import math
from dataclasses import replace
from random import Random

from tests.helpers import MODERN, NOON
from wordle_tui.session.session import Session, SessionConfig
from wordle_tui.session.worker import GAME_LIMIT, EngineWorker
from wordle_tui.store.games import Store


def session(
    path=None, words=MODERN, now=NOON, level="best", leaderboard=None, worker=None, **config
):
    worker = worker or EngineWorker(
        GAME_LIMIT._replace(seconds=math.inf)
    )  # however slow the machine
    visit = Session(
        SessionConfig(words, **config), Store(path), worker, lambda: now, Random(0), leaderboard
    )
    visit.settings = replace(visit.settings, hint_level=level or visit.settings.hint_level)
    return visit


def entered(activity):
    activity.enter()
    return activity


def guess(match, *words):
    for word in words:
        match.write(word)
        match.submit()


async def until(activity, condition):
    for _ in range(24000):
        if condition(activity.state):
            return activity.state
        await asyncio.sleep(0.005)
    raise AssertionError(f"it never came to be: {activity.state}")


def has_suggestions(state):
    return state.hint.analysis and state.hint.analysis.suggestions
