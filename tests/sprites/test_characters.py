import pygame
import pytest

from game.progress.outfit import Outfit
from scenes.table.characters import CHARACTERS, GUEST_BOT, RESIDENTS, bot_rider, character
from sprites.characters import balloons
from sprites.characters.avatars import AVATARS, two_children
from sprites.characters.balloons import Rider, envelope, poses_of, rig
from sprites.characters.faces import Mood, face, portrait
from sprites.characters.figures import figure
from sprites.characters.heads import Head, part
from sprites.characters.wardrobe import things_drawn
from sprites.engine.ambient import Channel
from sprites.engine.extent import reach
from sprites.engine.group import Group, Placed, arts_in
from sprites.engine.svg import source
from sprites.rummy21 import animals
from sprites.theme import PLAYER, SEAT_COLOURS
from tests.scenes.painting import flat

RIVALS = [character(bot).head for bot in (*CHARACTERS, GUEST_BOT, *RESIDENTS)]
ANIMALS = [each for each in vars(animals).values() if isinstance(each, Head)]
CAST = list(dict.fromkeys([*RIVALS, *AVATARS, *ANIMALS]))
EXPRESSIONS = "idle", "think", "cheer", "dismay", "surprise"
PARTS = [
    "head",
    "body",
    "eyes_blink",
    *(f"{feature}_{each}" for feature in ("eyes", "mouth") for each in EXPRESSIONS),
    *(f"arm_{each}" for each in ("rest", "wave", "up", "chin", "cheek", "reach")),
]
everyone = pytest.mark.parametrize("head", CAST, ids=lambda head: head.folder)


def waves(picture):
    if not isinstance(picture, Group):
        return []
    return [*picture.motion, *(wave for each in picture.placed for wave in waves(each.art))]


@everyone
def test_a_character_has_every_part_and_a_pose_for_every_mood(head):
    assert [name for name in PARTS if not part(head, name)] == []
    assert len({figure(head, mood) for mood in Mood}) == len(Mood)


@everyone
def test_a_portrait_keeps_to_about_its_square(head):
    assert 38 <= reach(portrait(head, 100)) <= 56


def test_no_two_characters_blink_in_step():
    blinks = [
        wave
        for head in CAST
        for wave in waves(face(head, Mood.CALM))
        if wave.channel is Channel.APPEAR
    ]
    assert len(set(blinks)) == len(CAST)


def test_a_rig_is_as_high_as_its_measures_say():
    arts = flat([Placed(rig(bot_rider("buddy"), Mood.CALM, 2))])
    edges = [each.y + each.art.offset[1] + up * each.art.h / 2 for each in arts for up in (-1, 1)]
    assert min(edges) == pytest.approx(2 * balloons.RIG_TOP, abs=6)
    assert max(edges) == pytest.approx(2 * balloons.BASKET_BOTTOM, abs=6)


@pytest.mark.parametrize("name", ["", *things_drawn("balloon")])
def test_an_envelope_and_a_basket_take_the_riders_colour(name):
    whole = rig(Rider("", two_children, SEAT_COLOURS[1], Outfit(name)), Mood.CALM, 1)
    files = [art.details for art in arts_in(whole.placed) if "balloon/" in art.details[0]]
    drawn = "".join(source(*each) for each in files)
    assert SEAT_COLOURS[1] in drawn
    assert PLAYER not in drawn
    assert (envelope(40, PLAYER, name) == envelope(40, PLAYER)) == (not name)


def test_no_pose_waits_for_art_that_was_not_listed():
    rider = bot_rider("level6")
    listed = set(arts_in(map(Placed, poses_of(rider, 0.7))))
    for mood in Mood:
        assert set(arts_in(rig(rider, mood, 0.7, flip=True).placed)) <= listed


@pytest.mark.parametrize("bot", [*CHARACTERS, GUEST_BOT, *RESIDENTS])
def test_white_words_can_be_read_on_a_rivals_colour(bot):
    linear = (((each / 255 + 0.055) / 1.055) ** 2.4 for each in pygame.Color(bot_rider(bot).colour))
    light = sum(a * b for a, b in zip((0.2126, 0.7152, 0.0722), linear, strict=False))
    assert 1.05 / (light + 0.05) >= 4.5


def test_at_a_bigger_table_a_rival_takes_its_seats_colour():
    assert bot_rider("level4").colour != SEAT_COLOURS[1]
    assert bot_rider("level4", 1, seats=4).colour == SEAT_COLOURS[1]
