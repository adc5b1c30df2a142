"""A game of Star Hunt on screen."""

from math import dist
from random import Random

import pytest

from game.maths.topics import TOPICS
from game.progress.player import FIRST_CARE, Count
from scenes.engine.i18n import number
from scenes.starhunt.lesson import lesson
from scenes.table.stage.layout import BAR
from sounds.cues import Cue
from sprites.characters.balloons import RIG_TOP
from sprites.engine.effects import pointing_hand
from tests.scenes.driver import Driver
from tests.scenes.faults import SIZES, lay_out
from tests.scenes.painting import flat
from tests.scenes.starhunt.hunts import HANDS, SEVENS, begin_hunt, sevens, throw


def steps_seen(game):
    seen = []
    game.watchers.append(lambda game: game.step in seen or seen.append(game.step))
    return seen


def written_at(game, text):
    return next(each.box.centre[1] for each in game.ui.writings if each.text == text)


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
def test_the_child_types_the_result_of_every_move_before_its_balloon_flies(by):
    game = Driver(by=by)
    game.app.change_preferences(does_maths=False, keeps_score=False)
    seen = steps_seen(begin_hunt(game, "mixed-20"))
    history = game.finish().history
    order = [step.name for step in seen if step and step.name in ("type", "fly")]
    assert order == ["type", "fly"] * len(history)
    typed = [step.problem.sum for step in seen if step and step.name == "type"]
    assert typed == [trick.sum for trick in history]
    assert {trick.winner for trick in history} == {0, 1}


@pytest.mark.parametrize("size", [(320, 568), (915, 412), (1024, 768)])
def test_the_keyboards_ring_round_a_balloon_stays_on_the_screen(size):
    game = begin_hunt(Driver(size, by="keyboard"), "mixed-20")
    game.play_until("choose")
    game.press(next(name for name in game.ids if name.startswith("use")))
    rings = [each.box.inset(-6) for each in game.ui.controls if each.id.startswith("move")]
    assert len(rings) == 2
    assert all(ring.x >= 0 and ring.right <= game.ui.box.w for ring in rings)


@pytest.mark.parametrize("topic", TOPICS)
def test_the_marks_hang_in_order_of_value_around_the_balloons(topic):
    game = begin_hunt(Driver(), topic)
    game.settle()
    sky, layout = game.step.game.sky, game.step.layout(game.ui)
    levels = {each.number: written_at(game, number(each.number)) for each in sky.marks}
    levels.setdefault(sky.balloons[0], layout.level(sky.balloons[0]))
    assert sorted(levels, key=levels.get) == sorted(levels, reverse=True)
    assert all(number(each.number) in " ".join(game.ui.reading()) for each in sky.marks)


@pytest.mark.parametrize(
    ("card", "target", "points", "said", "cue"),
    [
        ("x8", 0, (2, 0), "7 × 8 = 56. A golden star for you!", Cue.GRAB),
        ("x8", 1, (0, 2), "7 × 8 = 56. A golden star for Zig!", Cue.GRAB),
        ("x12", 1, (1, 0), "7 × 12 = 84. Pop! A point for you.", Cue.POP),
        ("x12", 0, (0, 1), "7 × 12 = 84. Pop! A point for Zig.", Cue.POP),
    ],
)
def test_a_landing_is_told_heard_and_counted(card, target, points, said, cue):
    game = sevens(Driver())
    throw(game, card)
    game.press(f"move{card}>{target}")
    game.act()
    count = f"{'You' if points[0] else 'Zig'}: {max(points)} point"
    assert any(f"{said} {count}" in words for words in game.app.host.announced)
    assert (game.step.game.points, cue in game.cues) == (points, True)
    assert f"You: {points[0]} point" in game.words


@pytest.mark.parametrize("topic", ["subtract-100", "times-7"])
def test_a_balloon_at_rest_is_in_view_wherever_its_number_hangs(topic):
    game = begin_hunt(Driver(), topic)
    game.settle()
    for size in SIZES.values():
        ui, _frame = lay_out(game.app, size)
        layout = game.step.layout(ui)
        assert game.step.rim(ui, layout, 0)[1] + RIG_TOP * layout.scale >= BAR - 5, size


def test_on_a_wide_screen_the_sky_spans_it_and_stays_put_for_the_keypad():
    game = sevens(Driver((1280, 720)))
    throw(game, "x8")
    [before] = [each.box for each in game.ui.writings if each.text == "56"]
    game.press("movex8>0")
    assert [each.box for each in game.ui.writings if each.text == "56"] == [before]
    assert before.centre[0] == pytest.approx(game.ui.box.centre[0], abs=1)
    game.act()
    assert game.step.game.points == (2, 0)


def test_a_card_is_dragged_to_a_balloon_whose_tag_then_shows_the_sum():
    game = sevens(Driver(by="touch"))
    throw(game, "x8")
    x, y = game.step.rim(game.ui, game.step.layout(game.ui), 1)
    game.drag(game.ui.control("usex8").box.centre, (x, y - 60))
    game.settle()
    assert (game.where, game.step.problem.move.target) == ("type", 1)
    assert [term.text for part in game.step.tag(1) for term in part] == ["7", "×", "8"]


def test_a_wrong_answer_does_not_change_where_the_balloon_lands():
    game = sevens(Driver())
    throw(game, "x8")
    game.press("movex8>0")
    for wrong in (54, 42):
        game.enter((wrong,))
    game.press("got-it")
    assert game.step.game.points == (2, 0)


def test_a_near_miss_is_shown_and_then_the_ghost_of_the_move_that_would_have_scored():
    game = sevens(Driver(), seed=9)
    throw(game, "x8")
    theirs = game.step.game.thrown[-1][1]
    assert str(theirs) == "x4"
    seen = steps_seen(game)
    game.press("movex4>0")
    game.act()
    flight, ghost = (step for step in seen if step.name in ("fly", "would-have"))
    assert flight.remark() == "So close!"
    assert (str(ghost.move.card), ghost.move.target) == ("x8", 0)
    assert game.step.game.points == (0, 0)


def test_no_ghost_follows_a_move_that_scored():
    game = sevens(Driver())
    seen = steps_seen(game)
    throw(game, "x8")
    game.press("movex8>0")
    game.act()
    assert [step.name for step in seen if step.name in ("fly", "would-have")] == ["fly"]


def test_each_hint_works_through_one_card_and_holds_it_up_if_it_lands():
    game, tried = sevens(Driver()), []
    for _ in range(3):
        game.press("hint")
        sum_ = game.step.problem.sum
        assert "=" in game.words and f"= {sum_.result}" not in game.words
        game.act()
        assert game.where == "pick"
        points_at_bulb = any(each.art == pointing_hand() for each in flat(game.ui.placed))
        tried.append((str(sum_), f"throw{sum_.card}" in game.ids, points_at_bulb))
    assert tried == [("7 x12", True, False), ("7 x10", False, True), ("7 x8", True, False)]
    told = " ".join(game.app.host.announced)
    assert "A cactus at 84. Land theirs on a cactus!" in told
    assert "Nothing hangs at 70. Try another!" in told
    assert "7 × 8 = 56. A golden star at 56. × 8. Tap it again to throw!" in told
    assert game.app.player.count(Count.ANSWERS) == 0
    game.press("hint")
    assert str(game.step.problem.sum) == "7 x2"


def test_after_a_hint_that_missed_the_words_and_the_hand_offer_another_until_a_card_is_tapped():
    def offers():
        has_hand = any(each.art == pointing_hand() for each in game.placed)
        return has_hand, "Try another hint!" in game.words

    game = sevens(Driver(), seed=9)
    game.walk("cardx10", "hint")
    game.act()
    assert offers() == (True, True)
    game.press("cardx8")
    assert offers() == (False, False)
    game.walk("throwx8", "usex4", "hint")
    game.act()
    assert game.where == "choose" and offers() == (True, True)
    game.press("usex8")
    assert offers() == (False, False)


def test_a_hint_says_so_if_no_card_lands():
    hands = ("x2", "x7", "x9", "x10"), HANDS[1]
    game = begin_hunt(Driver(), "times-7", skies=(SEVENS,), hands=hands)
    for _ in hands[0]:
        game.press("hint")
        game.act()
    told = " ".join(game.app.host.announced)
    assert told.count("Try another!") == 3 and "Nothing hangs at 14. Any card will do." in told
    assert not any(each.startswith("throw") for each in game.ids)


def test_a_hint_takes_the_card_that_was_tapped_and_ends_after_two_misses():
    game = sevens(Driver())
    game.walk("cardx2", "hint")
    assert str(game.step.problem.sum) == "7 x2"
    for wrong in (9, 15):
        game.enter((wrong,))
    game.press("got-it")
    assert (game.where, len(game.step.game.hands[0])) == ("pick", 4)
    [miss] = game.app.player.misses
    assert (str(miss.sum), [each.result for each in miss.typed]) == ("7 x2", [9, 15])
    assert game.app.player.coins == 0
    game.play_until("chest")
    assert str(game.step.problem.sum) == "7 x2"


def test_a_hint_can_be_left_unanswered():
    game = sevens(Driver())
    game.walk("hint", "other-move")
    assert (game.where, game.app.player.misses) == ("pick", ())


def test_buddy_tries_harder_only_after_it_has_lost_and_the_races_buddy_is_left_alone():
    game, cares = Driver(), [FIRST_CARE]
    for seed in range(4):
        won = begin_hunt(game, "add-20", bot="buddy", goal=3, seed=seed).finish().has_won(0)
        cares.append(game.app.player.hunt_care)
        assert (cares[-1] > cares[-2]) == won
    assert game.app.player.care == FIRST_CARE


def test_the_lesson_says_what_it_is_and_takes_under_a_minute_of_following_the_hand():
    game, seconds = Driver(by="touch"), [0.0]
    game.app.stack.reset(lesson(game.app, game.app.stack.reset))
    game.watchers.append(lambda game: seconds.append(game.frame))
    game.settle()
    assert "A lesson" in game.words and "A golden star at 4" in game.app.host.announced[-1]
    while game.where != "finale":
        if game.where == "type":
            seconds.append(4)
            game.act(settle=False)
            game.until(lambda: game.where != "type")
            game.until(lambda: game.where == "finale" or not game.scene.busy)
        else:
            # A card or a move takes two taps, and nothing else on the table can be pressed.
            seconds.append(1)
            offered = [each for each in game.ids if each != "pause"]
            [name] = [each for each in offered if each.startswith("move")] or offered
            game.press(name)
    assert game.step.board.game.points == (3, 1)
    assert sum(seconds) < 60


def test_in_the_lesson_the_hand_leads_from_a_double_tapped_digit_to_erase():
    def pointed_at():
        [hand] = [each for each in game.placed if "hand" in str(each.art.details[:1])]
        keys = (game.ui.control(name) for name in ("erase", "ok"))
        return min(keys, key=lambda key: dist(key.box.centre, (hand.x, hand.y))).id

    game = Driver(by="touch")
    game.app.stack.reset(lesson(game.app, game.app.stack.reset))
    game.walk("card+3", "throw+3", "move+3>0", "key4", "key4")
    assert pointed_at() == "erase"
    game.press("erase")
    assert pointed_at() == "ok"


@pytest.mark.parametrize("twists", [("low-wins",), ("apart", "head-start")])
def test_two_children_share_a_device_and_never_see_each_others_hand(twists):
    game = begin_hunt(Driver(), "add-20", *twists, bot=None, goal=3)
    seen = steps_seen(game)
    game.finish(Random(1))
    names = [step.name for step in seen if step]
    assert {names[at - 1] for at, name in enumerate(names) if name == "pick"} == {"hand-over"}


def test_reduced_motion_plays_to_the_same_end():
    ends = []
    for reduced_motion in (False, True):
        game = Driver()
        game.app.change_settings(reduced_motion=reduced_motion)
        ends.append(begin_hunt(game, "subtract-10", goal=3).finish().history)
    assert ends[0] == ends[1]
