"""Why one guess is better than another, with a chart of the letters that were open."""

from wordle_tui.ai.coach.results import OpenLetter, Turn
from wordle_tui.core.translation import tr
from wordle_tui.core.words import WordList
from wordle_tui.messages.turns import Explanation
from wordle_tui.widgets.text import Line, Span, fill, paragraph


def reason_lines(given: Explanation, turn: Turn, words: WordList, width: int) -> list[Line]:
    if chart := letter_chart(given, turn, words, width):
        return [*paragraph(given.verdict, width), *chart, *paragraph(given.gain, width)]
    return paragraph(str(given), width)


def letter_chart(given: Explanation, turn: Turn, words: WordList, width: int) -> list[Line]:
    """A column for each letter. Nothing, if there is no room for those that the two words test."""
    best, guess, letters = turn.grade.best, turn.clue.guess, list(given.open_letters)
    labels = ["", "", words.show(best), words.show_as_is(guess)]
    margin = max(map(len, labels))
    size = 1 + max([2, *(len(str(each.holders)) for each in letters)])
    untested = [
        each for each in letters if not (each.is_tested_by(best) or each.is_tested_by(guess))
    ]
    while untested and margin + size * len(letters) > width:
        letters.remove(untested.pop())
    if not letters or margin + size * len(letters) > width:
        return []

    def mark(letter: OpenLetter, word: str, style: str) -> Span:
        is_tested = letter.is_tested_by(word)
        return Span("■".rjust(size), style) if is_tested else Span("·".rjust(size), "faint")

    rows = [
        [Span((words.show(each.letter) * each.copies).rjust(size), "strong") for each in letters],
        [Span(str(each.holders).rjust(size)) for each in letters],
        [mark(each, best, "green-ink") for each in letters],
        [mark(each, guess, "yellow-ink") for each in letters],
    ]
    styles = "muted", "muted", "accent", "strong"
    title = tr("How many of the {count} hold each letter:", count=len(turn.evidence.likely))
    return paragraph(title, width, "muted") + [
        [*fill([Span(label, style)], margin), *row]
        for label, style, row in zip(labels, styles, rows, strict=True)
    ]
