"""A finished game's review, on one board or several, or against the adversary."""

from typing import NamedTuple

from wordle_tui.ai.coach.results import Grade, Review, Turn
from wordle_tui.core.game import AnyGame
from wordle_tui.core.text import capitalised
from wordle_tui.core.translation import in_figures, tr, tr_as, tr_later, trn
from wordle_tui.core.words import WordList
from wordle_tui.messages.blocks import (
    GAP,
    Block,
    Heading,
    Report,
    Row,
    Sentence,
    Table,
    spoken_lines,
)
from wordle_tui.messages.games import ai_result, title_parts, words_left
from wordle_tui.messages.hints import about, left_on_boards, marked
from wordle_tui.messages.people import forecast_report, forecast_sentence
from wordle_tui.messages.turns import explanation, footnote, groups_of, lesson_of
from wordle_tui.records.grades import COSTLY
from wordle_tui.records.record import Kind
from wordle_tui.session.review import ReviewState

FEW_WORDS, WORDS_SAID = 5, 10
TINY_COST = 0.005  # it would be rounded to 0.00


class GuessRow(NamedTuple):
    """A turn's number, its guess and its colours."""

    number: int
    turn: Turn
    words: WordList
    note: str
    spoken: str
    priority: int = 0


def reviewing_report(state: ReviewState) -> Report:
    if not state.review:
        return []
    # The answers of several boards that were lost elsewhere are not all known.
    game = state.record.game
    knows_answers = game.won or game.board_count == 1 or state.record.kind != Kind.ELSEWHERE
    return review_report(state.review, state.is_final, knows_answers)


def review_report(review: Review, is_final: bool = True, knows_answers: bool = True) -> Report:
    """The whole review as one page. Until it `is_final`, a proof may still change its figures."""
    report: list[Block] = [Sentence(lesson(review), "strong")]
    if knows_answers and review.game.deal:
        report.append(Sentence(ai_line(review), "muted"))
    if review.people:
        report += forecast_report(review.people, review.game, review.is_own)
    report += [GAP, _scores_heading(review, is_final)]
    for at in range(len(review.turns)):
        report += _turn_on_a_page(review, at)
    return report


def people_line(review: Review) -> str:
    return forecast_sentence(review.people, review.game, review.is_own) if review.people else ""


def _scores_heading(review: Review, is_final: bool) -> Heading:
    if review.skill is None:
        return Heading(tr("Your game"))
    is_exact = is_final and review.game.board_count == 1
    remark = tr(
        "skill {skill}, luck {luck}", skill=marked(str(review.skill), is_exact), luck=review.luck
    )
    spoken = tr(
        "In all, skill {skill}, luck {luck}.", skill=about(review.skill, is_exact), luck=review.luck
    )
    return Heading(tr("Your game"), remark, spoken)


def turns_table(review: Review) -> Table:
    """A row of figures for each turn. Skill and luck are the last two columns."""
    game = review.game
    header = [tr("guess"), tr("words"), tr_as("the best word", "best"), tr("cost")]
    rows = []
    for turn in review.turns:
        boards, grade = list(filter(None, turn.boards)), turn.grade
        before = sum(len(board.evidence.likely) for board in boards)
        after = sum(len(board.left) for board in boards)
        cells = [game.words.show_as_is(turn.guess), f"{in_figures(before)} → {in_figures(after)}"]
        cells += [game.words.show(grade.best, typed=game.guesses), cost(grade)]
        rows.append(
            Row([*cells, *([str(grade.skill), str(turn.luck)] if turn.is_scored else "--")])
        )
    return Table([*header, tr("skill"), tr("luck")], rows)


def turn_report(review: Review, at: int) -> Report:
    """One turn of a game of one board, in full."""
    turn, game = review.turns[at], review.game
    groups = groups_of(turn, game.words, game.deal, game.guesses)
    price = tr("forced") if turn.forced else tr("cost {cost}", cost=cost(turn.grade))
    return [
        Heading(tr("Turn {number}", number=at + 1), price),
        *explanation(turn, game.words),
        Sentence(footnote(turn, game.words), "muted"),
        GAP,
        *([groups] if len(turn.evidence.likely) > 1 else []),
    ]


def why(turn: Turn, game: AnyGame) -> str:
    """Why a guess was good or costly."""
    if not game.deal:
        return _adversary_remark(turn, game.words)
    if game.board_count > 1:
        return _boards_remark(turn, game.words)
    return " ".join(spoken_lines(explanation(turn, game.words)))


def lesson(review: Review) -> str:
    game = review.game
    if not game.deal:
        return _adversary_lesson(review)
    if turn := review.lesson_turn:
        advice = (lesson_of if turn.grade.cause else _boards_lesson)(turn, game.words)
        return tr(
            "The lesson of turn {number}: {advice}",
            number=review.turns.index(turn) + 1,
            advice=advice,
        )
    if not review.chosen:
        return tr("This game was left to the AI.")
    if game.given_up:
        return tr("No guess cost much. It was giving up that lost this game.")
    if review.turns[0].is_usual_opener and review.turns[0].grade.harm >= COSTLY:
        return tr("Well played: after your usual opener, every guess was close to the best.")
    is_flawless = not any(turn.grade.harm for turn in review.chosen)
    if not all(turn.is_own for turn in review.turns):
        if is_flawless:
            return tr("Your own guesses were as good as the AI's. The rest was left to the AI.")
        return tr("Your own guesses were close to the best. The rest was left to the AI.")
    praise = tr("Well played: every guess was close to the best.")
    if is_flawless:
        praise = tr("Well played: every guess was as good as the AI's.")
    if review.game.over and not review.game.won:
        return f"{praise} {tr('Only luck was against you.')}"
    return praise


def ai_line(review: Review) -> str:
    return ai_result(review.ai_game, review.game) if review.ai_game else tr("The AI is thinking...")


def review_caption(state: ReviewState) -> list[str]:
    game = state.record.game
    parts = [tr("Review"), *title_parts(state.record)]
    if game.deal and state.record.is_one_board:
        parts.append(game.words.show(*game.answers, typed=game.guesses))
    if not state.is_final:
        parts.append(tr("proving...") if state.review else tr("thinking..."))
    return parts


def cost(grade: Grade) -> str:
    """A cost as a figure. A tiny one is "<0.01", so "0.00" always means a best move."""
    return marked(
        f"<{in_figures(0.01, 2)}" if 0 < grade.cost < TINY_COST else in_figures(grade.cost, 2),
        grade.proven,
    )


def _turn_on_a_page(review: Review, at: int) -> Report:
    turn, game = review.turns[at], review.game
    spoken = f"{at + 1}. {game.words.show_as_is(turn.guess)}."
    if turn.is_scored and game.deal:
        spoken += " " + tr("Skill {skill}, luck {luck}.", skill=turn.grade.skill, luck=turn.luck)
    style = "warning" if turn.is_own and turn.grade.cost >= COSTLY else "muted"
    remark = Sentence(why(turn, game), style, indent=4)
    if not game.deal:
        note = "" if turn.board.clue.solved else words_left(len(turn.board.left))
        aloud = f"{capitalised(remark.text)}."
        return [GuessRow(at + 1, turn, game.words, note, spoken), remark._replace(aloud=aloud), GAP]
    row = GuessRow(at + 1, turn, game.words, "", spoken)
    if game.board_count == 1:
        groups = groups_of(turn, game.words, typed=game.guesses).spoken.splitlines()
        notes = *(groups if turn.is_own else []), _outcome(turn, review), footnote(turn, game.words)
        return [row, remark, *(Sentence(note, indent=4) for note in notes if note)]
    left = [len(board.left) if board and not board.clue.solved else 0 for board in turn.boards]
    return [
        row,
        remark._replace(text=f"{remark.text} {left_on_boards(left) if any(left) else ''}".strip()),
    ]


def _outcome(turn: Turn, review: Review) -> str:
    """What a guess on one board cost, and which words it left."""
    words, grade, left, sentences = review.game.words, turn.grade, turn.board.left, []
    if turn.is_scored and grade.cost >= TINY_COST and not turn.is_usual_opener:
        cost, best = about(in_figures(grade.cost, 2), grade.proven), words.show(grade.best)
        sentences.append(tr("It cost {cost} guesses against {best}.", cost=cost, best=best))
    if turn.board.clue.solved:
        return " ".join(sentences)
    text = trn("It left {count} word.", "It left {count} words.", len(left))
    if len(left) <= WORDS_SAID and (named := ", ".join(map(words.show_as_is, review.listed(left)))):
        text = trn(
            "It left {count} word: {words}.",
            "It left {count} words: {words}.",
            len(left),
            words=named,
        )
    return " ".join([*sentences, text])


def _adversary_remark(turn: Turn, words: WordList) -> str:
    grade = turn.grade
    if grade.cost:
        return tr(
            "costs {guesses}; {words} would win",
            guesses=int(grade.cost),
            words=words.show(*grade.line),
        )
    return tr("keeps to a shortest win") if grade.proven else tr("as short as any win found")


def _adversary_lesson(review: Review) -> str:
    first = review.turns[0].grade
    shortest = tr("The shortest win found takes {guesses}.", guesses=len(first.line))
    if first.proven:
        shortest = tr("The shortest win takes {guesses}.", guesses=len(first.line))
    costly = next((turn for turn in review.turns if turn.grade.cost), None)
    if not all(turn.is_own for turn in ([costly] if costly else review.turns)):
        return f"{shortest} {tr('The AI played in this game.')}"
    if not costly:
        end = tr("You were just as quick.") if review.game.won else tr("You were on the way to it.")
        return f"{shortest} {end}"
    number, word = review.turns.index(costly) + 1, review.game.words.show_as_is(costly.guess)
    return (
        f"{shortest} {tr('It slipped away at turn {turn}, with {word}.', turn=number, word=word)}"
    )


def _boards_remark(turn: Turn, words: WordList) -> str:
    grade = turn.grade
    if not turn.is_own:
        return tr("Left to the AI, so it is not scored.")
    if turn.forced:
        return tr("That word was certain, so it had to be played.")
    if not grade.cost:
        return tr("A best move.") if grade.proven else tr("As good as any move found.")
    text = tr_later("It cost an estimated {cost} guesses against {best}.")
    if grade.proven:
        text = tr_later("It cost exactly {cost} guesses against {best}.")
    price = tr(text, cost=in_figures(grade.cost, 2), best=words.show(grade.best))
    if (at := turn.certain_on(grade.best)) is not None:
        return f"{price} {tr('That was certain on board {number}.', number=at + 1)}"
    for number, board in enumerate(turn.boards, start=1):
        if board and board.evidence.best_chance and board.before <= FEW_WORDS:
            odds = tr(
                "That was one of {count} words on board {number}.",
                count=board.before,
                number=number,
            )
            return f"{price} {odds}"
    return price


def _boards_lesson(turn: Turn, words: WordList) -> str:
    """What a guess on several boards teaches. In lower case, to follow a colon."""
    boards, best = list(filter(None, turn.boards)), words.show(turn.grade.best)
    if len(boards) > 1 and turn.certain_on(turn.grade.best) is not None:
        return tr(
            "play a certain word such as {best} at once, as it tells of other boards.", best=best
        )
    if any(board.evidence.best_chance for board in boards):
        if any(board.evidence.chance for board in boards):
            return tr("of the words that could win, {best} was the better.", best=best)
        return tr("a word that can win, such as {best}, was worth more than a probe.", best=best)
    if len(boards) > 1:
        return tr("{best} would have told more, on all the boards together.", best=best)
    return tr("test the letters that are still open, as {best} does.", best=best)
