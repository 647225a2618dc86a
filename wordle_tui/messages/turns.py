"""Why a guess was good or costly, by reasoning that a person can repeat at the board."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_tui.ai.coach.results import OpenLetter, Turn
from wordle_tui.core.text import listed, long_date, percent
from wordle_tui.core.translation import tr, tr_later, trn
from wordle_tui.core.words import WordList
from wordle_tui.messages.blocks import Report, Sentence
from wordle_tui.messages.hints import known
from wordle_tui.records.grades import RIGHT, Cause

LUCKY = 1 / 3  # a win with no more chance than this
LETTERS_SHOWN = 6  # besides those that the two words test
UNLIKELY = {
    "plural": tr_later("{guess} fits, but a plural is hardly ever the answer."),
    "past tense": tr_later("{guess} fits, but a past tense is hardly ever the answer."),
    "rare": tr_later("{guess} fits, but a rarer word is less often the answer."),
    "unlisted": tr_later("{guess} fits, but it is not among this list's answers."),
}
LESSONS = {
    Cause.OPENER: tr_later("open with letters that many words hold, as {best} does."),
    Cause.USED: tr_later("an old answer such as {guess} seldom comes again."),
    Cause.UNLIKELY: tr_later("{guess} fitted, but try the everyday words first."),
    Cause.IGNORED: tr_later("check a word such as {guess} against every clue before you play it."),
    Cause.TRAP: tr_later(
        "in a family such as {shape}, test several letters at once, as {best} does."
    ),
    Cause.SHOULD_PROBE: tr_later("with {count} likely words left, a probe such as {best} pays."),
    Cause.SHOULD_GUESS: tr_later(
        "a word that can win, such as {best}, was worth more than a probe."
    ),
    Cause.LETTERS: tr_later("test the letters that are still open, as {best} does."),
}


class LetterChart(NamedTuple):
    """Which of the open letters the guess and the best word test."""

    turn: Turn
    letters: Sequence[OpenLetter]
    words: WordList
    spoken: str
    priority: int = 0


def explanation(turn: Turn, words: WordList) -> Report:
    """Why a guess in a review was good or costly. The first block is the verdict."""
    if not turn.is_own:
        return [Sentence(tr("Left to the AI, so it is not scored."))]
    (verdict, *rest), chance = reasoning(turn, words), turn.evidence.chance
    if turn.board.clue.solved and 0 < chance <= LUCKY:
        lucky = tr("A lucky hit: its chance was {chance}.", chance=percent(chance))
        verdict = Sentence(f"{lucky} {verdict.spoken}")
    return [verdict, *rest]


def reasoning(turn: Turn, words: WordList) -> Report:
    """As `explanation`, but with no word on how the guess turned out."""
    evidence, guess, best = turn.evidence, turn.guess, turn.grade.best
    if not turn.grade.cause:
        return [Sentence(_praise(turn, words))]
    verdict = Sentence(_verdict(turn, words))
    if not _tests_better_letters(turn):
        return [verdict, Sentence(_gain(turn, words) or _last_resort(turn, words))]
    shown = [
        each
        for rank, each in enumerate(evidence.open_letters)
        if rank < LETTERS_SHOWN or each.is_tested_by(guess) or each.is_tested_by(best)
    ]
    sentences = (
        _holders(shown, len(evidence.likely), words),
        _tests(turn, best, words),
        _tests(turn, guess, words),
    )
    return [
        verdict,
        LetterChart(turn, shown, words, " ".join(sentences)),
        Sentence(_gain(turn, words)),
    ]


def lesson_of(turn: Turn, cause: Cause, words: WordList) -> str:
    """What a costly turn teaches. It begins in lower case, to follow a colon."""
    return tr(LESSONS[cause], **_places(turn, words))


def letter_name(each: OpenLetter, words: WordList) -> str:
    letter = words.show(each.letter)
    return letter if each.copies == 1 else tr("another {letter}", letter=letter)


def _holders(letters: Sequence[OpenLetter], likely: int, words: WordList) -> str:
    counts = [
        tr("{letter} in {count}", letter=letter_name(each, words), count=each.holders)
        for each in letters
    ]
    return tr(
        "Open letters in the {count} likely words: {letters}.",
        count=likely,
        letters=", ".join(counts),
    )


def _places(turn: Turn, words: WordList) -> dict[str, object]:
    trap, guess = turn.evidence.trap, turn.guess
    return {
        "guess": words.show_as_is(guess),
        "best": words.show(turn.grade.best, typed=[guess]),
        "count": len(turn.evidence.likely),
        "shape": words.show(trap.shape) if trap else "",
        "family": trap.words if trap else 0,
    }


def _verdict(turn: Turn, words: WordList) -> str:
    evidence, grade, places = turn.evidence, turn.grade, _places(turn, words)
    if grade.old_answer and grade.old_answer.day:
        return tr("{guess} was the answer on {day}.", day=long_date(grade.old_answer.day), **places)
    if grade.old_answer:
        return tr("{guess} has been the answer before.", **places)
    if grade.harm < RIGHT:
        return tr("Nearly as good as {best}.", **places)
    match grade.cause:
        case Cause.OPENER:
            return tr("{best} is a better first word.", **places)
        case Cause.UNLIKELY:
            return tr(UNLIKELY[evidence.kind], **places)
        case Cause.IGNORED if evidence.ignored:
            fact = known(evidence.ignored, words)
            return tr("{guess} could not be the answer: {fact}.", fact=fact, **places)
        case Cause.TRAP:
            return tr("A trap: {family} likely words fit {shape}. {best} is the way out.", **places)
        case Cause.SHOULD_PROBE:
            return tr(
                "{guess} could win, but with {count} likely words a probe is better.", **places
            )
        case Cause.SHOULD_GUESS:
            return tr("{guess} could not win, and there was no need for a probe.", **places)
    if _tests_better_letters(turn):
        return tr("{best} tests better letters than {guess}.", **places)
    return tr("{best} was better than {guess}.", **places)


def _tests_better_letters(turn: Turn) -> bool:
    """Whether the best word tests better letters, with a turn left to use them."""
    evidence = turn.evidence
    return not evidence.is_last and evidence.merit(turn.grade.best) > evidence.merit(turn.guess)


def _gain(turn: Turn, words: WordList) -> str:
    evidence, places = turn.evidence, _places(turn, words)
    if evidence.likely == (turn.grade.best,):
        return tr("The only likely word was {best}.", **places)
    if turn.grade.risk >= 0.01:
        share = percent(turn.grade.risk)
        return tr("{best} wins {share} more of these games.", share=share, **places)
    chances = {"its": percent(evidence.best_chance), "own": percent(evidence.chance)}
    if turn.grade.cause is Cause.OPENER or evidence.best_chance < evidence.chance + 0.01:
        return ""
    if evidence.chance:
        return tr("{best} was likelier: {its} against {own}.", **chances, **places)
    return tr("The chance that {best} would win at once was {its}.", **chances, **places)


def _last_resort(turn: Turn, words: WordList) -> str:
    places = _places(turn, words)
    if alike := turn.evidence.alike:
        names = listed([words.show(word) for word in alike])
        return tr(
            "After {guess}, {words} would look alike; {best} leaves no group so large.",
            words=names,
            **places,
        )
    if turn.grade.cost < RIGHT:
        return ""
    return tr("{best} leaves words that are quicker to finish.", **places)


def _tests(turn: Turn, word: str, words: WordList) -> str:
    shown = words.show(word, typed=[turn.guess])
    if tested := [letter_name(each, words) for each in turn.evidence.tested_by(word)]:
        return tr("{word} tests {letters}.", word=shown, letters=listed(tested))
    return tr("{word} tests none of them.", word=shown)


def _praise(turn: Turn, words: WordList) -> str:
    evidence, guess, places = turn.evidence, turn.guess, _places(turn, words)
    if evidence.likely == (guess,):
        if turn.board.before == 1:
            return tr("One word fitted, and it was {guess}.", **places)
        return tr("One likely word fitted, and it was {guess}.", **places)
    if evidence.trap and evidence.trap.holds(guess) and turn.grade.proven:
        return tr("A trap: {family} likely words fit {shape}, and nothing does better.", **places)
    if evidence.ignored and (tested := evidence.tested_by(guess)):
        letters = listed([letter_name(each, words) for each in tested])
        if evidence.trap:
            return tr(
                "A good probe out of the {shape} trap: it tests {letters}.",
                letters=letters,
                **places,
            )
        return tr("A good probe: it tests {letters}.", letters=letters)
    count = len(evidence.likely)
    if turn.grade.proven:
        return trn(
            "A best move, with {count} likely word.",
            "A best move, with {count} likely words.",
            count,
        )
    return tr("As good as any move found.")
