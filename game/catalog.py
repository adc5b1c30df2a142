"""The one list of games. A new one is a member of `Kind`, and these modules, where G is its value.

module                    defines
game/G/rulebook.py        RULEBOOK, a `RoomRulebook`
game/G/events.py          its decisions and events, tagged for the wire
game/G/record.py          from_json(value): the players, and a state with an `outcome`
ai/G/catalog.py           BUILT_IN: each bot's factory, by name. A factory takes a `Random`
ai/G/seated.py            Seated(factory, seed, seat), a `SeatedBot`
cli/games/G.py            FLAGS: its own flags, a `cli.games.flags.Flags`, which may be {}
                          match_maker(args): a picklable callable that makes an `ai.match.Match`
                          match_json(args, totals): a dict, from the Counter that the match filled
                          match_text(args, totals): the lines to print
                          verdict(record): the line that `replay --check` prints
cli/lab/G.py              run(args): the tournament
scenes/G/replay.py        replay(app, records): a scene
scenes/G/lobby.py         summary(setup): a line of text, for a room's `Setup`
                          rows(setup): a `scenes.table.room.options.Row` for each option
scenes/G/online.py        InRoom(feed): a presenter that also has result_scene(again)
scenes/G/sitters.py       bot_sitter(bot, seat): a `Sitter`; * FACE, for the adults' report
scenes/G/start.py         * open_front_page(app)
                          a balloon game only: first_game(app, then), RulePages(app, try_it)
sprites/G/emblem.py       * ICON, COLOUR: its button. The menus load this, so keep it light
scenes/classroom/G.py     optional: open_in_class(app, only_unfinished)

* Not PushPop, whose picture and screens are in scenes/menus.

Every game's events, emblem, bots and flags are loaded whichever game is played, so write those
first. Then come `cli/games`, `seated`, the three for rooms, and last the records and the
lab. A test in tests/game/test_catalog.py names what is missing.
"""

from enum import Enum
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Self

from game.core.rulebook import RoomRulebook


class Kind(Enum):
    """A game's value is the name of its packages, and its name in commands, records and rooms."""

    PUSHPOP = "pushpop", "PushPop"
    STARHUNT = "starhunt", "Star Hunt"
    RUMMY21 = "rummy21", "Rummy 21"
    # Not a game of its own: a room in which a class votes its way through PushPop.
    CLASS = "class", "PushPop"

    # Its name for people. Translate it where it is shown.
    title: str

    def __new__(cls, value: str, title: str = "") -> Self:
        kind = object.__new__(cls)
        kind._value_, kind.title = value, title
        return kind

    def module(self, package: str, name: str = "") -> Any:
        """A part of this game. It is imported on first use, as a phone's start must be short."""
        game = Kind.PUSHPOP if self is Kind.CLASS else self
        return import_module(f"{package}.{game.value}.{name}".removesuffix("."))

    @property
    def rulebook(self) -> RoomRulebook[Any, Any, Any]:
        rulebook: RoomRulebook[Any, Any, Any] = self.module("game", "rulebook").RULEBOOK
        return rulebook

    @property
    def is_class_activity(self) -> bool:
        return find_spec(f"scenes.classroom.{self.value}") is not None


GAMES = tuple(kind for kind in Kind if kind is not Kind.CLASS)
OTHER_GAMES = tuple(kind for kind in GAMES if kind is not Kind.PUSHPOP)
