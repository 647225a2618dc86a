"""Hints, and the rating of a typed word."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from wordle_tui.core.rules import AtLeast, AtMost, Constraint, InPlace, NotInPlace
from wordle_tui.core.text import capitalised, ordinal, percent, short_figure
from wordle_tui.core.translation import in_figures, tr, tr_as, tr_later, translated, trn
from wordle_tui.core.words import WordList
from wordle_tui.messages.blocks import (
    GAP,
    Block,
    Gap,
    Report,
    Row,
    Sentence,
    Table,
    Word,
    WordGroups,
    Words,
)
from wordle_tui.messages.notices import text_of
from wordle_tui.session.hints import Hint, Rating
from wordle_tui.session.notices import Notice, NoticeKind

if TYPE_CHECKING:
    from wordle_tui.ai.analysis import Analysis, Suggestion

SMALL_RISK = 0.005  # with odds, some unlikely word can nearly always lose the game
FEW = 4  # words that are named for each of several boards, or as unlisted or unlikely ones
FEW_CANDIDATES = 30  # equally likely ones are listed once there are no more than this
WORDS_SAID, GUESSES_SAID = 10, 3
FIGURES = {  # that strategies sort by
    "greens": tr_later("greens"),
    "score": tr_later("score"),
    "worst": tr_later("worst"),
    "bits": tr_later("bits"),
    "groups": tr_later("groups"),
}


def hint_report(hint: Hint) -> Report:
    if hint.fault:
        return [Sentence(text_of(hint.fault), "warning")]
    if not hint.analysis:
        return [Sentence(tr("Thinking..."), "muted")]
    return analysis_report(hint.analysis)


def analysis_report(analysis: "Analysis", at_least: int = 0) -> Report:
    """The candidates and the advice. It lists `at_least` so many candidates."""
    if analysis.question.is_solved:
        word = analysis.words.show_as_is(*analysis.candidates)
        return [Sentence(tr("The word is {word}", word=word), "strong")]
    report: list[Block] = [_count(analysis), Sentence(_remark(analysis), "warning")]
    if analysis.question.level == "nudge":
        return [*report, Gap(priority=1), Sentence(_nudge(analysis))]
    if not analysis.suggestions:
        return report
    return [
        *report,
        _candidates(analysis, at_least)
        if analysis.candidates
        else _candidates_by_board(analysis, at_least),
        GAP,
        _suggestions(analysis),
        GAP,
        _certainty(analysis),
        Sentence(_danger(analysis), "warning", priority=2),
        Sentence(_obscure(analysis), "muted", priority=4),
    ]


def rating_report(rating: Rating, analysis: "Analysis", briefly: bool) -> Report:
    word, figures = analysis.words.show_as_is(rating.word), rating.figures
    if not figures:
        return [Sentence(f"{word} {tr('is no word')}", "warning", keyword=word)]
    left = amount(figures.expected_left)
    verdict = tr("leaves {words}, at worst {worst}", words=left, worst=figures.worst_case)
    if briefly or _is_certain(analysis):
        verdict = tr("leaves {words}", words=figures.worst_case if _is_certain(analysis) else left)
    fact = known(rating.ignored, analysis.words) if rating.ignored else ""
    warning = fact if briefly or not fact else tr("Ignores a clue: {fact}", fact=fact)
    return [Sentence(f"{word} {verdict}", keyword=word), Sentence(warning, "warning")]


def figures_table(analysis: "Analysis", guesses: Sequence["Suggestion"], title: str) -> Table:
    """A row of figures for each guess."""
    columns = {title: [analysis.words.show_as_is(each.word) for each in guesses]}
    left, worst = (
        tr_as("words that remain", "left"),
        [in_figures(each.worst_case) for each in guesses],
    )
    if analysis.line or not _is_certain(analysis):
        columns[tr("to go")] = [_to_go(each) for each in guesses]
    if _is_certain(analysis):
        columns[left] = worst
    else:
        wins = [percent(each.win_chance) if each.win_chance else "-" for each in guesses]
        columns[tr_as("chance of winning at once", "wins")] = wins
        columns[left] = [amount(each.expected_left) for each in guesses]
        columns[tr("worst")] = worst
    return Table(list(columns), [Row(cells) for cells in zip(*columns.values(), strict=True)])


def left_on_boards(counts: Iterable[int]) -> str:
    """The words left on each board. Thousands are not separated, as a space would mislead."""
    return tr("Words left: {counts}", counts="/".join(str(each or "-") for each in counts))


def marked(figure: str, is_exact: bool) -> str:
    """The figure, with a ~ in front if it is an estimate."""
    return figure if is_exact else f"~{figure}"


def amount(words: float) -> str:
    return in_figures(words, 1) if words < 100 else in_figures(words)


def known(constraint: Constraint, words: WordList) -> str:
    """What a clue said about a letter. It begins in lower case, to follow a colon."""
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


def _is_certain(analysis: "Analysis") -> bool:
    """Whether each guess's pattern is known beforehand, as the adversary's is."""
    return not analysis.variant.rules.mode.hidden_words


def _count(analysis: "Analysis") -> Sentence:
    counts = [*map(len, analysis.by_board)]
    if len(counts) > 1:
        each = (
            trn(
                "board {number} has {count} word",
                "board {number} has {count} words",
                count,
                number=number,
            )
            for number, count in enumerate(counts, start=1)
            if count
        )
        return Sentence(left_on_boards(counts), "strong", aloud=f"{capitalised(', '.join(each))}.")
    if analysis.plausible < counts[0]:
        text = tr(
            "{count} words fit, {plausible} plausible",
            count=counts[0],
            plausible=analysis.plausible,
        )
        return Sentence(text, "strong")
    return Sentence(trn("{count} word fits", "{count} words fit", counts[0]), "strong")


def _remark(analysis: "Analysis") -> str:
    is_listed = not analysis.variant.odds.is_real
    only_slurs = analysis.candidates and not analysis.listed
    if analysis.ranked and (only_slurs or not analysis.suggestions):
        return text_of(Notice(NoticeKind.ONLY_A_SLUR))
    if analysis.widened and is_listed:
        return tr("No listed answer fits; these legal words do.")
    if analysis.unlisted and analysis.suggestions and is_listed:
        return tr(
            "Unlisted, but also fit: {words}", words=analysis.words.show(*analysis.unlisted[:FEW])
        )
    return (
        tr("No proofs: {reason}", reason=translated(analysis.obstacle)) if analysis.obstacle else ""
    )


def _nudge(analysis: "Analysis") -> str:
    nudge, words, counts = analysis.nudge, analysis.words, [*map(len, analysis.by_board)]
    assert nudge
    text = tr("The letters are settled. Try them in another order.")
    if nudge.words == 1:
        text = tr("Only one word fits. You have all you need.")
    elif nudge.trap:
        text = tr_later("A trap: {count} words fit {shape}. Test several letters at once.")
        if analysis.variant.rules.difficulty.limits_guesses:
            text = tr_later("A trap: {count} words fit {shape}. Choose with care.")
        text = tr(text, count=nudge.trap.words, shape=words.show(nudge.trap.shape))
    elif nudge.letter:
        text = tr_later("{letter} is worth testing: it is in {count} of them.")
        text = tr(text, letter=words.show(nudge.letter), count=nudge.holders)
    if len(counts) > 1:
        return tr("Board {number}: {text}", number=counts.index(nudge.words) + 1, text=text)
    return text


def _candidates_by_board(analysis: "Analysis", at_least: int) -> WordGroups:
    words, groups = analysis.words, {}
    for number, candidates in enumerate(analysis.by_board, start=1):
        if candidates and (at_least or len(candidates) <= FEW):
            named = words.without_slurs(candidates)[: 2 * FEW]
            shown = [Word(words.show(word), click=("call", "take", (word,))) for word in named]
            spoken = tr("Board {number}: {text}", number=number, text=f"{_in_a_row(shown)}.")
            groups[str(number)] = Words(shown, len(candidates), spoken)
    return WordGroups(groups, priority=1)


def _candidates(analysis: "Analysis", at_least: int) -> Words:
    words, has_odds = analysis.words, not analysis.variant.odds.is_equal
    total = len(analysis.candidates)
    count = total if total <= FEW_CANDIDATES else 0
    if has_odds:
        count = min(FEW_CANDIDATES, analysis.plausible + FEW) if analysis.question.clues else 0
    plausible = analysis.candidates[: analysis.plausible] if has_odds else ()
    shown = [
        Word(
            words.show(word),
            "" if word in plausible else "muted",
            percent(chance) if has_odds else "",
            ("call", "take", (word,)),
        )
        for word, chance in islice(analysis.listed.items(), max(count, at_least))
    ]
    spoken = (
        tr("Possible: {words}.", words=_in_a_row(shown))
        if len(shown) == total <= WORDS_SAID
        else ""
    )
    return Words(shown, total, spoken, priority=1)


def _in_a_row(words: Sequence[Word]) -> str:
    return ", ".join(word.text for word in words)


def _suggestions(analysis: "Analysis") -> Table:
    """The table of the best guesses. A strategy's own figure comes first, if it has one."""
    guesses = analysis.worth_showing
    table = figures_table(analysis, guesses, tr("guess"))
    header, cells = list(table.header), [list(row.cells) for row in table.rows]
    if analysis.figures:
        header.insert(1, tr(FIGURES[analysis.sorted_by]))
        for row, figure in zip(cells, analysis.figures, strict=False):
            row.insert(1, in_figures(figure, 0 if isinstance(figure, int) else 2))
    if header.count(tr("worst")) > 1:  # it is what minimax sorts by
        header, cells = header[:-1], [row[:-1] for row in cells]
    rows = [
        Row(
            row,
            _say_guess(analysis, rank),
            0 if not rank else 5 if rank < GUESSES_SAID else 8,
            ("call", "take", (guess.word,)),
        )
        for rank, (row, guess) in enumerate(zip(cells, guesses, strict=True))
    ]
    legend = tr("Left and worst: the words that remain, on average and at most.")
    is_ranking = analysis.claims_best or bool(analysis.figures)
    return Table(header, rows, "" if _is_certain(analysis) else legend, is_ranking)


def _say_guess(analysis: "Analysis", rank: int) -> str:
    if rank >= GUESSES_SAID:
        return ""
    guess = analysis.suggestions[rank]
    figures = [tr("{guesses} to go", guesses=about(short_figure(guess.to_go), guess.exact))]
    if _is_certain(analysis):
        figures = [tr("it leaves {words}", words=guess.worst_case)]
    elif guess.win_chance:
        figures.append(tr("wins now {chance}", chance=percent(guess.win_chance)))
    text = tr_later("Or {word}: {figures}.") if rank else tr_later("Try {word}: {figures}.")
    return tr(text, word=analysis.words.show(guess.word), figures=", ".join(figures))


def about(figure: object, is_exact: bool) -> str:
    """A figure for plain mode to say, with "about" in front if it is an estimate."""
    return str(figure) if is_exact else tr("about {figure}", figure=figure)


def _to_go(guess: "Suggestion") -> str:
    if isinstance(guess.to_go, int):  # against the adversary
        return marked(str(guess.to_go), guess.exact)
    return marked(in_figures(guess.to_go, 2), guess.exact)


def _certainty(analysis: "Analysis") -> Sentence:
    """How sure it is that the first suggestion is best. A proof says what it assumes."""
    if not analysis.claims_best:
        return Sentence("")
    line = {"guesses": len(analysis.line), "words": analysis.words.show(*analysis.line)}
    if analysis.proven:
        claim = (
            tr("shortest win, in {guesses}: {words}", **line)
            if analysis.line
            else _what_is_proven(analysis)
        )
        text = f"{tr('proven')} {claim}"
        return Sentence(text, "muted", 3, f"{capitalised(text)}.", keyword=tr("proven"))
    if analysis.line:
        return Sentence(tr("A forced win, in {guesses}: {words}", **line), "muted", 3)
    text = tr("An estimate; searching...") if analysis.can_refine else tr("An estimate")
    return Sentence(text, "muted", 3, f"{tr('An estimate')}.")


def _what_is_proven(analysis: "Analysis") -> str:
    is_familiar = analysis.variant.vocabulary is not None
    if analysis.variant.odds.is_equal:
        return tr("best among familiar words") if is_familiar else tr_as("after 'proven'", "best")
    if analysis.covered == len(analysis.candidates):
        return (
            tr("best among familiar words, at these odds")
            if is_familiar
            else tr("best, at these odds")
        )
    if is_familiar:
        return tr("best among familiar words, for the likeliest answers")
    return tr("best, for the likeliest answers")


def _danger(analysis: "Analysis") -> str:
    """A warning, if the first suggestion can lose the game."""
    risk, games = analysis.suggestions[0].risk, len(analysis.candidates)
    if not (analysis.claims_best and risk):
        return ""
    if not analysis.variant.odds.is_equal:
        return (
            tr("It wins {share} of games.", share=percent(1 - risk)) if risk >= SMALL_RISK else ""
        )
    wins = round(games * (1 - risk))
    if analysis.proven:
        return tr("No play wins every game. It wins {wins} of {games}.", wins=wins, games=games)
    return tr("It wins {wins} of {games}.", wins=wins, games=games)


def _obscure(analysis: "Analysis") -> str:
    """A remark on a better word that few people know."""
    if not (better := analysis.obscure):
        return ""
    word, saved = analysis.words.show(better.word), analysis.suggestions[0].to_go - better.to_go
    if saved < 0.05:
        return tr("The obscure {word} wins more", word=word)
    guesses = marked(in_figures(saved, 1), better.exact)
    return tr("The obscure {word} saves {guesses}", word=word, guesses=guesses)
