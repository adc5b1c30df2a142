"""One player's habits of throwing, and how they are stored."""

from base64 import b64decode, b64encode
from enum import Enum
from typing import Any, NamedTuple

from game.errors import MalformedError
from game.fields import as_int, as_object, as_text, required

VERSION = 1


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


# How many traits of a card `ai.pushpop.profiler.model` weighs in each situation.
TRAITS = 31
MAX_COUNT = 1_000_000
_WEIGHTS = len(Situation) * TRAITS
_TALLIES = len(Situation) * len(Habit) * 3


class Profile(NamedTuple):
    """`Profile()` knows nothing: it is a new player's, and a wiped one's."""

    # The games and throws learnt from, since the player last changed their ways.
    games: int = 0
    throws: int = 0
    # How much better than Level 5's strategy the weights have foretold recent throws, in nats.
    edge: int = 0
    # Whether the last game showed that the player has changed, so that all before was dropped.
    changed: bool = False
    # A signed byte for each situation and trait.
    weights: bytes = bytes(_WEIGHTS)
    # For each situation and habit: the times it could be shown, was shown, and would be by luck.
    tallies: bytes = bytes(_TALLIES)


def to_json(profile: Profile) -> dict[str, Any]:
    packed = {name: b64encode(getattr(profile, name)).decode() for name in ("weights", "tallies")}
    return {"version": VERSION, **profile._asdict(), **packed}


def from_json(value: object) -> Profile:
    fields = as_object(value, "a profile of habits")
    version = as_int(required(fields, "version"), '"version"', least=1)
    if version > VERSION:
        raise MalformedError(f"a profile of habits of version {version} needs a newer PushPop")
    changed = required(fields, "changed")
    if not isinstance(changed, bool):
        raise MalformedError('"changed" must be true or false')
    tallies = _unpacked(required(fields, "tallies"), '"tallies"', _TALLIES)
    if any(max(tallies[at : at + 3]) > tallies[at] for at in range(0, _TALLIES, 3)):
        raise MalformedError('"tallies" has a habit shown more often than it could be')
    return Profile(
        games=as_int(required(fields, "games"), '"games"', most=MAX_COUNT),
        throws=as_int(required(fields, "throws"), '"throws"', most=MAX_COUNT),
        edge=as_int(required(fields, "edge"), '"edge"', -MAX_COUNT, MAX_COUNT),
        changed=changed,
        weights=_unpacked(required(fields, "weights"), '"weights"', _WEIGHTS),
        tallies=tallies,
    )


def _unpacked(value: object, what: str, size: int) -> bytes:
    text = as_text(value, what, 2 * size)
    try:
        data = b64decode(text, validate=True)
    except ValueError as error:
        raise MalformedError(f"{what} is not base64") from error
    if len(data) != size:
        raise MalformedError(f"{what} must hold {size} bytes, not {len(data)}")
    return data
