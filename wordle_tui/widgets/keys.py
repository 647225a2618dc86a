"""Declaring keys, in the one form that the key bar and the help are both made from."""

from textual.binding import Binding


def key(keys: str, action: str, label: str = "", display: str = "", help: str = "") -> Binding:
    """With a `label` it is on the key bar, and with `help` it is in the help."""
    return Binding(
        keys, action, label or help, bool(label), display or None, tooltip=help, id=action
    )
