"""Tells a tap that was meant from the second half of a double tap, or the end of a hurrying run."""

from math import inf

from sprites.engine.box import Box, Point
from sprites.engine.ui import Control

# Where a tap came down, or the name of a key that presses whatever has the focus.
Finger = Point | str

# The second tap may land this far from the first.
_WOBBLE = 20
_DOUBLE_TAP_SECONDS = 0.5
# A finger is still there this long after its tap, and nobody aims at a new control this soon.
_LINGERING_SECONDS, _REACTION_SECONDS = 1.0, 0.3
# Someone who keeps tapping a new control for this long means it.
_LONGEST_RUN_SECONDS = 1.5


class DoubleTaps:
    """A quick second tap presses neither the same control again, nor one that has taken its place.

    It counts the time of frames, so a tap that waited behind one slow frame is still a quick one.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._finger: Finger | None = None
        self._tapped_at = self._pressed_at = -inf
        self._pressed: str | None = None
        self._screen = 0
        self._places: dict[str, Box] = {}
        # When each control came, of those that came after the last tap that counted.
        self._arrivals: dict[str, float] = {}

    @property
    def watching(self) -> bool:
        """Whether frames must go on, so that time passes."""
        return self._now - self._tapped_at < _LINGERING_SECONDS + _REACTION_SECONDS

    def update(self, seconds: float) -> None:
        self._now += seconds

    def see(self, controls: list[Control], screen: int) -> None:
        """Notes the controls after each layout. `screen` changes with the scene on top."""
        before = self._places if screen == self._screen else {}
        self._screen = screen
        self._places = {each.id: each.box for each in controls if each.enabled}
        for name, box in self._places.items():
            if name not in before or not before[name].holds(*box.centre):
                self._arrivals[name] = self._now

    def guards(self, control: Control) -> bool:
        """Whether the control would ignore the last finger just now."""
        finger = self._finger
        is_elsewhere = isinstance(finger, tuple) and not control.box.inset(-_WOBBLE).holds(*finger)
        if finger is None or is_elsewhere or control.is_second_tap:
            return False
        arrived = self._arrivals.get(control.id)
        if arrived is None:
            again = control.id == self._pressed and not control.repeats
            return again and self._now - self._pressed_at < _DOUBLE_TAP_SECONDS
        if arrived - self._tapped_at > _LINGERING_SECONDS:
            return False
        in_a_run = self._now - self._tapped_at < _DOUBLE_TAP_SECONDS
        return self._now - arrived < (_LONGEST_RUN_SECONDS if in_a_run else _REACTION_SECONDS)

    def counts(self, finger: Finger, control: Control | None) -> bool:
        """Notes a tap, on a control or on nothing, and says whether it should act."""
        both_taps = isinstance(finger, tuple) and isinstance(self._finger, tuple)
        is_same_finger = both_taps or finger == self._finger
        refused = is_same_finger and control is not None and self.guards(control)
        self._finger, self._tapped_at = finger, self._now
        if not refused:
            self._pressed, self._pressed_at = control.id if control else None, self._now
            self._arrivals.clear()
        return not refused

    def forget(self) -> None:
        """Forgets the last tap once a key is used, so that the next press counts."""
        self._finger = None
