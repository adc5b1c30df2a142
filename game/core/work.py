"""What the people at one device do beside a game: the sum under way, and what each has earned."""

from typing import Annotated, NamedTuple

from game.core.chest import LOCKS, Chest, LockedChest, Sums
from game.core.codec import Called, Most
from game.maths.attempt import Attempt
from game.maths.exact import AnySum
from game.maths.facts import fact_of


class OpenSum(NamedTuple):
    """The sum that was last put to someone."""

    seat: int
    # The number of the event that it belongs to. A move's sum comes before its event.
    event: int
    attempt: Attempt = Attempt()
    # The decision that waits for the sum, by its place among the seat's options.
    choice: int | None = None
    # Whether a question that leads up to the sum has been answered, such as an ace's worth.
    is_set_up: bool = False


class Earned(NamedTuple):
    coins: Annotated[int, Called("stars")] = 0
    # Sums are settled for the events before this number. The result counts as one more event.
    booked: int = 0
    # The sums that the chest is to begin with: those missed in this game.
    returning: Sums = ()
    # How many sums were missed in the game, and how many of the chest's were not.
    misses: int = 0
    locks: int = 0


class Work(NamedTuple):
    sum: OpenSum | None = None
    # By seat.
    earned: tuple[Earned, ...] = ()
    # Those still to be opened, in turn.
    chests: Annotated[tuple[LockedChest, ...], Most(8)] = ()

    def earned_by(self, seat: int) -> Earned:
        return self.earned[seat] if seat < len(self.earned) else Earned()

    def is_booked(self, seat: int, event: int) -> bool:
        return event < self.earned_by(seat).booked

    def sum_for(self, seat: int, event: int) -> OpenSum | None:
        """That seat's sum for that event, if it has been put. It may be settled by now."""
        return self.sum if self.sum and (self.sum.seat, self.sum.event) == (seat, event) else None

    def booking(self, seat: int, event: int, coins: int = 0) -> "Work":
        """With the seat's sums settled up to and including this event's."""
        return self._with(seat, self.earned_by(seat)._replace(booked=event + 1)).earning(
            seat, coins
        )

    def earning(self, seat: int, coins: int) -> "Work":
        earned = self.earned_by(seat)
        return self._with(seat, earned._replace(coins=earned.coins + coins))

    def missing(self, seat: int) -> "Work":
        earned = self.earned_by(seat)
        return self._with(seat, earned._replace(misses=earned.misses + 1))

    def unlocking(self, seat: int) -> "Work":
        """With one more lock popped at the first try."""
        earned = self.earned_by(seat)
        return self._with(seat, earned._replace(locks=earned.locks + 1))

    def bringing_back(self, seat: int, sum_: AnySum) -> "Work":
        """With this sum kept for the seat's chest, unless that has it already, or is full."""
        earned = self.earned_by(seat)
        kept = {fact_of(each) or each for each in earned.returning}
        if len(kept) >= LOCKS or (fact_of(sum_) or sum_) in kept:
            return self
        return self._with(seat, earned._replace(returning=(*earned.returning, sum_)))

    def with_first_chest(self, chest: Chest | None) -> "Work":
        """None, or one that is open, leaves the next one first."""
        locked = [chest] if chest and not chest.is_open else []
        return self._replace(chests=(*locked, *self.chests[1:]))

    def _with(self, seat: int, earned: Earned) -> "Work":
        everyone = [self.earned_by(each) for each in range(max(len(self.earned), seat + 1))]
        everyone[seat] = earned
        return self._replace(earned=tuple(everyone))
