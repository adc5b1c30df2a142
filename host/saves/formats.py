"""The kinds of document that are stored. docs/reference/formats.md describes them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from game.core.codec import Called, Matching, Most, adding, stored
from game.progress.player import Player
from game.progress.shares import SOURCE
from game.settings import Settings
from host.saves.envelope import SealedFormat


@stored()
class Device(NamedTuple):
    settings: Settings = Settings()
    # Who played last.
    player_id: Annotated[Annotated[str, Most(40)] | None, Called("player")] = None


@stored()
class PlayerSave(NamedTuple):
    """One document, so that a game and what it has earned are saved together or not at all."""

    player: Player
    # The games under way, each in a slot of its own.
    games: Mapping[str, dict[str, Any]] = MappingProxyType({})
    # This save's name among the player's shares, from its first export or merge. It is no part of
    # the player, so it never travels, and one who is deleted and imported again gets another.
    source: Annotated[str, Matching(f"|{SOURCE}", "the name of a save")] = ""


def _add_link_language(device: dict[str, Any]) -> dict[str, Any]:
    return device | {"settings": {"link_language": None} | device["settings"]}


DEVICE = SealedFormat("device", Device, [_add_link_language])
# Version 2 of these added nothing but version 2 of the habits, which migrate themselves.
# Versions 3 and 4 hold versions 2 and 3 of the player, which does too.
PLAYER_SAVE = SealedFormat(
    "save", PlayerSave, [adding(), adding(source=""), adding()], packed_above=10_000
)
PLAYER_EXPORT = SealedFormat("player", Player, [adding(), adding(), adding()])
