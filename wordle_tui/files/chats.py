"""Finding the shared games in a group chat: WhatsApp's export, Telegram's, Discord's, or a paste.

No date is read, since a share's title has the puzzle's number.
"""

import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from wordle_tui.core.clues import EMOJI_STYLE, MARK_OF
from wordle_tui.core.errors import LineError, WordleError
from wordle_tui.core.matcher import GREEN
from wordle_tui.core.translation import tr
from wordle_tui.core.words import FIRST_PUZZLE
from wordle_tui.files.io import parsed_json, read_text
from wordle_tui.files.share_grid import CHAT_CODE, COLOURS, RUN, SQUARE
from wordle_tui.records.league import LOSS, Chat, SharedGame

LARGEST, MOST_PLAYERS = 100_000_000, 1024
LENGTH = 5
SAMPLE = 100_000  # characters, from which a chat's form is told
JSON = re.compile(r'\A\s*(\{|\[\s*\{)|"messages":\s*\[')
AS_MARKS = str.maketrans({square: MARK_OF[square] for square in COLOURS.values()})
DIRECTION_MARKS = re.compile("[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]")
TITLE = re.compile(
    r"\bwordle[*_]*\s+#?(?P<number>\d[,.'’٬\s]?\d{3}|\d{1,3})\s[\s🎉*_]{0,4}(?P<score>[1-6x])/6",
    re.IGNORECASE,
)
SPACE, TIME, DATE = r"[^\S\n]", r"\d ?[:.h] ?\d\d", r"\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}"
BRACKETED_TIME = rf"\[[^]\n]{{0,30}}{TIME}[^]\n]{{0,30}}\]"
# How a message begins. A notice, such as of a new member, has no name.
HEADERS = (
    # WhatsApp on an iPhone, and on Android
    re.compile(rf"^{BRACKETED_TIME}{SPACE}(?:(?P<name>.{{1,100}}?) ?:(?=\s))?", re.MULTILINE),
    re.compile(
        rf"^{DATE}.{{1,20}}?{TIME}.{{0,24}}?{SPACE}[-–]{SPACE}(?:(?P<name>.{{1,100}}?) ?:(?=\s))?",
        re.MULTILINE,
    ),
    # Copied from the window of Telegram, and of Discord
    re.compile(rf"^(?P<name>.{{1,100}}), {BRACKETED_TIME}$", re.MULTILINE),
    re.compile(rf"^(?P<name>.{{1,100}}?)\s{{1,2}}— .{{0,30}}{TIME}.{{0,12}}$", re.MULTILINE),
)


class Message(NamedTuple):
    name: str  # empty if it is nobody's own
    text: str


def read_chat(path: Path, today: date) -> Chat:
    text = (
        _unzipped(path) if path.is_file() and zipfile.is_zipfile(path) else read_text(path, LARGEST)
    )
    return chat_in(text, today)


def has_several_shares(text: str, today: date) -> bool:
    return len(list(_games_in(Message("anyone", DIRECTION_MARKS.sub("", text)), today))) > 1


def chat_in(text: str, today: date) -> Chat:
    games: dict[tuple[str, date], SharedGame] = {}
    talk = repeats = other_games = 0
    for message in _messages(text):
        shared = list(_games_in(message, today))
        for game in shared:
            repeats += (game.player, game.day) in games
            games.setdefault((game.player, game.day), game)
        if not shared and _rows(message.text):
            other_games += 1
        elif not shared:
            talk += 1
    if not games:
        raise WordleError(tr("This chat has no Wordle score with its grid"))
    if len({player for player, _ in games}) > MOST_PLAYERS:
        raise WordleError(tr("This chat has more than {count} players", count=MOST_PLAYERS))
    return Chat(list(games.values()), talk, repeats, other_games)


def _games_in(message: Message, today: date) -> Iterator[SharedGame]:
    """The scores in a message that come with a grid which fits them."""
    _, *parts = TITLE.split(message.text) if message.name else [""]
    for number, score, below in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        day = FIRST_PUZZLE + timedelta(int(re.sub(r"\D", "", number)))
        guesses = int(score) if score.isdecimal() else LOSS
        height = min(guesses, LOSS - 1)
        rows = _rows(below)[:height]
        is_whole = [len(row) for row in rows] == [LENGTH] * height
        won_in = rows.index(GREEN * LENGTH) + 1 if GREEN * LENGTH in rows else LOSS
        if is_whole and won_in == guesses and day <= today + timedelta(1):
            yield SharedGame(message.name, day, guesses, rows[0])


def _rows(text: str) -> list[str]:
    text = CHAT_CODE.sub(lambda code: COLOURS[code[1]], text).replace(EMOJI_STYLE, "")
    return [run.translate(AS_MARKS) for run in RUN.findall(text)]


# The forms of a chat


def _unzipped(path: Path) -> str:
    """The chat in WhatsApp's zip, which may hold pictures and other texts too."""
    try:
        with zipfile.ZipFile(path) as archive:
            texts = [each for each in archive.infolist() if each.filename.endswith(".txt")]
            chats = [each for each in texts if re.search("_chat|WhatsApp", each.filename)]
            if not (chat := max(chats or texts, key=lambda each: each.file_size, default=None)):
                raise WordleError(tr("{file} holds no chat", file=path))
            if chat.file_size > LARGEST:
                raise WordleError(f"{path} is larger than the limit of {LARGEST // 10**6} MB")
            return archive.read(chat).decode("utf-8-sig", errors="replace")
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise WordleError(tr("Cannot read {file}: {cause}", file=path, cause=error)) from None


def _messages(text: str) -> list[Message]:
    if JSON.search(text[:SAMPLE]):
        return _from_json(text)
    text = DIRECTION_MARKS.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    # A message may quote another program's headers, so the commonest kind is the chat's own.
    header = max(HEADERS, key=lambda each: len(each.findall(text[:SAMPLE])))
    before, *parts = header.split(text)
    if not parts:
        return _from_bare_shares(before)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [Message((name or "").lstrip("~").strip(), body) for name, body in pairs]


def _from_bare_shares(text: str) -> list[Message]:
    """Shares that were pasted one after another. A name stands before its title, or above it."""
    titles = list(TITLE.finditer(text))
    messages, unnamed = [], Counter[str]()
    for at, title in enumerate(titles):
        above = text[titles[at - 1].end() if at else 0 : title.start()].strip().rpartition("\n")[2]
        name = "" if SQUARE.search(above) or CHAT_CODE.search(above) else above.strip(" :-*")
        if not name:
            unnamed[title["number"]] += 1
            name = tr("Player {number}", number=unnamed[title["number"]])
        end = titles[at + 1].start() if at + 1 < len(titles) else len(text)
        messages.append(Message(name, text[title.start() : end]))
    if len(unnamed) > 1 and max(unnamed.values()) > 1:
        raise WordleError(tr("Put each player's name above their share"))
    return messages


def _from_json(text: str) -> list[Message]:
    try:
        data = parsed_json(text)
        messages = data["messages"] if isinstance(data, dict) else data
        # Discord's own interface lists the latest message first.
        messages = sorted(messages, key=lambda message: message.get("timestamp", ""))
        names = _distinct(dict(map(_author, messages)))
        return [
            Message("" if "forwarded_from" in each else names[_author(each)[0]], _text_of(each))
            for each in messages
        ]
    except LineError as error:
        raise WordleError(tr("This chat is damaged, at {cause}", cause=error)) from None
    except (AttributeError, KeyError, TypeError):
        raise WordleError(
            tr("This JSON is not the export of one Telegram or Discord chat")
        ) from None


def _author(message: dict[str, Any]) -> tuple[str, str]:
    """The id and the name of a message's author."""
    if author := message.get("author"):
        names = (author.get(key) for key in ("nickname", "global_name", "name", "username"))
        name = next(filter(None, names), "")
        return str(author.get("id", name)), name.strip()
    name = message.get("from") or message.get("from_id", "")  # a deleted account has no name
    return str(message.get("from_id", name)), name.strip()


def _distinct(names: dict[str, str]) -> dict[str, str]:
    """The names by id, with a number added where two people have the same."""
    seen, found = Counter[str](), {}
    for author, name in names.items():
        seen[name] += 1
        found[author] = f"{name} ({seen[name]})" if name and seen[name] > 1 else name
    return found


def _text_of(message: dict[str, Any]) -> str:
    """A message's text. Telegram splits one with any bold words or links into pieces."""
    text = message.get("content") or message.get("text") or ""
    pieces = [text] if isinstance(text, str) else text
    return "".join(piece if isinstance(piece, str) else piece["text"] for piece in pieces)
