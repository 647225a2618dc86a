"""The forms in which a user names a strategy of their own. Reading a name runs nothing."""

import ast
import re
import shlex
import sys
from pathlib import PurePath
from typing import Any, NamedTuple

from wordle_tui.core.errors import WordleError

PROGRAM = "exec:"


# The module's part is matched lazily, since an argument may hold a colon too.
PLUGIN = re.compile(r"(?P<source>.*?):(?P<attribute>\w+)(?P<arguments>\(.*)?", re.DOTALL)


LAUNCHER = re.compile(r"env|(ba|da|z)?sh|(python|pypy)[\d.]*|java|node|ruby|perl|dotnet|julia")


class PluginName(NamedTuple):
    """A class's name, such as "package.module:Class" or "folder/file.py:Class(depth=2)"."""

    source: str
    attribute: str
    arguments: str  # with their brackets, or empty

    def values(self) -> tuple[list[Any], dict[str, Any]]:
        """The arguments, by place and by name. Only literals are read."""
        try:
            match ast.parse(f"call{self.arguments or '()'}", mode="eval").body:
                case ast.Call(ast.Name(), by_place, by_name) if all(each.arg for each in by_name):
                    named = {str(each.arg): ast.literal_eval(each.value) for each in by_name}
                    return [*map(ast.literal_eval, by_place)], named
        except (SyntaxError, ValueError, TypeError):
            pass
        raise WordleError(
            f"Cannot read the arguments {self.arguments}: "
            "give plain values, as in (depth=2, opener='salet')"
        )


def plugin_name(name: str) -> PluginName:
    if not (found := PLUGIN.fullmatch(name)):
        raise WordleError(f"Cannot load strategy {name}: give module:Class or FILE.py:Class")
    return PluginName(**found.groupdict(""))


def is_program(name: str) -> bool:
    return name.startswith(PROGRAM)


def command_of(name: str) -> list[str]:
    """The words of "exec:COMMAND", split as a shell would."""
    text = name.removeprefix(PROGRAM)
    if sys.platform == "win32":  # where a backslash is part of a path
        text = text.replace("\\", "\\\\")
    try:
        command = shlex.split(text)
    except ValueError as error:
        raise WordleError(f"Cannot read the command of {name}: {error}") from None
    if not command:
        raise WordleError(f"{PROGRAM} needs a command, as in {PROGRAM}./solver")
    return command


def own_name(name: str) -> str:
    """A short name for a user's strategy: its class, or its program's file name."""
    if not is_program(name):
        return "".join(plugin_name(name)[1:])
    command = command_of(name)
    for at, word in enumerate(command):
        if not (word.startswith("-") or "=" in word or LAUNCHER.fullmatch(PurePath(word).stem)):
            return " ".join([PurePath(word).stem, *command[at + 1 :]])
    return PurePath(command[0]).stem
