"""What counting alone says of a position."""

from typing import NamedTuple

from wordle_tui.ai.exact.kernel.bounds import bound, too_little_reach
from wordle_tui.ai.exact.kernel.counting import Scan, count_reach
from wordle_tui.ai.exact.kernel.hard_mode import legal_mask
from wordle_tui.ai.exact.kernel.jit import compiled
from wordle_tui.ai.exact.kernel.memo import make_key, recall, remember
from wordle_tui.ai.exact.kernel.memory import Pointer, take
from wordle_tui.ai.exact.kernel.shares import halvings
from wordle_tui.ai.exact.kernel.splitting import reach_of, split
from wordle_tui.ai.exact.kernel.state import INFINITE, NO_GUESS, Context, Memo, Node, Value

FEW_CANDIDATES = 14  # so few are tried as guesses before any probe is


class Leader(NamedTuple):
    """The guess with the least bound so far."""

    cost: int
    column: int
    reach: int
    won: int


@compiled
def estimate(context: Context, memo: Memo, node: Node, enough: int) -> Value:
    """A lower bound without searching, and the guess too if that bound is the value. O(mn).

    Rule 14: it need be no higher than `enough`, which is often shown by the first few rows.
    """
    weight, left, few = node.weight, node.left, node.size <= FEW_CANDIDATES
    leader, to_beat = Leader(INFINITE, -1, 0, 0), 0
    if few:
        leader = _best_candidate(context, node)
        to_beat = weight if left == 1 else too_little_reach(context, node, 0, leader.cost)
        has_one_pair_at_most = weight - leader.reach < 2 * node.weights[node.size - 1]
        if to_beat == weight and has_one_pair_at_most:
            return Value(leader.cost, node.slab.guesses[leader.column], weight)
    key = make_key(context, node)
    known = recall(memo, key)
    # With no plan to beat yet, only a sure loss could refute anything.
    has_no_rival = enough > context.beyond_totals // 2 and left != 2
    if known.reach or known.cost >= enough or (has_no_rival and not few):
        return known
    # The most that a guess which was not tried above can win at once.
    won = 0 if few else node.weights[0]
    floor = to_beat
    # With two guesses left any merged pair would do, but a full count is worth more by rule 13.
    if left != 2 or context.demands:
        floor = max(to_beat, too_little_reach(context, node, won, enough))
    doubled = take(context.stack, context.merit_type, node.slab.columns)
    scan = count_reach(context, node, legal_mask(context, node), floor, won, doubled)
    if scan.column >= 0:
        cost = bound(context, weight, left, scan.reach, 0)
        if left == 1:  # by rule 11 it only stands for the candidates, and one of those will win
            cost -= context.loss * won
        leader = Leader(cost, scan.column, scan.reach, 0)
        if not few:
            leader = _or_a_candidate(context, node, leader, scan, doubled)
    uncounted = bound(context, weight, left, floor, won)
    is_counted = leader.cost <= uncounted
    cost, guess = min(leader.cost, uncounted), NO_GUESS
    if is_counted and _costs_its_bound(context, node, leader):
        guess = node.slab.guesses[leader.column]
    # Without its reach, the memo will not take this for the most that counting can show.
    remember(memo, key, Value(cost, guess, scan.reach if is_counted else 0))
    return Value(cost, guess, scan.reach)


@compiled
def _costs_its_bound(context: Context, node: Node, leader: Leader) -> bool:
    """Rule 5: it does if no part has more than two words. That needs candidates to be legal."""
    if 2 * leader.reach < node.weight:
        return False
    partition = split(context, node, leader.column, 3)
    unrounded = bound(context, node.weight, node.left, partition.reach, leader.won)
    return partition.listed == 0 and unrounded == leader.cost


@compiled
def _best_candidate(context: Context, node: Node) -> Leader:
    """O(m²). The later ones win less at once, so it ends where a flawless one would not lead."""
    leader = Leader(INFINITE, -1, 0, 0)
    for at in range(node.size):
        column, won = node.slab.own[node.rows[at]], node.weights[at]
        if bound(context, node.weight, node.left, node.weight, won) >= leader.cost:
            break
        reach = reach_of(context, node, column, 0)
        cost = bound(context, node.weight, node.left, reach, won)
        if cost < leader.cost:
            leader = Leader(cost, column, reach, won)
    return leader


@compiled
def _or_a_candidate(
    context: Context, node: Node, leader: Leader, scan: Scan, doubled: Pointer
) -> Leader:
    """The scan takes every guess for a probe. O(m)."""
    shift = halvings(node)
    for at in range(node.size):
        column, won = node.slab.own[node.rows[at]], node.weights[at]
        if column < scan.end:
            reach = min(node.weight, doubled[column] >> 1 << shift)
            cost = bound(context, node.weight, node.left, reach, won)
            if cost < leader.cost:
                leader = Leader(cost, column, reach, won)
    return leader
