"""Who can sit at the table: the computer's characters, and the players."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from ai.pushpop.catalog import BUILT_IN
from game.letters import letters
from game.progress.outfit import Outfit
from game.progress.player import Player
from scenes.engine.app import App
from scenes.engine.i18n import N_, _, catalogue, languages
from sprites.characters import creatures, wildlife
from sprites.characters.avatars import AVATARS
from sprites.characters.balloons import Rider
from sprites.characters.faces import Head
from sprites.engine.lettering import shortened, width
from sprites.engine.writing_systems import drawable, is_blank
from sprites.theme import SEAT_COLOURS

GUEST_BOT = "guest"
FRIEND = "friend"
# The bot that learns a player's habits.
PROFILER = "level6"
_NAME_EMS = 5.5


class Character(NamedTuple):
    name: str
    head: Head
    # Its balloon, when it is the one opponent.
    colour: str
    # How it plays. Translate it where it is shown.
    line: str = ""
    level: int | None = None


class Sitter(NamedTuple):
    """Whoever is in a seat, in any game."""

    name: str
    head: Head
    # A bot's name in the catalog.
    bot: str | None = None
    outfit: Outfit = Outfit()


_Named = TypeVar("_Named", Sitter, Rider)

_WRITTEN = {
    "buddy": Character(
        "Buddy",
        creatures.puppy,
        "#1765CF",
        N_("I learn how hard to try, so that our games stay fair."),
    ),
    "level1": Character(
        "Pip", creatures.chick, "#2A5BD7", N_("I just guess. Sometimes I even help you!"), 1
    ),
    "level2": Character(
        "Zig",
        creatures.robot,
        "#5B3FD0",
        N_("I throw any card, but I choose my move with care."),
        2,
    ),
    "level3": Character(
        "Momo", creatures.cat, "#8A2FB0", N_("I throw a weak card, then a strong one, in turns."), 3
    ),
    "level4": Character(
        "Hoot", creatures.owl, "#4A3AB8", N_("I guess your cards, and I never miss a win."), 4
    ),
    "level5": Character(
        "Juno",
        creatures.penguin,
        "#0B74B8",
        N_("I mix up my cards, so that you can’t guess them."),
        5,
    ),
    "level6": Character(
        "Scout",
        creatures.raccoon,
        "#0A8070",
        N_("I learn your habits from the games that you finish."),
        6,
    ),
}
_GUEST = Character(
    "Robo", creatures.tin_robot, "#4A5590", N_("Somebody programmed me. Can you beat me?")
)
# Those who are met only on the journey, where a stop says how they play.
RESIDENTS = {
    "crab": Character("Snip", wildlife.crab, "#7433C9"),
    "seal": Character("Bobo", wildlife.seal, "#C2410C"),
    "octopus": Character("Inky", wildlife.octopus, "#1F3FB0"),
    "armadillo": Character("Rolo", wildlife.armadillo, "#1765CF"),
    "lion": Character("Leo", wildlife.lion, "#0B7590"),
    "toucan": Character("Tiko", wildlife.toucan, "#C2410C"),
    "tiger": Character("Raja", wildlife.tiger, "#5B2FC0"),
    "starling": Character("Jalak", wildlife.starling, "#0B5FC0"),
    "turtle": Character("Penyu", wildlife.turtle, "#0A7D4D"),
    "macaque": Character("Kera", wildlife.macaque, "#B4480A"),
    "husky": Character("Koda", wildlife.husky, "#C8480C"),
    "walrus": Character("Otto", wildlife.walrus, "#B85A00"),
    "polar-bear": Character("Nanuk", wildlife.polar_bear, "#B03CC0"),
    "alien": Character("Zuzu", wildlife.alien, "#1E8530"),
}


def _derived(bot: str) -> Character:
    """For a built-in bot with no character written for it."""
    level = bot.removeprefix("level")
    if level.isdecimal():
        return _GUEST._replace(level=int(level))
    return _GUEST._replace(name=bot.capitalize())


CHARACTERS = _WRITTEN | {bot: _derived(bot) for bot in BUILT_IN if bot not in _WRITTEN}
_STAR_HUNT_CAST = {"guesser": "level1", "calculator": "level2", "planner": "level4"}
# The journey calls the bots' characters by their own names.
_PLAYED_BY = _STAR_HUNT_CAST | {who.name.lower(): bot for bot, who in _WRITTEN.items()}
_PLAYED_BY["robo"] = GUEST_BOT
# Those that play the same against everyone, so they suit a table of several people.
STEADY_BOTS = [bot for bot in CHARACTERS if bot not in ("buddy", PROFILER)]

# An avatar's nickname stands in for a guest, and for a name that is blank.
AVATAR_NAMES = (
    N_("Acorn"),
    N_("Berry"),
    N_("Cloud"),
    N_("Daisy"),
    N_("Ember"),
    N_("Kite"),
    N_("Moon"),
    N_("Sunny"),
    N_("Fox"),
    N_("Panda"),
    N_("Frog"),
    N_("Rabbit"),
)


def face_of(bot: str) -> str:
    """The name of the character who plays this bot."""
    return _PLAYED_BY.get(bot, bot)


def character(bot: str) -> Character:
    return CHARACTERS.get(face_of(bot)) or RESIDENTS.get(bot, _GUEST)


def opponents(app: App) -> list[str]:
    return [*CHARACTERS, GUEST_BOT, FRIEND] if app.options.guest else [*CHARACTERS, FRIEND]


def chosen_opponent(app: App) -> str:
    """A save may name one that is not here."""
    wanted, offered = app.options.opponent or app.player.preferences.opponent, opponents(app)
    return wanted if wanted in offered else offered[0]


def drop_launch_opponent(app: App) -> None:
    """Once someone has chosen, the link's opponent must not come back, even with a reload."""
    app.options.opponent = None
    app.host.forget_link("opponent")


def title_of(bot: str) -> str:
    name, level = character(bot).name, character(bot).level
    return _("Level {level}: {name}").format(level=level, name=name) if level else name


def drawable_name(name: str, avatar: int, ems: float = _NAME_EMS) -> str:
    if is_blank(name):
        return _(AVATAR_NAMES[avatar])
    name = drawable(name)
    first, *others = name.split()
    for shorter in (name, f"{first} {letters(others[-1])[0]}" if others else first, first):
        if width(shorter) <= ems:
            return shorter
    return shortened(first, ems)


def has_own_name(player: Player) -> bool:
    """Whether they typed one. Whoever only picks a face is called after it, as in "Fox 2"."""
    nicknames = (catalogue(each).gettext(AVATAR_NAMES[player.avatar]) for each in languages())
    return player.name.rstrip("0123456789 ") not in nicknames and bool(player.name)


def player_rider(player: Player, seat: int = 0) -> Rider:
    name = drawable_name(player.name, player.avatar)
    return Rider(name, AVATARS[player.avatar], SEAT_COLOURS[seat], player.preferences.outfit)


def own_rider(player: Player) -> Rider:
    """The one person at the screen, who needs no name to know which balloon is theirs."""
    rider = player_rider(player)
    return rider if player.name else rider._replace(name=_("You"))


def bot_rider(bot: str, seat: int = 1, seats: int = 2) -> Rider:
    """At a bigger table it takes its seat's colour, as its own may be too like another's."""
    who = character(bot)
    return Rider(who.name, who.head, who.colour if (seat, seats) == (1, 2) else SEAT_COLOURS[seat])


def guest_rider(seat: int, taken: list[Rider]) -> Rider:
    """An animal that nobody at the table is yet."""
    heads = [rider.head for rider in taken]
    avatar = next(index for index in (9, 10, 8, 11) if AVATARS[index] not in heads)
    return Rider(_(AVATAR_NAMES[avatar]), AVATARS[avatar], SEAT_COLOURS[seat])


def told_apart(players: Sequence[_Named]) -> tuple[_Named, ...]:
    """Those with the same name get their seat's number after it."""
    names = [each.name for each in players]
    return tuple(
        each._replace(name=f"{each.name} {seat + 1}") if names.count(each.name) > 1 else each
        for seat, each in enumerate(players)
    )
