"""Drawing a report's blocks as lines. `widgets.coach` draws the blocks that only the coach uses."""

from collections.abc import Iterator
from functools import singledispatch

from rich.cells import cell_len, set_cell_size

from wordle_tui.core.translation import in_figures, translated
from wordle_tui.messages.blocks import (
    Block,
    Button,
    Figures,
    Gap,
    Heading,
    Histogram,
    Report,
    Sentence,
    Shares,
    Table,
    WordGroups,
    Words,
)
from wordle_tui.widgets.bars import key_label
from wordle_tui.widgets.text import (
    Line,
    Look,
    Span,
    blank,
    fill,
    flow,
    hanging,
    heading,
    in_a_row,
    indent,
    paragraph,
)

ROOMY = 30  # columns; with fewer, words have no notes and tables stand closer
FIRST_WORD_LINES, MOST_WORD_LINES, ROWS_BEFORE_LEGEND = 2, 6, 3
# The priorities of the later lines of a list of words, and of a table's legend.
MORE_WORDS, LEGEND = 6, 9


def draw_report(report: Report, width: int, look: Look) -> list[Line]:
    """Draw every block of a report."""
    return [line for block in _joined(report) for line in draw(block, width, look)]


def fit_report(report: Report, width: int, height: int, look: Look) -> list[Line]:
    """Draw as much of a report as fits, by priority. A sentence is shown whole or not at all."""
    sizes = [
        (priority, at, lines)
        for at, block in enumerate(report)
        for priority, lines in _sizes(block, width, look)
    ]
    chosen: list[list[Line]] = [[] for _ in report]
    for _, at, lines in sorted(sizes, key=lambda size: size[:2]):
        if sum(map(len, chosen)) - len(chosen[at]) + len(lines) <= height:
            chosen[at] = lines
    return [line for lines in chosen for line in lines]


def _sizes(block: Block, width: int, look: Look) -> Iterator[tuple[int, list[Line]]]:
    """The ways to draw a block, the smallest first, each with its priority."""
    if isinstance(block, Words):
        for height in range(1, MOST_WORD_LINES + 1):
            priority = block.priority if height <= FIRST_WORD_LINES else MORE_WORDS
            yield priority, _word_lines(block, width, height)
    elif isinstance(block, WordGroups):
        lines = draw(block, width, look)
        yield block.priority, lines[:FIRST_WORD_LINES]
        yield MORE_WORDS, lines
    elif isinstance(block, Table):
        header, *rows = _table_lines(block, width)
        legend = _legend(block, width)
        yield block.rows[0].priority, rows[:1]
        for count, row in enumerate(block.rows, start=1):
            yield max(row.priority, block.rows[:2][-1].priority), [header, *rows[:count]]
        # The legend takes the place of all but the first few rows.
        for count in range(min(ROWS_BEFORE_LEGEND, len(rows)), len(rows) + 1):
            yield LEGEND, [header, *rows[:count], *legend]
    else:
        yield block.priority, draw(block, width, look)


def _joined(report: Report) -> list[Block]:
    """The report with each run of unstyled sentences joined into one paragraph."""
    blocks: list[Block] = []
    for block in report:
        last = blocks[-1] if blocks else None
        if (
            isinstance(block, Sentence)
            and isinstance(last, Sentence)
            and not (block.style or last.style)
        ):
            blocks[-1] = Sentence(f"{last.text} {block.text}")
        else:
            blocks.append(block)
    return blocks


@singledispatch
def draw(block: Block, width: int, look: Look) -> list[Line]:
    raise NotImplementedError(type(block))


@draw.register
def _gap(block: Gap, width: int, look: Look) -> list[Line]:
    return blank()


@draw.register
def _sentence(block: Sentence, width: int, look: Look) -> list[Line]:
    lines = paragraph(block.text, width - block.indent, block.style)
    if block.keyword:
        keyword = Span(block.keyword, "accent" if block.style == "muted" else "strong")
        lines[0] = [keyword, Span(lines[0][0].text[len(block.keyword) :], block.style)]
    return [indent(line, block.indent) for line in lines]


@draw.register
def _heading(block: Heading, width: int, look: Look) -> list[Line]:
    return [heading(block.title, width, [Span(block.remark, "muted")] if block.remark else None)]


@draw.register
def _button(block: Button, width: int, look: Look) -> list[Line]:
    lines = hanging([Span(f"{translated(key_label(block.key))} ", "accent")], block.label, width)
    return [[span._replace(action=("press", block.key)) for span in line] for line in lines]


@draw.register
def _words(block: Words, width: int, look: Look) -> list[Line]:
    return _word_lines(block, width, len(block.words))


def _word_lines(block: Words, width: int, height: int) -> list[Line]:
    """As many of the words as fit, and then how many more there are."""
    items = [[Span(word.text, word.style, word.click)] for word in block.words]
    if width >= ROOMY and any(word.note for word in block.words):
        for item, word in zip(items, block.words, strict=True):
            item.append(Span(f" {word.note:<4}", "muted", word.click))
        width += 1  # a note ends in a space, which may hang over the edge
    while items:
        more = block.total - len(items)
        lines = flow([*items, [Span(f"+{in_figures(more)}", "muted")]] if more else items, width)
        if len(lines) <= height:
            return lines
        items.pop()
    return []


@draw.register
def _word_groups(block: WordGroups, width: int, look: Look) -> list[Line]:
    groups = (
        in_a_row([[Span(label, "strong")], *_word_lines(words, width, 1)])
        for label, words in block.by_label.items()
    )
    return flow(groups, width, gap=2)


@draw.register
def _table(block: Table, width: int, look: Look) -> list[Line]:
    return [*_table_lines(block, width), *_legend(block, width)]


def _table_lines(table: Table, width: int) -> list[Line]:
    """The header and the rows, with the first column at the left and the figures at the right."""
    sizes = _column_sizes(table, width)
    room = width - sum(sizes)
    names = [
        Span(name.rjust(size), "muted") for name, size in zip(table.header[1:], sizes, strict=False)
    ]
    if table.is_ranking:
        names[0] = names[0]._replace(style="strong")
    # Tab takes the first row of a table whose rows can be taken.
    title = (
        Span("Tab", "accent", ("press", "tab"))
        if table.rows[0].click
        else Span(table.header[0], "heading")
    )
    lines = [[*fill([title], room), *names]]
    for at, row in enumerate(table.rows):
        style = "accent" if row.click and not at else "strong"
        figures = "".join(
            cell.rjust(size) for cell, size in zip(row.cells[1:], sizes, strict=False)
        )
        first = Span(set_cell_size(row.cells[0], room).rstrip(), style, row.click)
        lines.append([first, Span(figures.rjust(width - cell_len(first.text)), "", row.click)])
    return lines


def _column_sizes(table: Table, width: int) -> list[int]:
    """The widths of as many columns of figures as fit."""
    first, *columns = zip(table.header, *(row.cells for row in table.rows), strict=True)
    sizes = [max(map(len, column)) + (2 if width > ROOMY else 1) for column in columns]
    room = width - min(max(map(cell_len, first[1:])), width // 2)
    while sum(sizes) > room and len(sizes) > 1:
        sizes.pop()
    return sizes


def _legend(table: Table, width: int) -> list[Line]:
    """A table's legend. It explains the last two columns, and is left out if they both are."""
    is_needed = len(_column_sizes(table, width)) >= len(table.header) - 2
    return paragraph(table.legend, width, "muted") if is_needed else []


@draw.register
def _figures(block: Figures, width: int, look: Look) -> list[Line]:
    figures, size = block.by_name, width // 4
    if max(map(len, figures)) >= size:
        pairs = (
            [Span(f"{name} ", "muted"), Span(each, "strong")] for name, each in figures.items()
        )
        return flow(pairs, width, gap=2)
    return [
        [Span(figure.center(size), "strong") for figure in figures.values()],
        [Span(name.center(size), "muted") for name in figures],
    ]


@draw.register
def _histogram(block: Histogram, width: int, look: Look) -> list[Line]:
    most, digits, lines = max(block.counts.values()) or 1, len(str(max(block.counts))), []
    for number, count in block.counts.items():
        bar = "■" * max(1, round((width - 8) * count / most)) + " " if count else ""
        lines.append(
            [
                Span(f"{number:>{digits}} ", "muted"),
                Span(bar, "green-ink" if number == block.marked else "muted"),
                Span(in_figures(count), "strong" if count else "faint"),
            ]
        )
    return lines


@draw.register
def _shares(block: Shares, width: int, look: Look) -> list[Line]:
    size = max(map(len, block.by_label.values())) + 2
    if size * len(block.by_label) > width:
        size -= 1
    labels, shares = list[Span](), list[Span]()
    for label, share in block.by_label.items():
        is_marked = label == block.marked
        labels.append(Span(label.center(size), "selected" if is_marked else "muted"))
        shares.append(Span(share.center(size), "selected" if is_marked else ""))
    count = max(1, width // size)
    return [
        each[at : at + count] for at in range(0, len(labels), count) for each in (labels, shares)
    ]
