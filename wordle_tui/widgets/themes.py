"""The palettes that styles.tcss draws on."""

from textual.theme import Theme

DARK = {
    "page": "#121417", "bar": "#1f2329",
    "ink": "#e8eaed", "muted": "#9aa1ab", "faint": "#4a505a",
    "green": "#3f9b3d", "on-green": "#ffffff", "green-text": "#62c462",
    "yellow": "#dcb12e", "on-yellow": "#16140c", "grey": "#3a3d42", "on-grey": "#e8eaed",
    "key": "#626872", "on-key": "#ffffff", "spent": "#1f2329", "on-spent": "#69707a",
    "caution": "#f2a65a", "toast": "#e8eaed", "on-toast": "#121417",
}  # fmt: skip
LIGHT = {
    "page": "#fafaf7", "bar": "#e6e7e3",
    "ink": "#1b1d21", "muted": "#5c636d", "faint": "#b9bec6",
    "green": "#2f8a3a", "on-green": "#ffffff", "green-text": "#1f7a2c",
    "yellow": "#ecc33b", "on-yellow": "#16140c", "grey": "#73777c", "on-grey": "#ffffff",
    "key": "#d5d8dc", "on-key": "#1b1d21", "spent": "#73777c", "on-spent": "#d5d8dc",
    "caution": "#b3480b", "toast": "#1b1d21", "on-toast": "#fafaf7",
}  # fmt: skip
COLOUR_BLIND = {
    "green": "#f5793a", "on-green": "#16140c", "green-text": "#e06a26",
    "yellow": "#85c0f9", "on-yellow": "#16140c",
}  # fmt: skip
# Rounded to 16 colours, green and grey would merge. So these name the terminal's own colours.
ANSI_DARK = {
    "page": "default", "bar": "default",
    "ink": "default", "muted": "default", "faint": "bright_black",
    "green": "green", "on-green": "black", "green-text": "green",
    "yellow": "yellow", "on-yellow": "black", "grey": "bright_black", "on-grey": "bright_white",
    "key": "default", "on-key": "default", "spent": "default", "on-spent": "bright_black",
    "caution": "bright_red", "toast": "white", "on-toast": "black",
}  # fmt: skip
ANSI_LIGHT = ANSI_DARK | {
    "page": "bright_white", "bar": "bright_white", "ink": "black", "muted": "black",
    "key": "bright_white", "on-key": "black", "spent": "bright_white", "on-spent": "white",
    "caution": "red", "toast": "black", "on-toast": "bright_white",
}  # fmt: skip
ANSI_COLOUR_BLIND = {
    "green": "yellow",
    "green-text": "cyan",
    "yellow": "blue",
    "on-yellow": "bright_white",
}
# The Linux console has no bright backgrounds.
CONSOLE_DARK = {"grey": "white", "on-grey": "black"}
CONSOLE_LIGHT = {"grey": "black", "on-grey": "white", "on-spent": "bright_black"}


def make_theme(name: str, ansi: bool, console: bool) -> Theme:
    light, colour_blind = name.endswith("light"), name.startswith("colour-blind")
    if ansi:
        names = (ANSI_LIGHT if light else ANSI_DARK) | (ANSI_COLOUR_BLIND if colour_blind else {})
        if console:
            names |= CONSOLE_LIGHT if light else CONSOLE_DARK
        colours = {role: f"ansi_{colour}" for role, colour in names.items()}
        colours |= {"ansi-background": "ansi_default", "ansi-foreground": "ansi_default"}
    else:
        colours = (LIGHT if light else DARK) | (COLOUR_BLIND if colour_blind else {})
    return Theme(
        name=name,
        primary=colours["green"],
        foreground=colours["ink"],
        background=colours["page"],
        dark=not light,
        ansi=ansi,
        variables=colours,
    )
