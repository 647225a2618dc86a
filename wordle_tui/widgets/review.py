"""A game's review: a row for each turn, the chosen turn explained, and the AI's own game."""

from typing import TYPE_CHECKING

from wordle_tui.charts import split_charts
from wordle_tui.core.letters import counted, display
from wordle_tui.session.review import ReviewState
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.text import Line, Span, fill, flow, heading, meter, paragraph, spaced
from wordle_tui.widgets.tiles import small_row

if TYPE_CHECKING:
    from wordle_tui.ai.coach.review import Review, Turn


class ReviewSheet(StateCanvas[ReviewState]):
    @property
    def cursor(self) -> int:
        return int(self.state.turn)

    def draw_state(self, state: ReviewState, width: int, height: int) -> list[Line]:
        review = state.review
        if review is None:
            return [[Span("Thinking...", "muted")]]
        turn = review.turns[min(self.cursor, len(review.turns) - 1)]
        detail, ai = self._detail(turn, width), self._ai_game(review, width)
        spare = height - len(detail) - len(ai) - 4
        if spare < min(len(review.turns), 6):
            # In a small window each turn is a page of its own.
            return [*self._table(review, width, [self.cursor], 0), *detail[1:], *ai]
        first = max(0, min(self.cursor - spare // 2, len(review.turns) - spare))
        shown = list(range(len(review.turns)))[first : first + spare]
        table = self._table(review, width, shown, int(2 * len(shown) - 1 <= spare))
        overall = [Span("skill ", "muted"), Span(str(review.skill), "strong")]
        overall += [Span("  luck ", "muted"), Span(str(review.luck), "strong")]
        return [heading("Your game", width, overall), *table, [], *detail, [], *ai]

    def _table(self, review: "Review", width: int, shown: list[int], leading: int) -> list[Line]:
        length = review.game.words.length
        spare = width - 3 * length - 14
        figures = spare >= 38 + length
        bar = min(10, (spare - 33 - length) // 2) if figures else 0
        header = " " * (3 * length + 2)
        if figures:
            header += f"{'words left':>15}  {'best':<{length}}{'cost':>7}{'':9}"
        lines = [
            [
                Span(
                    f"{header}{'skill':<{bar + 6}}luck" if figures else f"{header} skill luck",
                    "muted",
                )
            ]
        ]
        for index in shown:
            turn = review.turns[index]
            line = [
                Span("» " if index == self.cursor else "  ", "accent"),
                *small_row(*turn.clue, self.look),
            ]
            if figures:
                line += [
                    Span(f"{f'{turn.before:,} → {turn.after:,}':>15}  "),
                    Span(
                        display(turn.best), "accent" if turn.best == turn.clue.guess else "strong"
                    ),
                    Span(f"{turn.cost:>7.3f}" if turn.proven else f"{f'~{turn.cost:.2f}':>7}"),
                    Span(" proven  " if turn.proven else " est.    ", "muted"),
                    *(
                        Span(f"{turn.skill:>2} ", "strong"),
                        *meter(turn.skill / 99, bar, "green-ink"),
                    ),
                    *(
                        Span(f"   {turn.luck:>2} ", "strong"),
                        *meter(turn.luck / 99, bar, "yellow-ink"),
                    ),
                ]
            else:
                line.append(Span(f"{turn.skill:>6}{turn.luck:>5}", "strong"))
            lines += [[span._replace(action=("choose", index)) for span in line], *[[]] * leading]
        return lines[: len(lines) - leading]

    def _detail(self, turn: "Turn", width: int) -> list[Line]:
        """Always the same height, so that the page stands still as the cursor moves."""
        status = "proven" if turn.proven else "estimate"
        cost = f"{turn.before:,} → {turn.after:,}, cost {turn.cost:.3f} ({status})"
        words, splits, wide = list(turn.splits), list(turn.splits.values()), width >= 60
        room = width - len(turn.best) - (28 if wide else 6)
        lines = [heading(f"Turn {self.cursor + 1}", width), [Span(cost, "muted")]]
        for word, sizes, chart in zip(
            words, splits, split_charts(splits, room, self.look.bars), strict=True
        ):
            bars = fill([Span(chart, "green-ink" if word == turn.best else "yellow-ink")], room)
            summary = (
                f"{counted(len(sizes), 'group'):>12}, largest {sizes[0]:,}"
                if wide
                else f"{len(sizes):>5}"
            )
            lines.append([Span(f"{display(word)} ", "strong"), *bars, Span(summary, "muted")])
        lines += paragraph(turn.why, width)
        return lines + [[]] * (6 - len(lines))

    def _ai_game(self, review: "Review", width: int) -> list[Line]:
        game = review.ai_game
        if game is None:
            return [heading("The AI's game", width), [Span("Thinking...", "muted")]]
        outcome = f"solved in {len(game.guesses)}" if game.won else "not solved"
        rows = flow((small_row(*clue, self.look) for clue in game.clues), width, 3)
        return [heading("The AI's game", width, [Span(outcome, "muted")]), *spaced(rows)]
