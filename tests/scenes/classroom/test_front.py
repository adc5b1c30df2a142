import pytest

from game.classroom.curricula import YEARS, Curriculum
from game.maths.topics import TOPICS, tables_of
from host.saves.classbook import ClassBook
from scenes.engine import routes
from tests.scenes.driver import Driver

PROJECTOR = 1280, 720


def kept_topic(game):
    return ClassBook(game.app.host.storage).details().topic.id


def in_class(**options):
    game = Driver(PROJECTOR, **options)
    game.press("class")
    return game


@pytest.mark.parametrize("by", ["mouse", "touch", "keyboard"])
def test_three_tables_are_set_as_homework_in_five_presses_from_the_title(by):
    game = Driver(PROJECTOR, by=by)
    game.walk("class", "table6", "table7", "table8", "homework")
    assert "6, 7 and 8 times tables" in game.words
    [homework] = ClassBook(game.app.host.storage).details().homeworks
    assert homework.topic.id == "times-6-7-8"


def test_the_topic_is_kept_and_next_weeks_first_tick_replaces_it():
    in_class().walk("table6", "table7", "table6", "table9", "sign")
    game = in_class()
    assert kept_topic(game) == "divide-7-9" and "Dividing by 7 and 9" in game.words
    game.walk("table4", "table4")
    assert kept_topic(game) == "divide-4"


def test_a_topic_is_found_by_its_school_year_in_each_curriculum():
    game = in_class()
    game.press("tab-year")
    while "percent" not in game.ids:
        game.press("year")
    game.press("percent")
    assert "Year 6" in game.words and kept_topic(game) == "percent"
    game.press("curriculum")
    assert "Grade 6" in game.words and "percent" in game.ids
    game.press("curriculum")
    assert "Kurikulum Merdeka Phase A" in game.words


@pytest.mark.parametrize("curriculum", Curriculum)
def test_no_topic_is_in_two_years_and_no_year_has_more_than_the_screen_shows(curriculum):
    topics = [topic for year in YEARS[curriculum] for topic in year.topics]
    assert len(topics) == len(set(topics))
    assert max(len(year.topics) for year in YEARS[curriculum]) <= 6
    if curriculum is not Curriculum.MERDEKA:
        assert {topic for topic in TOPICS.values() if not tables_of(topic)} <= set(topics)


@pytest.mark.parametrize(
    ("way", "route"),
    [
        ("board", routes.ClassHunt(TOPICS["tenths"])),
        ("board-teams", routes.ClassHunt(TOPICS["tenths"], 2)),
        ("at-once", routes.ClassAtOnce(TOPICS["tenths"])),
        ("vote", routes.ClassVote(TOPICS["tenths"])),
        ("vote-teams", routes.ClassVote(TOPICS["tenths"], 2)),
    ],
)
def test_project_leads_to_each_way_of_playing_the_topic(way, route):
    game = Driver(PROJECTOR)
    ClassBook(game.app.host.storage).change_details(topic=TOPICS["tenths"])
    game.walk("class", "project")
    game.app.go = (gone := []).append
    game.app.stack.redraw()
    game.tick()
    game.press(way)
    assert gone == [route]


def test_a_link_that_names_a_race_opens_its_page():
    game = Driver(PROJECTOR, preset="classic")
    game.app.go(routes.Classroom())
    game.settle()
    assert game.where == "class-setup"
