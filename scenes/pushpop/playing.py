"""PushPop for the people who play it on this device, against bots, each other or a room."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence

from game.chest.fitting import topic_for_race
from game.maths.cards import Op
from game.maths.exact import AnyCard
from game.progress.exercise import Settled
from game.progress.player import Count
from game.pushpop.events import Dealt, Moved, Thrown
from game.pushpop.state import Game, Move, Throws
from scenes.engine.steps import Step
from scenes.pushpop.applying import Applying
from scenes.pushpop.board import Board
from scenes.pushpop.calculating import RaceProblem
from scenes.pushpop.choosing import AreYouSure, ChooseMove
from scenes.pushpop.coach.hinting import HintedChoice, HintedPick
from scenes.pushpop.picking import RacePick
from scenes.pushpop.presenter import PushPopPresenter
from scenes.table.feed import Feed, Update
from scenes.table.stage.presenter import MOVES_EXPLAINED, Turns
from scenes.table.stage.table import Table


class Playing(PushPopPresenter, Turns[Game, Move]):
    is_brisk = True

    def __init__(self, table: Table, feed: Feed[Game]) -> None:
        super().__init__(table, feed)
        self.topic = topic_for_race(feed.view.rules.operations, feed.view.rules.goal)
        # How often each operation has been shown here.
        self._applied: Counter[Op] = Counter()
        self._show_coins(None)

    def is_unfinished(self, event: int) -> bool:
        match self.feed.events[event:]:
            case [Dealt()]:
                return True
            case [Thrown()]:
                return not any(self.feed.work.sum_for(seat, event + 1) for seat in self.feed.people)
            case [Moved()] | [Moved(), Dealt()]:
                return self.feed.is_over or self.has_open_sum(event)
            case [Moved(), *_later]:
                # A room plays on without someone who is out, and they still have this sum to do.
                is_open = any(self.feed.work.sum_for(seat, event) for seat in self.feed.people)
                return (is_open or event == self._last_throw() + 1) and self.has_open_sum(event)
        return False

    def show_throws(self, before: Game, cards: Throws) -> Iterator[Step]:
        self._show_coins(None)
        return self.land_cards(before, cards)

    def show_deal(self, game: Game) -> Iterator[Step]:
        self._show_coins(None)
        return super().show_deal(game)

    def show_move(self, update: Update[Game], move: Move) -> Iterator[Step]:
        yield from self.follow_move(update, move)
        worked = self.worked.get((update.number, move))
        coins, is_brisk = worked.coins if worked else 0, not self._needs_explaining(move, worked)
        self._applied[move.card.op] += 1
        board, is_right = Board.of(update.before), bool(worked and worked.is_right)
        yield Applying(self.table, board, move, coins, self.streak, is_brisk, is_right)
        yield from self.show_outcome(update.after, move)

    @property
    def asks_their_sums(self) -> bool:
        return self.does_maths and (self.always_asks or self.app.player.preferences.keeps_score)

    def turn_to(self, seat: int) -> None:
        self._show_coins(seat)

    def moves(self, game: Game) -> Sequence[Move]:
        return game.moves

    def problem(self, game: Game, move: Move, own: bool) -> RaceProblem:
        return RaceProblem.of(self.table, game, move, own)

    def pick(self, game: Game, seat: int) -> Generator[Step, None, AnyCard]:
        picking = RacePick if self.table.guided else HintedPick
        return picking(self.table, Board.of(game), seat, self.down).ask()

    def choose(self, game: Game, seat: int) -> Generator[Step, None, Move]:
        choosing = ChooseMove if self.table.guided else HintedChoice
        while True:
            move = yield from choosing(self.table, game, not self.does_maths).ask()
            is_doubtful = self.app.player.preferences.asks_sure and game.favours(seat, move) < 0
            if not is_doubtful or (yield from AreYouSure(self.table, game, move).ask()):
                return move

    def _needs_explaining(self, move: Move, worked: Settled | None) -> bool:
        """An operation is acted out for a child's first three, and after a miss."""
        if worked and worked.attempt.wrong:
            return True
        if self._applied[move.card.op] >= MOVES_EXPLAINED:
            return False
        if not self.does_maths:
            # Only sums are recorded, so without them the first game has to do.
            return not self.app.player.count(Count.GAMES)
        return self.is_new_operation(move.card, worked)

    def _last_throw(self) -> int:
        """The number of the last event in which somebody here threw a card."""
        return max(
            number
            for number, event in enumerate(self.feed.events)
            if isinstance(event, Thrown) and any(event.cards[seat] for seat in self.feed.people)
        )

    def _show_coins(self, seat: int | None) -> None:
        """People who share the device are each shown their own, while it is their turn."""
        seat = self.table.me if seat is None else seat
        shows = seat is not None and (self.always_asks or self.app.player.preferences.does_maths)
        self.table.coins = self.feed.coins[seat or 0] if shows else None
