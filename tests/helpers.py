from datetime import UTC, datetime

from hypothesis import strategies as st

from wordle_tui import Position, Rules, WordList, load_words
from wordle_tui.core.clues import parse_clue
from wordle_tui.core.game import Game
from wordle_tui.records.record import Kind, Record

CLASSIC, MODERN = load_words("classic"), load_words("modern")
NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)


def position(*clues, words=CLASSIC, hard=False, limit=6):
    return Position(words, Rules(hard, limit), [parse_clue(clue, words.length) for clue in clues])


def record(*guesses, answer="shake", kind=Kind.PRACTICE, started=NOON, words=MODERN, **more):
    game = Game(words, answer, Rules(), guesses)
    return Record(more.pop("id", f"{kind}:{started}"), kind, game, started.date(), started, **more)


@st.composite
def word_lists(draw, most=12, lengths=(2, 3, 4, 5, 6), alphabet="abcåж"):
    """Few letters, so that words often share and repeat them."""
    length = draw(st.sampled_from(lengths))
    word = st.text(alphabet, min_size=length, max_size=length)
    return WordList.of(
        draw(st.sets(word, min_size=1, max_size=most)), draw(st.sets(word, max_size=most))
    )


def fault(difficulty, guess, clues):
    constraint = difficulty.unmet_constraint(guess, clues)
    return constraint and constraint.message(MODERN.language)
