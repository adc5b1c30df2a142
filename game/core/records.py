"""What the records of all games share."""

from collections.abc import Callable
from typing import Annotated

from game.core.codec import Checked, Most
from game.core.fields import as_int
from game.errors import IllegalError, MalformedError

MAX_TRICKS = 10_000
MAX_NAME = 1_000
PlayerName = Annotated[str, Most(MAX_NAME)]


def naming(game: str) -> Checked:
    """The mark for a record's "game"."""

    def check(name: object) -> object:
        if name != game:
            raise MalformedError(f'"game" must be "{game}", not {name!r:.40}')
        return name

    return Checked(check)


def check_length(tricks: int) -> None:
    """Whether a game that has had this many tricks may have another."""
    if tricks >= MAX_TRICKS:
        raise MalformedError(f"a record may have {MAX_TRICKS:,} tricks at most")


def check_winner(
    claimed: int | None, winner: int | None, seats: int, has_won: Callable[[int], bool]
) -> None:
    if claimed is None:
        if winner is not None:
            raise IllegalError(f"seat {winner} wins the game, but no winner is given")
        return
    seat = as_int(claimed, '"winner"', most=seats - 1)
    if winner is None:
        raise IllegalError(f"seat {seat} is given as the winner, but the game is not over")
    if not has_won(seat):
        raise IllegalError(f"seat {winner} wins the game, not seat {seat}")
