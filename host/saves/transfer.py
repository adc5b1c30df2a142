"""Reading a player's exported file."""

from enum import Enum, auto

from game.errors import NewerError, PushPopError
from game.progress.player import Player
from host.saves.envelope import MAX_LENGTH, DamagedError, ForeignError
from host.saves.formats import PLAYER_EXPORT

EXPORT_SUFFIX = ".pushpop.json"


class Refusal(Enum):
    NOT_A_PLAYER = auto()
    TOO_BIG = auto()
    DAMAGED = auto()
    NEWER = auto()
    # The device has as many players as it can hold.
    NO_ROOM = auto()


class ImportRefusedError(PushPopError):
    def __init__(self, reason: Refusal, why: object) -> None:
        super().__init__(f"cannot import this file: {why}")
        self.reason = reason


def read_export(text: str) -> Player:
    try:
        return PLAYER_EXPORT.open(text)
    except ForeignError as error:
        reason = Refusal.TOO_BIG if len(text) > MAX_LENGTH else Refusal.NOT_A_PLAYER
        raise ImportRefusedError(reason, error) from error
    except DamagedError as error:
        raise ImportRefusedError(Refusal.DAMAGED, error) from error
    except NewerError as error:
        raise ImportRefusedError(Refusal.NEWER, error) from error
