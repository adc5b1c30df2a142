"""What the people at one device do beside a game: the sum under way, and what each has earned."""

from typing import NamedTuple

from game.maths.attempt import Attempt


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
    stars: int = 0
    # Sums are settled for the events before this number. The result counts as one more event.
    booked: int = 0


class Work(NamedTuple):
    sum: OpenSum | None = None
    # By seat.
    earned: tuple[Earned, ...] = ()

    def earned_by(self, seat: int) -> Earned:
        return self.earned[seat] if seat < len(self.earned) else Earned()

    def is_booked(self, seat: int, event: int) -> bool:
        return event < self.earned_by(seat).booked

    def sum_for(self, seat: int, event: int) -> OpenSum | None:
        """That seat's sum for that event, if it has been put. It may be settled by now."""
        return self.sum if self.sum and (self.sum.seat, self.sum.event) == (seat, event) else None

    def booking(self, seat: int, event: int, stars: int = 0) -> "Work":
        """With the seat's sums settled up to and including this event's."""
        earned = [self.earned_by(each) for each in range(max(len(self.earned), seat + 1))]
        earned[seat] = Earned(earned[seat].stars + stars, event + 1)
        return self._replace(earned=tuple(earned))
