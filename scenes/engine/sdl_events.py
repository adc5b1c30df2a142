"""A desktop window's input, in the words that every host uses."""

import logging

import pygame

from host.events import Drag, Event, Hover, Key, Press, Release, Typed, Visibility, Wheel

_log = logging.getLogger(__name__)

_SAME_KEYS = {pygame.K_KP_ENTER: "return", pygame.K_AC_BACK: "escape"}
_NUMPAD = {getattr(pygame, f"K_KP_{digit}"): digit for digit in "0123456789"}
_NUMPAD[pygame.K_KP_PERIOD] = "."
# In pixels.
_WHEEL_NOTCH = 60


class SdlEvents:
    def __init__(self) -> None:
        self._finger: int | None = None
        self._numpad_typed = False

    def translate(self, event: pygame.Event, size: tuple[float, float]) -> Event | None:
        kind = event.type
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            # SDL reports a touch twice: as a finger, and as a mouse.
            if getattr(event, "touch", False):
                return None
            if kind == pygame.MOUSEMOTION:
                return Hover(*event.pos)
            if event.button == pygame.BUTTON_LEFT:
                return Press(*event.pos) if kind == pygame.MOUSEBUTTONDOWN else Release(*event.pos)
        if kind == pygame.MOUSEWHEEL:
            return Wheel(-event.precise_y * _WHEEL_NOTCH)
        if kind == pygame.FINGERDOWN:
            # The newest finger counts, so a hand resting on a touch board blocks nothing.
            self._finger = event.finger_id
            return Press(event.x * size[0], event.y * size[1])
        if kind == pygame.FINGERMOTION and event.finger_id == self._finger:
            return Drag(event.x * size[0], event.y * size[1])
        if kind == pygame.FINGERUP and event.finger_id == self._finger:
            return Release(event.x * size[0], event.y * size[1])
        if kind == pygame.KEYDOWN:
            # With Num Lock the system types the digit, and with Alt it is part of a letter's code.
            left_to_system = event.mod & (pygame.KMOD_NUM | pygame.KMOD_ALT)
            self._numpad_typed = event.key in _NUMPAD and not left_to_system
            if self._numpad_typed:
                return Typed(_NUMPAD[event.key])
            if event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
                return Typed(clipboard_text())
            name = _SAME_KEYS.get(event.key) or pygame.key.name(event.key)
            return Key(name, shift=bool(event.mod & pygame.KMOD_SHIFT))
        if kind == pygame.KEYUP:
            self._numpad_typed = False
        # A Mac has no Num Lock, and types the digit too.
        if kind == pygame.TEXTINPUT and not self._numpad_typed:
            return Typed(event.text)
        if kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
            return Visibility(kind == pygame.WINDOWRESTORED)
        return None


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text().replace("\r\n", "\n")
    except (pygame.error, UnicodeError) as error:
        _log.info("Cannot read the clipboard: %s", error)
        return ""
