"""Asking an address for the real puzzle's answers. Nothing else in the game uses the network."""

import json
import time
from contextlib import suppress
from datetime import date
from threading import Timer
from urllib.parse import urlsplit

from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr
from wordle_tui.core.words import PastAnswer
from wordle_tui.files.past import LARGEST, LENGTH, past_in

DATE_PLACE = "{date}"
PAUSE_SECONDS, REPLY_SECONDS = 0.5, 10.0
LARGEST_DAY = 100_000  # bytes
NOT_FOUND, TOO_MANY_REQUESTS = 404, 429


class NoPuzzle(WordleError):
    """The source works, but has nothing for this day."""


class BadReply(WordleError):
    """The source replied with something other than what was asked for."""


def checked_address(text: str) -> str:
    address = text.strip()
    with suppress(ValueError):
        parts = urlsplit(address)
        is_whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if is_whole and address.isprintable() and " " not in address:
            return address
    raise WordleError(tr("A source is an address that begins with https:// or http://"))


def is_by_day(address: str) -> bool:
    """Whether the address is asked for one day at a time. If not, it is a whole list."""
    return DATE_PLACE in address


class Client:
    """Makes one request at a time, with a pause before the next. Each call waits for its reply."""

    def __init__(self) -> None:
        self._next_request = 0.0

    def answer_of(self, address: str, day: date) -> PastAnswer:
        text = self._get(address.replace(DATE_PLACE, day.isoformat()), LARGEST_DAY)
        try:
            reply = json.loads(text)
            word, printed = reply["solution"].lower(), reply["print_date"]
        except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
            raise BadReply(tr("The source's reply is not a puzzle")) from None
        if printed != day.isoformat():
            raise BadReply(tr("The source's reply is for another day"))
        if not (len(word) == LENGTH and word.isascii() and word.isalpha()):
            raise BadReply(tr("The source's answer is not a word of five letters"))
        return PastAnswer(word, day)

    def whole_list(self, address: str) -> tuple[PastAnswer, ...]:
        text = self._get(address, LARGEST)
        try:
            return past_in(text, "", note=lambda remark: None)
        except WordleError:  # whose message could quote today's word
            raise BadReply(tr("The source's reply is not a list of answers")) from None

    def _get(self, address: str, largest: int) -> str:
        import httpx  # not at the top, for a quick start

        try:
            text = self._download(address, largest).decode("utf-8-sig", errors="replace")
        except httpx.TimeoutException:
            raise WordleError(tr("The source is too slow")) from None
        except (httpx.HTTPError, httpx.InvalidURL, ImportError, OSError, UnicodeError) as error:
            raise WordleError(tr("Cannot reach the source: {cause}", cause=error)) from None
        finally:
            self._next_request = time.monotonic() + PAUSE_SECONDS
        if text.lstrip().startswith("<"):
            raise BadReply(tr("The source's reply is a web page"))
        return text

    def _download(self, address: str, largest: int) -> bytes:
        import httpx

        client = httpx.Client(
            headers={"User-Agent": "wordle-tui"},
            timeout=REPLY_SECONDS,
            follow_redirects=True,
            max_redirects=3,
            event_hooks={"request": [lambda request: self._wait_for_a_turn()]},
        )
        # The timeout is for each read, so a reply that trickles in would never reach it.
        deadline = Timer(REPLY_SECONDS, client.close)
        deadline.start()
        try:
            with client.stream("GET", address) as reply:
                _check_status(reply.status_code)
                body = bytearray()
                for chunk in reply.iter_bytes():
                    body += chunk
                    if len(body) > largest:
                        raise BadReply(tr("The source's reply is too long"))
                return bytes(body)
        except httpx.TransportError:
            if client.is_closed:
                raise httpx.ReadTimeout("") from None
            raise
        finally:
            deadline.cancel()
            client.close()

    def _wait_for_a_turn(self) -> None:
        time.sleep(max(0, self._next_request - time.monotonic()))
        self._next_request = time.monotonic() + PAUSE_SECONDS  # for a redirect


def _check_status(status: int) -> None:
    if status == NOT_FOUND:
        raise NoPuzzle(tr("The source has no such puzzle (404)"))
    if status == TOO_MANY_REQUESTS:
        raise WordleError(tr("The source has had too many requests (429). Try again later"))
    if status != 200:
        raise WordleError(tr("The source replied with the error {status}", status=status))
