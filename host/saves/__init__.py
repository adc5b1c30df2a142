"""All that the game keeps between runs. Scenes need only what is named here."""

from host.saves.facade import MAX_GAME_LENGTH, MAX_PLAYERS, Saves
from host.saves.notices import Notice, Trouble
from host.saves.transfer import EXPORT_SUFFIX, ImportRefusedError, Refusal

__all__ = [
    "EXPORT_SUFFIX",
    "MAX_GAME_LENGTH",
    "MAX_PLAYERS",
    "ImportRefusedError",
    "Notice",
    "Refusal",
    "Saves",
    "Trouble",
]
