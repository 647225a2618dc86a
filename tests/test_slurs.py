"""Slurs are legal guesses, and count. But nothing deals one, or prints one that was not typed."""

import json
import re
from datetime import date, timedelta
from random import Random

import pytest

from tests.helpers import CLASSIC, MODERN
from tests.promises.surface import output
from tests.screens.driving import playing
from tests.session.visits import entered, guess, has_suggestions, session, until
from wordle_tui import Position, WordList, benchmark, load_words
from wordle_tui.ai.exact.book import TREES
from wordle_tui.ai.strategies.registry import STRATEGIES
from wordle_tui.core.bundled import NAMES, familiar
from wordle_tui.core.challenge import code_of
from wordle_tui.core.daily import FIRST_DAY, daily_answer, daily_answers, practice_answers
from wordle_tui.core.game import Game
from wordle_tui.core.languages import language_of
from wordle_tui.core.words import slurs
from wordle_tui.messages.friends import say_seat
from wordle_tui.messages.games import ai_result
from wordle_tui.messages.notices import text_of
from wordle_tui.records.record import Kind
from wordle_tui.session.play import Play
from wordle_tui.session.race import Lane
from wordle_tui.store.leaderboard import Seat

SLURS = slurs(MODERN.language)
CLUES = "stare=BBYBB panic=BYYYB"


def slurs_in(text):
    return set(re.findall("[a-z]+", text.lower())) & SLURS


def test_the_real_puzzle_counts_a_slur_but_lists_none():
    fitting = Position(WordList.of(MODERN.guesses), clues=CLUES.split()).candidates
    assert slurs_in(" ".join(fitting))
    assert f"{len(fitting)} words fit" in output(f"solve {CLUES}")
    for line in f"solve {CLUES}", "review stare panic aging":
        assert not slurs_in(output(line) + output(f"{line} --json"))


def test_json_for_a_named_list_is_complete():
    line = "solve tipsy=BGGGG --words modern"
    assert json.loads(output(f"{line} --json"))["candidates"] == ["gipsy"]
    assert output(line) == "1 word fits.\nOnly a slur fits, which this game does not print.\n"


def test_a_slur_that_was_typed_is_printed():
    assert slurs_in(output("review tipsy gipsy")) == {"gipsy"}
    assert not slurs_in(output("review tipsy --answer gipsy"))


@pytest.mark.parametrize("keys", [["9", "1", "1"], ["9", *"aging", "7"]], ids=["solver", "review"])
async def test_the_screens(keys):
    async with playing(size=(160, 60)) as player:
        await player.press(keys[0], *"starebbybbpanicbyyyb", "enter", *keys[1:])
        if "7" in keys:
            await player.until("Your game")
            await player.press("up", "up", "up", "down")
        await player.until("AXION")
        assert not slurs_in(player.text)


@pytest.mark.parametrize("name", [name for name in STRATEGIES if name != "random"])
async def test_no_strategy_hints_or_plays_one(name):
    words = WordList.of(["mammy", "sammy", "tammy"], ["dummy"])
    visit = session(words=words)
    visit.change(strategy=name, vocabulary="all")
    play = entered(Play(visit, visit.dealer.resume_or_new(Kind.SET, "tammy"), hints=True))
    hint = (await until(play, has_suggestions)).hint
    assert len(hint.analysis.candidates) == 3
    assert "mammy" not in [each.word for each in hint.analysis.ranked]
    lane = Lane(name, play.state.game)
    for _ in range(5):
        moved = await visit.worker.run(lambda engine: engine.move(lane.name, lane.game))
        assert moved.guess != "mammy"


async def test_a_friends_slur_can_be_played_but_is_never_shown():
    visit = session()
    play = entered(Play(visit, visit.dealer.challenge(code_of(Game(MODERN, "gipsy")))))
    play.start_auto()
    state = await until(play, lambda state: not state.auto)
    assert "Only a slur fits" in text_of(state.notice)
    guess(play, "fuzzy", "jazzy", "dizzy", "fizzy", "muzzy")
    play.reveal()
    state = await until(play, lambda state: state.result.ai_game)
    assert text_of(state.notice) == "The word was *****."
    assert not slurs_in(ai_result(state.result.ai_game, state.game) + " ".join(state.game.guesses))
    assert not slurs_in(say_seat(Seat("Ann", "gipsy", "GGGGG", "1", False, False), MODERN))


def test_a_day_that_drew_a_slur_gets_another_word_and_its_neighbours_stay():
    days = [date(2031, 1, 4) + timedelta(n) for n in range(3)]
    assert [daily_answer(MODERN, day) for day in days] == ["icing", "obese", "fecal"]
    assert daily_answers(MODERN, date(2026, 5, 20), 2) == ["catty", "doubt"]


def test_none_is_dealt():
    words = WordList.of(["crane", "gipsy", "mammy", "shake", "sloth"])
    for day in (FIRST_DAY + timedelta(n) for n in range(30)):
        for boards in 1, 2:
            dealt = daily_answers(words, day, boards)
            dealt += practice_answers(words, day, Random(day.day), boards)
            assert not SLURS.intersection(dealt)


@pytest.mark.parametrize("name", [name for name in NAMES if name not in ("full", "likely")])
def test_every_list_has_its_slurs_and_none_is_familiar(name):
    words = load_words(name)
    assert any(word in words for word in slurs(words.language))
    assert not slurs(words.language) & familiar(words)


def test_no_shipped_tree_probes_with_one_and_the_optimum_stands():
    answers = {*CLASSIC.answers, *load_words("likely").answers}
    for path in TREES.iterdir():
        assert SLURS.intersection(re.findall(r"(\w+)=", path.read_text("utf-8"))) <= answers
    assert benchmark("optimal", words="likely").total == 11219


@pytest.mark.parametrize("tag", ["es", "fr", "de", "pt"])
def test_a_list_that_names_no_language_deals_no_languages_slurs(tag):
    theirs = [word for word in slurs(language_of(tag)) if len(word) == 5]
    words = WordList.of([*theirs, "crane"])
    assert theirs and words.without_slurs(words.answers) == ["crane"]
