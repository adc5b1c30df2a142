"""Shows PushPop's events. As it stands it is for onlookers, who see every hand."""

from collections.abc import Iterator

from game.pushpop.events import Dealt, Moved, Thrown
from game.pushpop.state import Game, Move, Throws
from scenes.engine.steps import Step
from scenes.pushpop.applying import Applying
from scenes.pushpop.board import Board
from scenes.pushpop.ending import Finale, Popping
from scenes.table.feed import Update
from scenes.table.stage.dealing import Dealing
from scenes.table.stage.open_hands import OpenHands
from scenes.table.stage.presenter import StagePresenter
from scenes.table.stage.revealing import Revealing
from scenes.table.stage.throwing import Throwing


class PushPopPresenter(StagePresenter[Game]):
    # Players get on with the game. Onlookers are given time to read.
    is_brisk = False

    def board_of(self, game: Game) -> Board:
        return Board.of(game)

    def show(self, update: Update[Game]) -> Iterator[Step]:
        match update.event:
            case Dealt():
                yield from self.show_deal(update.after)
            case Thrown(cards):
                yield from self.show_throws(update.before, cards)
                yield Revealing(self.table, Board.of(update.after), self.is_brisk)
            case Moved():
                yield from self.show_move(update, update.after.history[-1].move)

    def show_deal(self, game: Game) -> Iterator[Step]:
        yield Dealing(self.table, Board.of(game))

    def show_throws(self, before: Game, cards: Throws) -> Iterator[Step]:
        """What comes before the cards are turned over."""
        yield OpenHands(self.table, Board.of(before), cards, is_raised=True)
        throwers = [seat for seat in before.seats if cards[seat]]
        yield Throwing(self.table, Board.of(before), [False] * len(cards), throwers, None)

    def show_move(self, update: Update[Game], move: Move) -> Iterator[Step]:
        yield Applying(self.table, Board.of(update.before), move)
        yield from self.show_outcome(update.after, move)

    def show_outcome(self, after: Game, move: Move) -> Iterator[Step]:
        if move.pops:
            yield Popping(self.table, Board.of(after), move.target, after.history[-1].winner)
        if after.outcome:
            yield Finale(self.table, after, after.outcome)
