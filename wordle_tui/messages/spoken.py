"""What plain mode says where the screen has a picture: short sentences, made to be heard."""

from collections.abc import Iterable, Iterator
from functools import reduce, singledispatch

from wordle_tui.ai.coach.results import AdversaryReview, AnyReview, BoardsReview, Review, Turn
from wordle_tui.core.game import AnyGame, Clues
from wordle_tui.core.matcher import GREEN, GREY, YELLOW, Clue, key_marks
from wordle_tui.core.rules import BLANK, known_greens, revealed_letters, unmet_so_far
from wordle_tui.core.text import capitalised, ordinal, percent, short_date, short_figure
from wordle_tui.core.translation import in_figures, tr, tr_later, trn
from wordle_tui.core.words import WordList
from wordle_tui.messages import games, hints, reviews
from wordle_tui.messages.notices import text_of
from wordle_tui.messages.stats import summaries
from wordle_tui.messages.turns import explanation, lesson
from wordle_tui.records.record import Record
from wordle_tui.records.stats import Stats
from wordle_tui.session.hints import Hint
from wordle_tui.session.notices import Notice, NoticeKind
from wordle_tui.session.play import PlayState
from wordle_tui.store.leaderboard import Seat, Standing, WeekStanding

MARKS = {GREEN: tr_later("correct"), YELLOW: tr_later("elsewhere"), GREY: tr_later("absent")}
WITHOUT_KEYS = {
    NoticeKind.OUT_OF_GUESSES: tr_later("Out of guesses. Guess on, or press Enter for the word."),
    NoticeKind.LAST_GAME_WAITS: tr_later("Your unfinished game waits in /history."),
}
WORDS_SAID, GUESSES_SAID = 10, 3


def notice(given: Notice) -> str:
    if given.about in WITHOUT_KEYS:
        return tr(WITHOUT_KEYS[given.about])
    return with_full_stop(text_of(given))


def with_full_stop(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def marks(words: WordList, clue: Clue) -> str:
    if clue.solved:
        return tr("All correct.")
    tiles = zip(*clue, strict=True)
    return ", ".join(f"{words.show(letter)} {tr(MARKS[mark])}" for letter, mark in tiles) + "."


def turn(game: AnyGame, at: int) -> Iterator[str]:
    """One guess, on each board that it was played on."""
    word = game.words.show_as_is(game.guesses[at])
    if game.board_count == 1:
        yield f"{word}: {marks(game.words, game.clues[at])}"
        return
    yield f"{word}:"
    for number, clues in enumerate(game.board_clues, start=1):
        if at < len(clues):
            yield tr("Board {number}: {text}", number=number, text=marks(game.words, clues[at]))


def boards(game: AnyGame) -> Iterator[str]:
    if not game.guesses:
        yield tr("No guesses yet.")
    elif game.board_count == 1:
        yield from _rows(game.words, game.clues)
    else:
        for number, clues in enumerate(game.board_clues, start=1):
            if clues and clues[-1].solved:
                word = game.words.show_as_is(clues[-1].guess)
                yield tr("Board {number} is solved: {word}.", number=number, word=word)
            else:
                yield tr("Board {number}:", number=number)
                yield from _rows(game.words, clues)


def _rows(words: WordList, clues: Clues) -> Iterator[str]:
    for number, clue in enumerate(clues, start=1):
        yield f"{number}. {words.show_as_is(clue.guess)}: {marks(words, clue)}"


def letters(game: AnyGame) -> Iterator[str]:
    if game.board_count == 1:
        yield " ".join(_known(game.words, game.clues))
    else:
        for number, clues in enumerate(game.open_boards, start=1):
            if clues is not None:
                text = " ".join(_known(game.words, clues))
                yield tr("Board {number}. {text}", number=number, text=text)
    untried = sorted(set(game.words.alphabet) - set("".join(game.guesses)))
    yield tr("Untried: {letters}.", letters=_listed(game.words, untried) or tr("none"))


def _known(words: WordList, clues: Clues) -> Iterator[str]:
    tiles = [(at, *tile) for clue in clues for at, tile in enumerate(zip(*clue, strict=True), 1)]
    placed = {at: letter for at, letter, mark in sorted(tiles) if mark == GREEN}
    if placed:
        places = ", ".join(f"{words.show(letter)} {ordinal(at)}" for at, letter in placed.items())
        yield tr("Correct: {places}.", places=places)
    best = key_marks(clues)
    for letter in sorted(best):
        shown, found = words.show(letter), [*placed.values()].count(letter)
        copies = max(revealed_letters(clue)[letter] for clue in clues)
        tried = sorted({at for at, each, mark in tiles if each == letter and mark != GREEN})
        where = _either([ordinal(at) for at in tried])
        if copies > found > 0:
            yield tr("Another {letter} is elsewhere, not {places}.", letter=shown, places=where)
        elif copies > found:
            yield tr("{letter} is elsewhere, not {places}.", letter=shown, places=where)
        if copies and any((each, mark) == (letter, GREY) for _, each, mark in tiles):
            yield trn(
                "There is only one {letter}.",
                "There are exactly {count} {letter}s.",
                copies,
                letter=shown,
            )
        elif copies > 1:
            yield tr("There are at least {count} {letter}s.", count=copies, letter=shown)
    absent = sorted(letter for letter, mark in best.items() if mark == GREY)
    yield tr("Absent: {letters}.", letters=_listed(words, absent) or tr("none yet"))


def _either(items: list[str]) -> str:
    return reduce(
        lambda first, last: tr("{first} or {last}", first=first, last=last), items or [""]
    )


def draft(row: str, game: AnyGame) -> Iterator[str]:
    """Of a row with blanks: how it stands to the clues so far."""
    words = game.words
    row = row.ljust(words.length, BLANK)
    yield ", ".join(tr("blank") if each == BLANK else words.show(each) for each in row) + "."
    for number, clues in enumerate(game.open_boards, start=1):
        if clues is not None:
            text = tr("It goes against no clue.")
            if constraint := unmet_so_far(row, clues):
                text = f"{tr('Ignores a clue: {fact}', fact=hints.known(constraint, words))}."
            yield (
                text
                if game.board_count == 1
                else tr("Board {number}: {text}", number=number, text=text)
            )


def greens(game: AnyGame) -> str:
    places = known_greens(game.clues) if game.board_count == 1 else {}
    named = ", ".join(
        f"{game.words.show(letter)} {ordinal(at + 1)}" for at, letter in sorted(places.items())
    )
    return tr("Correct: {places}.", places=named) if places else ""


def ending(state: PlayState) -> Iterator[str]:
    yield notice(state.notice) if state.overtime and state.notice else games.verdict(state.record)
    yield games.meaning(state.game, state.ending)
    yield games.how_the_ai_did(state.game, state.ending)
    yield games.scores(state.ending)
    if state.ending.drills.first:
        yield tr("/drill goes through your costly turns.")
    if state.minutes_to_next:
        yield games.countdown(state.minutes_to_next)
    if state.others.invitation:
        yield tr("To join the leaderboard, type /set name and your name.")


def hint(given: Hint) -> Iterator[str]:
    if not given.advice:
        yield notice(given.fault) if given.fault else tr("The AI is still thinking.")
        return
    if len(given.counts) == 1:
        yield f"{hints.count(given)}."
    else:
        counts = (
            trn(
                "board {number} has {count} word",
                "board {number} has {count} words",
                count,
                number=number,
            )
            for number, count in enumerate(given.counts, start=1)
            if count
        )
        yield f"{capitalised(', '.join(counts))}."
    yield hints.remark(given)
    yield hints.nudge(given)
    if given.suggestions and 0 < len(given.candidates) <= WORDS_SAID:
        yield tr("Possible: {words}.", words=_listed(given.words, given.listed))
    for number, words in hints.few_by_board(given) if given.suggestions else ():
        yield tr("Board {number}: {text}", number=number, text=f"{_listed(given.words, words)}.")
    for rank, each in enumerate(given.worth_showing[:GUESSES_SAID]):
        figures = [tr("{guesses} to go", guesses=_about(short_figure(each.to_go), each.exact))]
        if given.advice.is_certain:
            figures = [tr("it leaves {words}", words=each.worst_case)]
        elif each.win_chance:
            figures.append(tr("wins now {chance}", chance=percent(each.win_chance)))
        places = {"word": given.words.show(each.word), "figures": ", ".join(figures)}
        yield (
            tr("Or {word}: {figures}.", **places)
            if rank
            else tr("Try {word}: {figures}.", **places)
        )
    if certainty := str(hints.certainty(given)):
        yield f"{capitalised(certainty)}."
    yield hints.danger(given)
    yield hints.obscure(given)


def _about(figure: object, is_exact: bool) -> str:
    return str(figure) if is_exact else tr("about {figure}", figure=figure)


@singledispatch
def review(given: AnyReview, is_final: bool) -> Iterator[str]:
    raise NotImplementedError


@review.register
def _against_the_adversary(given: AdversaryReview, is_final: bool) -> Iterator[str]:
    words = given.game.words
    for number, step in enumerate(given.steps, start=1):
        yield f"{number}. {words.show_as_is(step.clue.guess)} {reviews.step_remark(step, words)}."
    yield reviews.adversary_lesson(given)


@review.register
def _on_boards(given: BoardsReview, is_final: bool) -> Iterator[str]:
    words = given.game.words
    for number, move in enumerate(given.turns, start=1):
        remark, left = reviews.boards_remark(move, words), reviews.boards_left(move)
        yield f"{number}. {words.show_as_is(move.guess)}. {remark} {left}".strip()
    yield _in_all(given, is_final=False)
    yield reviews.ai_line(given)
    yield reviews.boards_lesson(given)


@review.register
def _by_turns(given: Review, is_final: bool) -> Iterator[str]:
    words = given.game.words
    for number, each in enumerate(given.turns, start=1):
        why = str(explanation(each, words))
        parts = f"{number}. {words.show_as_is(each.clue.guess)}.", _scores(each), why
        yield " ".join(filter(None, parts))
        yield from _outcome(each, given)
    yield _in_all(given, is_final)
    if given.ai_game:
        played = words.show(*given.ai_game.guesses, typed=given.game.guesses)
        yield tr("The AI plays {words}.", words=played)
    yield lesson(given)


def _in_all(given: AnyReview, is_final: bool) -> str:
    if given.skill is None:
        return ""
    skill = _about(given.skill, is_final)
    return tr("In all, skill {skill}, luck {luck}.", skill=skill, luck=given.luck)


def _scores(judged: Turn) -> str:
    if judged.is_scored:
        return tr("Skill {skill}, luck {luck}.", skill=judged.ruling.skill, luck=judged.luck)
    return tr("Forced.") if judged.forced else ""


def _outcome(judged: Turn, given: Review) -> Iterator[str]:
    words, grade, left = given.game.words, judged.grade, judged.left
    if judged.is_scored and grade.cost >= reviews.TINY_COST:
        cost, best = _about(in_figures(grade.cost, 2), grade.proven), words.show(grade.best)
        yield tr("It cost {cost} guesses against {best}.", cost=cost, best=best)
    if judged.clue.solved:
        return
    if len(left) <= WORDS_SAID and (named := given.listed(left)):
        shown = ", ".join(map(words.show_as_is, named))
        yield trn(
            "It left {count} word: {words}.",
            "It left {count} words: {words}.",
            len(left),
            words=shown,
        )
    else:
        yield trn("It left {count} word.", "It left {count} words.", len(left))


def stats(given: Stats) -> Iterator[str]:
    for summary, wins in summaries(given):
        yield summary
        counts = [
            trn("{count} win in {guesses}", "{count} wins in {guesses}", count, guesses=guesses)
            for guesses, count in sorted(wins.items())
        ]
        if counts:
            yield f"{', '.join(counts)}."


def past_game(record: Record, usual_list: str) -> str:
    parts = [games.outcome(record), games.history_remark(record, usual_list)]
    if record.skill is not None:
        parts.insert(1, tr("skill {skill}", skill=record.skill))
    day = short_date(record.day) if record.dated else tr("no date")
    return f"{day}, {', '.join(games.title_parts(record))}: {', '.join(filter(None, parts))}"


def seat(given: Seat, words: WordList) -> str:
    result = tr("won in {guesses}", guesses=given.result)
    if given.result in ("", "X"):
        result = tr("lost") if given.result else tr("playing")
    if given.helped:
        result = tr("{result} with the AI", result=result)
    rows = _listed(words, given.guesses.split())
    if not rows:
        patterns = given.patterns.split()
        last = ", ".join(tr(MARKS[mark]) for mark in patterns[-1])
        rows = tr("guess {number} got {marks}", number=len(patterns), marks=last)
    return f"{given.name}, {result}: {rows}."


def standing(place: int, row: Standing | WeekStanding) -> str:
    if isinstance(row, WeekStanding):
        return tr(
            "{place}. {name}: points {points}, played {played}, won {won}.",
            place=place,
            **row._asdict(),
        )
    return tr(
        "{place}. {name}: guesses {score}, streak {streak}.",
        place=place,
        name=row.name,
        score=row.score,
        streak=row.streak,
    )


def _listed(words: WordList, items: Iterable[str]) -> str:
    return ", ".join(map(words.show, items))
