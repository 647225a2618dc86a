"""Bring every catalogue up to the source, and compile it: python -m scripts.catalogues [NEW-TAG]"""

import ast
import io
import sys
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from wordle_tui.core.translation import CATALOGUES

PACKAGE = CATALOGUES.parent
MARKERS = {"tr": 1, "tr_later": 1, "trn": 2, "tr_as": 2}  # and how many texts each takes
NOTE = "# Translators:"
HEADER = "# The interface of wordle-tui. Model-translated: no native speaker has checked it."


def template() -> Catalog:
    """Every message that the source marks. Babel's own extractor misses calls inside f-strings."""
    found = Catalog()
    for path in sorted(PACKAGE.rglob("*.py")):
        text, place = path.read_text("utf-8"), (path.relative_to(PACKAGE).as_posix(), None)
        calls = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
            name = getattr(call.func, "id", "")
            if name not in MARKERS or not isinstance(call.args[0], ast.Constant):
                continue
            first, *rest = (each.value for each in call.args[: MARKERS[name]])
            context, message = (first, rest[0]) if name == "tr_as" else (None, first)
            above = text.splitlines()[max(0, call.lineno - 3) : call.lineno - 1]
            comments = [line.partition(NOTE)[2].strip() for line in above if NOTE in line]
            key = (first, *rest) if name == "trn" else message
            found.add(key, locations=[place], auto_comments=comments, context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def main(new_tags: list[str]) -> None:
    messages = template()
    CATALOGUES.mkdir(exist_ok=True)
    for tag in sorted({*new_tags, *(path.stem for path in CATALOGUES.glob("*.po"))}):
        path = CATALOGUES / f"{tag}.po"
        catalogue = read(path) if path.exists() else _blank(tag)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        print(tag, "lacks", len(untranslated(catalogue)), "of", len(catalogue))


def untranslated(catalogue: Catalog) -> list[object]:
    return [
        each.id for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string)))
    ]


def forms(text: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _blank(tag: str) -> Catalog:
    blanks = dict.fromkeys(["msgid_bugs_address", "last_translator", "language_team"], " ")
    return Catalog(
        tag, header_comment=HEADER, project="wordle-tui", version=" ", fuzzy=False, **blanks
    )


if __name__ == "__main__":
    main(sys.argv[1:])
