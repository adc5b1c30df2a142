"""The game loop. One step can be called alone, which suits a browser and a test alike."""

from collections.abc import Callable, Iterable, Iterator
from math import inf

import pygame

from host.base import Mirror
from host.events import (
    Back,
    Drag,
    Event,
    FileGiven,
    Hover,
    Key,
    ReceiptGiven,
    Release,
    Visibility,
    Wheel,
)
from scenes.engine import routes
from scenes.engine.ahead import Ahead
from scenes.engine.app import App
from scenes.engine.controller import Controller
from scenes.engine.display import Display
from scenes.engine.mirror import mirror_of
from scenes.engine.notices import show_notices
from scenes.engine.sdl_events import SdlEvents
from sprites.engine.ui import Layouts, Ui
from sprites.widgets.buttons import focus_ring

# After a stall or a hidden tab, animation goes on from where it was.
_LONGEST_STEP = 0.1
# New art is painted for this long in one frame. The picture waits for the rest.
_PAINTING_SECONDS = 0.012
# Ambient motion comes to rest this long after the last thing that happened.
_LIVELY_SECONDS = 60
# Layouts outlive their steps in a game that nobody touches.
_MOST_LAYOUTS = 64
_PRESSING_NOTHING = Hover, Drag, Wheel


class Loop:
    def __init__(
        self, app: App, display: Display, clock: Callable[[], float], chores: Iterable[object] = ()
    ) -> None:
        """Some of the `chores` are done on each frame that has time to spare."""
        self._preparing = Ahead(clock, chores)
        self.app, self.display, self._clock = app, display, clock
        self.controller = Controller(app, show_focus=not display.in_page)
        self.renderer = display.renderer
        self._layouts: Layouts = {}
        self._sdl = SdlEvents()
        self._idle = 0.0
        self._is_visible = True
        self._stale = self._unshown = self._ahead = True
        self._has_shown = self._waiting_for_art = False
        self._changes_drawn = -1
        self._mirrored: Mirror | None = None
        app.toggle_fullscreen = display.toggle_fullscreen
        display.refresh()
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
            if work(seconds):
                self._forget_layouts()
        self._idle += seconds
        if seconds > _LONGEST_STEP:
            self.app.stack.top.rested(seconds - _LONGEST_STEP)
            seconds = _LONGEST_STEP
        moving = self._advance(seconds)
        if self._stale:
            self.ui = self._compose()
        if self._unshown:
            self._show(began)
        elif self._has_guards:
            self._send_mirror()
        if self._ahead and not self._unshown:
            has_more = self._preparing.work(self.renderer, self.ui, moving)
            self._ahead = has_more or self.app.speaker.warm()
        self.renderer.advance(seconds, self._is_lively)
        return moving or self.controller.double_taps.watching or self._unshown or self._ahead

    @property
    def _is_lively(self) -> bool:
        is_watched = self._is_visible and self._idle < _LIVELY_SECONDS
        return is_watched and not self.app.settings.reduced_motion

    def take_input(self) -> None:
        """A page also calls this between steps, from inside the handler of a tap or a key."""
        self._fit()
        for event in self._events():
            self._handle(event)

    def _fit(self) -> None:
        if self.display.refresh():
            self._aim()

    def _aim(self) -> None:
        w, h = self.display.frame.pixels
        self.renderer.aim(self.display.frame.scale, w * h)
        self._forget_layouts()

    def _forget_layouts(self) -> None:
        self._layouts.clear()
        self._described: object = None
        self._stale = True

    def _events(self) -> Iterator[Event]:
        w, h, zoom, _ = self.display.frame
        # A page sends its own, and has no use for SDL's video.
        for raw in () if self.display.in_page else pygame.event.get():
            if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.app.running = False
            elif raw.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._fit()
                self.display.exposed()
            elif raw.type == pygame.DROPFILE:
                self.app.host.ask_for_file(raw.file)
            elif event := self._sdl.translate(raw, (w * zoom, h * zoom)):
                yield event
        yield from self.app.host.poll()

    def _handle(self, event: Event) -> None:
        app = self.app
        # Each event meets the controls as the one before left them, so none acts twice. A mouse
        # may move many times in a frame, and that presses nothing.
        if self._stale and not isinstance(event, _PRESSING_NOTHING):
            self.ui = self._compose()
        if isinstance(event, Release | Key):
            app.speaker.start()
        match event:
            case Back() | Key("escape"):
                app.stack.top.back()
            case Key("f11"):
                self.display.toggle_fullscreen()
            case Visibility(True):
                self._is_visible = True
                app.speaker.resume()
            case Visibility(False):
                self._is_visible = False
                app.speaker.pause()
                app.host.stop_speaking()
                app.stack.top.hidden()
            case Key(name) if app.stack.top.key(name):
                pass
            case FileGiven():
                app.stack.top.file_given(event)
            case ReceiptGiven(fragment):
                app.go(routes.OpenReceipt(fragment))
            case _:
                self.controller.handle(event, self.ui, self.display.frame.zoom)
        self._stale, self._idle = True, 0
        if not isinstance(event, _PRESSING_NOTHING):
            self._forget_layouts()

    def _advance(self, seconds: float) -> bool:
        stack = self.app.stack
        was_moving = stack.in_transition or stack.top.busy
        show_notices(self.app)
        self.controller.double_taps.update(seconds)
        self.app.speaker.choose_music(stack.music)
        if not self._waiting_for_art:
            stack.update(seconds)
        moving = stack.in_transition or stack.top.busy
        if moving or was_moving or stack.changes != self._changes_drawn:
            self._idle = 0
            # A frame that is waiting for its art has not moved.
            self._stale |= not self._waiting_for_art or stack.changes != self._changes_drawn
        return moving

    def _compose(self) -> Ui:
        w, h, _, _ = self.display.frame
        stack = self.app.stack
        if stack.changes != self._changes_drawn or len(self._layouts) > _MOST_LAYOUTS:
            self._layouts.clear()
        ui = Ui(w, h, self.controller.attention, self._layouts)
        stack.draw(ui)
        self.controller.settle(ui)
        if self.controller.show_focus and (focused := ui.control(stack.top.focus)):
            focus_ring(ui, focused.box, from_afar=self.app.clicking)
        self._stale, self._unshown, self._ahead = False, True, True
        self._changes_drawn = stack.changes
        return ui

    def _show(self, began: float) -> None:
        # Nothing waits behind the first picture, so it is painted in one go.
        deadline = began + _PAINTING_SECONDS if self._has_shown else inf
        shown = self.renderer.show(
            self.ui.placed, lambda: self._clock() > deadline, self.ui.backdrop
        )
        self._unshown = self._waiting_for_art = not shown
        self._has_shown |= shown
        if shown and self.display.in_page:
            self._mirror_changes()

    def _mirror_changes(self) -> None:
        """Most frames of an animation have the same words and controls as the one before."""
        ui, stack = self.ui, self.app.stack
        described = ui.controls, ui.writings, ui.descriptions, stack.changes, stack.top.focus
        if described != self._described or self._has_guards:
            self._described = described
            self._send_mirror()

    @property
    def _has_guards(self) -> bool:
        return self._mirrored is not None and any(each.guarded for each in self._mirrored.controls)

    def _send_mirror(self) -> None:
        guards = self.controller.double_taps.guards
        mirror = mirror_of(self.app, self.ui, self.display.frame.zoom, guards)
        if mirror != self._mirrored:
            self._mirrored = mirror
            self.app.host.mirror(mirror)
