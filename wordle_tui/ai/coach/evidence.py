"""What a player can see at the board: the open letters, and traps."""

from collections import Counter
from itertools import combinations

from wordle_tui.ai.coach.results import Evidence, Nudge, OpenLetter, Trap
from wordle_tui.ai.model.odds import KINDS, traits
from wordle_tui.ai.model.position import Position
from wordle_tui.core.rules import STRICT

FEWEST_SHARED = 3  # letters, that make words with two gaps a family
LARGEST_FAMILY = 60  # no more than twice as many words can hold a trap
FEW_OLD = 12  # more, and nobody would list them


def find_trap(position: Position, most_gaps: int = 2) -> Trap | None:
    """A family of look-alike words, such as _IGHT, that holds most of the plausible words.

    It needs three words with one gap, or four with two.
    """
    words, length = position.plausible_words, position.words.length
    if len(words) >= 2 * LARGEST_FAMILY:
        return None
    for gaps in range(1, min(most_gaps, max(1, length - FEWEST_SHARED)) + 1):
        places = list(combinations(range(length), gaps))
        shapes = Counter(_shape(word, each) for word in words for each in places)
        shape, size = shapes.most_common(1)[0]
        if size >= gaps + 2 and 2 * size > len(words):
            return Trap(shape, size)
    return None


def _shape(word: str, gaps: tuple[int, ...]) -> str:
    return "".join("_" if at in gaps else letter for at, letter in enumerate(word))


def evidence_for(position: Position, guess: str, best: str) -> Evidence:
    likely = position.plausible_words
    return Evidence(
        likely=likely,
        open_letters=open_letters(likely),
        chance=position.chance_of(guess),
        best_chance=position.chance_of(best),
        trap=find_trap(position),
        ignored=STRICT.unmet_constraint(guess, position.clues),
        kind=_kind(position, guess),
        old=_old(position),
        is_last=position.guesses_left == 1,
    )


def open_letters(words: tuple[str, ...]) -> tuple[OpenLetter, ...]:
    """The letters that some of the words have and others lack. A second copy counts too."""
    holders = Counter(
        (letter, word[: at + 1].count(letter)) for word in words for at, letter in enumerate(word)
    )
    found = [
        OpenLetter(letter, copies, count, _telling_places(words, letter, copies))
        for (letter, copies), count in holders.items()
        if count < len(words) and (copies == 1 or holders[letter, copies - 1] == len(words))
    ]
    return tuple(sorted(found, key=lambda each: (-each.holders, each.letter)))


def _telling_places(words: tuple[str, ...], letter: str, copies: int) -> tuple[int, ...]:
    if copies == 1:  # anywhere will do
        return ()
    places: dict[bool, set[int]] = {True: set(), False: set()}
    for word in words:
        places[word.count(letter) >= copies].update(at for at, c in enumerate(word) if c == letter)
    return tuple(sorted(places[True] - places[False]))


def _kind(position: Position, word: str) -> str:
    if not position.variant.odds.is_real:
        return "rare" if position.chance_of(word) else "unlisted"
    kind = KINDS[traits()[word][0]]
    return kind if kind in ("plural", "past tense") else "rare"


def _old(position: Position) -> tuple[str, ...]:
    used = position.variant.odds.last_used
    old = tuple(word for word in position.candidates if word in used) if position.clues else ()
    return old if len(old) <= FEW_OLD else ()


def nudge(position: Position) -> Nudge:
    """A hint that names a trap or a letter to test, and never a word. O(mk²)."""
    candidates = position.candidates
    if trap := find_trap(position, most_gaps=1):
        return Nudge(len(candidates), trap)
    holders = Counter(letter for word in candidates for letter in dict.fromkeys(word))
    letter = min(holders, key=lambda letter: abs(2 * holders[letter] - len(candidates)))
    if holders[letter] == len(candidates):
        return Nudge(len(candidates))
    return Nudge(len(candidates), letter=letter, holders=holders[letter])
