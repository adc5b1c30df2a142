"""Star Hunt for the people who play it on this device, against a bot, each other or a room."""

from collections.abc import Generator, Iterator, Sequence

from game.maths.attempt import Attempt
from game.maths.exact import AnyCard, ExactSum
from game.progress.exercise import Exercise
from game.starhunt.events import Dealt, Hung, Moved, Thrown
from game.starhunt.state import Game, Move
from scenes.engine.steps import Step
from scenes.starhunt.board import HuntBoard
from scenes.starhunt.choosing import HuntChoice, HuntPick
from scenes.starhunt.finale import Finale
from scenes.starhunt.flying import Flying
from scenes.starhunt.ghost import WouldHaveScored
from scenes.starhunt.hinting import Hinted, Hints
from scenes.table.feed import Feed, Update
from scenes.table.stage.calculating import Problem
from scenes.table.stage.dealing import Dealing
from scenes.table.stage.presenter import Turns
from scenes.table.stage.revealing import Revealing
from scenes.table.stage.table import Table


def missed_move(game: Game, made: Move) -> Move | None:
    """The best move, if it scores and the one that was made does not."""
    mover = game.trick_winner
    best = max(game.moves, key=lambda move: game.gain(move, mover))
    return best if game.gain(made, mover) <= 0 < game.gain(best, mover) else None


class Hunting(Turns[Game, Move]):
    # Here the sums are the game.
    always_asks = True

    def __init__(self, table: Table, feed: Feed[Game]) -> None:
        super().__init__(table, feed)
        self.topic = feed.view.rules.topic
        self._hints = Hints(table, feed)

    def board_of(self, game: Game) -> HuntBoard:
        return HuntBoard(game)

    def moves(self, game: Game) -> Sequence[Move]:
        return game.moves

    def problem(self, game: Game, move: Move, own: bool) -> Problem:
        exercise = Exercise.of(game.rules.topic, game.sum_of(move), is_clued=True)
        return Problem(self.table, HuntBoard(game), move, own, exercise)

    def sums_played(self) -> list[ExactSum]:
        return [trick.sum for trick in self.feed.view.history]

    def is_unfinished(self, event: int) -> bool:
        match self.feed.events[event:]:
            case [Dealt()] | [Dealt(), Hung()]:
                return True
            case [Thrown()]:
                return not any(self.feed.work.sum_for(seat, event + 1) for seat in self.feed.people)
            case [Moved(), *later] if not any(isinstance(each, Thrown) for each in later):
                return self.feed.is_over or self.has_open_sum(event)
        return False

    def show(self, update: Update[Game]) -> Iterator[Step]:
        match update.event:
            case Dealt():
                yield Dealing(self.table, HuntBoard(update.after))
            case Thrown(cards):
                yield from self.land_cards(update.before, cards)
                yield self.revealing(update.after)
            case Moved():
                yield from self._show_move(update, update.after.history[-1].move)

    def revealing(self, game: Game) -> Step:
        return Revealing(self.table, HuntBoard(game), is_brisk=True)

    def _show_move(self, update: Update[Game], move: Move) -> Iterator[Step]:
        before = update.before
        yield from self.follow_move(update, move)
        worked = self.worked.get((update.number, move))
        attempt = worked.attempt if worked else Attempt()
        is_acted = bool(attempt.wrong) or self.is_new_operation(move.card, worked)
        streak = max(1, self.streak) if worked and worked.is_right else 0
        yield Flying(self.table, before, move, streak, is_acted and not self.table.guided)
        if better := missed_move(before, move):
            is_own = before.trick_winner in self.feed.people
            yield WouldHaveScored(self.table, before, move, better, is_own)
        if update.after.outcome:
            yield self.finale(update.after)

    def finale(self, game: Game) -> Step:
        return Finale(self.table, game)

    def pick(self, game: Game, seat: int) -> Generator[Step, None, AnyCard]:
        hinted = Hinted()
        while True:
            step = HuntPick(self.table, game, seat, self.down)
            # The card that a hint has found is held up, ready to throw.
            step.picked, step.points_at_hint = hinted.found, hinted.has_more
            yield step
            if not step.wants_hint:
                return step.answered
            tapped = None if step.picked == hinted.found else step.picked
            hinted = yield from self._hints.work_through(game, seat, game.hands[seat], tapped)

    def choose(self, game: Game, seat: int) -> Generator[Step, None, Move]:
        hinted = Hinted()
        while True:
            step = HuntChoice(self.table, game)
            step.points_at_hint = hinted.has_more
            yield step
            if not step.wants_hint:
                return step.answered
            hinted = yield from self._hints.work_through(game, seat, game.thrown[-1], step.picked)
