"""What the presenters of the balloon games share."""

from abc import abstractmethod
from collections.abc import Generator, Iterator, Sequence
from typing import Generic, TypeVar

from game.core.work import OpenSum
from game.journey.world import World
from game.maths.exact import AnyCard
from game.progress.exercise import Settled
from scenes.engine.steps import Step
from scenes.table.feed import Feed, Update
from scenes.table.presenter import Presenter
from scenes.table.stage.calculating import Problem
from scenes.table.stage.choosing import ShowChoice
from scenes.table.stage.step import Board
from scenes.table.stage.table import Table
from scenes.table.stage.throwing import HandOver, Throwing
from scenes.table.stage.tricks import AnyMove, Tricks
from sprites.characters.balloons import Rider

G = TypeVar("G", bound=Tricks)
M = TypeVar("M", bound=AnyMove)

MOVES_EXPLAINED = 3


class StagePresenter(Presenter[G]):
    def __init__(self, table: Table, feed: Feed[G]) -> None:
        super().__init__(table.app, feed)
        self.table = table

    @abstractmethod
    def board_of(self, game: G) -> Board: ...

    @property
    def ends_with_chest(self) -> bool:
        return super().ends_with_chest and not self.table.guided

    def finder(self, seat: int) -> tuple[Rider, World]:
        return self.table.riders[seat], self.table.world


class Turns(StagePresenter[G], Generic[G, M]):
    """Asks the people at this device for their cards, their moves and their sums."""

    def __init__(self, table: Table, feed: Feed[G]) -> None:
        super().__init__(table, feed)
        # Who has a card face down. The steps draw from this very list, so they keep up with it.
        self.down = [False] * len(feed.view.hands)
        # The last move that was worked out here, by its event.
        self.worked: dict[tuple[int, M], Settled] = {}

    @abstractmethod
    def moves(self, game: G) -> Sequence[M]: ...

    @abstractmethod
    def pick(self, game: G, seat: int) -> Generator[Step, None, AnyCard]:
        """The steps in which a person picks a card to throw."""

    @abstractmethod
    def choose(self, game: G, seat: int) -> Generator[Step, None, M]:
        """The steps in which the trick's winner chooses a move."""

    @abstractmethod
    def problem(self, game: G, move: M, own: bool) -> Problem: ...

    @property
    def asks_their_sums(self) -> bool:
        """Whether the people here also work out the moves that others make."""
        return self.does_maths

    def turn_to(self, seat: int) -> None:
        """Called when it is this person's turn, and again when they have earned something."""

    def see_throws(self) -> None:
        """A bot's card is left to land with the first person's."""
        feed = self.feed
        if feed.shown == len(feed.events) and not feed.view.moves:
            for seat, hand in enumerate(feed.view.hands):
                if seat not in feed.bots:
                    self.down[seat] = bool(hand and feed.waiting) and seat not in feed.waiting

    def land_cards(self, before: G, cards: Sequence[AnyCard | None]) -> Iterator[Step]:
        """Those that are not yet down fly to the table."""
        if late := [seat for seat, card in enumerate(cards) if card and not self.down[seat]]:
            yield Throwing(self.table, self.board_of(before), tuple(self.down), late, None)
        self.down[:] = [False] * len(cards)

    def follow_move(self, update: Update[G], move: M) -> Iterator[Step]:
        """What comes before a move that has been made is acted out: its sum, if that is open."""
        before, people, settled = update.before, self.feed.people, None
        is_own, is_asked = before.trick_winner in people, self.has_open_sum(update.number)
        sum_ = self.open_sum(before.trick_winner if is_own else people[0], update.number)
        if not is_own and sum_ != self.feed.work.sum:
            yield ShowChoice(self.table, self.board_of(before), move, not is_asked, is_brisk=True)
        if is_asked:
            settled = yield from self._work_out(sum_, before, move)
        if update.after.outcome:
            yield from self.book_result()
        yield from self.problem(before, move, is_own).explain(settled)

    def has_open_sum(self, event: int) -> bool:
        """Whether the sum of a move that has been made already is still to be asked."""
        work, people = self.feed.work, self.feed.people
        return self.asks_their_sums and not any(work.is_booked(seat, event) for seat in people)

    def is_new_operation(self, card: AnyCard, worked: Settled | None) -> bool:
        """Whether this sum is among the child's first three of its operation."""
        skills = self.app.player.skills.items()
        answers = sum(record.answers for skill, record in skills if skill.op is card.op)
        is_counted = worked is not None and worked.exercise.is_typed
        return answers - (1 if is_counted else 0) < MOVES_EXPLAINED

    def ask(self, seat: int) -> Iterator[Step]:
        self.turn_to(seat)
        game = self.feed.view
        return self._ask_move(game, seat) if game.moves else self._ask_card(game, seat)

    def _act(self, game: G, seat: int, place: int) -> None:
        self.feed.act(seat, self.feed.rulebook.options(game, seat)[place])

    def _ask_card(self, game: G, seat: int) -> Iterator[Step]:
        table, board, down = self.table, self.board_of(game), self.down
        self.see_throws()
        if len(self.feed.people) > 1:
            yield HandOver(table, board, seat, down)
        card = yield from self.pick(game, seat)
        landing = [seat, *(bot for bot in self.feed.bots if game.hands[bot] and not down[bot])]
        throwing = Throwing(table, board, tuple(down), landing, card)
        for each in landing:
            down[each] = True
        self._act(game, seat, game.hands[seat].index(card))
        yield throwing

    def _ask_move(self, game: G, seat: int) -> Iterator[Step]:
        event, settled, moves = len(self.feed.events), None, self.moves(game)
        move = self.chosen(seat, moves)
        while settled is None:
            move = move or (yield from self.choose(game, seat))
            # A sum that is booked already belongs to a move which the network has lost.
            if not self.does_maths or self.feed.work.is_booked(seat, event):
                break
            sum_ = self.open_sum(seat, event, moves.index(move))
            if (settled := (yield from self._work_out(sum_, game, move))) is None:
                move = None
        assert move
        self._act(game, seat, moves.index(move))
        yield from self.problem(game, move, True).explain(settled)

    def _work_out(self, sum_: OpenSum, game: G, move: M) -> Generator[Step, None, Settled | None]:
        self.turn_to(sum_.seat)
        problem = self.problem(game, move, own=sum_.choice is not None)
        settled = yield from self.work_out(sum_, problem.exercise, problem.question)
        self.worked = {(sum_.event, move): settled} if settled else {}
        self.turn_to(sum_.seat)
        return settled
