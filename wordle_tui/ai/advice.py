"""Hints: the best guesses with their reasons, or a nudge that gives less away."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from wordle_tui.ai.partition_strategies import Estimate
from wordle_tui.ai.playout import Plan, plan_with
from wordle_tui.ai.position import Position
from wordle_tui.ai.prover import Prover, Verdict
from wordle_tui.ai.strategy import Strategy
from wordle_tui.core.bundled import blocked
from wordle_tui.core.letters import display
from wordle_tui.core.matcher import match

PLAYED_OUT = 20  # up to this many candidates, an estimate also says whether it wins every game


@dataclass(frozen=True)
class Suggestion:
    word: str
    expected_left: float  # candidates afterwards, on average; none, if the guess wins
    worst_case: int
    win_chance: float


@dataclass(frozen=True)
class Advice:
    position: Position
    suggestions: tuple[Suggestion, ...]
    plan: Plan | None = None  # from `optimal`; it begins with the first suggestion
    proven: bool = False
    searching: bool = False


def rate(position: Position, guess: str) -> Suggestion:
    """O(m log m)."""
    sizes, total = position.part_sizes(guess), len(position.rows)
    wins = sizes.pop("G" * len(guess), 0)
    expected = sum(size * size for size in sizes.values()) / total
    return Suggestion(guess, expected, max(sizes.values(), default=0), wins / total)


def polite(position: Position) -> Position:
    """The same position, with no blocked word on offer as a probe. O(t)."""
    polite = Position(position.words, position.rules, position.clues, avoid=blocked())
    polite.rows = position.rows
    return polite


def advise(position: Position, strategy: Strategy, count: int) -> Advice:
    """A strategy's best guesses. O(mn) at most, for the heuristics."""
    words = strategy.rank(polite(position), count)
    return Advice(position, tuple(rate(position, word) for word in words))


def known_advice(position: Position, prover: Prover) -> Advice | None:
    """The best guess alone, if a plan is known: that needs no matrix. O(mk + mt)."""
    known = prover.known(position)
    if not known or is_rude(known.plan):
        return None
    return Advice(position, (rate(position, known.plan.guess),), known.plan, known.proven)


def advise_at_once(position: Position, prover: Prover, count: int) -> Advice:
    """`optimal` without a search: a known plan, or else the best heuristic's guesses. O(mn)."""
    advice, known = advise(position, Estimate(), count), prover.known(position)
    if known and not is_rude(known.plan):
        return _led_by(advice, known)
    if len(position.rows) > PLAYED_OUT or not position.guesses_left:
        return advice
    return replace(advice, plan=plan_with(Estimate(), position, advice.suggestions[0].word))


def sharpen(
    advice: Advice,
    prover: Prover,
    keep_going: Callable[[], bool] = lambda: True,
    improved: Callable[[Advice], object] = lambda advice: None,
) -> Advice:
    """Search for the best guess, reporting each better one on the way.

    At worst O(n^t) positions at O(mn) each.
    """

    def report(plan: Plan) -> None:
        if not is_rude(plan):
            improved(replace(_led_by(advice, Verdict(plan, False)), searching=True))

    verdict = best_politely(advice.position, prover, keep_going, report)
    return _led_by(advice, verdict) if verdict else advice


def best_politely(
    position: Position,
    prover: Prover,
    keep_going: Callable[[], bool],
    improved: Callable[[Plan], object] = lambda plan: None,
) -> Verdict | None:
    """The best plan that does not begin with a blocked probe; proven only if none is better.

    At worst O(n^t) positions at O(mn) each.
    """
    best = prover.search(position, keep_going=keep_going, improved=improved)
    if best and is_rude(best.plan):
        other = prover.search(polite(position), keep_going=keep_going)
        return other and Verdict(other.plan, best.proven and other.plan.cost == best.plan.cost)
    return best


def tidy(position: Position, plan: Plan) -> Plan:
    """The plan, with other words in place of blocked probes wherever that costs nothing.

    O(m²t), and a search for each such probe.
    """
    plays = dict(plan.plays)
    for answer in [answer for answer in plays if blocked().intersection(plays[answer])]:
        node = position
        for turn in range(len(plays[answer])):
            path = plays[answer][:turn]
            rest = Plan({word: plays[word][turn:] for word in node.candidates}, node.guesses_left)
            other = Prover(seconds=10).search(polite(node)) if is_rude(rest) else None
            if other and other.plan.cost == rest.cost:
                plays |= {word: [*path, *guesses] for word, guesses in other.plan.plays.items()}
                break
            node = node.after(rest.guess, match(rest.guess, answer))
    return Plan(plays, plan.guesses_left)


def is_rude(plan: Plan) -> bool:
    return plan.guess in blocked() and plan.guess not in plan.plays


def _led_by(advice: Advice, verdict: Verdict) -> Advice:
    """O(m log m)."""
    best = rate(advice.position, verdict.plan.guess)
    others = [each for each in advice.suggestions if each.word != best.word]
    suggestions = (best, *others)[: len(advice.suggestions)]
    return Advice(advice.position, suggestions, verdict.plan, verdict.proven)


def nudge(position: Position) -> str:
    """A trap to beware of, or a letter worth testing; never a word. O(mk²)."""
    candidates = position.candidates
    if len(candidates) == 1:
        return "Only one word fits. You have all you need."
    shapes = Counter(
        f"{word[:at]}_{word[at + 1 :]}" for word in candidates for at in range(len(word))
    )
    shape, size = shapes.most_common(1)[0]
    if size >= 3 and 2 * size > len(candidates):
        escape = "Choose with care." if position.rules.hard else "Test several letters at once."
        return f"A trap: {size} words fit {display(shape)}. {escape}"
    having = Counter(letter for word in candidates for letter in dict.fromkeys(word))
    letter = min(having, key=lambda letter: abs(2 * having[letter] - len(candidates)))
    if having[letter] == len(candidates):
        return "The letters are settled. Try them in another order."
    return f"{display(letter)} is worth testing: it is in {having[letter]:,} of them."
