"""Several boards, and the adversary's hints."""

import time
from random import Random
from statistics import median

from benchmarks.measure import command, report
from wordle_tui import Position, Rules, load_words, match
from wordle_tui.ai.exact.shortest import reply, shortest_win
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.optimal import Optimal
from wordle_tui.core.modes import ADVERSARY, BOARDS
from wordle_tui.core.rules import Mode

OPENERS = ("crane", "audio", "adieu", "house", "fuzzy", "qajaq")


def start_of(mode: Mode) -> Position:
    rules = Rules(max_guesses=mode.usual_limit, mode=mode)
    return Position.of(Variant(load_words("classic"), rules).in_familiar_words.without_rude_probes)


def seconds(work, *args) -> float:
    began = time.perf_counter()
    work(*args)
    return time.perf_counter() - began


def main() -> None:
    for boards in 2, 4, 8:
        run = command("bench", "-s", "optimal", "--words", "classic", "--boards", boards)
        (result,) = run.output["results"]
        report(f"{boards} boards: mean of {result['games']} games", result["mean"], "")
        report("  lost", result["games"] - result["wins"], "")
        report("  time", run.seconds, "s")
    rng = Random(0)
    for mode in BOARDS[4], BOARDS[8]:
        start = start_of(mode)
        report(
            f"{mode.name}: first hint",
            1000 * seconds(Optimal().advise_for_boards, [start] * mode.hidden_words, 6),
            "ms",
        )
        times = []
        for opener in OPENERS * 5:
            boards = [
                start.after(opener, match(opener, a))
                for a in rng.sample(start.candidates, mode.hidden_words)
            ]
            times.append(1000 * seconds(Optimal().advise_for_boards, boards, 6))
        report("  after an opener, median", median(times), "ms")
        report("  slowest", max(times), "ms")
    start = start_of(ADVERSARY)
    report("adversary: the proof from the start", seconds(shortest_win, start), "s")
    later = [reply(start, word) for word in (*OPENERS, *rng.sample(start.words.guesses, 100))]
    times = [seconds(shortest_win, position) for position in later]
    report("  after one guess, median", median(times), "s")
    report("  slowest", max(times), "s")
    report("  not proven", sum(not shortest_win(position).proven for position in later), "")


if __name__ == "__main__":
    main()
