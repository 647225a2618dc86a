"""Making a proven tree fit to publish."""

from dataclasses import replace

from wordle_tui.ai.exact.prover import Prover
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.core.matcher import match

SEARCH_SECONDS = 10


def tidy(position: Position, plan: Plan) -> Plan:
    """The plan, with other words in place of blocked probes wherever that costs nothing."""
    publishable = position.variant.without_rude_probes
    plays = dict(plan.plays)
    for answer in [answer for answer in plays if publishable.avoid.intersection(plays[answer])]:
        node = position.under(publishable)
        for turn in range(len(plays[answer])):
            path = plays[answer][:turn]
            games = {word: plays[word][turn:] for word in node.candidates}
            rest = Plan(games, node.guesses_left, node.cost_model)
            is_rude = rest.opens_with_probe(publishable.avoid)
            other = Prover(seconds=SEARCH_SECONDS).search(node) if is_rude else None
            if other and other.plan.cost == rest.cost:
                plays |= {word: [*path, *guesses] for word, guesses in other.plan.plays.items()}
                break
            node = node.after(rest.guess, match(rest.guess, answer))
    return replace(plan, plays=plays)
