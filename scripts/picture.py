"""A terminal emulator's screen as a picture. Needs Pillow and the DejaVu Sans Mono font."""

import pyte
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT, SIZE = 12, 24, 20
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", SIZE) for weight in ("", "-Bold")]
NAMED = {
    **{"black": "000000", "red": "cd0000", "green": "00cd00", "brown": "cdcd00", "blue": "0000ee"},
    **{"cyan": "00cdcd", "white": "e5e5e5", "brightblack": "7f7f7f", "brightred": "ff0000"},
    "brightwhite": "ffffff",
}
# Terminals draw these themselves, edge to edge: (left, top, right, bottom) within the cell.
BLOCKS = {
    **{bar: (0, 1 - (at + 1) / 8, 1, 1) for at, bar in enumerate("▁▂▃▄▅▆▇█")},
    "▀": (0, 0, 1, 0.5),
}
SQUARES = {"🟩": "#6aaa4f", "🟨": "#f5c83c", "⬛": "#3a3d42", "🟧": "#f5793a", "🟦": "#55acee"}
SQUARES["⬜"] = "#dfe2e6"


def picture(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw = ImageDraw.Draw(image)
    cells = [
        (x, y, screen.buffer[y][x]) for y in range(screen.lines) for x in range(screen.columns)
    ]
    for x, y, cell in cells:
        draw.rectangle(_box(x, y, 0, 0, 1, 1), _colours(cell)[1])
    for x, y, cell in cells:
        ink = _colours(cell)[0]
        if cell.data in BLOCKS:
            draw.rectangle(_box(x, y, *BLOCKS[cell.data]), ink)
        elif cell.data in SQUARES:
            draw.rounded_rectangle(_box(x, y, 0.2, 0.1, 1.8, 0.9), 3, SQUARES[cell.data])
        else:
            draw.text((x * WIDTH, y * HEIGHT), cell.data, ink, FONTS[cell.bold])
        if cell.underscore:
            draw.rectangle(_box(x, y, 0, 0.9, 1, 0.96), ink)
    return image


def _colours(cell: pyte.screens.Char) -> tuple[str, str]:
    ink = "e5e5e5" if cell.fg == "default" else NAMED.get(cell.fg, cell.fg)
    paper = "000000" if cell.bg == "default" else NAMED.get(cell.bg, cell.bg)
    return (f"#{paper}", f"#{ink}") if cell.reverse else (f"#{ink}", f"#{paper}")


def _box(x: int, y: int, left: float, top: float, right: float, bottom: float) -> list[float]:
    return [
        (x + left) * WIDTH,
        (y + top) * HEIGHT,
        (x + right) * WIDTH - 1,
        (y + bottom) * HEIGHT - 1,
    ]
