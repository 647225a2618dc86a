"""A terminal's bytes, cut into keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_tui.terminal.internals import messages_of
from wordle_tui.terminal.reading import Reader


def keys(*chunks):
    reader = Reader()
    whole = [key for chunk in chunks for key in reader.feed(chunk)] + list(reader.give_up())
    messages = [message for key in whole for message in messages_of(key)]
    return [getattr(m, "key", None) or getattr(m, "text", type(m).__name__) for m in messages]


CASES = {
    "aЖ\r\x1b[A\x1bOP\x1b": ["a", "Ж", "enter", "up", "f1", "escape"],
    "\x1b\x1b[B\x1b\x03": ["escape", "down", "escape", "ctrl+c"],
    "\x1bx": ["alt+x"],
    "\x1b\r": ["enter"],
    "\x1b[[Aa": ["f1", "a"],
    "\x1b[<0;3;4M": ["MouseDown"],
    "\x1b[99999999ua": ["a"],
    "\x1b[?62;22ca": ["a"],
    "\x1b[12\x03": ["ctrl+c"],
    "\x1b[27u\x1b[99;5u": ["escape", "ctrl+c"],
    "\x1b[1089;5u\x1b[1506::99;5u": ["ctrl+c", "ctrl+c"],
    "\x1b[57358;65;65u\x1b[97;65;65u": ["A"],
    "\x1b[0;;" + ":".join(str(ord(c)) for c in "слово 12345") + "u": ["слово 12345"],
    "\x1b[200~1\r2\x1b[A\x1b[201~3": ["1\r2\x1b[A", "3"],
    "\x1b[200~never ended\x03": ["never ended", "ctrl+c"],
    "\x1b[200~never ended\x1b[99;5u": ["never ended", "ctrl+c"],
    "\x1b[200~a\x1b[106;5ub\x1b[27;5;109~6\x1b[201~": ["a\nb\r6"],
    "\x1b[200~never ended": ["never ended"],
}


@pytest.mark.parametrize(("text", "expected"), CASES.items(), ids=range(len(CASES)))
def test_keys_whole_or_byte_by_byte(text, expected):
    data = text.encode()
    assert keys(data) == expected
    assert keys(*(bytes([byte]) for byte in data)) == expected


@given(st.lists(st.sampled_from([*CASES, *"\x1b[;:<uMO~09", "\x1b[", "999999999999"])))
def test_ctrl_c_always_gets_through(pieces):
    assert keys("".join(pieces).encode(), b"\xff\x03")[-1] == "ctrl+c"


@pytest.mark.parametrize("end", ["\r", "\x1b[106;5u"])
def test_a_share_grid_without_brackets_is_a_paste_and_no_hotkeys(end):
    lines = ["Player A", "Wordle 1,500 3/6", "", "⬛⬛🟨⬛⬛", "🟩🟩🟩🟩🟩"]
    data = end.join(lines).encode()
    (paste,) = keys(data[:-5], data[-5:])
    assert paste.splitlines() == lines
    assert keys(b"crane\r6") == [*"crane", "enter", "6"]
