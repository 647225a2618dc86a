from typing import Annotated

from typer import Argument, Option

from wordle_tui.ai.coach.review import Review, reviews
from wordle_tui.ai.exact.prover import Prover
from wordle_tui.charts import split_charts
from wordle_tui.cli import options as o
from wordle_tui.cli.output import capitals, note, print_json, print_table
from wordle_tui.core.game import Game
from wordle_tui.session.thinker import MOVE_SECONDS


def command(
    played: Annotated[list[str], Argument(metavar="GUESS...")],
    answer: Annotated[
        str | None, Option(metavar="WORD", help="The answer, if it is not the last guess.")
    ] = None,
    time_limit: o.TimeLimit = 10,
    *,
    puzzle: o.Puzzle,
    jobs: o.Jobs = None,
    json: o.Json = False,
) -> None:
    """Judge a game: what each guess cost against the best move, and how lucky it was."""
    word_list = puzzle.word_list
    moves = [o.listed_word(word, word_list) for word in played]
    hidden = moves[-1] if answer is None else o.listed_word(answer, word_list)
    game = Game(word_list, hidden, puzzle.rules, moves)
    if hidden not in word_list.answers:
        note(f"{capitals([hidden])} is no listed answer, so it joins the list for this review")
    o.ready_to_search(word_list.length, required=False)
    *_, review = reviews(game, Prover(o.cores(jobs), seconds=time_limit, move_seconds=MOVE_SECONDS))
    if not json:
        _print_report(review)
        return
    figures = "before", "after", "best", "cost", "risk", "proven", "skill", "luck", "why"
    turns = [t.clue._asdict() | {name: getattr(t, name) for name in figures} for t in review.turns]
    ai = review.ai_game and review.ai_game.guesses
    print_json({"turns": turns, "skill": review.skill, "luck": review.luck, "ai": ai})


def _print_report(review: Review) -> None:
    print_table(
        ["guess", "pattern", "before", "after", "best", "cost", "", "skill", "luck"],
        (
            [
                *(capitals([t.clue.guess]), t.clue.pattern, f"{t.before:,}", f"{t.after:,}"),
                *(capitals([t.best]), f"{t.cost:.3f}", "proven" if t.proven else "estimate"),
                *(t.skill, t.luck),
            ]
            for t in review.turns
        ),
    )
    for number, turn in enumerate(review.turns, start=1):
        print(f"\n{number}. {turn.why}")
        words = list(turn.splits) if turn.before > 1 else []
        splits = [turn.splits[word] for word in words]
        for word, sizes, chart in zip(words, splits, split_charts(splits, 40), strict=True):
            print(f"   {capitals([word])} {chart:<40} largest group {sizes[0]:,}")
    print(f"\nSkill {review.skill}, luck {review.luck}")
    if review.ai_game:
        print(f"The AI plays {capitals(review.ai_game.guesses)}")
