import pytest

from game.classroom.class_journey import class_stop
from game.journey.stops import STOP_NAMED
from game.journey.world import World
from game.maths.exact import ExactSum
from host.saves.classbook import ClassBook, add_class
from host.saves.classes import choose_class
from scenes.classroom.projected import open_planner
from scenes.engine import routes
from sprites.characters.balloons import RIG_TOP
from sprites.engine.projection import projection_for
from tests.scenes.classroom.hunting import open_hunt, teach_until, wanted_control
from tests.scenes.classroom.teaching import click_on
from tests.scenes.driver import Driver

PROJECTOR = (1280, 720)


def projector(**options):
    return Driver(PROJECTOR, seed=5, **options)


def journey(game):
    return ClassBook(game.app.host.storage).details().journey


def reloaded():
    game = projector()
    game.app.go(routes.Classroom("lesson"))
    game.settle()
    return game


@pytest.mark.parametrize("teams", [1, 2])
def test_a_clicker_alone_plays_a_whole_lesson_and_the_class_flies_on(teams):
    game, seen = open_hunt(projector(), teams=teams, at="meadow-boss"), set()
    while game.where != "class-review":
        seen.add(game.where)
        click_on(game, wanted_control(game))
    assert seen >= {"class-story", "class-hand", "class-moves", "class-quick", "class-map"}
    played = [trick.sum for trick in game.scene.lesson.game.history]
    assert game.step.sums == sorted(set(played), key=played.index)
    assert class_stop(journey(game)).world is World.SEASIDE
    assert journey(game).stories == {"meadow-opening", "meadow-ending"}
    click_on(game, "again")
    teach_until(game, "class-hand")
    assert game.scene.table.world is World.SEASIDE
    for name in ("tools", "end-now", "done"):
        click_on(game, name)
    assert not open_planner(game.app).plan.has_lesson
    assert journey(game).stops[class_stop(journey(game)).id].tries == 0


def test_a_reload_at_every_question_shows_the_same_and_counts_the_game_once():
    game = open_hunt(projector(), "add-10", at="meadow-boss")
    teach_until(game, "class-hand")
    while not game.scene.lesson.is_over:
        shown = game.where, game.words
        game = reloaded()
        assert (game.where, game.words) == shown
        game.press(wanted_control(game))
    for _ in range(2):
        game = reloaded()
        assert game.where == "class-review"
        assert journey(game).stops["meadow-boss"].tries == 1


def test_undoing_the_winning_move_takes_the_class_back_to_its_stop():
    game = open_hunt(projector(), at="meadow-boss")
    teach_until(game, "class-map")
    assert class_stop(journey(game)) != STOP_NAMED["meadow-boss"]
    game.press("undo")
    assert game.where == "class-moves"
    assert class_stop(journey(game)) == STOP_NAMED["meadow-boss"]
    assert journey(game).stops["meadow-boss"].tries == 0


def test_no_result_is_shown_before_its_press_and_its_picture_is_one_more():
    game = open_hunt(projector(by="touch"))
    teach_until(game, "class-hand")
    second = game.scene.lesson.hand_sums(0)[1]
    assert "=" not in game.words and "pictures" not in game.ids
    game.press("reveal-b")
    assert [each.sum for each in game.step.tiles if each.is_solved] == [second]
    game.press("pictures")
    assert (game.where, game.step.sum) == ("class-picture", second)
    game.press("other-move")
    game.press("undo")
    assert "=" not in game.words


def test_one_press_reveals_all_four_moves_and_none_is_then_ringed():
    game = open_hunt(projector())
    teach_until(game, "class-moves")
    while game.scene.lesson.game.trick_winner:
        teach_until(game, "class-hand")
        teach_until(game, "class-moves")
    game.press("reveal-a")
    assert all(each.is_solved for each in game.step.tiles)
    game.key("page down")
    game.key("page down")
    assert game.where == "class-moves"


def test_the_wanted_sums_are_asked_first_with_no_story_and_again_after_a_reload():
    wanted = tuple(map(ExactSum.from_json, ("7 x8", "6 x9")))
    game = open_hunt(projector(), wanted=wanted)
    assert game.where == "class-quick" and "7 × 8 = ?" in game.words and "6 × 9 = ?" in game.words
    game = reloaded()
    game.press("reveal2")
    assert "7 × 8 = 56" in game.words
    game.press("onward")
    assert game.where == reloaded().where == "class-hand"


@pytest.mark.parametrize(
    ("teams", "words"), [(1, ("We are", "Pip is")), (2, ("Fox is", "Panda is"))]
)
def test_a_game_that_is_cut_short_says_who_is_ahead(teams, words):
    game = open_hunt(projector(), teams=teams)
    while len(set(points := game.scene.lesson.game.points)) == 1:
        game.press(wanted_control(game))
    game.walk("tools", "end-now")
    assert f"{words[points[1] > points[0]]} ahead!" in game.words


def test_the_timer_starts_with_the_work_and_the_other_tools_are_at_hand():
    game = projector()
    open_planner(game.app).change(timer=30)
    open_hunt(game).press("onward", settle=False)
    game.until(lambda: "reveal-a" in game.ids)
    assert game.scene.seconds_left > 25
    game.press("reveal-a")
    assert game.scene.seconds_left is None
    game.key("n")
    assert game.scene.name != "class-table"
    game.press("close")
    game.key(".")
    assert game.ids == ["unblank"]


def test_nothing_takes_an_unfinished_lessons_place_unasked():
    game = projector()
    game.walk("class", "project", "board", "onward", "reveal-a", "tools", "leave")
    kept = open_planner(game.app).plan.hunt
    game.app.stack.reset()
    game.app.go(routes.Classroom())
    game.walk("more", "deal", "old-game")
    assert game.scene.lesson == kept
    game.walk("tools", "leave", "deal", "new-game", "tools", "leave", "back")
    assert open_planner(game.app).plan.hunt is None
    game.walk("project", "board", "old-game")
    assert game.where == "class-throw" and not open_planner(game.app).plan.hunt


def test_the_game_counts_for_the_class_that_began_it():
    game = open_hunt(projector(), at="meadow-boss")
    first = ClassBook(game.app.host.storage).details().id
    storage = game.app.host.storage
    choose_class(storage, add_class(storage, "4B").id)
    game = reloaded()
    teach_until(game, "class-review")
    assert not journey(game).stops
    stops = ClassBook(storage, class_id=first).details().journey.stops
    assert stops["meadow-boss"].tries == 1


def test_the_first_trick_tells_the_rules_and_a_clicker_pages_through_them():
    game = open_hunt(projector())
    teach_until(game, "class-throw")
    assert "The bigger number wins." in game.words
    teach_until(game, "class-moves")
    game.press("reveal-a")
    assert game.scene.lesson.game.trick_winner == 1 and "on a star, or" not in game.words
    while "Class: your balloon on a star, or theirs on a cactus?" not in game.words:
        assert not any(trick.winner == 0 for trick in game.scene.lesson.game.history)
        game.press(wanted_control(game))
    click_on(game, "tools")
    click_on(game, "how")
    pages = []
    while game.where == "class-how-to-hunt" and len(pages) < 9:
        pages.append(game.words)
        game.key("page down")
        game.settle()
    assert len(pages) == 5 and "wins the trick" in pages[2] and game.where == "class-moves"


def test_a_fraction_with_no_room_for_its_whole_does_not_read_as_a_fraction_of_its_result():
    game = open_hunt(Driver((1024, 768), seed=5), "fractions")
    teach_until(game, "class-hand")
    click_on(game, wanted_control(game))
    written = [each.text for each in game.ui.writings]
    assert game.step.tiles[0].is_solved and str(game.step.tiles[0].sum.result) in written
    assert "=" not in written and "of" not in written


@pytest.mark.parametrize("size", [PROJECTOR, (1024, 768), (640, 360)])
def test_balloons_that_start_at_the_top_stay_under_the_points(size):
    game = open_hunt(Driver(size, seed=5), "subtract-100")
    teach_until(game, "class-hand")
    layout = game.step.layout(projection_for(game.ui) or game.ui)
    lowest, highest = (layout.rim(0, height)[1] + RIG_TOP * layout.scale for height in (0, 1))
    assert layout.points[0].at(0, 0.85)[1] <= highest < lowest
