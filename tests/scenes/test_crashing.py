"""The desktop game, started by its command, with a fault put into one screen."""

import asyncio

import pygame
import pytest

from cli.main import main
from host.desktop import DesktopHost
from scenes import start
from scenes.classroom.projected_game import LessonScene
from scenes.crashing import Crashed
from scenes.table.scene import TableScene
from sprites.engine.lettering import font
from tests.scenes.driver import Driver


class Session:
    """Runs `pushpop`, and a script that yields once for each frame."""

    def __init__(self, monkeypatch):
        self._monkeypatch, self._now = monkeypatch, 0.0
        monkeypatch.setattr(start, "perf_counter", lambda: self._now)
        open_game = start.open_game

        def opened(*arguments):
            self.loop = open_game(*arguments)
            self.loop.app.change_settings(reduced_motion=True)
            return self.loop

        monkeypatch.setattr(start, "open_game", opened)

    def run(self, script, *arguments):
        async def next_frame(_host, _busy):
            # The clock is the test's, so it must not run on while a thread paints.
            while self.loop.display.compositor.is_loading:
                await asyncio.sleep(0.001)
            if self.loop._waiting_for_art:
                return
            self._now += 0.1
            if next(script, "over") == "over":
                pygame.event.post(pygame.Event(pygame.QUIT))

        self._monkeypatch.setattr(DesktopHost, "next_frame", next_frame)
        # Each run ends with pygame.quit(), and so may the test before.
        Driver._window = None
        font.cache_clear()
        return main(["--size", "640x480", "--lang", "en", *arguments])

    @property
    def scene(self):
        return self.loop.app.stack.top

    @property
    def is_picking(self):
        return self.scene.name == "table" and self.scene.step.name == "pick"

    def until(self, condition):
        for _ in range(600):
            if condition():
                return
            yield
        raise SystemExit(f"stuck at {self.scene.name}")

    def click(self, name):
        def control():
            found = self.loop.ui.control(name)
            return found and not self.loop.controller.double_taps.guards(found) and found

        yield from self.until(control)
        pos = tuple(round(each * self.loop.display.frame.zoom) for each in control().box.centre)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=pos, button=1))
        yield

    def crash_in(self, scene_type, mended=True):
        def fault(*_):
            if mended:
                self._monkeypatch.setattr(scene_type, "update", working)
            raise KeyError("the fault")

        working = scene_type.update
        self._monkeypatch.setattr(scene_type, "update", fault)
        yield


@pytest.fixture
def session(monkeypatch):
    return Session(monkeypatch)


def test_a_crash_is_told_and_logged_and_the_game_goes_on_from_its_save(session, home, capsys):
    seen = {}

    def script():
        yield from session.click("play")
        yield from session.until(lambda: session.is_picking)
        seen["hand"] = session.scene.step.game.hands[0]
        yield from session.crash_in(TableScene)
        seen["words"] = " ".join(each.text for each in session.loop.ui.writings)
        yield from session.click("resume")
        yield from session.until(lambda: session.is_picking)
        seen["hand again"] = session.scene.step.game.hands[0]

    assert session.run(script(), "--preset", "classic", "--opponent", "level2") == 0
    assert seen["hand again"] == seen["hand"]
    assert "Something went wrong" in seen["words"] and "crash.log" in seen["words"]
    log = (home / "crash.log").read_text()
    assert "KeyError: 'the fault'" in log and "title > table" in log
    assert log == capsys.readouterr().err


def test_a_lesson_goes_on_too_even_if_no_log_can_be_written(session, home):
    (home / "crash.log").mkdir()
    lessons = []

    def script():
        yield from session.click("deal")
        yield from session.click("tools")
        yield from session.click("last-round")
        lessons.append(session.scene.lesson)
        yield from session.crash_in(LessonScene)
        yield from session.click("resume")
        lessons.append(session.scene.lesson)

    assert session.run(script(), "--class") == 0
    assert lessons[0] == lessons[1]


def test_a_game_that_cannot_even_say_so_ends_with_a_message(session, monkeypatch, capsys):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda *shown: boxes.append(shown))
    monkeypatch.setattr(Crashed, "draw", lambda *_: 1 / 0)

    def script():
        yield from session.click("deal")
        yield from session.crash_in(LessonScene)

    assert session.run(script(), "--class") == 2
    assert "crash.log" in boxes[0][1]
    assert "pushpop: the game cannot go on: ZeroDivisionError" in capsys.readouterr().err
