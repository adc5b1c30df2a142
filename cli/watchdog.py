"""Tells a bot's author when it seems to be stuck, as an endless loop shows nothing by itself."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread, get_ident
from types import FrameType

_PATIENCE_SECONDS = 3.0


@contextmanager
def watching_bots(patience: float = _PATIENCE_SECONDS) -> Iterator[None]:
    """Says once if a bot seems stuck. It stops nothing: a bot may take as long as it likes."""
    over = Event()
    Thread(target=_watch, args=(get_ident(), over, patience), daemon=True).start()
    try:
        yield
    finally:
        over.set()


def _watch(thread: int, over: Event, patience: float) -> None:
    before = None
    while not over.wait(patience):
        call = _call_to_bot(sys._current_frames().get(thread))
        if call and call is before:
            code = call.f_code
            what = "loading" if code.co_name == "<module>" else f"{code.co_name}()"
            print(
                f"pushpop: {what} has run for over {patience:g} seconds ({code.co_filename}, line "
                f"{call.f_lineno}). If that is an endless loop, press Ctrl-C.",
                file=sys.stderr,
                flush=True,
            )
            return
        before = call


def _call_to_bot(frame: FrameType | None) -> FrameType | None:
    """The outermost call from `ai` to code that is not PushPop's."""
    found = None
    while frame and frame.f_back:
        if _package(frame.f_back) == "ai" and _package(frame) not in ("ai", "game"):
            found = frame
        frame = frame.f_back
    return found


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]
