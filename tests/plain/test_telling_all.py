"""Plain mode tells all that the screen does, and says so where it lists only a part."""

import pytest

from tests.helpers import NOON, record
from tests.session.visits import session
from wordle_tui.plain.commands import Conversation
from wordle_tui.records.record import Kind
from wordle_tui.store.leaderboard import Leaderboard


async def hear(visit, *lines, answer=None):
    """What is said to the last line."""
    said = []
    game = visit.dealer.resume_or_new(Kind.SET, answer) if answer else None
    conversation = Conversation(visit, game, False, lambda *more: said.extend(more))
    await conversation.begin()
    for line in lines:
        said.clear()
        await conversation.take(line)
    return "\n".join(filter(None, said))


@pytest.mark.parametrize(
    ("answer", "guess", "wanted"),
    [
        ("adder", "dated", "D is elsewhere, not 1st or 5th. There are at least 2 Ds."),
        ("adder", "daddy", "There are exactly 2 Ds."),
        ("shake", "geese", "There is only one E."),
    ],
)
async def test_letters_counts_copies(answer, guess, wanted):
    assert wanted in await hear(session(), guess, "/letters", answer=answer)


@pytest.fixture
def crowd(tmp_path):
    for number in range(20):
        other = Leaderboard(tmp_path / "board", "modern", f"player {number}")
        other.set_name(name := f"P{number}")
        other.post(daily := record("shake"), streak=1)
        other.tables.sit(f"daily:modern:{NOON.date()}", name, daily.game, False, NOON.date())
        other.close()
    return session(leaderboard=Leaderboard(tmp_path / "board", "modern", None), remote=True)


async def test_a_long_list_says_how_much_more_there_is(crowd):
    for command in "/table", "/ranks", "/ranks week":
        assert f"And 10 more: {command} all lists them." in await hear(crowd, command)
        whole = await hear(crowd, f"{command} all")
        assert all(f"P{number}" in whole for number in range(20))
    assert "guesses 1, streak 1" in await hear(crowd, "/ranks today")
    assert await hear(crowd, "/ranks month") == "The choices are today, week, all."


async def test_a_plug_in_can_be_chosen_but_not_on_a_server():
    line = "/set strategy benchmarks.studies:FirstThatFits"
    assert await hear(session(), line) == "strategy is benchmarks.studies:FirstThatFits."
    assert "strategy can be optimal" in await hear(session(remote=True), line)
    assert "Cannot load strategy no:Such" in await hear(session(), "/set strategy no:Such")
