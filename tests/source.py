"""A source of answers on loopback, which can be told to misbehave."""

import json
import threading
import time
from contextlib import suppress
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.helpers import MODERN


def answer_of(day):
    return MODERN.answers[day.toordinal() * 37 % len(MODERN.answers)]


def reply_for(day, word=None):
    return json.dumps({"id": 7, "solution": word or answer_of(day), "print_date": str(day)})


class Source(ThreadingHTTPServer):
    """`replies` has, for a day or for "list", a status, a text, or a function of the handler."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.asked, self.times, self.replies, self.usual = [], [], {}, None
        self.by_day = f"http://127.0.0.1:{self.server_port}/{{date}}.json"
        self.whole_list = f"http://127.0.0.1:{self.server_port}/list"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.strip("/").removesuffix(".json")
        key = name if name == "list" else date.fromisoformat(name)
        self.server.asked.append(key)
        self.server.times.append(time.monotonic())
        reply = self.server.replies.get(key) or self.server.usual or reply_for(key)
        with suppress(OSError):
            if callable(reply):
                reply(self)
            elif isinstance(reply, int):
                self.send_error(reply)
            else:
                self.begin()
                self.wfile.write(reply.encode())

    def begin(self):
        self.send_response(200)
        self.end_headers()

    def log_message(self, *args):
        pass


def endless(handler):
    handler.begin()
    for _ in range(10_000):
        handler.wfile.write(b" " * 10_000)


def trickling(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\nX-Slow: ")
    for _ in range(3000):
        handler.wfile.write(b"a")
        time.sleep(0.02)
