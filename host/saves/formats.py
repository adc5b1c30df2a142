"""The kinds of document that are stored. docs/saves.md describes them."""

from collections.abc import Mapping
from dataclasses import asdict
from types import MappingProxyType
from typing import Any, NamedTuple

from game.core.fields import as_object, as_text, required
from game.errors import MalformedError
from game.progress import codec
from game.progress.codec import as_flag, as_member
from game.progress.player import Player
from game.settings import MAX_LANGUAGE_LENGTH, Settings, Speed
from host.saves.envelope import Format


class Device(NamedTuple):
    settings: Settings = Settings()
    # Who played last.
    player_id: str | None = None


class PlayerSave(NamedTuple):
    """One document, so that a game and what it has earned are saved together or not at all."""

    player: Player
    # The games under way, each in a slot of its own.
    games: Mapping[str, dict[str, Any]] = MappingProxyType({})


def _device_to_json(device: Device) -> object:
    settings = asdict(device.settings) | {"speed": device.settings.speed.value}
    return {"settings": settings, "player": device.player_id}


def _device_from_json(value: object) -> Device:
    fields = as_object(value, "a device")
    chosen = as_object(required(fields, "settings"), '"settings"')
    player_id = required(fields, "player")
    settings = Settings(
        effects_volume=_volume(required(chosen, "effects_volume")),
        music_volume=_volume(required(chosen, "music_volume")),
        speed=as_member(required(chosen, "speed"), Speed),
        reduced_motion=as_flag(required(chosen, "reduced_motion"), '"reduced_motion"'),
        language=_language(required(chosen, "language")),
        divide_sign=as_text(required(chosen, "divide_sign"), '"divide_sign"', 1),
        times_sign=as_text(required(chosen, "times_sign"), '"times_sign"', 1),
        read_aloud=as_flag(required(chosen, "read_aloud"), '"read_aloud"'),
        hide_rummy=as_flag(required(chosen, "hide_rummy"), '"hide_rummy"'),
        # Version 1 has none.
        link_language=_language(chosen.get("link_language")),
    )
    return Device(settings, None if player_id is None else as_text(player_id, '"player"', 40))


def _language(value: object) -> str | None:
    return None if value is None else as_text(value, "a language", MAX_LANGUAGE_LENGTH)


def _volume(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise MalformedError("a volume must be a number")
    return value


def _save_to_json(save: PlayerSave) -> object:
    return {"player": codec.to_json(save.player), "games": dict(save.games)}


def _save_from_json(value: object) -> PlayerSave:
    fields = as_object(value, "a save")
    games = as_object(required(fields, "games"), '"games"')
    return PlayerSave(
        codec.from_json(required(fields, "player")),
        {slot: dict(as_object(game, "a game")) for slot, game in games.items()},
    )


DEVICE = Format("device", 2, _device_to_json, _device_from_json)
# Version 2 holds habits of version 2. Their own reader takes either.
PLAYER_SAVE = Format("save", 2, _save_to_json, _save_from_json)
PLAYER_EXPORT = Format("player", 2, codec.to_json, codec.from_json)
