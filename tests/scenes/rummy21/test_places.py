"""Where the seats are, and how the characters in them take a deal."""

from itertools import combinations
from math import atan2, tau

import pytest

from game.core.session import Seat
from game.progress.player import AVATARS as STORED_AVATARS
from game.rummy21.state import MAX_SEATS, MIN_SEATS
from scenes.engine.display import frame_for
from scenes.rummy21.layout import table_for
from scenes.rummy21.places import places_at
from scenes.rummy21.sitters import bot_sitter
from sprites.characters.avatars import AVATARS
from sprites.characters.faces import Mood
from sprites.characters.figures import figure
from sprites.engine.box import Box
from sprites.engine.group import Placed, arts_in
from tests.scenes.driver import Driver
from tests.scenes.faults import SIZES
from tests.scenes.rummy21.playing import act, seed_for, sit_down

COUNTS = range(MIN_SEATS, MAX_SEATS + 1)


def table(size, count):
    frame = frame_for(*SIZES[size])
    return table_for(Box(0, 0, frame.w, frame.h), count)


def files(picture):
    return {art.details[0] for art in arts_in([Placed(picture)])}


@pytest.mark.parametrize("size", SIZES)
def test_seats_go_clockwise_and_keep_apart(size):
    for count in COUNTS:
        layout = table(size, count)
        assert len(layout.seats) == count
        for one, other in combinations(layout.seats, 2):
            across = min(one.right, other.right) - max(one.x, other.x)
            assert min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) <= 0
        centres = [box.centre for box in layout.seats]
        x, y = (sum(along) / count for along in zip(*centres, strict=True))
        angles = [atan2(down - y, across - x) for across, down in centres]
        turns = [(angle - angles[0]) % tau for angle in angles]
        assert turns == sorted(turns)


@pytest.mark.parametrize("size", SIZES)
def test_at_a_table_of_four_the_animals_sit_behind_the_rail(size):
    assert list(table(size, 4).far) == [1, 2, 3]


def test_a_crowded_seat_has_a_face_and_a_roomy_one_a_figure():
    def has_body(size):
        place = places_at(table(size, MAX_SEATS))[1]
        return "cast/starling/body" in files(place.character(bot_sitter("plain", 1), Mood.CALM))

    assert has_body("phone")
    assert not has_body("phone-tiny-turned")


def test_everyone_who_can_sit_down_has_a_head_and_a_body_of_their_own():
    heads = [*AVATARS, *(bot_sitter("plain", seat).head for seat in range(MAX_SEATS))]
    assert len({head.folder for head in heads}) == STORED_AVATARS + MAX_SEATS
    for head in heads:
        for mood in Mood:
            own = {f"cast/{head.folder}/head", f"cast/{head.folder}/body"}
            assert own <= files(figure(head, mood))


def test_the_winner_cheers_and_only_animals_sulk():
    game = Driver()
    seats = Seat(player=game.app.player.id), Seat("plain"), Seat("plain")
    sit_down(game, seats, seed_for(seats, lambda deal: deal.outcome.winners == (1,)))
    game.settle()
    while game.where != "verdict":
        act(game)
    assert [game.step.mood(seat) for seat in range(3)] == [Mood.CALM, Mood.HAPPY, Mood.WORRIED]
