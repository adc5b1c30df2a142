"""Gets ready for what may come, in the time that frames have to spare."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.renderer import Renderer
from sprites.engine.ui import Rehearsal, Ui

_PAINTING_SECONDS = 0.002
# Long enough that the likely screens are imported before a finger can reach Play.
_CHORES_SECONDS = 0.03


class Ahead:
    def __init__(self, clock: Callable[[], float], chores: Iterable[object]) -> None:
        self._clock, self._chores = clock, iter(chores)
        self._rehearsed: tuple[Rehearsal, Box] | None = None
        # The newest is played first, and the one that it interrupted goes on afterwards.
        self._rehearsals: deque[Iterator[list[Picture]]] = deque(maxlen=2)
        self._batch: list[Picture] = []

    def work(self, renderer: Renderer, ui: Ui, moving: bool) -> bool:
        """Does a little. True if there is more. An animation leaves time for one piece of art."""
        deadline = self._clock() + (0 if moving else _PAINTING_SECONDS)

        def out_of_time() -> bool:
            return self._clock() > deadline

        is_ready = renderer.prepare(ui.upcoming, out_of_time)
        if self._rehearsed and self._rehearsed[1] != ui.box:
            self._rehearsed, self._batch = None, []
            self._rehearsals.clear()
        if ui.rehearsal and (ui.rehearsal, ui.box) != self._rehearsed:
            self._rehearsed = ui.rehearsal, ui.box
            self._rehearsals.append(ui.rehearsal(ui.box))
        if (not moving and self._do_chores()) or not is_ready:
            return True
        if not renderer.prepare(self._batch, out_of_time) or (moving and not ui.rehearsal):
            return True
        return self._take_batch()

    def _take_batch(self) -> bool:
        """False if none is left."""
        while self._rehearsals:
            if (batch := next(self._rehearsals[-1], None)) is not None:
                self._batch = batch
                return True
            self._rehearsals.pop()
        self._batch = []
        return False

    def _do_chores(self) -> bool:
        """True if time ran out before they did."""
        deadline = self._clock() + _CHORES_SECONDS
        return any(self._clock() > deadline for _ in self._chores)
