"""The `wordle-tui` command. A subcommand's module is imported only when it runs."""

import atexit
import gc
import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import printable
from wordle_tui.system import BUSY_THREADS, ENGINE_THREAD, set_default

COMMANDS = {
    "race": "watch the AIs race, or join them",
    "challenge": "a code with which a friend can play your word",
    "solve": "candidates and best guesses for a game played elsewhere",
    "review": "judge a game, turn by turn",
    "people": "how people would do on a word",
    "coach": "your handicap, and where it goes",
    "drill": "a round of positions to learn from",
    "past": "keep the real puzzle's answers, from a file or an address",
    "league": "rank the players of a group chat",
    "stats": "your record; export and import it",
    "bench": "play strategies against every answer",
    "openers": "rank first words by playing them out",
    "pairs": "search for the best two words to open with",
    "optimal": "prove the best play",
    "compare": "where two strategies part ways, and what it costs",
    "letters": "count each letter in each place",
    "train": "train an agent by reinforcement learning",
    "serve": "let people play over SSH",
}
# Each command is a function of its name, in a module of its name unless it is listed here.
MODULES = {
    "race": "play",
    "challenge": "play",
    "compare": "bench",
    "pairs": "openers",
    "letters": "openers",
}
COMPLETING = "_WORDLE_TUI_COMPLETE"  # set by the shell, by Typer's convention
MOMENT = 0.05  # seconds, for a busy thread to notice the end


def main(argv: list[str] | None = None) -> None:
    # No command multiplies large matrices, and idle BLAS threads cost start-up time and memory.
    set_default("OPENBLAS_NUM_THREADS", "1")
    # No Python that this one starts may import from the current folder unasked.
    set_default("PYTHONSAFEPATH", "1")
    # Importing makes many objects and no garbage, so collecting meanwhile only wastes time.
    gc.set_threshold(50_000)
    _choose_encodings()
    if argv is None:
        with ending_cleanly():
            _run_and_report(sys.argv[1:])
    else:  # another program calls, and the process is its own to end
        _run_and_report(argv)


def _run_and_report(args: list[str]) -> None:
    try:
        try:
            _run(args)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here, where a reader that has gone can be excused
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        sys.exit(1)
    except (WordleError, OSError, MemoryError) as error:
        cause = "Out of memory" if isinstance(error, MemoryError) else printable(str(error))
        print(f"wordle-tui: {cause}", file=sys.stderr)
        sys.exit(2)


def _choose_encodings() -> None:
    """Use UTF-8 for files and pipes in every locale. A terminal keeps its own encoding."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # a program that calls `main` has read from it
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _run(args: list[str]) -> None:
    if COMPLETING in os.environ:
        _complete()
    elif not args:  # nothing to parse, so the game need not wait for the parser
        from wordle_tui.cli.launch import launch, open_session
        from wordle_tui.session.session import SessionConfig

        launch(open_session(SessionConfig(bundled(DEFAULT))))
    elif args[0] in COMMANDS or args[0].startswith("-"):
        _parse_and_run(args)
    else:
        from difflib import get_close_matches

        close = get_close_matches(args[0].lower(), COMMANDS, 1)
        advice = f"Did you mean {close[0]}?" if close else f"The commands are {', '.join(COMMANDS)}"
        raise WordleError(f"No command is called {args[0]!r}. {advice}")


def _parse_and_run(args: list[str]) -> None:
    import typer

    named = args[0] in COMMANDS
    app = typer.Typer(
        add_completion=not named, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    listing = "\n".join(f"  {name:<9} {job}" for name, job in COMMANDS.items())
    app.command(
        epilog=None if named else f"\b\nCommands (each has its own --help):\n{listing}",
        context_settings={"help_option_names": ["-h", "--help"]},
    )(_command(args[0] if named else "play"))
    if named:
        app(args[1:], prog_name=f"wordle-tui {args[0]}")
    else:
        app(args, prog_name="wordle-tui")


def _complete() -> None:
    """Complete a command line for the shell. Only this needs all commands in one parser."""
    import typer

    app = typer.Typer(rich_markup_mode=None)
    for name, job in {"play": "", **COMMANDS}.items():
        (app.command(name, short_help=job) if job else app.callback())(_command(name))
    app([], prog_name="wordle-tui", complete_var=COMPLETING)


def _command(name: str) -> Callable[..., None]:
    from wordle_tui.cli.options import with_groups

    return with_groups(getattr(import_module(f"wordle_tui.cli.{MODULES.get(name, name)}"), name))


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """Wrap the whole program, so that it exits with the right status even if the AI is busy."""
    status = 1
    # Registered before the command's own exit handlers, so it runs after them.
    atexit.register(lambda: _end_if_thinking(status))
    try:
        yield
        status = 0
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
        raise


def _end_if_thinking(status: int) -> None:
    """Skip Python's shutdown if one of the AI's threads is still busy.

    The shutdown ends each daemon thread that asks for the GIL. If a thread asks from C++ code, as
    NumPy's does, that aborts the process.
    """
    for thread in threading.enumerate():
        if thread.name == ENGINE_THREAD:
            thread.join(MOMENT)
    if BUSY_THREADS:
        _flush_files()
        os._exit(status)


def _flush_files() -> None:
    """Flush open files as Python's shutdown would. A user's strategy may have a log open."""
    gc.unfreeze()
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                # A pipe may be full for ever.
                if each.writable() and (each.seekable() or each.fileno() in (1, 2)):
                    each.flush()
