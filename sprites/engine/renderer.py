"""Hands a display list to a compositor, and keeps the compositor's textures within a budget."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from sprites.engine.ambient import Motion
from sprites.engine.art import Art
from sprites.engine.group import Picture, Placed
from sprites.engine.lettering import paint_line
from sprites.engine.outlined import paint_outlined
from sprites.engine.shapes import paint_plate

# A `Placed`, with its picture's number in the place of the picture.
Row = tuple[int, float, float, float, float, float, float]

SCREENS_OF_TEXTURE, LEAST_BUDGET = 7, 32_000_000
MOST_PICTURES = 1500
# Trimming walks every picture, so it leaves room for a while.
_TRIMMED_TO = 0.85
# Slow art ages this many times slower than the rest, as a frame would wait to have it back.
_SLOW_LASTS = 20
_PREPARED_AT_ONCE = 4


def is_slow(picture: Picture) -> bool:
    """Whether a frame would wait for it. Words, plates and groups are made on the spot."""
    quick = paint_line, paint_outlined, paint_plate
    return isinstance(picture, Art) and picture.painter not in quick


class Compositor(Protocol):
    """Draws numbered textures and groups. Lengths are in layout units, of `scale` pixels each."""

    @property
    def is_loading(self) -> bool:
        """Whether any art is still being painted in the background."""

    def load(self, number: int, art: Art, scale: float) -> bool:
        """False if it needs no texture."""

    def join(self, number: int, rows: Sequence[Row], motion: Motion) -> None: ...

    def drop(self, numbers: Sequence[int]) -> None: ...

    def show(self, rows: Sequence[Row], scale: float, backdrop: int) -> bool:
        """Makes this the frame. False, and the last one stays, if some of its art is loading.

        The first `backdrop` rows change less often than the rest.
        """

    def advance(self, seconds: float, lively: bool) -> None:
        """Moves ambient motion on, or brings it to rest, and draws if anything has changed."""


@dataclass(slots=True)
class _Kept:
    number: int
    size: int
    # The last frame that wanted it. A group's parts learn theirs only when trimming.
    used: int
    parts: Sequence["_Kept"] = ()


class _OutOfTimeError(Exception):
    pass


class Renderer:
    def __init__(self, compositor: Compositor) -> None:
        self.compositor = compositor
        self.held = self.budget = 0
        self._kept: dict[Picture, _Kept] = {}
        self._numbers = count(1)
        self._scale = 0.0
        self._frame = 0
        self._shown: Sequence[Placed] = ()
        # Textures of another scale, which stay on the screen until the next frame is ready.
        self._retired: list[int] = []
        self._out_of_time: Callable[[], bool] = bool

    def aim(self, scale: float, pixels: int) -> None:
        """Call it when the screen changes. It forgets art that was made for the old layout."""
        self.budget = max(LEAST_BUDGET, SCREENS_OF_TEXTURE * 4 * pixels)
        self._frame += 1
        for each in self._shown:
            self._kept[each.art].used = self._frame
        self._trim(0, 0)
        if scale != self._scale:
            self._retired += [each.number for each in self._kept.values()]
            self._kept, self._shown, self._scale, self.held = {}, (), scale, 0

    def show(
        self, placed: Sequence[Placed], out_of_time: Callable[[], bool] = bool, backdrop: int = 0
    ) -> bool:
        """False if the frame lacks art. Ask again later."""
        self._frame += 1
        self._out_of_time = out_of_time
        try:
            rows = self._rows(placed)
        except _OutOfTimeError:
            return False
        if not self.compositor.show(rows, self._scale, backdrop):
            return False
        self._shown = placed
        if self._retired:
            self.compositor.drop(self._retired)
            self._retired = []
        if self.held > self.budget or len(self._kept) > MOST_PICTURES:
            self._trim(self.budget * _TRIMMED_TO, MOST_PICTURES * _TRIMMED_TO)
        return True

    def prepare(self, pictures: Iterable[Picture], out_of_time: Callable[[], bool]) -> bool:
        """Loads art ahead of need, a little at a time. True once all of it is asked for."""
        self._out_of_time, asked = out_of_time, 0
        for picture in pictures:
            if kept := self._kept.get(picture):
                kept.used = self._frame
                continue
            # What a tap needs must not queue behind a long line of what might be needed.
            if asked % _PREPARED_AT_ONCE == 0 and self.compositor.is_loading:
                return False
            asked += 1
            try:
                self._load(picture)
            except _OutOfTimeError:
                return False
        return True

    def advance(self, seconds: float, lively: bool) -> None:
        self.compositor.advance(seconds, lively)

    def _rows(self, placed: Iterable[Placed]) -> list[Row]:
        find, frame, rows = self._kept.get, self._frame, []
        for picture, x, y, stretch_x, stretch_y, alpha, angle in placed:
            kept = find(picture) or self._load(picture)
            kept.used = frame
            rows.append((kept.number, x, y, stretch_x, stretch_y, alpha, angle))
        return rows

    def _load(self, picture: Picture) -> _Kept:
        if isinstance(picture, Art):
            number, (w, h) = next(self._numbers), picture.size(self._scale).pixels
            has_texture = self.compositor.load(number, picture, self._scale)
            kept = _Kept(number, 4 * w * h if has_texture else 0, self._frame)
        else:
            rows = self._rows(picture.placed)
            parts = [self._kept[each.art] for each in picture.placed]
            kept = _Kept(next(self._numbers), 0, self._frame, parts)
            self.compositor.join(kept.number, rows, picture.motion)
        self._kept[picture] = kept
        self.held += kept.size
        if kept.size and self._out_of_time():
            raise _OutOfTimeError
        return kept

    def _trim(self, most_bytes: float, most_pictures: float) -> None:
        """Drops what has gone unused longest, but nothing that this frame wants."""
        # A group is younger than its parts, so it is met before them, and dropped before them.
        youngest_first = list(reversed(self._kept.items()))
        for _, kept in youngest_first:
            for part in kept.parts:
                part.used = max(part.used, kept.used)
        dropped = []
        for picture, kept in sorted(youngest_first, key=self._age, reverse=True):
            fits = self.held <= most_bytes and len(self._kept) <= most_pictures
            if fits or kept.used == self._frame:
                break
            del self._kept[picture]
            self.held -= kept.size
            dropped.append(kept.number)
        if dropped:
            self.compositor.drop(dropped)

    def _age(self, entry: tuple[Picture, _Kept]) -> float:
        picture, kept = entry
        return (self._frame - kept.used) / (_SLOW_LASTS if is_slow(picture) else 1)
