"""A finished game, judged."""

from wordle_tui.ai.coach.results import (
    AdversaryReview,
    BoardsReview,
    BoardsTurn,
    Grade,
    Review,
    Step,
    Turn,
)
from wordle_tui.core.text import percent
from wordle_tui.core.translation import in_figures, tr
from wordle_tui.core.words import WordList
from wordle_tui.messages.games import title_parts
from wordle_tui.messages.hints import left_on_boards, marked
from wordle_tui.messages.turns import lesson_of_giving_up
from wordle_tui.records.grades import COSTLY
from wordle_tui.session.review import ReviewState

FEW_WORDS = 5
TINY_COST = 0.005  # it would be rounded to 0.00


def review_caption(state: ReviewState) -> list[str]:
    game = state.record.game
    parts = [tr("Review"), *title_parts(state.record)]
    if game.deal and state.record.is_one_board:
        parts.append(game.words.show(*game.answers, typed=game.guesses))
    if not state.is_final:
        parts.append(tr("proving...") if state.review else tr("thinking..."))
    return parts


def cost(grade: Grade) -> str:
    """With no "0.00" beside a skill below 99, unless a risk is the reason."""
    return marked(
        f"<{in_figures(0.01, 2)}" if 0 < grade.cost < TINY_COST else in_figures(grade.cost, 2),
        grade.proven,
    )


def price(turn: Turn) -> str:
    grade = turn.grade
    if turn.forced:
        return tr("forced")
    if grade.risk:
        return tr("cost {cost}, risk {risk}", cost=cost(grade), risk=percent(grade.risk))
    return tr("cost {cost}", cost=cost(grade))


def ai_line(review: Review | BoardsReview) -> str:
    if not (game := review.ai_game):
        return tr("The AI is thinking...")
    words = game.words.show(*game.guesses, typed=review.game.guesses)
    if game.won:
        return tr("The AI takes {guesses}: {words}", guesses=game.won_in, words=words)
    return tr("The AI loses: {words}", words=words)


def step_remark(step: Step, words: WordList) -> str:
    if step.lost:
        return tr("costs {guesses}; {words} was on", guesses=step.lost, words=words.show(*step.win))
    return tr("keeps to a shortest win") if step.proven else tr("as short as any win found")


def adversary_lesson(review: AdversaryReview) -> str:
    first, slip = review.steps[0], review.slip
    shortest = tr("The shortest win found takes {guesses}.", guesses=len(first.win))
    if first.proven:
        shortest = tr("The shortest win takes {guesses}.", guesses=len(first.win))
    if review.ai_turns and (slip is None or slip in review.ai_turns):
        return f"{shortest} {tr('The AI played in this game.')}"
    if slip is None:
        end = tr("You took no more.") if review.game.won else tr("You were on the way to it.")
        return f"{shortest} {end}"
    word = review.game.words.show_as_is(review.steps[slip].clue.guess)
    slipped = tr("It slipped away at turn {turn}, with {word}.", turn=slip + 1, word=word)
    return f"{shortest} {slipped}"


def boards_left(turn: BoardsTurn) -> str:
    return left_on_boards(map(len, turn.after)) if any(turn.after) else ""


def boards_remark(turn: BoardsTurn, words: WordList) -> str:
    grade, best = turn.grade, words.show(turn.grade.best)
    if not turn.is_own:
        return tr("Left to the AI, so it is not scored.")
    if turn.forced:
        return tr("That word was certain, so it had to be played.")
    if not grade.cost:
        return tr("A best move.") if grade.proven else tr("As good as any move found.")
    price = tr(
        "It cost an estimated {cost} guesses against {best}.",
        cost=in_figures(grade.cost, 2),
        best=best,
    )
    if grade.proven:
        price = tr(
            "It cost exactly {cost} guesses against {best}.",
            cost=in_figures(grade.cost, 2),
            best=best,
        )
    if (board := turn.certain_on(grade.best)) is not None:
        return f"{price} {tr('That was certain on board {number}.', number=board + 1)}"
    for number, candidates in enumerate(turn.before, start=1):
        if grade.best in candidates and len(candidates) <= FEW_WORDS:
            odds = tr(
                "That was one of {count} words on board {number}.",
                count=len(candidates),
                number=number,
            )
            return f"{price} {odds}"
    return price


def boards_lesson(review: BoardsReview) -> str:
    if not review.chosen:
        return tr("This game was left to the AI.")
    worst = max(review.chosen, key=lambda turn: turn.grade.cost)
    if worst.grade.cost < COSTLY and review.game.given_up:
        return lesson_of_giving_up()
    if worst.grade.cost < COSTLY:
        return tr("Well played: every guess was close to the best.")
    best = review.game.words.show(worst.grade.best)
    advice = tr("{best} would have told more, on all the boards together.", best=best)
    has_others = sum(map(bool, worst.before)) > 1
    if not has_others:
        advice = tr("test the letters that are still open, as {best} does.", best=best)
    if has_others and worst.certain_on(worst.grade.best) is not None:
        advice = tr(
            "play a certain word such as {best} at once, as it tells of other boards.", best=best
        )
    elif any(worst.grade.best in candidates for candidates in worst.before):
        advice = tr("a word that can win, such as {best}, was worth more than a probe.", best=best)
        if any(worst.guess in candidates for candidates in worst.before):
            advice = tr("of the words that could win, {best} was the better.", best=best)
    return tr(
        "The lesson of turn {number}: {advice}", number=review.turns.index(worst) + 1, advice=advice
    )
