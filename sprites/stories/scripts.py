"""Each world's opening and ending, and the finale. Times are in seconds."""

from game.journey.world import World
from sprites.characters.faces import Mood
from sprites.engine.ambient import bob, pulse, spin, sway
from sprites.engine.group import Picture, Placed, group, moving
from sprites.props import goal_star
from sprites.stories.props import BANDS, island, loose_band, prop, rainbow
from sprites.stories.script import Actor, Beat, Effect, Flyer, Script, Spot, Writer, actor
from sprites.stories.staging import (
    BOSS,
    BOSS_HOME,
    CHEERED,
    FLYER_SIZE,
    GIVEN,
    GROUND,
    HERO,
    HERO_HOME,
    HIDDEN,
    IN_HAND,
    IN_TOW,
    MENDED,
    OOPS,
    UPSET,
    borrower,
    boss,
    daybreak,
    ending,
    friends,
    gift,
    ground,
    lender,
    nightfall,
    on_ground,
    opening,
    popping_up,
    worry,
)
from sprites.worlds.life import passing
from sprites.worlds.pieces import art

_TAKEN = Beat(OOPS, 0.5, IN_TOW, effect=Effect.RIPPLE, sound="grab")


def _put_back(home: Spot, sound: str = "flourish") -> tuple[Beat, Beat]:
    flight = Beat(MENDED - 0.7, 0.7, home, lift=30, zoom=1, tall=1, angle=0)
    return flight, Beat(MENDED, effect=Effect.SPARKLES, sound=sound)


def _flowers(*beats: Beat) -> list[Actor]:
    colours = {-58: "#FF9DB8", -42: "#FFFFFF", 44: "#FFFFFF", 60: "#FF9DB8"}
    return [
        actor(art("flower", 0.9, (("#FFFFFF", colour),)), on_ground(x, 20), *beats)
        for x, colour in colours.items()
    ]


# Hoot is hot, and takes the windmill's sails for a fan. A pinwheel does as well.
_HUB, _BY_THE_MILL = on_ground(0, -114), on_ground(62, -138)


def _meadow_opening() -> Script:
    whirring = Beat(OOPS, 0.5, zoom=0.7, motion=spin(0.9))
    return opening(
        ground(World.MEADOW),
        actor(prop("windmill"), on_ground(0)),
        *friends(UPSET),
        actor(prop("sails"), _HUB, Beat(0, motion=spin(4)), _TAKEN, whirring),
        borrower(_BY_THE_MILL),
        worry(prop("sun")),
    )


def _meadow_ending() -> Script:
    pinwheel = group([Placed(prop("stick")), Placed(moving(prop("pinwheel"), spin(0.9)))])
    turning = Beat(0, zoom=0.7, motion=spin(0.9)), Beat(MENDED, motion=spin(4))
    return ending(
        World.MEADOW,
        ground(World.MEADOW),
        actor(prop("windmill"), on_ground(0)),
        *friends(CHEERED),
        *_flowers(*popping_up(MENDED + 0.3)),
        actor(prop("sails"), IN_TOW, *turning, *_put_back(_HUB)),
        lender(_BY_THE_MILL),
        gift(pinwheel, Spot(-48, -66, BOSS)),
    )


# Inky fears the dark, and takes the lighthouse's lamp. Without it the boat runs aground.
_LANTERN_ROOM, _BY_THE_LAMP = on_ground(0, -130), on_ground(54, -104)
_AGROUND = on_ground(44, 12)


def _harbour() -> tuple[Actor, ...]:
    lighthouse = actor(prop("lighthouse"), on_ground(0, -8))
    return ground(World.SEASIDE), lighthouse, actor(prop("pond"), on_ground(0, 10))


def _seaside_opening() -> Script:
    lost = (
        Beat(0, 2.6, on_ground(-6, 16), motion=sway(5, 1.6)),
        Beat(OOPS + 0.3, 0.7, on_ground(-40, 14)),
        Beat(OOPS + 1, 0.6, _AGROUND),
        Beat(OOPS + 1.5, 0.2, angle=38, motion=(), sound="bump"),
    )
    shining = Beat(0, motion=sway(9, 3)), Beat(OOPS, 0.2, zoom=0)
    return opening(
        *_harbour(),
        nightfall(),
        actor(prop("beams"), _LANTERN_ROOM, *shining),
        *friends(UPSET),
        actor(art("seaside/boat", 1.3), on_ground(-44, 14), *lost),
        borrower(_BY_THE_LAMP),
        actor(prop("lamp"), _LANTERN_ROOM, _TAKEN._replace(to=IN_HAND)),
        worry(prop("night")),
    )


def _seaside_ending() -> Script:
    afloat = Beat(MENDED + 0.2, 1.6, on_ground(-26, 16), angle=0, motion=sway(5, 1.6))
    shining = HIDDEN, Beat(MENDED, 0.4, zoom=1, motion=sway(9, 3))
    return ending(
        World.SEASIDE,
        *_harbour(),
        daybreak(),
        actor(prop("beams"), _LANTERN_ROOM, *shining),
        *friends(CHEERED),
        actor(art("seaside/boat", 1.3), _AGROUND, Beat(0, angle=38), afloat),
        lender(_BY_THE_LAMP),
        actor(prop("lamp"), IN_HAND, *_put_back(_LANTERN_ROOM, "bell")),
        gift(prop("lantern"), Spot(40, -22, BOSS)),
    )


# Leo's mane is in a tangle, and a piece of the bridge looks just like a comb.
_GAP, _BRINK, _OVER_THE_GAP = on_ground(88), on_ground(-6, -4), on_ground(116, -52)
_COMBING = Beat(0, zoom=0.66, angle=-55, motion=sway(12, 0.8))
_AT_THE_MANE = Spot(-42, -62, BOSS)


def _railway(start: Spot, feelings: tuple[Beat, ...], *beats: Beat) -> list[Actor]:
    """Two islands with a gap between them, and a train whose wagons are the friends' baskets."""
    land, wagons = island(World.CANYON, 0.9), (-74, -128)
    puffs = (Placed(moving(art("cloud", 0.2), passing(-26, -30, 1.4, n / 2))) for n in range(2))
    first, second = (Spot(x, -38, "engine") for x in wagons)
    return [
        ground(World.CANYON)._replace(look=group([Placed(land, -86, 8), Placed(land, 262, 8)])),
        *(actor(prop("track"), on_ground(_GAP.x + 100 * step)) for step in (-2.5, -2, -1, 1, 2)),
        *friends(feelings, (first, second)),
        *(actor(prop("wheels"), Spot(x, 0, "engine")) for x in wagons),
        actor(group(puffs), Spot(20, -70, "engine")),
        actor(prop("engine"), start, *beats, name="engine"),
    ]


def _canyon_opening() -> Script:
    braking = (
        Beat(0.6, OOPS + 0.3, _BRINK),
        Beat(OOPS + 0.6, 0.2, angle=9, sound="bump"),
        Beat(OOPS + 0.9, 0.3, angle=0),
    )
    taken = _TAKEN._replace(to=_AT_THE_MANE), _COMBING._replace(at=OOPS, lasts=0.5)
    return opening(
        *_railway(on_ground(-70, -4), UPSET, *braking),
        borrower(_OVER_THE_GAP),
        actor(prop("track"), _GAP, *taken),
        worry(prop("tangle")),
    )


def _canyon_ending() -> Script:
    crossing = Beat(MENDED + 0.2, 2, on_ground(122, -4), sound="bell")
    laid = *_put_back(_GAP, "bump"), Beat(MENDED - 0.7, motion=())
    return ending(
        World.CANYON,
        *_railway(_BRINK, CHEERED, crossing),
        lender(_OVER_THE_GAP),
        actor(prop("track"), _AT_THE_MANE, _COMBING, *laid),
        gift(moving(prop("comb"), sway(14, 0.8)), Spot(-50, -44, BOSS)),
    )


# Raja's ball gets stuck in the waterfall, and the flowers wilt. It takes two to pull it out.
_SPRING = on_ground(0, -124)
_WILTED = Beat(0, angle=75, zoom=0.8)


def _falls(water: tuple[Beat, ...], flowers: tuple[Beat, ...]) -> list[Actor]:
    return [
        ground(World.JUNGLE),
        actor(prop("cliff"), on_ground(0, -4)),
        actor(prop("pond", 0.8), on_ground(0, 8), *water),
        actor(moving(prop("waterfall"), pulse(0.015, 0.5)), _SPRING, *water),
        *_flowers(*flowers),
    ]


def _jungle_opening() -> Script:
    bounces = (Beat(at, 0.55, IN_HAND, lift=60, sound="poke") for at in (0.7, 1.3))
    stuck = (
        Beat(OOPS - 0.9, 0.9, _SPRING, lift=120, angle=-360, sound="throw"),
        Beat(OOPS, 0.15, tall=0.8, effect=Effect.RIPPLE, sound="bump"),
    )
    return opening(
        *_falls((Beat(OOPS, 0.8, tall=0),), (_WILTED._replace(at=OOPS + 0.7, lasts=0.9),)),
        *friends(UPSET),
        boss(
            Spot(330, -300),
            Beat(0, 0.9, BOSS_HOME, mood=Mood.HAPPY, sound="burner"),
            Beat(OOPS, mood=Mood.SURPRISED),
            Beat(OOPS + 1.2, mood=Mood.WORRIED),
        ),
        actor(prop("ball"), IN_HAND, *bounces, *stuck),
    )


def _jungle_ending() -> Script:
    tugs = [(0.3, 0.9), (1.1, 1.7), (1.9, 2.5)]
    pulling = [
        beat
        for pull, slip in tugs[1:]
        for beat in (Beat(pull, 0.4, tall=1.35, sound="subtract"), Beat(slip, 0.15, tall=0.8))
    ]
    catch = (
        Beat(MENDED - 0.3, 0.9, Spot(54, -40, HERO), lift=130, tall=1, angle=360, sound="pop"),
        Beat(MENDED + 2.8, 0.9, IN_HAND, lift=50, angle=720, sound="throw"),
    )
    heaving = [Beat(pull, 0.6, on_ground(66, -106), lift=14, angle=12) for pull, _ in tugs]
    return ending(
        World.JUNGLE,
        *_falls(
            (Beat(0, tall=0), Beat(MENDED - 0.2, 0.6, tall=1, sound="flourish")),
            (_WILTED, Beat(MENDED + 0.3, 0.6, angle=0, zoom=1.2)),
        ),
        *friends(CHEERED),
        boss(
            BOSS_HOME,
            Beat(0, mood=Mood.GRABBING),
            *heaving,
            Beat(MENDED - 0.3, 0.7, BOSS_HOME, angle=0, mood=Mood.HAPPY),
        ),
        actor(prop("ball"), _SPRING, Beat(0, tall=0.8), *pulling, *catch),
        hero_beats=(
            *(Beat(pull, 0.6, on_ground(-66, -106), lift=14, angle=-12) for pull, _ in tugs),
            Beat(MENDED - 0.3, 0.7, HERO_HOME, angle=0),
        ),
    )


# It rains on Kera, who takes the gong for an umbrella, and the music stops.
_HOOKS, _BY_THE_GONG = on_ground(0, -64), on_ground(74, -92)
_OVERHEAD = Spot(-20, -86, BOSS)
_AS_A_ROOF = Beat(0, zoom=1.25, tall=0.36, angle=-10)


def _music(*beats: Beat) -> Actor:
    notes = (
        Placed(moving(prop("note"), passing(x, -70, 1.8, phase)), x, -30)
        for x, phase in ((-30, 0), (4, 0.33), (30, 0.67))
    )
    return actor(group([Placed(prop("note"), -58, -96), *notes]), _HOOKS, *beats)


def _shower() -> Actor:
    rain = (Placed(moving(prop("rain"), passing(0, 16, 0.7, n / 2)), 0, 24) for n in range(2))
    cloud = group([Placed(prop("rain"), 0, 18), *rain, Placed(prop("raincloud"))])
    return actor(cloud, Spot(-34, -140, BOSS))


def _bali_opening() -> Script:
    struck = (Beat(at, effect=Effect.RIPPLE, sound="gong") for at in (0.2, 1.3))
    taken = _TAKEN._replace(to=_OVERHEAD), _AS_A_ROOF._replace(at=OOPS, lasts=0.5)
    return opening(
        ground(World.BALI),
        actor(prop("gong_stand"), on_ground(0)),
        _music(Beat(OOPS, 0.7, on_ground(0, 40), alpha=0)),
        *friends(UPSET),
        borrower(_BY_THE_GONG),
        _shower(),
        actor(prop("gong"), _HOOKS, *struck, *taken),
    )


def _bali_ending() -> Script:
    struck = (Beat(MENDED + wait, effect=Effect.RIPPLE, sound="gong") for wait in (0.1, 0.9))
    return ending(
        World.BALI,
        ground(World.BALI),
        actor(prop("gong_stand"), on_ground(0)),
        _music(*popping_up(MENDED)),
        *friends(CHEERED),
        lender(_BY_THE_GONG),
        _shower(),
        actor(prop("gong"), _OVERHEAD, _AS_A_ROOF, *_put_back(_HOOKS, "bump"), *struck),
        gift(prop("parasol"), Spot(-30, -84, BOSS)),
    )


# Nanuk is cold, and pulls down the northern lights for a blanket.
_IN_THE_SKY, _BY_THE_LIGHTS = on_ground(0, -150), on_ground(96, -134)
_ON_THE_LAP = Spot(0, 4, BOSS)
_AS_A_BLANKET = Beat(0, zoom=0.46, tall=1.6, angle=8)


def _ice() -> tuple[Actor, Actor]:
    return ground(World.AURORA), actor(art("aurora/igloo", 2.6), on_ground(0, 6))


def _lights() -> Picture:
    return moving(prop("lights"), sway(3, 3))


def _aurora_opening() -> Script:
    taken = _TAKEN._replace(to=_ON_THE_LAP, lasts=0.8), _AS_A_BLANKET._replace(at=OOPS, lasts=0.8)
    shivering = Beat(0, motion=sway(1.5, 0.25)), Beat(OOPS, motion=())
    bear = borrower(_BY_THE_LIGHTS)
    return opening(
        *_ice(),
        nightfall(),
        *friends(UPSET),
        boss(BOSS_HOME, *bear.beats, *shivering),
        actor(_lights(), _IN_THE_SKY, *taken),
        worry(prop("snowflake")),
    )


def _aurora_ending() -> Script:
    unfurled = Beat(GIVEN, 0.4, IN_TOW), *_put_back(on_ground(0, -112))
    return ending(
        World.AURORA,
        *_ice(),
        daybreak(),
        *friends(CHEERED),
        lender(_BY_THE_LIGHTS),
        actor(_lights(), _ON_THE_LAP, _AS_A_BLANKET, *unfurled),
        gift(prop("quilt"), _ON_THE_LAP),
    )


# Robo is lonely, and gathers the stars with a magnet. With a friend, there is no need to.
_SCATTERED = ((-130, -330), (-50, -370), (-90, -250), (10, -300), (-20, -210), (-140, -190))
_HEART = (
    *(
        (x * side, y)
        for side in (-1, 1)
        for x, y in ((26, -186), (52, -166), (46, -134), (24, -108))
    ),
    (0, -164),
    (0, -86),
)
_MAGNET = Spot(-54, -32, BOSS)
_STAR_SIZE = 30


def _stuck(index: int) -> Spot:
    """Where a star clings to the magnet."""
    return Spot(_MAGNET.x - 30 - index // 3 * 15, _MAGNET.y + (index % 3 - 1) * 21, BOSS)


def _moon_base() -> tuple[Actor, Actor]:
    return ground(World.SPACE), actor(
        art("space/rocket", 1.5), on_ground(0, -26), Beat(0, angle=-32)
    )


def _space_opening() -> Script:
    stars = (
        actor(
            goal_star(_STAR_SIZE),
            Spot(*place),
            Beat(0, zoom=1.2, motion=pulse(0.1, 1.2, index / 3)),
            Beat(OOPS - 0.2 + index * 0.2, 0.5, _stuck(index), zoom=1, angle=340 + index * 9),
            Beat(OOPS + 0.3 + index * 0.2, motion=(), sound="pick"),
        )
        for index, place in enumerate(_SCATTERED)
    )
    return opening(
        *_moon_base(),
        nightfall(),
        *friends(UPSET),
        borrower(Spot(96, -240)),
        actor(prop("magnet"), _MAGNET, *popping_up(OOPS - 0.6), Beat(OOPS, effect=Effect.RIPPLE)),
        *stars,
        worry(prop("heart")),
    )


def _space_ending() -> Script:
    stars = (
        actor(
            goal_star(_STAR_SIZE),
            _stuck(index % len(_SCATTERED)),
            Beat(GIVEN + 0.4 + index * 0.08, 0.8, on_ground(*place), lift=60, angle=360),
            Beat(MENDED, motion=pulse(0.1, 1.2, index / 3)),
        )
        for index, place in enumerate(_HEART)
    )
    dropped = Beat(GIVEN, 0.9, on_ground(46, 6), lift=40, angle=450), Beat(MENDED, sound="flourish")
    return ending(
        World.SPACE,
        *_moon_base(),
        daybreak(),
        *friends(CHEERED),
        lender(BOSS_HOME),
        actor(prop("magnet"), _MAGNET, *dropped),
        *stars,
        gift(moving(prop("heart"), pulse(0.1, 0.9)), Spot(0, -2, BOSS)),
    )


# Each boss brings a colour, the rainbow fills the sky, and Juno hands over the cup.
_GUESTS = ((-148, -250), (-104, -318), (-54, -344), (0, -352), (54, -344), (104, -318), (148, -250))
_BIG_RAINBOW, _GUEST_SIZE, _GUEST_EVERY = 1.5, 0.3, 0.5
_WHOLE = 0.9 + _GUEST_EVERY * len(BANDS)


def _guest(band: int, world: World) -> tuple[Actor, Actor]:
    """A world's boss, and the colour that they throw."""
    (x, y), at = _GUESTS[band], band * _GUEST_EVERY
    flyer = actor(
        Flyer(world.value, _GUEST_SIZE, faces_left=x > 0),
        Spot(x * 1.5, 260),
        Beat(at, 0.8, Spot(x, y + 26), mood=Mood.HAPPY),
        Beat(_WHOLE, motion=bob(3, phase=band / 3)),
        name=world.value,
    )
    thrown = Beat(at + 0.5, 0.4, Spot(0, -100, GROUND), zoom=1), Beat(at + 0.9, 0.15, zoom=0)
    return flyer, actor(loose_band(band), Spot(0, 0, world.value), HIDDEN, *thrown)


def finale() -> Script:
    """Each world's boss has the role of that world's value."""
    arch = Spot(0, -136)
    steps = [0, *(0.9 + band * _GUEST_EVERY for band in range(len(BANDS)))]
    notes = "", "right", *(f"right-{step}" for step in range(2, len(BANDS) + 1))
    rainbows = (
        actor(
            rainbow(count, _BIG_RAINBOW),
            arch,
            Beat(0, alpha=0),
            Beat(at, alpha=1, sound=notes[count]),
            *(Beat(later, alpha=0) for later in steps[count + 1 : count + 2]),
            name=GROUND if count == 0 else "",
        )
        for count, at in enumerate(steps)
    )
    flyers, bands = zip(*(_guest(*each) for each in enumerate(World)), strict=True)
    cheering = Beat(_WHOLE + 1.4, 0.6, mood=Mood.HAPPY, effect=Effect.CONFETTI, sound="win")
    return Script(
        _WHOLE + 3.5,
        (
            *rainbows,
            *flyers,
            *bands,
            boss(Spot(84, -40), Beat(1, mood=Mood.SURPRISED), Beat(_WHOLE, mood=Mood.GRABBING)),
            actor(
                Flyer(HERO, FLYER_SIZE),
                Spot(-84, -40),
                Beat(1, mood=Mood.SURPRISED),
                cheering,
                name=HERO,
            ),
            actor(
                prop("trophy", 0.85),
                Spot(-62, -26, BOSS),
                *popping_up(_WHOLE, "flourish"),
                Beat(_WHOLE + 0.6, 0.8, Spot(68, -32, HERO), lift=70, angle=366, sound="throw"),
                Beat(_WHOLE + 1.4, effect=Effect.SPARKLES, motion=pulse(0.05, 1.1), sound="cheer"),
            ),
        ),
    )


# Each world's opening and ending.
SCRIPTS: dict[World, tuple[Writer, Writer]] = {
    World.MEADOW: (_meadow_opening, _meadow_ending),
    World.SEASIDE: (_seaside_opening, _seaside_ending),
    World.CANYON: (_canyon_opening, _canyon_ending),
    World.JUNGLE: (_jungle_opening, _jungle_ending),
    World.BALI: (_bali_opening, _bali_ending),
    World.AURORA: (_aurora_opening, _aurora_ending),
    World.SPACE: (_space_opening, _space_ending),
}
