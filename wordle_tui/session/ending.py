"""What is said once a game is over."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import TYPE_CHECKING

from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import meaning
from wordle_tui.core.game import Game
from wordle_tui.core.letters import display

if TYPE_CHECKING:
    from wordle_tui.ai.exact.prover import Prover

PRAISE = ("Unbelievable!", "Brilliant!", "Excellent!", "Well played!", "Got it!")


@dataclass(frozen=True)
class Ending:
    """The meaning comes at once, and the rest when the AI has had a look."""

    meaning: str = ""
    ai: str = ""
    skill: int | None = None
    luck: int | None = None

    @property
    def scores(self) -> str:
        return "" if self.skill is None else f"Skill {self.skill}, luck {self.luck}"


def first_ending(game: Game) -> Ending:
    text = meaning(game.answer, game.words)
    return Ending(text and f"{display(game.answer)}: {text}")


def full_ending(game: Game, variant: Variant, prover: "Prover") -> Ending:
    from wordle_tui.ai.coach.review import ai_game, quick_review

    review, ai = quick_review(game, variant, prover), ai_game(game, variant, prover)
    result = f"took {len(ai.guesses)}" if ai.won else "lost"
    said = f"The AI {result}: {display(' '.join(ai.guesses))}"
    return Ending(first_ending(game).meaning, said, review.skill, review.luck)


def verdict(game: Game) -> str:
    if not game.won:
        return f"The word was {display(game.answer)}."
    last_chance = len(game.guesses) == game.rules.max_guesses > 1
    return "Just in time!" if last_chance else PRAISE[min(len(game.guesses), len(PRAISE)) - 1]


def countdown(now: datetime) -> str:
    midnight = datetime.combine(now.date() + timedelta(1), time(), now.tzinfo)
    hours, minutes = divmod(-((now - midnight) // timedelta(minutes=1)), 60)
    return f"Next puzzle in {f'{hours} h ' * bool(hours)}{minutes} min"
