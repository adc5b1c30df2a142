"""What all the worlds' stories share: who stands where, and how each part begins and closes.

An opening's trouble starts at `OOPS`. In an ending the child's gift arrives at `GIVEN`, all is
well at `MENDED`, and then the boss adds that world's colour to the rainbow.
"""

from game.journey.world import World
from sprites.characters.faces import Mood
from sprites.engine.ambient import bob, pulse
from sprites.engine.group import Picture, Placed, group
from sprites.stories.props import island, loose_band, prop, rainbow
from sprites.stories.script import Actor, Beat, Dusk, Effect, Flyer, Script, Spot, actor

HERO, BOSS, GROUND = "hero", "boss", "ground"
FRIENDS = "first friend", "second friend"
OOPS, GIVEN, MENDED = 2.8, 1.7, 3.2
FLYER_SIZE, FRIEND_SIZE = 0.6, 0.5
HERO_HOME, BOSS_HOME, GROUND_HOME = Spot(-116, -215), Spot(112, -228), Spot(0, -68)
# Where a boss holds a thing, and where a big one hangs.
IN_HAND, IN_TOW = Spot(-50, -38, BOSS), Spot(0, 52, BOSS)
_OPENING_SECONDS, _ENDING_SECONDS = 6.2, 7.6
_THANKED, _COLOURED = 4.6, 5.6
_RAINBOW_HOME, _RAINBOW_SIZE = Spot(0, -352), 0.66
_DUSK, _DARKNESS = Dusk("#0C0A36"), 0.58
HIDDEN = Beat(0, zoom=0)


def on_ground(x: float, y: float = 0) -> Spot:
    return Spot(x, y, GROUND)


def popping_up(at: float, sound: str = "") -> tuple[Beat, ...]:
    return HIDDEN, Beat(at, 0.25, zoom=1.2, sound=sound), Beat(at + 0.25, 0.15, zoom=1)


def ground(world: World) -> Actor:
    return actor(island(world), GROUND_HOME, name=GROUND)


def nightfall() -> Actor:
    return actor(_DUSK, GROUND_HOME, Beat(0, alpha=0), Beat(OOPS, 0.9, alpha=_DARKNESS))


def daybreak() -> Actor:
    return actor(_DUSK, GROUND_HOME, Beat(0, alpha=_DARKNESS), Beat(MENDED - 0.2, 0.7, alpha=0))


UPSET = (
    Beat(0, mood=Mood.HAPPY),
    Beat(OOPS, mood=Mood.SURPRISED),
    Beat(OOPS + 1.2, mood=Mood.WORRIED),
)
CHEERED = (
    Beat(0, mood=Mood.WORRIED),
    Beat(MENDED - 0.8, mood=Mood.SURPRISED),
    Beat(MENDED, mood=Mood.HAPPY),
)
_BESIDE = on_ground(-98, -24), on_ground(98, -24)


def friends(feelings: tuple[Beat, ...], spots: tuple[Spot, Spot] = _BESIDE) -> list[Actor]:
    """The world's two rivals, who have landed."""
    return [
        actor(Flyer(role, FRIEND_SIZE, spot.x > 0, landed=True), spot, *feelings)
        for role, spot in zip(FRIENDS, spots, strict=True)
    ]


def boss(start: Spot, *beats: Beat) -> Actor:
    return actor(Flyer(BOSS, FLYER_SIZE, faces_left=True), start, *beats, name=BOSS)


def borrower(reaching: Spot) -> Actor:
    """A boss who comes with a worry, swoops on the cure for it, and is pleased."""
    return boss(
        Spot(330, -300),
        Beat(0, 1, BOSS_HOME, mood=Mood.WORRIED, sound="burner"),
        Beat(1, 0.4, angle=6),
        Beat(1.4, 0.6, angle=-5),
        Beat(OOPS - 0.7, 0.7, reaching, lift=-16, angle=-8, mood=Mood.GRABBING),
        Beat(OOPS + 0.2, 1, BOSS_HOME, angle=0, mood=Mood.HAPPY, sound="whizz"),
    )


def lender(reaching: Spot) -> Actor:
    """A boss who is given something better, and so takes back what they borrowed."""
    return boss(
        BOSS_HOME,
        Beat(GIVEN - 0.5, mood=Mood.SURPRISED),
        Beat(GIVEN, mood=Mood.HAPPY),
        Beat(MENDED - 1.1, 0.7, reaching, angle=-6),
        Beat(MENDED, 0.8, BOSS_HOME, angle=0),
    )


def worry(about: Picture) -> Actor:
    """A thought bubble, which says why the boss does it."""
    bubble = group([Placed(prop("thought")), Placed(about)], pulse(0.04, 1.1))
    gone = Beat(OOPS - 0.7, 0.25, zoom=0)
    return actor(bubble, Spot(-82, -92, BOSS), *popping_up(0.8, "poke"), gone)


def gift(look: Picture, to: Spot = IN_HAND) -> Actor:
    """It appears in the child's hand, and is thrown to the boss."""
    return actor(
        look,
        Spot(54, -38, HERO),
        *popping_up(0.3, "pick"),
        Beat(GIVEN - 0.8, 0.8, to, lift=70, angle=360, sound="throw"),
        Beat(GIVEN, effect=Effect.SPARKLES, sound="grab"),
    )


def opening(*actors: Actor) -> Script:
    """After the trouble, the child flies in and wonders how to help."""
    hero = actor(
        Flyer(HERO, FLYER_SIZE),
        Spot(-330, -150),
        Beat(0, alpha=0),
        Beat(OOPS + 1.1, sound="again"),
        Beat(4.2, 0.2, alpha=1),
        Beat(4.2, 1, HERO_HOME, mood=Mood.SURPRISED, sound="burner"),
        Beat(5.5, 0.5, angle=4, mood=Mood.THINKING, motion=bob(3), sound="right"),
        name=HERO,
    )
    return Script(_OPENING_SECONDS, (*actors, hero))


def ending(world: World, *actors: Actor, hero_beats: tuple[Beat, ...] = ()) -> Script:
    band = list(World).index(world)
    hero = actor(
        Flyer(HERO, FLYER_SIZE),
        HERO_HOME,
        Beat(0.3, mood=Mood.GRABBING),
        *hero_beats,
        Beat(MENDED, 0.6, HERO_HOME, lift=18, mood=Mood.HAPPY),
        Beat(_COLOURED, effect=Effect.CONFETTI, motion=bob(3), sound="win"),
        name=HERO,
    )
    before, after = (rainbow(count, _RAINBOW_SIZE) for count in (band, band + 1))
    swelling = Beat(_COLOURED, 0.3, zoom=1.3), Beat(_COLOURED + 0.4, 0.5, zoom=1)
    thanks = actor(
        loose_band(band),
        Spot(-44, -70, BOSS),
        *popping_up(_THANKED - 0.2, "grab"),
        Beat(_COLOURED - 0.7, 0.7, Spot(0, -46, "rainbow"), lift=50),
        Beat(_COLOURED, 0.2, zoom=0, effect=Effect.SPARKLES),
    )

    return Script(
        _ENDING_SECONDS,
        (
            actor(
                before,
                _RAINBOW_HOME,
                *popping_up(_THANKED - 0.5),
                Beat(_COLOURED, alpha=0),
                name="rainbow",
            ),
            actor(after, _RAINBOW_HOME, Beat(0, alpha=0), Beat(_COLOURED, alpha=1), *swelling),
            *actors,
            hero,
            thanks,
        ),
    )
