"""What must hold after every frame."""

import signal
from contextlib import contextmanager

from tests.scenes.faults import layout_faults

LONGEST_WAIT = 60
# These are there whatever the game is waiting for.
_FRAME_CONTROLS = {"pause", "thrown", "scores"}


class DeadEndError(AssertionError):
    pass


@contextmanager
def time_limit(seconds):
    """In the processor's time, so a busy machine doesn't trip it. Windows has no such timer."""

    def give_up(*_):
        raise DeadEndError(f"still running after {seconds} s")

    if not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


class Checks:
    def __init__(self, sizes):
        """Layouts are judged at these sizes of window."""
        self.faults = set()
        self._sizes, self._judged = sizes, set()
        self._last_game = self._last_table = None
        self._waited = 0.0

    def after_frame(self, game, seconds, in_room):
        assert game.app.running, "the game quit"
        ids, where = game.ids, game.where
        self._waited = 0 if ids else self._waited + seconds
        if self._waited > LONGEST_WAIT:
            raise DeadEndError(f"nothing to press for {LONGEST_WAIT} s at {where}")
        if not in_room:
            self._no_double_move(game)
        if game.scene.busy or game.app.stack.in_transition:
            return
        if not ids or (game.step and not in_room and _FRAME_CONTROLS.issuperset(ids)):
            raise DeadEndError(f"nothing moves at {where}, and the only controls are {ids}")
        size = game.display.window.size
        look = where, size, game.app.language, len(game.ui.writings)
        if size in self._sizes and look not in self._judged:
            self._judged.add(look)
            found = layout_faults(game.ui, game.display.frame.zoom)
            self.faults |= {f"{where} {size}: {fault}" for fault in found}

    def _no_double_move(self, game):
        """From one frame to the next, a game moves on by one action at most."""
        step = game.step
        now = getattr(getattr(step, "board", None), "game", None)
        if now is None or game.scene.name == "watch":
            return
        if step.table is self._last_table:
            assert now.trick - self._last_game.trick <= 1, f"two moves at {game.where}"
        self._last_game, self._last_table = now, step.table
