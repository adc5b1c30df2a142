"""The `pushpop` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn, TextIO

from game.errors import PushPopError

COMMANDS = {
    "match": "play bots against each other, with no window",
    "replay": "check a recorded game against the rules, and show it",
    "tournament": "play all against all, and write a report",
    "topics": "list the sums that Star Hunt can practise",
    "roster": "import a class list, or a class's file",
    "receipts": "take in every homework receipt in a chat or a mailbox",
    "report": "write a class's results and progress as .pdf or .csv",
    "print": "make cards, rules and worksheets to print",
    "web": "build the web site",
    "serve": "serve the web site and its rooms to phones and tablets",
}
MISTAKE, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise PushPopError(f"{message} (see {self.prog} --help)")

    def print_help(self, _file: object = None) -> None:
        # argparse's own hides a failure to write.
        print(self.format_help(), end="")


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A redirected Windows console cannot encode every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            _flush(sys.stdout)
    except PushPopError as error:
        return _mistake(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        return _mistake(f"cannot write {error.filename or 'the output'}: {error.strerror}")


def _mistake(message: str) -> int:
    # Standard error may be on the same full disk.
    with suppress(OSError):
        try:
            print("pushpop:", *message.splitlines(), file=sys.stderr)
        finally:
            _flush(sys.stderr)
    return MISTAKE


def _flush(stream: TextIO | None) -> None:
    if stream is None:
        return
    try:
        stream.flush()
    except OSError:
        # Or Python would try to flush again, and complain, as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def _run(arguments: list[str]) -> int:
    """Runs the chosen command. Only that is imported, so none pays for another's libraries."""
    if arguments and not arguments[0].startswith("-"):
        name = arguments.pop(0)
        if name not in COMMANDS:
            raise PushPopError(
                f"no command is called {name!r:.40}: choose from {', '.join(COMMANDS)}"
            )
        summary = COMMANDS[name]
        parser = _Parser(f"pushpop {name}", description=f"{summary[0].upper()}{summary[1:]}.")
    else:
        name, parser = "play", _top_parser()
    # An abbreviation that works today would stop working when a flag is added.
    parser.allow_abbrev = False
    command = import_module(f"cli.{name}")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_intermixed_args(arguments))
    return status


def _top_parser() -> _Parser:
    listed = "".join(f"\n  {name:<12}{summary}" for name, summary in COMMANDS.items())
    return _Parser(
        "pushpop",
        usage="pushpop [options]\n       pushpop COMMAND ...",
        description="A maths card game for children. With no command, opens the game.",
        epilog=f"commands (each has its own --help):{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
