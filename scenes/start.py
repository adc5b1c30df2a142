"""The ways in: the desktop game, a replay, and the browser."""

import asyncio
import os
import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from random import Random
from time import perf_counter
from typing import Any

import pygame

from ai.pushpop.catalog import load_bot
from game.catalog import GAMES, Kind
from game.classroom.link import ClassPage
from game.errors import PushPopError
from game.launch import Launch
from game.letters import cut
from host.base import Host
from host.browser import BrowserHost
from scenes.engine import routes
from scenes.engine.app import App, Options
from scenes.engine.display import SHORTEST, Display
from scenes.engine.i18n import _
from scenes.engine.loop import Loop
from scenes.engine.page_canvas import PageCanvas
from scenes.menus.title import Title
from scenes.options import read_options
from scenes.router import follow_link, open_route, warm_up
from scenes.table.characters import GUEST_BOT
from sprites.engine.lettering import shortened
from sprites.engine.writing_systems import drawable

_LARGEST_SIDE = 8192
_MOST_NAMED = 3


def play(launch: Launch, first: Callable[[App], None] | None = None) -> None:
    """Runs the desktop game. `first` opens a screen in place of the one that `launch` names.

    Raises PushPopError for a bad value, before any window opens.
    """
    # A browser lacks the libraries that these need.
    from host.desktop import DesktopHost
    from scenes.engine.window import Window

    options, size = _desktop_options(launch), _window_size(launch.size)
    # Or Windows would stretch a blurred picture on a fine screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # A click that brings the window forward is a click on the game too.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("there is no screen")
        window = Window(size, paints_in_background=True)
    except pygame.error as error:
        raise PushPopError(f"cannot open a window: {error}") from error
    host = DesktopHost(online=True)
    # The search for voices begins now, so that the first screen may have one.
    host.has_voice("en")
    start = partial(open_game, host, options, window)
    loop = start()
    if first:
        first(loop.app)
    else:
        _follow(loop.app, launch)
    try:
        _run_through_crashes(loop, start)
    finally:
        host.close()
        pygame.quit()


def _run_through_crashes(loop: Loop, reopen: Callable[[], Loop]) -> None:
    while True:
        try:
            asyncio.run(loop.run())
            return
        except Exception as error:
            # It imports every table, which would slow the start.
            from scenes.crashing import recover

            loop = recover(loop.app, error, reopen)


def watch(kind: Kind, records: Sequence[Any], launch: Launch) -> None:
    play(launch, lambda app: app.go(routes.Replay(kind, records)))


async def play_in_browser(host: BrowserHost, launch: Launch, unknown_names: Sequence[str]) -> None:
    pygame.font.init()
    options, bad = read_options(launch)
    loop = open_game(host, options, PageCanvas(host))
    if options.language:
        loop.app.change_settings(link_language=options.language)
    ignored = [f"{name}={value}" for name, value, _complaint in bad] + list(unknown_names)
    if ignored:
        named = ", ".join(_showable(each) for each in ignored[:_MOST_NAMED])
        words = _("This part of the link makes no sense, so it is ignored: {part}")
        loop.app.notices.append(words.format(part=named))
    _follow(loop.app, launch)
    await loop.run()


def open_game(host: Host, options: Options, display: Display) -> Loop:
    # pygbag seeds the random module with 1, and a new generator is seeded by the system.
    app = App(host, options, Random(), date.today, open_route)
    app.stack.push(Title(app))
    return Loop(app, display, perf_counter, chores=warm_up())


def _follow(app: App, launch: Launch) -> None:
    """Go straight to what the command line or the link named."""
    if launch.code is not None:
        _follow_code(app, launch.code)
    elif launch.classroom is not None:
        app.go(routes.Classroom(launch.classroom))
    elif app.options.hunt_rules:
        app.go(routes.LinkedHunt())
    elif app.options.preset and app.options.opponent and isinstance(app.stack.top, Title):
        app.stack.top.invited = True
        app.stack.redraw()
    # A seat in a room that this device still holds must not take the place of these.
    opened = launch.code is not None or _is_inner_class_page(launch.classroom)
    follow_link(app, launch.room, launch.server, to_seat=not (opened or app.options.hunt_rules))


def _is_inner_class_page(page: str | None) -> bool:
    is_game = any(page == kind.value and kind.is_class_activity for kind in GAMES)
    return is_game or page in (ClassPage.LESSON, ClassPage.CODE, ClassPage.HOMEWORK)


def _follow_code(app: App, code: str) -> None:
    """Starts a link's code, which stays in the address only while the child is asked about it.

    Any longer, and a reload would offer it again, in the place of whatever is played by then.
    """
    app.go(routes.CodedGame(code))
    question = app.stack.top if app.stack.top.overlay else None

    def forget_once_used(_seconds: float) -> bool:
        if question not in app.stack.scenes:
            app.host.forget_link("code")
            app.every_frame.remove(forget_once_used)
        return False

    app.every_frame.append(forget_once_used)


def _showable(text: str) -> str:
    return shortened(drawable(cut(text, 60)), 11)


def _desktop_options(launch: Launch) -> Options:
    options, bad = read_options(launch)
    # An opponent that is not built in may be a file.
    for name, _value, complaint in bad:
        if name != "opponent":
            raise PushPopError(complaint)
    if bad and options.hunt_rules:
        load = Kind.STARHUNT.module("ai", "catalog").load_bot
        options.hunt_guest, options.hunt_opponent = load(bad[0].value), GUEST_BOT
    elif bad:
        options.guest, options.opponent = load_bot(bad[0].value), GUEST_BOT
    return options


def _window_size(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,5}) *[xX×] *([0-9]{1,5})", text.strip())
    if found is None:
        raise PushPopError(f"--size must look like 1280x720, not {text!r:.40}")
    size = int(found[1]), int(found[2])
    if min(size) < SHORTEST or max(size) > _LARGEST_SIDE:
        raise PushPopError(f"--size needs each side from {SHORTEST} to {_LARGEST_SIDE}, not {text}")
    return size
