"""The script of one chest."""

from collections.abc import Callable, Iterator
from functools import partial

from game.chest.fitting import exercise_for
from game.core.chest import Chest
from game.hangar.earning import priced
from game.journey.world import World
from game.maths.attempt import Attempt
from game.progress.exercise import Settled
from scenes.engine.app import App
from scenes.engine.steps import Step
from scenes.table.chest.steps import Bursting, ChestBoard, Lock, LockWorking, Offered, Unlocking
from scenes.table.scene import rehearse_steps
from scenes.table.stage.table import Table
from scenes.table.trying import try_sum
from sprites.characters.balloons import Rider
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.ui import Rehearsal

# Saves the chest as it now is, with any sum that has just been settled. None: it was skipped.
Keep = Callable[[Chest | None, Settled | None], None]


class Opening:
    def __init__(
        self,
        app: App,
        rider: Rider,
        world: World,
        chest: Chest,
        keep: Keep,
        is_shared: bool = False,
        afterwards: Rehearsal | None = None,
        price: Callable[[Settled], Settled] | None = None,
    ) -> None:
        """`is_shared`: several people take turns at the device. `afterwards` is the next screen.

        `price` says what a sum may earn. Without it, the chest is the current player's.
        """
        self._table = Table(app, (rider,), None if is_shared else 0, world=world)
        self._chest, self._keep, self._afterwards = chest, keep, afterwards
        self._price = price or partial(priced, player=app.player, topic=chest.topic, in_chest=True)
        self._is_skipped = self._is_too_easy = False

    def steps(self, is_resumed: bool = False) -> Iterator[Step]:
        for step in self._steps(is_resumed):
            step.is_overtaken = lambda: self._is_skipped
            yield step
            if self._is_skipped:
                break
        if self._is_skipped and not self._chest.is_open:
            self._keep(None, None)

    def _steps(self, is_resumed: bool) -> Iterator[Step]:
        if self._table.me is None:
            yield Offered(self._table, self._board(self._chest))
        # The coins of the lock that has just popped.
        gained: int | None = None
        while not self._chest.is_open:
            lock = self._lock(self._board(self._chest, gained))
            asking = partial(Unlocking, lock, ahead=self._rehearse_rest)
            attempt = self._chest.attempt
            settled = yield from try_sum(
                lock.exercise, attempt, asking, self._keep_tries, not is_resumed
            )
            assert settled
            settled = self._price(settled)
            self._is_too_easy |= settled.is_too_easy and settled.attempt.is_fresh
            self._chest, gained = self._chest.popping(settled.coins), settled.coins
            self._keep(self._chest, settled)
            if settled.attempt.is_spent:
                yield LockWorking(lock, settled.attempt)
            is_resumed = False
        bursting = Bursting(self._table, self._board(self._chest, gained), self._is_too_easy)
        bursting.rehearsal = self._afterwards
        yield bursting

    def rehearse_start(self, screen: Box) -> Iterator[list[Picture]]:
        board = self._board(self._chest)
        if self._table.me is None:
            yield from rehearse_steps([Offered(self._table, board)], screen)
        yield from rehearse_steps([Unlocking(self._lock(board), Attempt())], screen)

    def _rehearse_rest(self, screen: Box) -> Iterator[list[Picture]]:
        chest = self._chest
        for coins in (2, 1):
            board = self._board(chest._replace(popped=len(chest.sums) - 1), coins)
            yield from rehearse_steps([Unlocking(self._lock(board), Attempt())], screen)
        opened = self._board(chest._replace(popped=len(chest.sums)), 2)
        steps = Bursting(self._table, opened), LockWorking(self._lock(board), Attempt())
        yield from rehearse_steps(steps, screen)
        if self._afterwards:
            yield from self._afterwards(screen)

    def _board(self, chest: Chest, gained: int | None = None) -> ChestBoard:
        return ChestBoard(chest, gained, self._skip)

    def _lock(self, board: ChestBoard) -> Lock:
        chest = board.chest
        return Lock.on(self._table, board, exercise_for(chest.topic, chest.sums[chest.popped]))

    def _keep_tries(self, attempt: Attempt) -> None:
        self._chest = self._chest._replace(attempt=attempt)
        self._keep(self._chest, None)

    def _skip(self) -> None:
        self._is_skipped = True
