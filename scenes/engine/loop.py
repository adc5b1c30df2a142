"""The game loop. One step can be called alone, which suits a browser and a test alike."""

from collections.abc import Callable, Iterable, Iterator
from math import inf

import pygame

from host.base import Mirror
from host.events import Back, Event, FileGiven, Hover, Key, Release, Visibility
from scenes.engine.app import App
from scenes.engine.controller import Controller
from scenes.engine.display import Display, PageCanvas
from scenes.engine.mirror import mirror_of
from scenes.engine.notices import show_notices
from scenes.engine.resolution import Resolution
from scenes.engine.sdl_events import SdlEvents
from sounds.cues import Music
from sprites.engine.renderer import Renderer
from sprites.engine.tween import clamp
from sprites.engine.ui import Ui
from sprites.theme import SKY_TOP
from sprites.widgets.buttons import focus_ring

# After a stall or a hidden tab, animation goes on from where it was.
_LONGEST_STEP = 0.1
# New art is painted for this long in one frame. The picture waits for the rest.
_PAINTING_SECONDS = 0.012
# A slow device spends that long on the layout alone, and would paint one piece a frame.
_SLOW_PAINTING_SECONDS = 0.08
_PAINTING_AHEAD_SECONDS = 0.002
# Long enough that the likely screens are imported before a finger can reach Play.
_CHORES_SECONDS = 0.03
# Balloons bob and eyes blink for this long after the last thing that happened.
_LIVELY_SECONDS = 3.0


class Loop:
    def __init__(
        self, app: App, display: Display, clock: Callable[[], float], chores: Iterable[object] = ()
    ) -> None:
        """Some of the `chores` are done on each frame that has time to spare."""
        self._chores = iter(chores)
        self.app, self.display, self._clock = app, display, clock
        self._in_page = isinstance(display, PageCanvas)
        self.controller = Controller(app, show_focus=not self._in_page)
        self.renderer = Renderer()
        self.resolution = Resolution()
        self._sdl = SdlEvents()
        self._age = self._idle = self._liveliness = 0.0
        self._stale = self._unshown = self._ahead = True
        self._has_shown = self._waiting_for_art = False
        self._mirrored: Mirror | None = None
        app.toggle_fullscreen = display.toggle_fullscreen
        display.refresh(self.resolution.wanted)
        self._aim()
        self.ui = self._compose()

    async def run(self) -> None:
        self.app.host.on_gesture(self.take_input)
        last = self._clock()
        while self.app.running:
            now = self._clock()
            busy = self.step(now - last)
            last = now
            await self.app.host.next_frame(busy)
        self.app.saves.flush()

    def step(self, seconds: float) -> bool:
        """Take input, move on by this much time, and draw. True if more frames should follow."""
        began = self._clock()
        self.take_input()
        for work in tuple(self.app.every_frame):
            self._stale |= work(seconds)
        moving = self._advance(min(seconds, _LONGEST_STEP))
        if self._stale:
            self.ui = self._compose()
        if self._unshown:
            self._show(began, moving)
        elif self._mirrored and any(each.guarded for each in self._mirrored.controls):
            self._send_mirror()
        if self._ahead and not self._unshown and not moving:
            self._work_ahead()
        lively = self._liveliness > 0 or self.controller.double_taps.watching
        return moving or lively or self._unshown or self._ahead or not self.resolution.settled

    def take_input(self) -> None:
        """A page also calls this between steps, from inside the handler of a tap or a key."""
        self._fit()
        for event in self._events():
            self._handle(event)

    def _fit(self) -> None:
        display = self.display
        shown = display.surface.copy() if self.resolution.wanted != display.resolution else None
        if display.refresh(self.resolution.wanted):
            # A new surface is black, and its art may take a few frames to paint.
            if shown:
                pygame.transform.scale(shown, display.surface.size, display.surface)
                display.flip()
            elif self._has_shown:
                display.surface.fill(SKY_TOP)
                display.flip()
            self._aim()

    def _aim(self) -> None:
        display = self.display
        full_pixels = display.surface.width * display.surface.height / display.resolution**2
        self.renderer.aim(display.surface, display.frame.scale, round(full_pixels))
        self._stale = True

    def _events(self) -> Iterator[Event]:
        w, h, zoom, _ = self.display.frame
        for raw in pygame.event.get():
            if self._in_page:
                continue  # The page sends its own, so that a tap counts once.
            if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.app.running = False
            elif raw.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._fit()
                self.renderer.forget()
                self._stale = True
            elif raw.type == pygame.DROPFILE:
                self.app.host.ask_for_file(raw.file)
            elif event := self._sdl.translate(raw, (w * zoom, h * zoom)):
                yield event
        yield from self.app.host.poll()

    def _handle(self, event: Event) -> None:
        app = self.app
        # Each event meets the controls as the one before left them, so none acts twice. A mouse
        # may move many times in a frame, and that presses nothing.
        if self._stale and not isinstance(event, Hover):
            self.ui = self._compose()
        if isinstance(event, Release | Key):
            app.speaker.start()
        match event:
            case Back() | Key("escape"):
                app.stack.top.back()
            case Key("f11"):
                self.display.toggle_fullscreen()
            case Visibility(True):
                app.speaker.resume()
            case Visibility(False):
                app.speaker.pause()
                app.stack.top.hidden()
            case Key(name) if app.stack.top.key(name):
                pass
            case FileGiven():
                app.stack.top.file_given(event)
            case _:
                self.controller.handle(event, self.ui, self.display.frame.zoom)
        self._stale, self._idle = True, 0

    def _advance(self, seconds: float) -> bool:
        stack = self.app.stack
        was_moving = stack.in_transition or stack.top.busy
        show_notices(self.app)
        self.controller.double_taps.update(seconds)
        wanted = (scene.music for scene in reversed(stack.scenes) if scene.music)
        self.app.speaker.choose_music(next(wanted, Music.PUSHPOP))
        if not self._waiting_for_art:
            stack.update(seconds)
        moving = stack.in_transition or stack.top.busy
        if moving or was_moving or stack.changes != self._changes_drawn:
            self._stale, self._idle = True, 0
        self.resolution.passed(seconds, moving)
        self._age, self._idle = self._age + seconds, self._idle + seconds
        calm = self.app.settings.reduced_motion or self.resolution.struggling
        fading = calm or self._idle > _LIVELY_SECONDS
        # A frame that is still waiting for its art is not laid out again just to bob.
        self._stale |= (self._liveliness > 0 or not fading) and not self._waiting_for_art
        self._liveliness = clamp(self._liveliness + (-seconds if fading else seconds))
        return moving

    def _compose(self) -> Ui:
        w, h, _, _ = self.display.frame
        stack = self.app.stack
        ui = Ui(w, h, self.controller.attention, self._age, self._liveliness)
        stack.draw(ui)
        self.controller.settle(ui)
        if self.controller.show_focus and (focused := ui.control(stack.top.focus)):
            focus_ring(ui, focused.box, from_afar=self.app.clicking)
        self._stale, self._unshown, self._ahead = False, True, True
        self._changes_drawn = stack.changes
        return ui

    def _show(self, began: float, moving: bool) -> None:
        # Nothing waits behind the first picture, so it is painted in one go.
        allowed = _SLOW_PAINTING_SECONDS if self.resolution.struggling else _PAINTING_SECONDS
        deadline = began + allowed if self._has_shown else inf
        ready = self.renderer.prepare(self.ui.placed, lambda: self._clock() > deadline)
        self._waiting_for_art = not ready
        if not ready:
            return
        if patches := self.renderer.show(self.ui.placed):
            self.display.update(patches)
            if moving and self._in_page:
                frame = self.display.frame
                ratio = frame.scale / frame.zoom / self.display.resolution
                self.resolution.drew(self._clock() - began, ratio)
        self._unshown, self._has_shown = False, True
        if self._in_page:
            self._send_mirror()

    def _send_mirror(self) -> None:
        guards = self.controller.double_taps.guards
        mirror = mirror_of(self.app, self.ui, self.display.frame.zoom, guards)
        if mirror != self._mirrored:
            self._mirrored = mirror
            self.app.host.mirror(mirror)

    def _work_ahead(self) -> None:
        deadline = self._clock() + _PAINTING_AHEAD_SECONDS
        painted = self.renderer.paint_ahead(self.ui.upcoming, lambda: self._clock() > deadline)
        self._ahead = not painted or self._do_chores() or self.app.speaker.warm()

    def _do_chores(self) -> bool:
        """Does chores for part of a frame. True if time ran out before they did."""
        deadline = self._clock() + _CHORES_SECONDS
        return any(self._clock() > deadline for _ in self._chores)
