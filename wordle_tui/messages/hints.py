"""Advice, and the rating of a typed word."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.core.rules import AtLeast, AtMost, Constraint, InPlace, NotInPlace
from wordle_tui.core.text import ordinal, percent
from wordle_tui.core.translation import in_figures, tr, tr_as, tr_later, translated, trn
from wordle_tui.core.words import WordList
from wordle_tui.messages.notices import text_of
from wordle_tui.session.hints import Hint, Rating
from wordle_tui.session.notices import Notice, NoticeKind

if TYPE_CHECKING:
    from wordle_tui.ai.model.advice import Advice, Suggestion


SMALL_RISK = 0.005  # with odds, some unlikely word can nearly always lose the game
UNLISTED_NAMED = FEW = 4
FIGURES = {  # that strategies sort by
    "greens": tr_later("greens"),
    "score": tr_later("score"),
    "worst": tr_later("worst"),
    "bits": tr_later("bits"),
    "groups": tr_later("groups"),
}


class Certainty(NamedTuple):
    """How sure the first suggestion is. The keyword comes first, and is shown in colour."""

    keyword: str = ""
    rest: str = ""

    def __str__(self) -> str:
        return f"{self.keyword} {self.rest}".strip()


def count(hint: Hint) -> str:
    if len(hint.counts) > 1:
        return left_on_boards(hint.counts)
    left = len(hint.candidates)
    if hint.plausible < left:
        return tr("{count} words fit, {plausible} plausible", count=left, plausible=hint.plausible)
    return trn("{count} word fits", "{count} words fit", left)


def left_on_boards(counts: Iterable[int]) -> str:
    """With no separator in a figure, since that may be a space too."""
    return tr("Words left: {counts}", counts="/".join(str(each or "-") for each in counts))


def few_by_board(hint: Hint) -> list[tuple[int, list[str]]]:
    """Of several boards, those whose words can be listed, each with its number."""
    boards = enumerate(hint.by_board, start=1) if len(hint.by_board) > 1 else ()
    return [(at, hint.words.without_slurs(words)) for at, words in boards if 0 < len(words) <= FEW]


def legend() -> str:
    return tr("Left and worst: the words that remain, on average and at most.")


def remark(hint: Hint) -> str:
    if hint.advice and hint.advice.suggestions and not hint.suggestions:
        return text_of(Notice(NoticeKind.ONLY_A_SLUR))
    if hint.widened and not hint.is_real:
        return tr("No listed answer fits; these legal words do.")
    if hint.unlisted and hint.suggestions and not hint.is_real:
        words = hint.words.show(*hint.unlisted[:UNLISTED_NAMED])
        return tr("Unlisted, but also fit: {words}", words=words)
    if hint.advice and hint.advice.obstacle:
        return tr("No proofs: {reason}", reason=translated(hint.advice.obstacle))
    return ""


def nudge(hint: Hint) -> str:
    if not (given := hint.nudge):
        return ""
    text = tr("The letters are settled. Try them in another order.")
    if given.words == 1:
        text = tr("Only one word fits. You have all you need.")
    elif given.trap:
        text = tr_later("A trap: {count} words fit {shape}. Test several letters at once.")
        if hint.question.variant.rules.difficulty.limits_guesses:
            text = tr_later("A trap: {count} words fit {shape}. Choose with care.")
        text = tr(text, count=given.trap.words, shape=hint.words.show(given.trap.shape))
    elif given.letter:
        letter = hint.words.show(given.letter)
        text = tr(
            "{letter} is worth testing: it is in {count} of them.",
            letter=letter,
            count=given.holders,
        )
    if len(hint.counts) > 1:
        return tr("Board {number}: {text}", number=hint.counts.index(given.words) + 1, text=text)
    return text


def obscure(hint: Hint) -> str:
    """A quiet line about a better word that few people know."""
    if not (hint.advice and hint.suggestions and (better := hint.advice.obscure)):
        return ""
    word, saved = hint.words.show(better.word), hint.suggestions[0].to_go - better.to_go
    if saved < 0.05:
        return tr("The obscure {word} wins more", word=word)
    guesses = marked(in_figures(saved, 1), better.exact)
    return tr("The obscure {word} saves {guesses}", word=word, guesses=guesses)


def danger(hint: Hint) -> str:
    """Said if the first suggestion can lose the game."""
    if not (hint.advice and hint.advice.claims and hint.suggestions):
        return ""
    risk, games = hint.suggestions[0].risk, len(hint.candidates)
    if hint.has_odds:
        return (
            tr("It wins {share} of games.", share=percent(1 - risk)) if risk >= SMALL_RISK else ""
        )
    if not risk:
        return ""
    wins = round(games * (1 - risk))
    if hint.advice.proven:
        return tr("No play wins every game. It wins {wins} of {games}.", wins=wins, games=games)
    return tr("It wins {wins} of {games}.", wins=wins, games=games)


def certainty(hint: Hint, is_searching: bool = False) -> Certainty:
    """Nothing, for a strategy that claims nothing."""
    if not ((advice := hint.advice) and advice.claims):
        return Certainty()
    if advice.line:
        line = {"guesses": len(advice.line), "words": hint.words.show(*advice.line)}
        if advice.proven:
            return Certainty(tr("proven"), tr("shortest win, in {guesses}: {words}", **line))
        return Certainty(rest=tr("A forced win, in {guesses}: {words}", **line))
    if advice.proven:
        return Certainty(tr("proven"), _what_is_proven(advice))
    return Certainty(rest=tr("An estimate; searching...") if is_searching else tr("An estimate"))


def _what_is_proven(advice: "Advice") -> str:
    """To follow "proven". A proof says what it assumes."""
    variant = advice.position.variant
    is_familiar = variant.vocabulary is not None
    if variant.odds.is_equal:
        return tr("best among familiar words") if is_familiar else tr_as("after 'proven'", "best")
    if advice.covers_every_candidate:
        return (
            tr("best among familiar words, at these odds")
            if is_familiar
            else tr("best, at these odds")
        )
    if is_familiar:
        return tr("best among familiar words, for the likeliest answers")
    return tr("best, for the likeliest answers")


def marked(figure: str, is_exact: bool) -> str:
    return figure if is_exact else f"~{figure}"


def amount(words: float) -> str:
    return in_figures(words, 1) if words < 100 else in_figures(words)


def to_go(suggestion: "Suggestion") -> str:
    if isinstance(suggestion.to_go, int):  # against the adversary
        return str(suggestion.to_go)
    return marked(in_figures(suggestion.to_go, 2), suggestion.exact)


def rating(given: Rating, briefly: bool) -> str:
    """To follow the word."""
    if not (figures := given.figures):
        return tr("is no word")
    if given.is_certain:
        return tr("leaves {words}", words=figures.worst_case)
    words = amount(figures.expected_left)
    if briefly:
        return tr("leaves {words}", words=words)
    return tr("leaves {words}, at worst {worst}", words=words, worst=figures.worst_case)


def known(constraint: Constraint, words: WordList) -> str:
    """What a clue said. It begins in lower case, to follow a colon."""
    letter = words.show(constraint.letter)
    match constraint:
        case InPlace(place=place):
            return tr("{place} letter is {letter}", place=ordinal(place + 1), letter=letter)
        case NotInPlace(place=place):
            return tr("{letter} cannot be {place}", letter=letter, place=ordinal(place + 1))
        case AtLeast(copies=copies):
            return trn(
                "the word has {letter}", "the word has {count} {letter}s", copies, letter=letter
            )
        case AtMost(copies=copies) if copies:
            return trn(
                "there is only one {letter}",
                "there are only {count} {letter}s",
                copies,
                letter=letter,
            )
    return tr("there is no {letter}", letter=letter)
