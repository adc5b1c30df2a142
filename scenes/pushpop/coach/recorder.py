"""The neutral recorder: when a game has ended, it adds each player's throws to their habits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ai.pushpop.profiler.learning import learn
from game.core.session import Seat
from game.errors import PushPopError
from game.progress.habits import Profile
from game.progress.player import Player
from game.pushpop.state import Game
from host.saves import Saves
from host.tolerating import Tolerating
from scenes.pushpop.coach.learners import studying


class Recorder:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._studied: dict[tuple[int, Profile], Profile] = {}

    def study(self, seats: Sequence[Seat], game: Game) -> Iterator[None]:
        """Does the work of `with_game` beforehand, a frame's worth at a time."""
        for seat, (_bot, player_id) in enumerate(seats):
            # They may have been deleted since the game began.
            with Tolerating(PushPopError, to="study a player’s habits"):
                if player_id:
                    before = self._saves.player(player_id).habits
                    self._studied[seat, before] = yield from studying(before, game, seat)

    def with_game(self, player: Player, game: Game, seat: int) -> Player:
        # Another window may have changed the habits since they were studied.
        studied = self._studied.get((seat, player.habits))
        return replace(player, habits=studied or learn(player.habits, game, seat))
