"""What has been read from a file or a paste, before it is kept."""

from collections.abc import Sequence

from wordle_tui.core.text import listed, short_date
from wordle_tui.core.translation import tr, trn
from wordle_tui.files.games import NotedGame
from wordle_tui.messages.blocks import with_full_stop
from wordle_tui.session.importing import Import

NOTES_SHOWN = 5


def games_read(noted: Sequence[NotedGame]) -> list[str]:
    """How many games there are, their days, and the first of them."""
    games = trn("{count} game", "{count} games", len(noted))
    days = [short_date(day) for day in sorted(each.day for each in noted if each.day)]
    read = tr("Read {games} with no dates", games=games)
    if days and days[0] == days[-1]:
        read = tr("Read {games} of {day}", games=games, day=days[0])
    elif days:
        read = tr("Read {games} from {first} to {last}", games=games, first=days[0], last=days[-1])
    if 0 < len(days) < len(noted):
        read = tr("{read}, {count} of them with no date", read=read, count=len(noted) - len(days))
    return [read, _first_game(noted[0])]


def _first_game(noted: NotedGame) -> str:
    line, game, _ = noted
    result = tr("won in {guesses}", guesses=game.won_in)
    if not game.won:
        result = tr("lost, and the answer was {word}", word=game.words.show_as_is(game.answer))
    places = {"guesses": game.words.show_as_is(*game.guesses), "result": result}
    if line:
        return tr("The first, in line {line}, is {guesses}: {result}", line=line, **places)
    return tr("The first is {guesses}: {result}", **places)


def what_is_new(read: Import) -> str:
    """Such as "3 games and 1 drill". Empty if the record has it all."""
    games, drills, settings = len(read.new.games), len(read.new.answers), len(read.new.settings)
    parts = [
        (games, trn("{count} game", "{count} games", games)),
        (read.past_answers, trn("{count} past answer", "{count} past answers", read.past_answers)),
        (drills, trn("{count} drill", "{count} drills", drills)),
        (settings, trn("{count} setting", "{count} settings", settings)),
    ]
    texts = [text for count, text in parts if count]
    return listed(texts) if texts else ""


def summary(read: Import) -> str:
    lines = [*(games_read(read.noted) if read.noted else []), *read.notes[:NOTES_SHOWN]]
    if more := len(read.notes[NOTES_SHOWN:]):
        lines.append(trn("There is {count} more note", "There are {count} more notes", more))
    lines.append(tr("This adds {new} to your record", new=what_is_new(read)))
    return " ".join(map(with_full_stop, lines))
