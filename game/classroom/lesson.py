"""A projected game: the teacher can take any entry back, and bring the end forward."""

from dataclasses import dataclass, replace

from game.maths.cards import Card
from game.maths.sums import Sum
from game.pushpop import sitting as sittings
from game.pushpop.rules import Rules
from game.pushpop.sitting import Seat, Sitting
from game.pushpop.state import Game, Move, Phase

MAX_SUMS = 300


def sums_played(game: Game) -> list[Sum]:
    sums, scores = [], (game.rules.start,) * len(game.scores)
    for trick in game.history:
        sums.append(Sum(scores[trick.move.target], trick.move.card))
        scores = trick.scores
    return sums


@dataclass(frozen=True)
class Lesson:
    # As they were chosen. The sitting's own rules have a lower cap once the end is called.
    rules: Rules
    sitting: Sitting
    # The sums of the games that came before this one.
    earlier: tuple[Sum, ...] = ()
    # Whether the teacher has gone straight to the sums, with the game unfinished.
    ended_early: bool = False

    @staticmethod
    def begin(rules: Rules, seats: tuple[Seat, ...], seed: int) -> "Lesson":
        return Lesson(rules, Sitting.begin(rules, seats, seed))

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def is_over(self) -> bool:
        return self.ended_early or self.game.outcome is not None

    @property
    def sums(self) -> tuple[Sum, ...]:
        """Every sum that was played, in order: the latest MAX_SUMS of them."""
        return (*self.earlier, *sums_played(self.game))[-MAX_SUMS:]

    def again(self, seed: int) -> "Lesson":
        return replace(Lesson.begin(self.rules, self.sitting.seats, seed), earlier=self.sums)

    def dealt(self) -> "Lesson":
        return replace(self, sitting=self.sitting.dealt())

    def threw(self, card: Card) -> "Lesson":
        return replace(self, sitting=self.sitting.threw(card))

    def moved(self, move: Move) -> "Lesson":
        return replace(self, sitting=self.sitting.moved(move))

    @property
    def can_undo(self) -> bool:
        return self.ended_early or bool(self.sitting.choices)

    def undone(self) -> "Lesson":
        """Before the teacher's last entry: a team's throw, anyone's move, or the early end."""
        if self.ended_early:
            return replace(self, ended_early=False)
        saved = sittings.to_json(self.sitting)
        sitting = sittings.from_json({**saved, "choices": self.sitting.choices[:-1]})
        if sitting.game.phase is Phase.DEAL:
            sitting = sitting.dealt()
        before = replace(self, sitting=sitting)
        by_bot = sitting.game.phase is Phase.THROW and sitting.seats[sitting.thrower].bot
        return before.undone() if by_bot and before.can_undo else before

    @property
    def is_cut_short(self) -> bool:
        return self.game.rules != self.rules

    def with_last_round(self) -> "Lesson":
        """The game ends with the cards that are in hand."""
        rounds = self.game.round + (self.game.phase is Phase.DEAL)
        return self._capped(rounds * self.rules.hand_size(len(self.game.scores)))

    def with_last_trick(self) -> "Lesson":
        return self._capped(self.game.trick + 1)

    def ended_now(self) -> "Lesson":
        return replace(self, ended_early=True)

    def with_full_length(self) -> "Lesson":
        return self._playing_by(self.rules)

    def _capped(self, cap: int) -> "Lesson":
        if self.rules.cap is not None and self.rules.cap <= cap:
            return self.with_full_length()
        return self._playing_by(replace(self.rules, cap=cap, preset=None))

    def _playing_by(self, rules: Rules) -> "Lesson":
        return replace(self, sitting=replace(self.sitting, game=self.game._replace(rules=rules)))
