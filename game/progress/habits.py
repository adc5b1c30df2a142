"""One player's habits of throwing, and how they are stored."""

from base64 import b64decode, b64encode
from enum import Enum, auto
from typing import Annotated, Any, NamedTuple

from game.core.codec import Checked, Most, Via, stored
from game.core.fields import as_text, required
from game.errors import MalformedError


class Situation(Enum):
    """When a card is thrown. Several hold at once. Stored profiles rely on this order."""

    ALWAYS = "always"
    FIRST_TRICK = "on the first trick of a round"
    AHEAD = "when ahead"
    BEHIND = "when behind"
    AFTER_WINNING = "after winning a trick"
    AFTER_LOSING = "after losing a trick"
    EARLY = "in the first half of a round"
    LATE = "in the second half of a round"
    NEAR_THE_END = "when one card could end the game"
    FAR_FROM_THE_END = "while no card could end the game"
    AFTER_A_BIG_CARD = "after throwing a big card"
    AFTER_A_SMALL_CARD = "after throwing a small card"
    ODD_TRICKS = "on tricks 1, 3, 5… of the game"
    EVEN_TRICKS = "on tricks 2, 4, 6… of the game"
    ODD_TRICKS_OF_ROUND = "on tricks 1, 3, 5… of a round"
    EVEN_TRICKS_OF_ROUND = "on tricks 2, 4, 6… of a round"


class Cue(Enum):
    """Finer situations, which are weighed but not tallied. Stored profiles rely on this order."""

    SECOND_TRICK = auto()
    THIRD_TRICK = auto()
    FOURTH_TRICK = auto()
    FIFTH_TRICK = auto()
    LATER_TRICK = auto()
    # The game's tricks, counted in threes.
    FIRST_OF_THREE = auto()
    SECOND_OF_THREE = auto()
    THIRD_OF_THREE = auto()
    # The player's own last card.
    AFTER_ADD = auto()
    AFTER_SUBTRACT = auto()
    AFTER_MULTIPLY = auto()
    AFTER_DIVIDE = auto()
    AFTER_RIVALS_SMALL_CARD = auto()
    AFTER_RIVALS_BIG_CARD = auto()
    FAR_BEHIND = auto()
    FAR_AHEAD = auto()
    FIRST_ROUND = auto()


class Habit(Enum):
    """What is thrown. Stored profiles rely on this order."""

    BIGGEST = "the biggest card"
    SMALLEST = "the smallest card"
    BIG = "a card of the bigger half"
    SMALL = "a card of the smaller half"
    MIDDLE = "a card from the middle"
    ADD = "a + card, when there is one"
    SUBTRACT = "a − card, when there is one"
    MULTIPLY = "a × card, when there is one"
    DIVIDE = "a ÷ card, when there is one"


# `ai.pushpop.profiler.model` weighs so many traits in each situation, and so many single cards.
TRAITS, CARDS = 36, 40
MAX_COUNT = 1_000_000
_WEIGHTS = (len(Situation) + len(Cue)) * TRAITS + CARDS
_VERSION_1_TRAITS = 31
_TALLIES = len(Situation) * len(Habit) * 3


def _unpacked(value: object, what: str, size: int) -> bytes:
    text = as_text(value, what, 2 * size)
    try:
        data = b64decode(text, validate=True)
    except ValueError as error:
        raise MalformedError(f"{what} is not base64") from error
    if len(data) != size:
        raise MalformedError(f"{what} must hold {size} bytes, not {len(data)}")
    return data


def _packed(data: bytes) -> str:
    return b64encode(data).decode()


def _base64(what: str, size: int) -> Via:
    return Via(object, lambda value: _unpacked(value, what, size), _packed)


def _possible(tallies: bytes) -> bytes:
    if any(max(tallies[at : at + 3]) > tallies[at] for at in range(0, _TALLIES, 3)):
        raise MalformedError('"tallies" has a habit shown more often than it could be')
    return tallies


def _widen_weights(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had fewer traits, and no cues or single cards. Those start at zero."""
    required(old, "version")
    width = _VERSION_1_TRAITS
    weights = _unpacked(required(old, "weights"), '"weights"', len(Situation) * width)
    rows = (weights[at : at + width].ljust(TRAITS, b"\0") for at in range(0, len(weights), width))
    return old | {"weights": _packed(b"".join(rows).ljust(_WEIGHTS, b"\0"))}


@stored(_widen_weights)
class Profile(NamedTuple):
    """What is known of a player's habits. `Profile()` knows nothing, as for a new player."""

    # The games and throws learnt from, since the player last changed their ways.
    games: Annotated[int, Most(MAX_COUNT)] = 0
    throws: Annotated[int, Most(MAX_COUNT)] = 0
    # How much better than Level 5's strategy the weights have foretold recent throws, in nats.
    edge: Annotated[int, Most(MAX_COUNT, least=-MAX_COUNT)] = 0
    # Whether the last game showed that the player has changed, so that all before was dropped.
    changed: bool = False
    # A signed byte for each trait in each situation and cue, and then for each card.
    weights: Annotated[bytes, _base64('"weights"', _WEIGHTS)] = bytes(_WEIGHTS)
    # For each situation and habit: the times it could be shown, was shown, and would be by luck.
    tallies: Annotated[bytes, _base64('"tallies"', _TALLIES), Checked(_possible)] = bytes(_TALLIES)
