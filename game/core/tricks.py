"""What the rulebooks of the Race and Star Hunt share: hidden hands, and cards thrown face down."""

from abc import abstractmethod
from collections.abc import Collection, Iterable
from typing import Any, cast

from game.core.rulebook import RoomRulebook, Setup, State, View, require

_Hands = tuple[tuple[object, ...], ...]


class TrickRulebook(RoomRulebook[Setup, State, View]):
    """A state has a `game`, and the cards that are `down` by seat. A view is such a game."""

    # Stands for each card that a view may not show.
    hidden: object

    @abstractmethod
    def deciders(self, game: View) -> Iterable[int]:
        """Everyone who has a decision to make at this point, whether or not they have made it."""

    def waiting(self, state: Any) -> tuple[int, ...]:
        return tuple(seat for seat in self.deciders(state.game) if seat not in state.down)

    def view(self, state: Any, seats: Collection[int] | None) -> View:
        game = state.game
        if seats is not None:
            deals = tuple(self._hiding(hands, seats) for hands in game.deals)
            game = game._replace(hands=self._hiding(game.hands, seats), deals=deals)
        return cast(View, game)

    def stage(self, view: Any) -> str:
        return str(view.phase.name).lower()

    def first_views(self, setup: Setup, seats: int) -> tuple[View, ...]:
        return (self.view(self.start(setup, seats), None),)

    def check(self, views: tuple[Any, ...], seat: int | None, waiting: tuple[int, ...]) -> None:
        require(set(waiting) <= set(self.deciders(views[-1])), "the turn")
        require(seat is None or self.hidden not in views[-1].hands[seat], "the hand")

    def _hiding(self, hands: _Hands, but: Collection[int]) -> _Hands:
        return tuple(
            hand if seat in but else (self.hidden,) * len(hand) for seat, hand in enumerate(hands)
        )
