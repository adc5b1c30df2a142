"""Checks what the command line or a link asked for."""

import re
from typing import NamedTuple

from game.launch import Launch
from game.pushpop.rules import PRESETS
from scenes.engine.app import Options
from scenes.engine.i18n import best_locale, languages
from scenes.table.characters import CHARACTERS


class BadValue(NamedTuple):
    name: str
    value: str
    # What would have been right, for the command line.
    expected: str


def read_options(launch: Launch) -> tuple[Options, list[BadValue]]:
    options, bad = Options(), []
    if launch.preset in PRESETS:
        options.preset = launch.preset
    elif launch.preset is not None:
        bad.append(BadValue("preset", launch.preset, f"one of {', '.join(PRESETS)}"))
    if launch.opponent in CHARACTERS:
        options.opponent = launch.opponent
    elif launch.opponent is not None:
        bad.append(BadValue("opponent", launch.opponent, f"one of {', '.join(CHARACTERS)}"))
    if launch.seed is not None:
        if re.fullmatch(r"-?[0-9]{1,30}", launch.seed):
            options.seed = int(launch.seed)
        else:
            bad.append(BadValue("seed", launch.seed, "a whole number of up to 30 digits"))
    if launch.lang is not None:
        options.language = best_locale([launch.lang])
        if options.language is None:
            bad.append(BadValue("lang", launch.lang, f"one of {', '.join(languages())}"))
    if launch.hide is not None:
        options.hides_rummy = launch.hide == "rummy21"
        if not options.hides_rummy:
            bad.append(BadValue("hide", launch.hide, "rummy21"))
    return options, bad
