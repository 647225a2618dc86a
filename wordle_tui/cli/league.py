"""`league`: the table of a group chat."""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordle_tui.ai.engine import Engine
from wordle_tui.cli import options as o
from wordle_tui.cli.output import print_json, print_report
from wordle_tui.cli.record import kept_elsewhere
from wordle_tui.files.chats import read_chat
from wordle_tui.messages.league import league_report, league_text


def league(
    path: Annotated[Path, Argument(metavar="FILE")],
    last: Annotated[
        int | None, Option(min=1, metavar="N", help="Count only the chat's last N days.")
    ] = None,
    short: Annotated[bool, Option("--short", help="Print the version to post back.")] = False,
    json: o.Json = False,
    *,
    given: o.Given,
) -> None:
    """Rank the players of a group chat, from its export by WhatsApp, Telegram or Discord."""
    if json:
        given.refuse("with --json", "short")
    chat, today = read_chat(path, date.today()), date.today()
    past = kept_elsewhere().past_answers(today)
    table = Engine().league(chat.last_days(last) if last else chat, past)
    if json:
        print_json(
            {
                "days": len(table.days),
                "players": [standing._asdict() for standing in table.standings],
                "lead_is_real": table.is_lead_real,
                "week": table.week_winners,
                "passed_over": {
                    "talk": chat.talk,
                    "repeats": chat.repeats,
                    "other_games": chat.other_games,
                },
            }
        )
    elif short:
        print(league_text(table))
    else:
        print_report(league_report(table))
