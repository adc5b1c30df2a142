"""What goes wrong in a bot, told to the person who wrote it."""

from game.errors import PushPopError

# A bot may call sys.exit(). Only Ctrl-C belongs to the person at the keyboard.
BOT_FAILURES = (Exception, SystemExit)


class BotError(PushPopError):
    """A bot could not be loaded, raised, or answered illegally."""


def describe(error: BaseException) -> str:
    """An exception in one line, with the place in the bot's own file that it came from."""
    text = " ".join(str(error).split())[:300]
    summary = f"{type(error).__name__}: {text}" if text else type(error).__name__
    # The first frame is the one that caught it, and the second is the bot's.
    frames = error.__traceback__ and error.__traceback__.tb_next
    if frames is None:
        return summary
    file, line = frames.tb_frame.f_code.co_filename, frames.tb_lineno
    while frames := frames.tb_next:
        if frames.tb_frame.f_code.co_filename == file:
            line = frames.tb_lineno
    return f"{summary} ({file}, line {line})"


def shown(answer: object) -> str:
    """A bot's illegal answer, short and in one line."""
    return " ".join(f"{answer!r:.80}".split())
