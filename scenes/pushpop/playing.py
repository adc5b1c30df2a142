"""PushPop for the people who play it on this device, against bots, each other or a room."""

from collections import Counter
from collections.abc import Generator, Iterator

from game.core.work import OpenSum
from game.maths.cards import Op
from game.progress.exercise import Settled
from game.progress.player import Count
from game.pushpop.events import Choose, Dealt, Moved, Throw, Thrown
from game.pushpop.state import Game, Move, Throws
from scenes.engine.steps import Step
from scenes.pushpop.applying import Applying
from scenes.pushpop.calculating import Problem
from scenes.pushpop.choosing import AreYouSure, ChooseMove, ShowChoice
from scenes.pushpop.coach.hinting import HintedChoice, HintedPick
from scenes.pushpop.presenter import PushPopPresenter
from scenes.pushpop.table import Board, Table
from scenes.pushpop.throwing import HandOver, PickCard, Throwing
from scenes.table.feed import Feed, Update

_MOVES_EXPLAINED = 3


class Playing(PushPopPresenter):
    is_brisk = True

    def __init__(self, table: Table, feed: Feed[Game]) -> None:
        super().__init__(table, feed)
        # Who has a card face down. The steps draw from this very list, so they keep up with it.
        self.down = [False] * len(feed.view.scores)
        # The last move that was worked out here, by its event.
        self._worked: dict[tuple[int, Move], Settled] = {}
        # How often each operation has been shown here.
        self._applied: Counter[Op] = Counter()
        self._show_stars(None)

    def is_unfinished(self, event: int) -> bool:
        match self.feed.events[event:]:
            case [Dealt()]:
                return True
            case [Thrown()]:
                return not any(self.feed.work.sum_for(seat, event + 1) for seat in self.feed.people)
            case [Moved()] | [Moved(), Dealt()]:
                return self.feed.is_over or self._keeps_score(event)
            case [Moved(), *_later]:
                # A room plays on without someone who is out, and they still have this sum to do.
                is_open = any(self.feed.work.sum_for(seat, event) for seat in self.feed.people)
                return (is_open or event == self._last_throw() + 1) and self._keeps_score(event)
        return False

    def see_throws(self) -> None:
        """A bot's card is left to land with the first person's."""
        feed = self.feed
        if feed.shown == len(feed.events) and not feed.view.moves:
            for seat, hand in enumerate(feed.view.hands):
                if seat not in feed.bots:
                    self.down[seat] = bool(hand) and seat not in feed.waiting

    def show_throws(self, before: Game, cards: Throws) -> Iterator[Step]:
        self._show_stars(None)
        if late := [seat for seat in before.seats if cards[seat] and not self.down[seat]]:
            yield Throwing(self.table, before, tuple(self.down), late, None)
        self.down[:] = [False] * len(cards)

    def show_deal(self, game: Game) -> Iterator[Step]:
        self._show_stars(None)
        return super().show_deal(game)

    def show_move(self, update: Update[Game], move: Move) -> Iterator[Step]:
        before, people, settled = update.before, self.feed.people, None
        is_own, is_asked = before.trick_winner in people, self._keeps_score(update.number)
        sum_ = self.open_sum(before.trick_winner if is_own else people[0], update.number)
        if not is_own and sum_ != self.feed.work.sum:
            yield ShowChoice(self.table, before, move, solved=not is_asked, is_brisk=True)
        if is_asked:
            settled = yield from self._work_out(sum_, before, move)
        if update.after.outcome:
            yield from self.book_result()
        yield from Problem.of(self.table, before, move, is_own).explain(settled)
        worked = self._worked.get((update.number, move))
        stars, is_brisk = worked.stars if worked else 0, not self._needs_explaining(move, worked)
        self._applied[move.card.op] += 1
        yield Applying(self.table, Board.of(before), move, stars, self.streak, is_brisk)
        yield from self.show_outcome(update.after, move)

    def ask(self, seat: int) -> Iterator[Step]:
        self._show_stars(seat)
        game = self.feed.view
        return self._ask_move(game, seat) if game.moves else self._ask_card(game, seat)

    def _ask_card(self, game: Game, seat: int) -> Iterator[Step]:
        table, down = self.table, self.down
        self.see_throws()
        if len(self.feed.people) > 1:
            yield HandOver(table, game, seat, down)
        card = yield from (PickCard if table.guided else HintedPick)(table, game, seat, down).ask()
        landing = [seat, *(bot for bot in self.feed.bots if game.hands[bot] and not down[bot])]
        throwing = Throwing(table, game, tuple(down), landing, card)
        for each in landing:
            down[each] = True
        self.feed.act(seat, Throw(card))
        yield throwing

    def _ask_move(self, game: Game, seat: int) -> Iterator[Step]:
        event, settled = len(self.feed.events), None
        move = self.chosen(seat, game.moves)
        while settled is None:
            move = move or (yield from self._choose(game, seat))
            # A sum that is booked already belongs to a move which the network has lost.
            if not self.does_maths or self.feed.work.is_booked(seat, event):
                break
            sum_ = self.open_sum(seat, event, game.moves.index(move))
            if (settled := (yield from self._work_out(sum_, game, move))) is None:
                move = None
        assert move
        self.feed.act(seat, Choose(move.card, move.target))
        yield from Problem.of(self.table, game, move).explain(settled)

    def _choose(self, game: Game, seat: int) -> Generator[Step, None, Move]:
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
        player, op = self.app.player, move.card.op
        if self._applied[op] >= _MOVES_EXPLAINED:
            return False
        if not self.does_maths:
            # Only sums are recorded, so without them the first game has to do.
            return not player.count(Count.GAMES)
        answers = sum(record.answers for skill, record in player.skills.items() if skill.op is op)
        is_counted = worked is not None and worked.exercise.is_typed
        return answers - (1 if is_counted else 0) < _MOVES_EXPLAINED

    def _last_throw(self) -> int:
        """The number of the last event in which somebody here threw a card."""
        return max(
            number
            for number, event in enumerate(self.feed.events)
            if isinstance(event, Thrown) and any(event.cards[seat] for seat in self.feed.people)
        )

    def _keeps_score(self, event: int) -> bool:
        """Whether the sum of a move that has been made already is still to be asked."""
        work, asked = self.feed.work, self.does_maths and self.app.player.preferences.keeps_score
        return asked and not any(work.is_booked(seat, event) for seat in self.feed.people)

    def _work_out(
        self, sum_: OpenSum, game: Game, move: Move
    ) -> Generator[Step, None, Settled | None]:
        self._show_stars(sum_.seat)
        problem = Problem.of(self.table, game, move, own=sum_.choice is not None)
        settled = yield from self.work_out(sum_, problem.exercise, problem.question)
        self._worked = {(sum_.event, move): settled} if settled else {}
        self._show_stars(sum_.seat)
        return settled

    def _show_stars(self, seat: int | None) -> None:
        """People who share the device are each shown their own, while it is their turn."""
        seat = self.table.me if seat is None else seat
        shows = seat is not None and self.app.player.preferences.does_maths
        self.table.stars = self.feed.stars[seat or 0] if shows else None
