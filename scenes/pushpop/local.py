"""The script for a game on this device, saved after every action."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace

from ai.pushpop.seated import SeatedBot
from game.maths.attempt import Attempt
from game.progress.player import Player, Preferences
from game.pushpop.sitting import Sitting
from game.pushpop.state import Move, Phase
from scenes.engine.steps import Step
from scenes.pushpop.asking import Settled, ask_sum
from scenes.pushpop.board import Board, BoardStep, Table
from scenes.pushpop.calculating import Problem
from scenes.pushpop.choosing import AreYouSure, ChooseMove, ShowChoice
from scenes.pushpop.coach.held import Held, bots_throw
from scenes.pushpop.coach.hinting import HintedChoice, HintedPick
from scenes.pushpop.dealing import Dealing
from scenes.pushpop.revealing import Revealing
from scenes.pushpop.showing import show_move
from scenes.pushpop.throwing import HandOver, PickCard, Throwing

Change = Callable[[Player], Player]
# Stores the sitting, and with it any change to the player in a seat.
Keeper = Callable[[Sitting, tuple[int, Change] | None], None]


class LocalGame:
    def __init__(
        self,
        table: Table,
        sitting: Sitting,
        bots: dict[int, SeatedBot],
        keep: Keeper,
        study: Callable[[Sitting], Iterable[None]] = lambda finished: (),
    ) -> None:
        """`study` is run on the finished game before that is kept, and yields for each frame."""
        self.table, self.sitting, self._bots, self._keeper = table, sitting, bots, keep
        self._people = [seat for seat in sitting.game.seats if seat not in bots]
        self._study = study
        self._shown: Step | None = None

    def play(self) -> Iterator[Step]:
        for step in self._steps():
            self._shown = step
            yield step

    def _steps(self) -> Iterator[Step]:
        self._keep(self.sitting)
        while (phase := self.sitting.game.phase) is not Phase.OVER:
            if phase is Phase.DEAL:
                self.sitting = self.sitting.dealt()
                yield Dealing(self.table, self.sitting.game)
            elif phase is Phase.THROW:
                yield from self._throws()
            else:
                yield from self._move()

    @property
    def _preferences(self) -> Preferences:
        return self.table.app.player.preferences

    def _keep(self, sitting: Sitting, change: tuple[int, Change] | None = None) -> None:
        self.sitting = sitting
        self._keeper(sitting, change)
        self.table.stars = sitting.stars if self._preferences.does_maths else None

    def _keep_move(
        self, sitting: Sitting, change: tuple[int, Change] | None = None
    ) -> Iterator[Step]:
        if sitting.game.outcome:
            shown = self._shown if isinstance(self._shown, BoardStep) else None
            yield from (Held(shown) for _frame in self._study(sitting) if shown)
        self._keep(sitting, change)

    def _throws(self) -> Iterator[Step]:
        game, table = self.sitting.game, self.table
        # The bots' cards land with the first person's.
        down = [
            seat < len(self.sitting.face_down) and seat in self._people and bool(game.hands[seat])
            for seat in game.seats
        ]
        waiting_bots = [seat for seat in self._bots if game.hands[seat]]
        while self.sitting.game.phase is Phase.THROW:
            seat = self.sitting.thrower
            if seat in self._bots:
                card = yield from bots_throw(self._bots[seat], game, self._shown)
                self.sitting = self.sitting.threw(card)
                continue
            if len(self._people) > 1:
                yield HandOver(table, game, seat, tuple(down))
            pick = PickCard if table.guided else HintedPick
            card = yield from pick(table, game, seat, tuple(down)).ask()
            self._keep(self.sitting.threw(card))
            yield Throwing(table, game, tuple(down), [seat, *waiting_bots], card)
            for thrown in (seat, *waiting_bots):
                down[thrown] = True
            waiting_bots = []
        if waiting_bots:
            yield Throwing(table, game, down, waiting_bots, None)
        yield Revealing(table, self.sitting.game)

    def _move(self) -> Iterator[Step]:
        game = self.sitting.game
        mover = game.trick_winner
        own, doubted = mover in self._people, False
        while True:
            move = self.sitting.chosen
            if move is None and own:
                move = yield from self._choose()
                if not doubted and self._preferences.asks_sure and game.favours(mover, move) < 0:
                    doubted = True
                    if not (yield from AreYouSure(self.table, game, move).ask()):
                        continue
            elif move is None:
                move = self._bots[mover].choose(game)
                yield ShowChoice(self.table, game, move, not self._is_asked(own))
            if not self._is_asked(own):
                yield from self._keep_move(self.sitting.moved(move))
                yield from show_move(self.table, game, self.sitting.game)
                return
            if settled := (yield from self._ask(move, own)):
                worker = mover if own else self._people[0]
                moved = self.sitting.moved(move, settled.stars)
                yield from self._keep_move(moved, (worker, settled.record))
                yield from settled.explain()
                yield from show_move(self.table, game, self.sitting.game, settled.stars)
                return
            self._keep(replace(self.sitting, chosen=None))

    def _is_asked(self, own: bool) -> bool:
        return self._preferences.does_maths and (own or self._preferences.keeps_score)

    def _choose(self) -> Generator[Step, None, Move]:
        choose = ChooseMove if self.table.guided else HintedChoice
        return choose(self.table, self.sitting.game, not self._preferences.does_maths).ask()

    def _ask(self, move: Move, own: bool) -> Generator[Step, None, Settled | None]:
        def keep(attempt: Attempt) -> None:
            self._keep(replace(self.sitting, chosen=move, attempt=attempt))

        game = self.sitting.game
        keep(self.sitting.attempt)
        problem = Problem(self.table, Board.of(game), move, own, game.rules.operations)
        return ask_sum(problem, self.sitting.attempt, keep, may_go_back=own)
