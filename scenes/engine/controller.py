"""Turns taps and keys into presses of the controls on the screen, and moves the focus."""

from collections.abc import Sequence
from math import dist

from game.letters import backspaced, cut
from game.typed_text import with_plain_digits
from host.events import (
    Activate,
    Drag,
    Edited,
    Event,
    Focus,
    Hover,
    Key,
    Press,
    Release,
    Typed,
    Wheel,
)
from scenes.engine.app import App
from scenes.engine.clicker import Arrows, Click, click_of
from scenes.engine.double_taps import DoubleTaps
from sounds.cues import Cue
from sprites.engine.box import Point
from sprites.engine.ui import Attention, Control, TextEntry, Ui

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
# A finger may slide this far off a control before letting go.
_SLACK = 14
# No clicker sends these, as clickers send B, the full stop, F5 and Escape.
_KEYBOARD_ONLY = ("return", "space", "tab")
_LONGEST_PASTED_NUMBER = 40


class Controller:
    def __init__(self, app: App, show_focus: bool) -> None:
        self._app = app
        self.show_focus = show_focus
        self._held: str | None = None
        self._hovered: str | None = None
        self._pressed_at: Point = 0, 0
        self._dragged: Point | None = None
        # How far down the finger was when it last moved the screen, while it can.
        self._panned_to: float | None = None
        self._arrows = Arrows.UNKNOWN
        self.double_taps = DoubleTaps()

    @property
    def attention(self) -> Attention:
        return Attention(self._held, self._hovered, self._app.stack.top.focus, self._dragged)

    def settle(self, ui: Ui) -> None:
        """After each drawing: let go of controls that are gone, and follow a new default."""
        scene = self._app.stack.top
        self.double_taps.see(ui.controls, self._app.stack.changes)
        if ui.control(self._held) is None:
            self._held = self._dragged = None
        if self._app.stack.in_transition:
            return
        default = next((each.id for each in ui.controls if each.default and each.enabled), None)
        is_new = default and default != scene.last_default
        if (is_new and scene.follows_default) or ui.control(scene.focus) is None:
            scene.focus = default
        scene.last_default = default

    def handle(self, event: Event, ui: Ui, zoom: float) -> None:
        scene = self._app.stack.top
        match event:
            case Press(x, y):
                self.show_focus = self._app.clicking = False
                self._arrows = Arrows.UNKNOWN
                under = _under(ui, x / zoom, y / zoom)
                counts = self.double_taps.counts((x / zoom, y / zoom), under)
                self._held = under.id if under and counts else None
                self._pressed_at, self._dragged = (x / zoom, y / zoom), None
                self._panned_to = y / zoom if ui.pan and (under is None or under.pans) else None
                if under is None:
                    scene.hurry()
                    _play_with_toy(ui, self._pressed_at)
            case Release(x, y):
                self._panned_to = None
                self._drag(ui, (x / zoom, y / zoom))
                held, dragged = ui.control(self._held), self._dragged
                self._held = self._dragged = None
                if held and held.drop and dragged:
                    # A touch that the system took away ends off the screen.
                    if min(x, y) >= 0:
                        held.drop(self._pressed_at, (x / zoom, y / zoom))
                elif held and held.entry:
                    scene.focus = held.id
                elif held and held.box.inset(-_SLACK).holds(x / zoom, y / zoom):
                    self._press(held)
            case Hover(x, y):
                under = _under(ui, x / zoom, y / zoom)
                self._hovered = under.id if under else None
                self._drag(ui, (x / zoom, y / zoom))
            case Drag(x, y):
                self._drag(ui, (x / zoom, y / zoom))
            case Wheel(down) if ui.pan:
                ui.pan(-down / zoom)
            case Activate(name) if (control := ui.control(name)) and not control.entry:
                self._press(control)
            case Focus(name) if ui.control(name):
                self.show_focus |= self._held is None and name != scene.focus
                scene.focus = name
            case Edited(name, text) if (control := ui.control(name)) and control.entry:
                control.entry.change(cut(text, control.entry.max_length))
            case Typed(text):
                self._type(text, ui)
            case Key():
                self._key(event, ui)

    def _drag(self, ui: Ui, to: Point) -> None:
        held, (x, y) = ui.control(self._held), self._pressed_at
        if held and held.drop and (self._dragged or dist((x, y), to) > _SLACK):
            self._dragged = to[0] - x, to[1] - y
        if ui.pan and self._panned_to is not None and (not held or abs(to[1] - y) > _SLACK):
            ui.pan(to[1] - self._panned_to)
            self._held, self._panned_to = None, to[1]

    def _press(self, control: Control) -> None:
        self._app.speaker.play(Cue.TAP)
        control.action()

    def _entry(self, ui: Ui) -> TextEntry | None:
        """Typing goes to the box that has the focus, or else to the first."""
        focused = ui.control(self._app.stack.top.focus)
        return next((each.entry for each in [focused, *ui.controls] if each and each.entry), None)

    def _type(self, text: str, ui: Ui) -> None:
        if entry := self._entry(ui):
            text = text if entry.multiline else " ".join(text.splitlines())
            entry.change(cut(entry.text + text, entry.max_length))
            self.double_taps.forget()
            return
        text = with_plain_digits(text).lower()
        scene = self._app.stack.top
        was_a_press = text == " " and not _is_typing(ui.control(scene.focus), ui)
        if not self._shortcut(text, ui) and ui.type_in_number and not was_a_press:
            scene.focus = scene.last_default
            for character in text[:_LONGEST_PASTED_NUMBER]:
                ui.type_in_number(character)

    def _shortcut(self, name: str, ui: Ui) -> bool:
        for control in ui.controls:
            if control.enabled and name in control.keys:
                scene = self._app.stack.top
                scene.focus = scene.last_default
                self.double_taps.forget()
                self._press(control)
                return True
        return False

    def _key(self, key: Key, ui: Ui) -> None:
        scene, name = self._app.stack.top, key.name
        if click := click_of(name, self._app.stack, ui, self._arrows):
            self._arrows = Arrows.CLICKERS if name in _ARROWS else Arrows.UNKNOWN
            self._click(click, ui)
            return
        self._app.clicking = False
        if name in _KEYBOARD_ONLY:
            self._arrows = Arrows.KEYBOARDS
        if name not in ("return", "space"):
            self.double_taps.forget()
        # A printable key arrives a second time, as Typed.
        if len(name) == 1 or self._shortcut(name, ui):
            return
        entry = self._entry(ui)
        focused = ui.control(scene.focus)
        if name == "backspace" and entry:
            entry.change(backspaced(entry.text))
        elif name == "return" and entry and entry.multiline and focused and focused.entry:
            self._type("\n", ui)
        elif name == "return" or (name == "space" and not _is_typing(focused, ui)):
            self.show_focus = True
            if not self.double_taps.counts(name, focused):
                return
            if focused:
                self._press(focused)
            else:
                scene.hurry()
        # An arrow pressed a moment early must not put the ring on Pause, where Enter would land.
        elif name == "tab" or (name in _ARROWS and (focused or not scene.busy)):
            usable = [each for each in ui.controls if each.enabled]
            if usable and (self.show_focus or focused is None):
                scene.focus = _next_focus(usable, focused, key).id
            self.show_focus = True

    def _click(self, click: Click, ui: Ui) -> None:
        app, scene = self._app, self._app.stack.top
        was_ringed = app.clicking
        app.clicking = self.show_focus = True
        stops = [c for c in ui.controls if c.enabled and c.id not in scene.clicker_skips]
        here = next((each for each in stops if each.id == scene.focus), None)
        if here and not was_ringed:
            # From across the room, nobody could see what would be pressed.
            app.say(here.label)
        elif click is Click.BACK:
            self.double_taps.forget()
            if stops:
                there = stops[(stops.index(here) + 1) % len(stops) if here else 0]
                scene.focus = there.id
                app.say(there.label)
        elif self.double_taps.counts("clicker", here):
            if here:
                self._press(here)
            else:
                scene.clicked_on_nothing()


def _is_typing(focused: Control | None, ui: Ui) -> bool:
    """Whether a space belongs to a text or a number. A keypad's focus rests on its default, OK."""
    return focused is not None and bool(focused.entry or (ui.type_in_number and focused.default))


def _play_with_toy(ui: Ui, point: Point) -> None:
    if action := next((action for box, action in ui.toys if box.holds(*point)), None):
        action()


def _under(ui: Ui, x: float, y: float) -> Control | None:
    return next((each for each in ui.controls if each.enabled and each.box.holds(x, y)), None)


def _next_focus(controls: Sequence[Control], focused: Control | None, key: Key) -> Control:
    if focused is None:
        return controls[0]
    backward = key.shift if key.name == "tab" else key.name in ("left", "up")
    in_order = controls[(controls.index(focused) + (-1 if backward else 1)) % len(controls)]
    if key.name == "tab":
        return in_order
    dx, dy = _ARROWS[key.name]
    here = focused.box

    def distance(other: Control) -> float | None:
        there = other.box
        x, y = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        ahead = x * dx + y * dy
        off_line = abs(y) - (here.h + there.h) / 2 if dx else abs(x) - (here.w + there.w) / 2
        # What pans stands in no row with the buttons over it.
        leaves_row = dx and off_line >= 0 and not other.pans
        if ahead < (here.w if dx else here.h) / 2 or leaves_row:
            return None
        return ahead + 2 * max(0, off_line) + abs(y if dx else x) / 8

    reachable = [(far, each) for each in controls if (far := distance(each)) is not None]
    if reachable:
        return min(reachable, key=lambda pair: pair[0])[1]
    # A row runs on into the next, but Up and Down stop at the edge rather than turn back.
    return in_order if dx else focused
