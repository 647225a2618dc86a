"""`solve` and `review` for several boards."""

import textwrap
from dataclasses import asdict

from wordle_tui.ai.coach.results import BoardsReview, BoardsTurn
from wordle_tui.ai.model.advice import Suggestion
from wordle_tui.api.advice import Solution
from wordle_tui.cli.output import print_columns
from wordle_tui.core.game import Clues
from wordle_tui.core.text import counted
from wordle_tui.core.words import WordList
from wordle_tui.messages import reviews
from wordle_tui.session.hints import Hint

WORDS_SHOWN = 8


def solution_as_json(
    hint: Hint | None, boards: tuple[Clues, ...], is_whole: bool, rated: list[Suggestion]
) -> dict[str, object]:
    """`hint` is None if every board is solved. Unless `is_whole`, slurs are left out."""
    found = []
    for board, clues in enumerate(boards):
        words = list(hint.by_board[board]) if hint else []
        named = words if is_whole or not hint else hint.words.without_slurs(words)
        found.append({"candidates": named if words else [clues[-1].guess], "solved": not words})
    solution = (
        Solution.of(hint, rated) if hint else Solution([], {}, False, False, [], None, [], [])
    )
    return asdict(solution) | {"boards": found}


def print_boards(hint: Hint) -> None:
    for number, words in enumerate(hint.by_board, start=1):
        named = hint.words.show(*hint.words.without_slurs(words)[:WORDS_SHOWN])
        more = " ..." if len(words) > WORDS_SHOWN else ""
        print(
            f"Board {number}: "
            + (f"{counted(len(words), 'word')}: {named}{more}" if words else "solved")
        )
    print()


def review_as_json(review: BoardsReview) -> dict[str, object]:
    return {
        "turns": [_turn_as_json(turn, review.game.words) for turn in review.turns],
        "skill": review.skill,
        "luck": review.luck,
        "lesson": reviews.boards_lesson(review),
        "ai": list(review.ai_game.guesses) if review.ai_game else None,
    }


def _turn_as_json(turn: BoardsTurn, words: WordList) -> dict[str, object]:
    boards = zip(turn.patterns, turn.before, turn.after, strict=True)
    return {
        "guess": turn.guess,
        "pattern": ",".join(filter(None, turn.patterns)),
        "before": sum(map(len, turn.before)),
        "after": sum(map(len, turn.after)),
        "boards": [{"pattern": p or None, "before": len(b), "after": len(a)} for p, b, a in boards],
        "best": turn.grade.best,
        "cost": turn.grade.cost,
        "proven": turn.grade.proven,
        "skill": turn.grade.skill,
        "luck": turn.luck,
        "forced": turn.forced,
        "why": reviews.boards_remark(turn, words),
        "cause": None,
    }


def print_review(review: BoardsReview) -> None:
    words = review.game.words
    rows = (
        [
            words.show_as_is(turn.guess),
            " ".join(f"{len(left):,}" if left else "-" for left in turn.after),
            words.show(turn.grade.best),
            reviews.cost(turn.grade),
            *(["-", "-"] if turn.forced else [turn.grade.skill, turn.luck]),
        ]
        for turn in review.turns
    )
    print_columns(["guess", "words left", "best", "cost", "skill", "luck"], rows)
    print(f"\nSkill about {review.skill}, luck {review.luck}; ~ marks an estimate")
    for sentence in reviews.ai_line(review), reviews.boards_lesson(review):
        print(textwrap.fill(sentence, 79))
