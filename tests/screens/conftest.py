import pytest

from wordle_tui.screens import play, race


@pytest.fixture(autouse=True)
def quick_pace(monkeypatch):
    monkeypatch.setattr(play, "LETTER_SECONDS", 0.001)
    monkeypatch.setattr(play, "TURN_SECONDS", 0.01)
    monkeypatch.setattr(race, "TURN_SECONDS", 0.01)
