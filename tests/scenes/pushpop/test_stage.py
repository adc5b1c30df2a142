"""The table in the open sky: gestures, pokes, how far balloons travel, and what is explained."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

import pytest
from pygame import Vector2

from game.core.session import Seat
from game.maths.cards import Op
from game.progress.player import Count
from game.pushpop.rules import Rules
from scenes.engine.display import frame_for
from scenes.engine.i18n import number
from scenes.table.banter import Occasion, line_for
from scenes.table.stage.cards import card_box
from scenes.table.stage.fan import fan
from scenes.table.stage.layout import layout_for
from sounds.cues import RIGHT_ANSWERS, Cue
from sprites.engine.box import Box
from tests.scenes.driver import Driver
from tests.scenes.faults import SIZES, lay_out, layout_faults
from tests.scenes.painting import flat
from tests.scenes.pushpop.choices import at_choice
from tests.scenes.pushpop.tables import new_table
from tests.scenes.tours.table import moments, unlucky_first_game

POINTERS = pytest.mark.parametrize("by", ["mouse", "touch"])


def started(**options):
    game = Driver(**{"preset": "within20", "opponent": "buddy", "seed": 6} | options)
    game.walk("games", "pushpop", "start")
    return game


def centre_of(game, name):
    return game.ui.control(name).box.centre


def balloon_of(game, seat):
    x, y = game.step.rim(game.ui, game.step.layout(game.ui), seat)
    return x, y - 30


@POINTERS
def test_a_card_that_is_flicked_up_is_thrown_and_one_that_is_nudged_is_only_picked(by):
    game = started(by=by)
    first, second = game.step.game.hands[0][:2]
    x, y = centre_of(game, f"card{first}")
    game.drag((x, y), (x + 25, y - 10))
    assert (game.where, game.step.picked) == ("pick", first)
    game.wait(1.5)
    x, y = centre_of(game, f"card{second}")
    game.drag((x, y), (x + 5, y - 80))
    game.settle()
    assert game.step.board.game.thrown[-1][0] == second


@POINTERS
def test_a_quick_double_tap_throws_that_card_and_does_nothing_else(by):
    game = started(by=by)
    game.wait(1.5)
    card = game.step.game.hands[0][-1]
    place = centre_of(game, f"card{card}")
    for _ in range(3):
        game.tap_at(*place)
        game.tick()
    game.settle()
    assert game.step.board.game.thrown[-1][0] == card
    assert (game.where, game.step._card) == ("choose", None)


@POINTERS
def test_a_card_that_is_dragged_to_a_balloon_makes_the_move(by):
    game = at_choice(Op.MULTIPLY, 47, by=by)
    game.wait(1.5)
    start, rival = centre_of(game, "usex5"), balloon_of(game, 1)
    game.drag(start, rival, let_go=False)
    assert [[term.text for part in game.step.tag(seat) for term in part] for seat in (0, 1)] == [
        ["47", "×", "5"]
    ] * 2
    game.drag(start, (start[0] + 30, start[1]))
    assert game.where == "choose"
    game.wait(1.5)
    game.drag(start, balloon_of(game, 0))
    game.settle()
    assert (game.where, game.step.problem.move.target) == ("type", 0)


def test_a_poked_rival_wobbles_and_answers_and_no_move_is_made():
    game = at_choice(Op.ADD, 12)
    words, frame = game.words, game.placed
    game.tap_at(*balloon_of(game, 1))
    game.wait(0.2)
    assert game.cues[-1] is Cue.POKE
    assert game.placed != frame
    assert game.words != words
    game.wait(2)
    assert (game.where, game.words, game.placed) == ("choose", words, frame)


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize("size", SIZES)
def test_a_balloon_travels_a_third_of_the_screens_height(size, seats):
    frame = frame_for(*SIZES[size])
    layout = layout_for(Box(0, 0, frame.w, frame.h), seats)
    assert layout.rim(0, 0)[1] - layout.rim(0, 1)[1] >= frame.h / 3


@pytest.mark.parametrize("size", SIZES)
def test_every_card_of_a_fan_can_be_tapped(size):
    frame = frame_for(*SIZES[size])
    for seats in (2, 4):
        room = layout_for(Box(0, 0, frame.w, frame.h), seats).body
        for count in range(1, 8):
            boxes = [held.box for held in fan(room, count, 7)]
            assert len(boxes) == count
            assert min(min(box.w, box.h) for box in boxes) >= 47.99


@pytest.mark.parametrize("room_w", [230, 290, 400])
def test_no_card_of_a_tight_fan_hides_the_last_digit_of_its_neighbour(room_w):
    for left, right in pairwise(fan(Box(0, 0, room_w, 200), 4, 4)):
        # Where the widest numeral, such as 100, ends.
        end = Vector2(0.35, 0.26).rotate(left.angle) * left.w + left.centre
        assert (end - right.centre).rotate(-right.angle).x < -right.w / 2


@pytest.mark.parametrize("size", SIZES)
def test_four_seats_leave_a_turned_screen_room_for_a_hand_of_seven_in_one_row(size):
    frame = frame_for(*SIZES[size])
    room = layout_for(Box(0, 0, max(frame[:2]), min(frame[:2])), 4).body
    assert len({held.box.y for held in fan(room, 7, 7)}) == 1


def four_seats_hinted(start, language):
    """The child has asked for a hint with their move, so every tag shows a sum and its result."""
    game = Driver(language=language, seed=1)
    game.app.change_preferences(does_maths=False)
    rules = Rules(tuple(range(1, 11)), tuple(Op), 7, start, 35_000, cap=7)
    game.app.stack.reset(new_table(game.app, rules, (Seat("level1"),) * 3))
    game.settle()
    game.press(f"card{max(game.step.game.hands[0])}")
    game.play_until("choose")
    game.press("hint")
    return game


@pytest.mark.parametrize("language", ["en", "es", "id"])
@pytest.mark.parametrize("start", [1, 500, 30_000])
def test_four_sums_and_a_hint_hide_no_face_no_number_and_not_the_goal(start, language):
    game = four_seats_hinted(start, language)
    step = game.step
    for size in SIZES.values():
        ui, frame = lay_out(game.app, size)
        assert not list(layout_faults(ui, frame.zoom))
        layout = step.layout(ui)
        [hint] = [each.box for each in ui.writings if each.text == step.hint[0]]
        assert hint.y > layout.goal_y + layout.goal_h / 2
        for seat in step.seats:
            tag = step.tag_place(ui, layout, seat)
            assert step.rim(ui, layout, seat)[1] - 5 < tag.y < tag.bottom < frame.h
            assert tag.bottom <= hint.y or tag.right <= hint.x or tag.x >= hint.right


def are_apart(one, other):
    both = one.joined(other)
    return both.w >= one.w + other.w or both.h >= one.h + other.h


def place_of(words, ui):
    [box] = [each.box for each in ui.writings if each.text == words]
    return box


def race_to_a_million(bots, language="en"):
    game = Driver(language=language, seed=1)
    rules = Rules(tuple(range(1, 11)), tuple(Op), 7, 999_960, 1_000_000, cap=3)
    game.app.stack.reset(new_table(game.app, rules, (Seat("level1"),) * bots))
    game.settle()
    return game


@pytest.mark.parametrize("language", ["en", "es", "id"])
def test_over_a_raised_panel_no_card_hides_a_long_score_and_no_balloon_the_goal(language):
    game = race_to_a_million(1, language)
    step = game.step
    step.is_raised = True
    for size in SIZES.values():
        ui, _frame = lay_out(game.app, size)
        layout = step.layout(ui)
        left, right = (
            lane + side * layout.radius for lane, side in zip(layout.lanes, (1, -1), strict=True)
        )
        assert left < step.board.goal_at(layout)[0] - layout.goal_h / 2
        assert ui.writings[0].box.right < right and number(1_000_000) in ui.writings[0].text
        for seat in step.seats:
            tag = step.tag_place(ui, layout, seat)
            assert all(are_apart(tag, card_box(layout, slot)) for slot in layout.slots)


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_among_four_riders_no_other_is_between_a_speaker_and_its_words(seat):
    game = race_to_a_million(3)
    game.step.chat = lambda: (seat, Occasion.POKED)
    for size in SIZES.values():
        ui, _frame = lay_out(game.app, size)
        lanes = game.step.layout(ui).lanes
        words = place_of(line_for("level1", Occasion.POKED, 0), ui)
        reach = words.joined(Box(lanes[seat], words.y, 0, 0))
        passed = [x for x in lanes if reach.holds(x, words.y) and not words.holds(x, words.y)]
        assert passed in ([], [lanes[seat]])


def test_a_bots_last_words_leave_the_winners_star_in_view():
    game = race_to_a_million(1)
    assert list(moments(game, "race", "finale", Random(1), only={"finale"}))
    assert game.step.game.has_won(1)
    step = game.step
    game.until(step.chat)
    words = line_for("level1", step.chat()[1], step.game.trick)
    for size in SIZES.values():
        ui, _frame = lay_out(game.app, size)
        hand, star = step._star_in_hand(ui, step.layout(ui))
        assert are_apart(place_of(words, ui), Box.around(hand, star * 0.8, star * 0.8))


@pytest.mark.parametrize("language", ["en", "es", "id"])
def test_the_first_games_comfort_leaves_the_cacti_and_the_scores_in_view(language):
    game = unlucky_first_game(partial(Driver, language=language))
    game.press(card := f"card{game.step.game.hands[0][-1]}")
    game.press(card.replace("card", "throw"), settle=False)
    game.until(lambda: game.where == "reveal" and game.step.age > 1)
    step = game.step
    for size in SIZES.values():
        ui, _frame = lay_out(game.app, size)
        layout, words = step.layout(ui), place_of(step.comfort(), ui)
        for seat in step.seats:
            place, height = layout.cactus_at(seat)
            assert are_apart(words, Box.around(place, height, height))
            assert are_apart(words, step.tag_place(ui, layout, seat))


def test_the_first_games_pointing_hand_is_on_the_screen():
    game = unlucky_first_game(Driver)
    for size in SIZES.values():
        ui, frame = lay_out(game.app, size)
        [hand] = [each for each in flat(ui.placed) if "ui/pointing_hand" in each.art.details]
        assert hand.x < frame.w - 24 and hand.y < frame.h - 40


def test_help_takes_the_balloons_place_so_that_none_peeps_round_it():
    game = at_choice(Op.ADD, 12)
    game.press("move+5>0")
    assert len(game.ui.toys) == 2
    game.press("help")
    assert not game.ui.toys and "Goal" not in game.words


def moves_shown(game, rng=None):
    """Each move's operation, whether its sum was missed, and whether it was acted out."""
    steps, missed = {}, [False]

    def watch(game):
        if game.where in ("type", "spot") and game.step.attempt.wrong:
            missed[0] = True
        if game.where == "apply" and game.step not in steps:
            steps[game.step] = game.step.move.card.op, missed[0], not game.step.is_brisk
            missed[0] = False

    game.watchers[:] = [watch]
    game.finish(rng)
    return list(steps.values())


def test_an_operation_is_acted_out_for_a_childs_first_three_and_after_a_miss():
    game = started(preset="within50", opponent="level2", seed=2)
    shown = moves_shown(game)
    counts = []
    for op in (Op.ADD, Op.SUBTRACT):
        acted = [is_acted for each, _missed, is_acted in shown if each is op]
        assert acted == [turn < 3 for turn in range(len(acted))]
        counts.append(len(acted))
    assert max(counts) > 3
    for _ in range(2):
        game.press("again")
        shown = moves_shown(game)
    assert not any(is_acted for _op, _missed, is_acted in shown)
    game.press("again")
    careless = moves_shown(game, Random(1))
    assert {missed for _op, missed, _acted in careless} == {True, False}
    assert all(missed == is_acted for _op, missed, is_acted in careless)


def test_right_answers_in_a_row_rise_in_pitch_and_a_miss_starts_again():
    game = started(preset="within50", opponent="level1")
    for turn in range(5):
        game.play_until("type", "chest")
        if game.where == "chest":
            game.walk("pause", "skip-chest")
            game.play_until("type")
        if turn == 3:
            game.enter((99,))
        game.act()
    heard = [RIGHT_ANSWERS.index(cue) for cue in game.cues if cue in RIGHT_ANSWERS]
    assert heard == [0, 1, 2, 0, 0]


def test_the_next_hand_is_live_while_the_last_move_settles():
    game = started(preset="within50", opponent="level1")
    game.app.change_preferences(does_maths=False)
    game.app.change_player(lambda player: replace(player, counts={Count.GAMES: 1}))
    game.play_until("choose")
    game.frame = 1 / 60
    game.act(settle=False)
    game.until(lambda: game.where == "apply")
    target = game.step.move.target
    game.until(lambda: any(name.startswith("card") for name in game.ids))
    assert game.step.shown_height(target) != game.step.height(target)
    game.settle()
    assert game.step.shown_height(target) == game.step.height(target)
