"""Why a guess was good or costly, by reasoning that a person can repeat at the board."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_tui.ai.coach.results import OpenLetter, Turn
from wordle_tui.core.text import listed, long_date, percent
from wordle_tui.core.translation import in_figures, tr, tr_later, trn
from wordle_tui.core.words import WordList
from wordle_tui.messages.blocks import Block, Report, Sentence
from wordle_tui.messages.hints import known
from wordle_tui.records.grades import Cause, is_right

LUCKY = 1 / 3  # a win with no more chance than this
FEW_WORDS = 12  # so few are shown in their groups; with more, their letters are counted
FEW_ALIKE = 4  # words that are named as looking alike
VISIBLE = 0.9  # a guess must leave less than this share of the words, to be seen to be better
LETTERS_SHOWN = 6  # besides those that the two words test
UNLIKELY = {
    "plural": tr_later("{guess} fits, but a plural is hardly ever the answer."),
    "past tense": tr_later("{guess} fits, but a past tense is hardly ever the answer."),
    "rare": tr_later("{guess} fits, but a rarer word is less often the answer."),
    "unlisted": tr_later("{guess} fits, but it is not among this list's answers."),
}
LESSONS = {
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
}


class LetterChart(NamedTuple):
    """Which of the open letters the guess and the best word test."""

    turn: Turn
    letters: Sequence[OpenLetter]
    words: WordList
    spoken: str
    priority: int = 0


class Groups(NamedTuple):
    """How the guess and the best word divide the likely words."""

    turn: Turn
    words: WordList
    answer: str = ""  # to pick out, in a review
    typed: Sequence[str] = ()  # the player's own guesses, which are shown even if they are slurs
    spoken: str = ""
    priority: int = 0


def explanation(turn: Turn, words: WordList) -> Report:
    """Why a guess in a review was good or costly. The first block is the verdict."""
    if not turn.is_own:
        return [Sentence(tr("Left to the AI, so it is not scored."))]
    (verdict, *rest), chance = reasoning(turn, words), turn.evidence.chance
    if turn.is_usual_opener and turn.grade.harm:
        verdict, rest = Sentence(tr("Your usual opener. The handicap says what it costs.")), []
    if turn.board.clue.solved and 0 < chance <= LUCKY:
        lucky = tr("A lucky hit: its chance was {chance}.", chance=percent(chance))
        verdict = Sentence(f"{lucky} {verdict.spoken}")
    return [verdict, *rest]


def reasoning(turn: Turn, words: WordList) -> Report:
    """Like `explanation`, but with no word on how the guess turned out."""
    places = _places(turn, words)
    if not turn.grade.cause:
        return [Sentence(_praise(turn, words))]
    if is_right(turn.grade.harm):
        return [Sentence(tr("Nearly as good as {best}.", **places))]
    reasons = [_fault(turn, words), _division(turn, words), _gain(turn, words)]
    report: list[Block] = [Sentence(reason) for reason in reasons if reason]
    if _tests_better_letters(turn) and not (report and has_few_words(turn)):
        verdict = Sentence(tr("{best} tests better letters than {guess}.", **places))
        report = [*(report or [verdict]), _letter_chart(turn, words)]
    close = tr("{guess} and {best} are close: only a search can tell them apart.", **places)
    return report or [Sentence(close)]


def has_few_words(turn: Turn) -> bool:
    return len(turn.evidence.likely) <= FEW_WORDS


def groups_of(turn: Turn, words: WordList, answer: str = "", typed: Sequence[str] = ()) -> Groups:
    """The groups as a block. Plain mode says them only if they are few, and explain a mistake."""
    sentences = []
    if has_few_words(turn) and len(turn.evidence.likely) > 1 and not is_right(turn.grade.harm):
        for word in turn.board.groups:
            groups = (
                words.show(*each.words, typed=typed) for each in turn.board.likely_groups(word)
            )
            shown = words.show(word, typed=[turn.guess])
            sentences.append(
                tr("The groups of {word}: {groups}.", word=shown, groups="; ".join(groups))
            )
    return Groups(turn, words, answer, typed, "\n".join(sentences))


def footnote(turn: Turn, words: WordList) -> str:
    """A note that the guess had been the answer, unless that is the turn's very fault."""
    is_the_fault = turn.grade.cause is Cause.USED and not is_right(turn.grade.harm)
    if not turn.used or is_the_fault:
        return ""
    return tr("Note: {fact}", fact=_when_used(turn, words))


def lesson_of(turn: Turn, words: WordList) -> str:
    """What a costly turn teaches. It begins in lower case, to follow a colon."""
    if turn.grade.cause in LESSONS:
        lesson = LESSONS[turn.grade.cause]
    elif _tests_better_letters(turn) and not has_few_words(turn):
        lesson = tr_later("test the letters that many of the words hold, as {best} does.")
    elif _division(turn, words):
        lesson = tr_later("choose a guess that tells the likely words apart, as {best} does.")
    elif _tests_better_letters(turn):
        lesson = tr_later("test the letters that are still open, as {best} does.")
    elif turn.evidence.best_chance > turn.evidence.chance:
        lesson = tr_later("of two guesses that tell as much, play the likelier, such as {best}.")
    else:
        lesson = tr_later("nothing at the board shows why {best} beats {guess}.")
    return tr(lesson, **_places(turn, words))


def letter_name(each: OpenLetter, words: WordList) -> str:
    letter = words.show(each.letter)
    return letter if each.copies == 1 else tr("another {letter}", letter=letter)


def letter_names(letters: Sequence[OpenLetter], words: WordList) -> list[str]:
    """Repeated letters come last, as "another R, B and G" would be misread."""
    return [letter_name(each, words) for each in sorted(letters, key=lambda each: each.copies)]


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


def _fault(turn: Turn, words: WordList) -> str:
    """What was wrong with the guess itself. Empty if it only told less than the best word."""
    evidence, places = turn.evidence, _places(turn, words)
    match turn.grade.cause:
        case Cause.USED:
            return _when_used(turn, words)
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
    return ""


def _when_used(turn: Turn, words: WordList) -> str:
    guess = words.show_as_is(turn.guess)
    if turn.used and turn.used.day:
        return tr("{guess} was the answer on {day}.", guess=guess, day=long_date(turn.used.day))
    return tr("{guess} has been the answer before.", guess=guess)


def _division(turn: Turn, words: WordList) -> str:
    """How the best word divides the likely words better than the guess. Empty if it does not."""
    own, its = (
        [group.words for group in turn.board.likely_groups(word)]
        for word in (turn.guess, turn.grade.best)
    )
    places = _places(turn, words)
    if turn.evidence.is_last:
        return ""
    if has_few_words(turn) and len(its) > len(own):
        for alike in sorted(own, key=len, reverse=True):
            is_parted = all(len(set(alike).intersection(group)) <= 1 for group in its)
            if is_parted and 1 < len(alike) <= FEW_ALIKE:
                names = listed([words.show(word) for word in alike])
                return tr(
                    "{words} look alike after {guess}, and {best} tells them apart.",
                    words=names,
                    **places,
                )
    if len(own) < VISIBLE * len(its) or turn.grade.cause in (Cause.TRAP, Cause.SHOULD_PROBE):
        return tr(
            "{best} divides the {count} likely words into {its} groups, and {guess} into {own}.",
            its=len(its),
            own=len(own),
            **places,
        )
    own_left, its_left = (
        sum(len(group) ** 2 for group in each) / len(turn.evidence.likely) for each in (own, its)
    )
    if its_left < VISIBLE * own_left:
        return tr(
            "On average, the answer's group has {its} words after {best}, and {own} after {guess}.",
            its=in_figures(its_left, 1),
            own=in_figures(own_left, 1),
            **places,
        )
    return ""


def _gain(turn: Turn, words: WordList) -> str:
    """How the best word is likelier to win. Empty if it is not."""
    evidence, places = turn.evidence, _places(turn, words)
    if evidence.likely == (turn.grade.best,):
        return tr("The only likely word was {best}.", **places)
    if turn.grade.risk >= 0.01:
        return tr(
            "{best} wins {share} more of these games.", share=percent(turn.grade.risk), **places
        )
    chances = {"its": percent(evidence.best_chance), "own": percent(evidence.chance)}
    if evidence.best_chance < evidence.chance + 0.01:
        return ""
    if evidence.chance:
        return tr("{best} was likelier: {its} against {own}.", **chances, **places)
    return tr("The chance that {best} would win at once was {its}.", **chances, **places)


def _tests_better_letters(turn: Turn) -> bool:
    """Whether the best word tests better letters, with a turn left to use them."""
    evidence = turn.evidence
    return not evidence.is_last and evidence.merit(turn.grade.best) > evidence.merit(turn.guess)


def _letter_chart(turn: Turn, words: WordList) -> LetterChart:
    evidence, guess, best = turn.evidence, turn.guess, turn.grade.best
    shown = [
        each
        for rank, each in enumerate(evidence.open_letters)
        if rank < LETTERS_SHOWN or each.is_tested_by(guess) or each.is_tested_by(best)
    ]
    holders = _holders(shown, len(evidence.likely), words)
    spoken = f"{holders} {_tests(turn, best, words)} {_tests(turn, guess, words)}"
    return LetterChart(turn, shown, words, spoken)


def _tests(turn: Turn, word: str, words: WordList) -> str:
    shown = words.show(word, typed=[turn.guess])
    if tested := letter_names(turn.evidence.tested_by(word), words):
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
        letters = listed(letter_names(tested, words))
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
