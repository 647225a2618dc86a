"""A hint that gives little away."""

from collections import Counter

from wordle_tui.ai.coach.traps import find_trap
from wordle_tui.ai.model.position import Position


def nudge(position: Position) -> str:
    """A trap to beware of, or a letter worth testing; never a word. O(mk²)."""
    candidates = position.candidates
    if len(candidates) == 1:
        return "Only one word fits. You have all you need."
    if trap := find_trap(position):
        escape = "Choose with care." if position.rules.hard else "Test several letters at once."
        return f"A trap: {len(trap.letters)} words fit {position.words.show(trap.shape)}. {escape}"
    having = Counter(letter for word in candidates for letter in dict.fromkeys(word))
    letter = min(having, key=lambda letter: abs(2 * having[letter] - len(candidates)))
    if having[letter] == len(candidates):
        return "The letters are settled. Try them in another order."
    return f"{position.words.show(letter)} is worth testing: it is in {having[letter]:,} of them."
