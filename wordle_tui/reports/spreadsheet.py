"""Tables as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

# In the languages of the bundled lists. Words are made of letters, so none looks like a number.
TRUTH_VALUES = {
    "true",
    "false",
    "verdadero",
    "falso",
    "vrai",
    "faux",
    "wahr",
    "falsch",
    "verdadeiro",
}


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header, *(map(_kept, row) for row in rows)])
    return text.getvalue()


def _kept(cell: object) -> object:
    """An apostrophe goes before a text that a spreadsheet would take for a formula or a value."""
    if isinstance(cell, str) and cell and (not cell[0].isalpha() or cell.lower() in TRUTH_VALUES):
        return f"'{cell}"
    return cell
