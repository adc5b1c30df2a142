import pygame
import pytest
import segno

from cli.main import main
from game.classroom.code import read_code
from game.errors import PushPopError
from game.journey.world import World
from game.maths.cards import Op, parse_card
from game.maths.sums import Sum
from game.pushpop.rules import PRESETS
from host.saves.classbook import ClassBook
from scenes.classroom.picture import Picture
from scenes.engine.display import frame_for
from scenes.menus.coded_game import follow_code
from scenes.menus.enter_code import EnterCode
from scenes.pushpop.games import saved_game
from scenes.pushpop.sitters import world_for
from scenes.table.stage.aloft import tag_box
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.drawing import drawing
from sprites.engine.projection import projection_for
from sprites.engine.ui import Attention, Ui
from sprites.maths import cards
from sprites.maths.equation import Term
from sprites.widgets.qr import qr_art
from tests.scenes.card_faces import card_faces
from tests.scenes.classroom.teaching import open_class, teach, wanted
from tests.scenes.driver import Driver, ListeningHost
from tests.scenes.faults import contrast_faults, lay_out
from tests.scenes.painting import flat
from tests.scenes.tours.classroom import LEAST_DIGITS, digit_height, faults, painted_text

PROJECTOR = (1280, 720)


def classroom(by="touch", **options):
    game = Driver(PROJECTOR, by, seed=5, **options)
    return open_class(game)


def rest(game):
    """Hurries with Page Down, as far as the next question."""
    game.tick()
    while game.app.stack.in_transition or not any(each.default for each in game.ui.controls):
        if game.ids == ["unblank"] or "move-a" in game.ids:
            return
        if game.step and game.step.seconds is not None:
            game.key("page down")
        else:
            game.tick()


def click(game, *names):
    """With Page Up and Page Down alone."""
    for name in names:
        if not game.app.clicking:
            game.key("page up")
        for _ in game.ids:
            if game.scene.focus != name:
                game.key("page up")
        assert game.scene.focus == name, f"the clicker never reaches {name} in {game.ids}"
        game.key("page down")
        rest(game)


@pytest.mark.parametrize("teams", [1, 2, 4])
def test_a_whole_lesson_takes_only_page_up_and_page_down(teams):
    game = classroom()
    click(game, f"teams{teams}", "presets", "within20" if teams == 2 else "within1000", "deal")
    scene = game.scene
    if teams > 1:
        click(game, "show")
    dealt = scene.lesson
    click(game, wanted(game))
    assert scene.lesson != dealt
    click(game, "undo")
    assert scene.lesson == dealt

    click(game, "tools", "picker", "another", "close")
    assert len(ClassBook(game.app.host.storage).details().picker.called) == 2
    click(game, "tools", "blank")
    assert not game.ui.writings
    assert pygame.transform.average_color(game.shot())[:3] == (0, 0, 0)
    game.key("page down")
    assert scene.lesson == dealt
    click(game, "tools", "timer")
    assert scene.seconds_left
    click(game, "tools", "timer")
    assert not scene.seconds_left
    click(game, "tools", "last-round" if teams == 2 else "last-trick")
    assert "Last round!" in game.words

    entered = []
    while game.where != "class-review":
        name = wanted(game)
        entered += [name.removeprefix("card")] * name.startswith("card")
        click(game, name)
    played = scene.lesson.game
    assert played.outcome and not scene.table.banner
    assert played.round == 1
    assert entered == [str(c) for trick in played.history for c in trick.throws[:teams] if c]
    assert len(scene.lesson.sums) == played.trick
    assert sorted(game.step.sums) == sorted(set(scene.lesson.sums))
    click(game, "sum0")
    assert game.step.sum == scene.lesson.sums[0]
    click(game, "other-move", "done")
    assert game.where == "class-setup"
    assert "resume" not in game.ids


def test_the_clicker_alone_replaces_a_lesson_but_never_by_page_down_alone():
    game = classroom()
    click(game, "deal")
    first = game.scene.lesson
    click(game, "tools", "leave", "deal")
    game.key("page down")
    rest(game)
    assert game.scene.lesson == first
    click(game, "tools", "leave", "deal", "new-game")
    assert game.scene.lesson.session.deals.seed != first.session.deals.seed


def test_one_press_deals_and_the_computers_cards_stay_hidden():
    game = classroom()
    game.press("deal")
    ours, theirs = game.scene.lesson.game.hands
    assert [each for each in game.ids if each.startswith("card")] == [f"card{c}" for c in ours]
    assert not set(theirs) & card_faces(game)
    assert set(ours) == card_faces(game)


def test_an_entered_throw_shows_nothing_until_all_are_in(tmp_path, monkeypatch):
    screens = []
    for place in (0, -1):
        monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / str(place)))
        game = classroom()
        game.walk("teams3", "deal", "show")
        game.press([each for each in game.ids if each.startswith("card")][place])
        screens.append(lay_out(game.app, (*PROJECTOR, 1))[0].placed)
    assert screens[0] == screens[1]


def at_the_moves(by="keyboard"):
    game = classroom(by)
    game.press("deal")
    game.press([each for each in game.ids if each.startswith("card")][-1])
    assert game.where == "class-moves"
    return game


def test_each_result_waits_for_the_teacher_and_undo_hides_it_again():
    game = at_the_moves()

    def solved():
        return [each for each in game.ui.descriptions if "=" in each]

    game.wait(5)
    assert not solved()
    game.key("b")
    move = game.step.moves[1]
    assert len(solved()) == 1
    assert f"= {move.result}" in solved()[0]
    game.key("u")
    assert not solved()
    for key in "22":
        game.key(key)
    game.settle()
    assert (game.where, game.step.sum.card) == ("class-picture", move.card)
    game.press("play-move")
    assert game.scene.lesson.game.history[-1].move == move


def test_a_clickers_other_buttons_never_play_or_leave():
    game = at_the_moves()
    before = game.words
    for key in ("b", "."):
        game.key("page up")
        game.key(key)
        assert game.ids == ["unblank"]
        game.key("a")
        game.key(key)
        assert game.words == before
    for key in ("f5", "escape", "escape", "escape"):
        game.key(key)
        game.settle()
    assert game.words == before


def test_the_timer_rings_and_decides_nothing():
    game = classroom()
    game.press("timer")
    game.press("deal", settle=False)
    game.until(lambda: game.where == "class-throw")
    game.wait(10.5)
    assert "5" in game.words.split()
    game.key(".")
    game.wait(10)
    assert Cue.BELL not in game.cues
    game.key(".")
    game.wait(6)
    assert game.cues.count(Cue.BELL) == 1
    assert (game.where, game.scene.busy) == ("class-throw", False)
    game.press(wanted(game), settle=False)
    game.until(lambda: "reveal-a" in game.ids)
    assert game.scene.seconds_left
    game.key("a")
    game.tick()
    assert game.scene.seconds_left is None


def test_a_lesson_its_names_and_its_picker_outlast_a_restart():
    game = classroom()
    names = ["Ana", "Ana", "Budi", "明"]
    ClassBook(game.app.host.storage).import_names(names)
    game.walk("teams2", "name1")
    game.type("Comets")
    game.walk("ok", "deal", "show")
    teach(game)
    game.press("picker")
    called = [game.scene.called]
    game.press("close")
    lesson = game.scene.lesson

    game = classroom()
    game.press("resume")
    assert game.scene.lesson == lesson
    assert "Which card did Comets write?" in game.words
    for _ in names[1:]:
        game.press("picker")
        called.append(game.scene.called)
        game.press("close")
    assert sorted(called) == ["Ana (1)", "Ana (2)", "Budi", "明"]


def test_ending_now_lists_the_sums_and_can_be_undone():
    game = at_the_moves("mouse")
    game.walk("reveal-a", "move-a", "play-move", "tools", "end-now")
    assert "sum0" in game.ids
    game.press("undo")
    assert (game.where, game.scene.lesson.game.trick) == ("class-throw", 1)


class SiteHost(ListeningHost):
    def site_address(self):
        return "https://school.example/pushpop/"


@pytest.mark.parametrize("own", [None, "http://localhost:8000/"])
def test_with_no_address_that_pupils_can_reach_the_teacher_types_one_once(own):
    host = ListeningHost()
    host.site_address = lambda: own
    game = classroom(host=host)
    game.press("share")
    assert bool(game.scene.link) == bool(own)
    game.press("address")
    game.type("192.168.1.20:8000")
    game.walk("ok", "back", "share")
    assert game.scene.link == f"http://192.168.1.20:8000/?code={game.scene.code}"


def test_the_link_for_pupils_can_be_copied():
    game = classroom(host=SiteHost())
    game.press("share")
    code = game.scene.code
    game.press("share-link")
    assert pygame.scrap.get_text() == f"https://school.example/pushpop/?code={code}"


def test_the_command_refuses_a_mistyped_code_before_it_opens_a_window(capsys):
    assert main(["--code", "P200-56VR"]) == 2
    assert "--code: this code has a mistake" in capsys.readouterr().err


def set_rule(game, field, value):
    game.press(field)
    game.type(str(value))
    game.press("ok")


def test_own_rules_reach_a_child_by_code_with_the_same_cards(monkeypatch, tmp_path):
    game = classroom(host=SiteHost())
    game.press("own-rules")
    assert "About 8 tricks" in game.words
    set_rule(game, "goal", 12)
    assert "The goal must be above the starting score." in game.words
    assert "use" not in game.ids
    set_rule(game, "goal", 777)
    game.walk("use", "share", "hide-rummy")
    code = game.scene.code
    assert game.scene.link == f"https://school.example/pushpop/?code={code}&hide=rummy21"

    deals = []
    for child, typed in (("one", code.lower().replace("-", " ")), ("two", game.scene.link)):
        monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / child))
        game = Driver(by="touch", seed=len(typed))
        game.app.stack.push(EnterCode(game.app))
        game.settle()
        game.type(code[:-1])
        game.press("ok")
        assert "isn’t quite right" in game.words
        for _ in code:
            game.key("backspace")
        game.type(typed)
        game.press("ok")
        deals.append(game.step.board.game)
    assert deals[0] == deals[1]
    assert deals[0].rules == read_code(code).rules
    assert deals[0].rules.goal == 777


def test_the_editor_warns_of_a_game_that_goes_on_and_on():
    game = classroom(preset="within50")
    game.press("own-rules")
    for field, value in (("goal", 1000), ("start", 500), ("cap", 0)):
        set_rule(game, field, value)
    assert "too long" in game.words


def test_following_a_link_again_goes_on_with_its_game():
    game = Driver()
    follow_code(game.app, "P200-56VQ")
    game.play_until("choose", "type")
    under_way = saved_game(game.app)
    assert under_way.has_begun

    game = Driver()
    with pytest.raises(PushPopError, match="mistake"):
        follow_code(game.app, "P200-56VR")
    follow_code(game.app, "p200 56vq")
    assert saved_game(game.app) == under_way
    assert under_way.setup.rules is PRESETS["within100"]


@pytest.mark.parametrize("scale", [1, 2.7])
def test_the_qr_code_has_whole_modules_and_its_quiet_zone(scale):
    link = "https://school.example/pushpop/?code=P200-56VQ"
    image, rows = qr_art(link, 200).paint(scale), segno.make_qr(link, error="m").matrix
    dark = pygame.mask.from_threshold(image, "#000000", (1, 1, 1))
    first, *others = dark.get_bounding_rects()
    area = first.unionall(others)
    module, spare = divmod(area.w, len(rows))
    assert not spare
    assert min(area.x, image.width - area.right) >= 4 * module
    for down, row in enumerate(rows):
        read = [dark.get_at((area.x + x * module, area.y + down * module)) for x in range(len(row))]
        assert read == list(row)


def test_the_projectors_check_finds_small_text_in_art_and_small_sums():
    Driver(PROJECTOR)
    frame = frame_for(*PROJECTOR, 1)
    ui = Ui(frame.w, frame.h, Attention())
    ui.put(cards.face(Op.ADD, "7", "+", 20), ui.box.centre)
    ui.put(
        drawing(lambda pen: pen.text("#000000", "Pop", 50, 50, 20, 90), 40, 40, edge="#000000"),
        (0, 0),
    )
    assert list(faults(ui, frame)) == [f"under 3% of the height: {each!r}" for each in ("7", "Pop")]
    ui = Ui(frame.w, frame.h, Attention())
    ui.descriptions.append("47 × 4")
    ui.text("47", Box(0, 0, 200, 90), frame.h * 0.08)
    ui.text("4", Box(0, 0, 200, 90), frame.h * 0.11)
    assert list(faults(ui, frame)) == ["under 7% of the height: '47' in '47 × 4'"]


def test_the_projected_moves_have_seven_to_one_contrast(monkeypatch):
    monkeypatch.setattr("tests.scenes.faults.LEAST_CONTRAST", 7)
    ui, frame = lay_out(at_the_moves().app, (1024, 768, 1))
    assert len(ui.writings) > 20
    assert not list(contrast_faults(ui, frame))


def test_a_page_key_first_shows_the_ring_and_undo_moves_no_tool():
    game = classroom()
    game.walk("teams2", "deal", "tools")
    places = {control.id: control.box for control in game.ui.controls}
    assert "undo" not in game.ids
    game.walk("resume")
    game.key("page down")
    game.settle()
    assert game.where == "class-confer"
    game.key("page down")
    game.settle()
    assert game.where == "class-throw"
    game.walk(wanted(game), "tools")
    assert "undo" in game.ids
    assert places == {control.id: control.box for control in game.ui.controls}


def test_revealed_moves_ask_for_a_choice_and_the_end_shows_the_scores():
    game = classroom()
    game.walk("teams2", "deal")
    while game.where != "class-moves":
        game.press(wanted(game))
    game.walk("reveal-a", "reveal-b", "reveal-c")
    assert "Work them out" in game.words
    game.press("reveal-d")
    assert "Work them out" not in game.words
    assert "Which move will" in game.words
    game.walk("tools", "end-now")
    for rider, score in zip(game.scene.table.riders, game.scene.lesson.game.scores, strict=True):
        assert f"{rider.name} {score}" in game.words


def test_page_down_alone_reveals_every_move_and_plays_none():
    game = at_the_moves()
    for _ in range(9):
        game.key("page down")
        game.settle()
    assert (game.where, game.scene.lesson.game.trick) == ("class-moves", 0)
    assert "move-d" in game.ids and "< moves the ring" in game.words
    game.key("page up")
    game.tick()
    assert game.scene.focus == "move-a" and "moves the ring" not in game.words


def test_page_down_walks_through_the_sums_before_it_ends_the_lesson():
    game = classroom()
    game.walk("presets", "within50", "deal")
    while game.scene.lesson.game.trick < 2:
        game.press(wanted(game))
    game.walk("tools", "end-now")
    sums, seen = list(game.step.sums), []
    while game.where != "class-setup":
        game.key("page down")
        game.settle()
        seen += [game.step.sum] if game.where == "class-picture" else []
    assert seen == sums and len(sums) == 2


@pytest.mark.parametrize("size", [(1024, 768, 1), (1280, 720, 1)])
def test_scores_and_a_pictures_numbers_are_as_large_as_a_sum(size):
    game = classroom(preset="classic")
    game.press("deal")
    ui, frame = lay_out(game.app, size)
    least = LEAST_DIGITS * frame.h / digit_height()
    scores = [
        each for item in flat(ui.placed) for each in painted_text(item.art) if each[0] == "500"
    ]
    assert [height >= least for _text, height in scores] == [True, True]
    game.scene.restart(iter([Picture(game.app, Sum(47, parse_card("x4")), "", True)]))
    game.settle()
    large = {each.text for each in lay_out(game.app, size)[0].writings if each.size >= least}
    assert {"40", "7", "160", "28", "160\xa0+ 28\xa0="} <= large


def test_a_puzzle_with_many_cards_says_its_task_before_one_is_picked():
    game = classroom()
    game.app.options.seed = 3
    game.walk("puzzle", "tier5")
    assert "Win in one move! Which card will you use?" in game.words


def test_a_lesson_keeps_the_world_of_its_preset_to_the_end():
    game = classroom()
    game.walk("presets", "within50", "deal")
    world = world_for(PRESETS["within50"])
    assert game.step.world is world is not World.MEADOW
    game.walk("tools", "end-now")
    assert game.scene.world is world


@pytest.mark.parametrize("size", [(1024, 768), PROJECTOR])
def test_a_projected_move_has_a_third_of_the_height_to_fly_in(size):
    game = at_the_moves()
    game.walk("reveal-a", "move-a")
    game.press("play-move", settle=False)
    game.until(lambda: game.where == "apply")
    frame = frame_for(*size, 1)
    ui = projection_for(Ui(frame.w, frame.h, Attention()))
    layout = game.step.layout(ui)
    assert layout.rim(0, 0)[1] - layout.rim(0, 1)[1] >= ui.box.h / 3


def test_three_teams_see_the_goal_as_they_confer_and_who_is_to_pick_a_card():
    game = classroom()
    game.walk("teams3", "presets", "within50", "deal")
    assert game.where == "class-confer" and "Goal: 50" in game.words
    while game.where != "class-moves":
        game.press(wanted(game))
    winner = game.scene.table.riders[game.scene.lesson.game.trick_winner]
    assert f"Which card will {winner.name} use?" in game.words


def test_the_page_of_presets_changes_nothing_until_one_is_picked():
    game = classroom()
    click(game, "presets", "back")
    assert game.where == "class-setup" and "To 100" in game.words
    click(game, "presets", "within20")
    assert game.where == "class-setup" and "To 20" in game.words


@pytest.mark.parametrize("size", [PROJECTOR, (1024, 768)])
@pytest.mark.parametrize("teams", [1, 4])
def test_the_cacti_stand_above_the_moves_and_long_scores_have_room(size, teams):
    game = open_class(Driver(size, seed=5))
    game.walk(f"teams{teams}", "deal")
    while game.where != "class-moves":
        game.press(wanted(game))
    layout = game.step.layout(projection_for(game.ui))
    for seat in game.step.seats:
        (_x, y), cactus = layout.cactus_at(seat)
        assert y + cactus * 0.2 <= layout.body.y
        assert tag_box(layout, seat, ((Term("888,888"),),)).w >= 72
