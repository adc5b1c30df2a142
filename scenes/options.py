"""Checks what the command line or a link asked for."""

import re
from typing import NamedTuple

from game.errors import PushPopError
from game.launch import Launch
from game.maths.topics import topic_named
from game.pushpop.rules import PRESETS
from game.starhunt.rules import Rules, Twist
from scenes.engine.app import Options
from scenes.engine.i18n import best_locale, languages
from scenes.table.characters import CHARACTERS


class BadValue(NamedTuple):
    name: str
    value: str
    # What is wrong with it, for the command line.
    complaint: str


def _unexpected(name: str, value: str, expected: str) -> BadValue:
    return BadValue(name, value, f"--{name} must be {expected}, not {value!r:.40}")


def read_options(launch: Launch) -> tuple[Options, list[BadValue]]:
    options, bad = Options(), list[BadValue]()
    options.hunt_rules = _hunt_rules(launch, bad)
    if launch.preset in PRESETS:
        options.preset = launch.preset
    elif launch.preset is not None:
        bad.append(_unexpected("preset", launch.preset, f"one of {', '.join(PRESETS)}"))
    bots = _hunt_bots() if options.hunt_rules else list(CHARACTERS)
    if launch.opponent is not None and launch.opponent not in bots:
        bad.append(_unexpected("opponent", launch.opponent, f"one of {', '.join(bots)}"))
    elif options.hunt_rules:
        options.hunt_opponent = launch.opponent
    else:
        options.opponent = launch.opponent
    if launch.seed is not None:
        if re.fullmatch(r"-?[0-9]{1,30}", launch.seed):
            options.seed = int(launch.seed)
        else:
            bad.append(_unexpected("seed", launch.seed, "a whole number of up to 30 digits"))
    if launch.lang is not None:
        options.language = best_locale([launch.lang])
        if options.language is None:
            bad.append(_unexpected("lang", launch.lang, f"one of {', '.join(languages())}"))
    if launch.hide is not None:
        options.hides_rummy = launch.hide == "rummy21"
        if not options.hides_rummy:
            bad.append(_unexpected("hide", launch.hide, "rummy21"))
    return options, bad


def _hunt_bots() -> list[str]:
    # Only a link with a topic pays for this import.
    from ai.starhunt.catalog import BUILT_IN

    return list(BUILT_IN)


def _hunt_rules(launch: Launch, bad: list[BadValue]) -> Rules | None:
    """None without a topic that can be played. Each fault is added to `bad`."""
    if launch.topic is None:
        bad += [BadValue("twist", each, "--twist needs --topic") for each in launch.twists]
        return None
    others = {
        "preset": launch.preset,
        "code": launch.code,
        "class": launch.classroom,
        "room": launch.room,
    }
    if other := next((name for name, value in others.items() if value is not None), None):
        complaint = f"--topic starts Star Hunt, so it cannot be used with --{other}"
        bad.append(BadValue("topic", launch.topic, complaint))
        return None
    try:
        rules = Rules(topic_named(launch.topic))
    except PushPopError as error:
        bad.append(BadValue("topic", launch.topic, f"--topic: {error}"))
        return None
    names = [twist.value for twist in Twist]
    for name in launch.twists:
        if name not in names:
            bad.append(_unexpected("twist", name, f"one of {', '.join(names)}"))
            continue
        try:
            rules = Rules(rules.topic, rules.twists | {Twist(name)})
        except PushPopError as error:
            bad.append(BadValue("twist", name, f"--twist: {error}"))
    return rules
