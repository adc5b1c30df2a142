"""Painting, on a computer, a line with letters that the game's font lacks."""

import logging
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

import pygame

from game.letters import letters
from sprites.engine.device_fonts import fonts_with
from sprites.engine.writing_systems import EMOJI, RIGHT_TO_LEFT, STAND_IN, Script, script_of, seen

_log = logging.getLogger(__name__)

# An emoji's side, and how far above the baseline its middle is, at size 1.
_EMOJI_SIDE, _EMOJI_MIDDLE = 1.1, 0.36
_MOST_FONTS_TRIED = 4


class _Run(NamedTuple):
    image: pygame.Surface
    # From its top down to the baseline.
    ascent: int


class MixedLine(NamedTuple):
    """What the game's `font` lacks is in the device's fonts, and what they lack too is dots."""

    font: pygame.font.Font
    has: Callable[[str], bool]
    colour: str

    def paint(self, text: str, baseline: int) -> pygame.Surface:
        """The letters stand `baseline` pixels under the picture's middle."""
        runs: list[_Run] = []
        for place, span in enumerate(RIGHT_TO_LEFT.split(text)):
            leftward = place % 2 == 1
            runs += list(self._runs(span, leftward))[:: -1 if leftward else 1]
        tops = [baseline - run.ascent for run in runs]
        inks = [run.image.get_bounding_rect().move(0, baseline - run.ascent) for run in runs]
        half = max((max(-ink.top, ink.bottom) for ink in inks if ink), default=1)
        line = pygame.Surface(
            (max(1, sum(run.image.width for run in runs)), 2 * half), pygame.SRCALPHA
        )
        # Or squeezing the line would darken its edges.
        line.fill((*pygame.Color(self.colour)[:3], 0))
        x = 0
        for run, top in zip(runs, tops, strict=True):
            line.blit(run.image, (x, half + top))
            x += run.image.width
        return line

    def _runs(self, span: str, leftward: bool) -> Iterator[_Run]:
        def kind(letter: str) -> Script | None:
            return None if self.has(letter) else script_of(letter)

        for script, group in groupby(filter(seen, letters(span)), kind):
            run = list(group)
            if script is None:
                yield self._own("".join(run[:: -1 if leftward else 1]))
            elif script is not EMOJI and (whole := self._borrowed("".join(run), script, leftward)):
                yield whole
            else:
                yield from (
                    self._borrowed(each, script, leftward) or self._plain(each) for each in run
                )

    def _own(self, text: str) -> _Run:
        return _Run(self.font.render(text, True, self.colour), self.font.get_ascent())

    def _plain(self, letter: str) -> _Run:
        """The letter without its marks, or else a dot."""
        return self._own(letter[0] if self.has(letter[0]) else STAND_IN)

    def _borrowed(self, text: str, script: Script, leftward: bool) -> _Run | None:
        for path in islice(fonts_with(seen(text), script is EMOJI), _MOST_FONTS_TRIED):
            try:
                run = self._in_font(path, text, script, leftward)
            except (pygame.error, OSError) as error:
                _log.info("Passing over the font %s: %s", path, error)
                continue
            # Some kinds of colour font come out blank.
            if run.image.get_bounding_rect():
                return self._fitted(run.image) if script is EMOJI else run
            if text.isspace():
                return run
        return None

    def _in_font(self, path: Path, text: str, script: Script, leftward: bool) -> _Run:
        font = pygame.font.Font(path, self.font.point_size)
        font.set_script(script.code)
        font.set_direction(pygame.DIRECTION_RTL if leftward else pygame.DIRECTION_LTR)
        return _Run(font.render(text, True, self.colour), font.get_ascent())

    def _fitted(self, emoji: pygame.Surface) -> _Run:
        """A font of coloured pictures has them in a size of its own."""
        size, ink = self.font.point_size, emoji.get_bounding_rect()
        zoom = _EMOJI_SIDE * size / max(ink.size)
        sides = [max(1, round(side * zoom)) for side in ink.size]
        small = pygame.transform.smoothscale(emoji.subsurface(ink), sides)
        cell = pygame.Surface((round(EMOJI.width * size), small.height), pygame.SRCALPHA)
        cell.blit(small, ((cell.width - small.width) // 2, 0))
        return _Run(cell, round(_EMOJI_MIDDLE * size + small.height / 2))
