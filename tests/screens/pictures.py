"""A screen as text that shows its colours, so that a changed snapshot can be read in a diff."""

from string import ascii_letters, digits

from rich.cells import cell_len
from rich.style import Style
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


def cells(strip):
    """Each cell's character and style."""
    return [
        (character, segment.style or Style())
        for segment in strip
        for character in segment.text
        for _ in range(cell_len(character))
    ]


def look_of(character, style):
    """What can be seen of a style: a space has no ink."""
    paper = f"on {style.bgcolor.name if style.bgcolor else 'default'}"
    effects = [name for name in ("reverse", "underline") if getattr(style, name)]
    if character == " " and not effects:
        return paper
    effects += [name for name in ("bold", "dim") if getattr(style, name)]
    return " ".join([style.color.name if style.color else "default", paper, *effects])


def picture(strips):
    """The text; then the same grid with a letter for each cell's look; then what those mean."""
    codes, unused = {}, iter("." + ascii_letters + digits)
    looks = [[look_of(*cell) for cell in cells(strip)] for strip in strips]
    for look in (look for row in looks for look in row):
        codes[look] = codes.get(look) or next(unused)
    return "\n".join(
        [
            *(strip.text.rstrip() for strip in strips),
            "",
            *("".join(map(codes.get, row)) for row in looks),
            "",
            *(f"{code} {look}" for look, code in codes.items()),
            "",
        ]
    )
