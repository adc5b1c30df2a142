"""The real site in the two engines that tests/web leaves out: Firefox's and Safari's."""

import pytest

from cli.site.assembly import build_site
from cli.site.runtime import read_runtime
from tests.engines import drivers
from tests.engines.window import Window
from tests.web.conftest import runtime_folder
from tests.web.hosting import served
from tests.web.playing import SHORT_GAME, START, link

__all__ = ["runtime_folder"]

# As a Spanish Excel saves it.
CLASS_LIST = "Apellido;Nombre\r\nMuñoz;José\r\nIbáñez;Inés\r\n".encode("cp1252")


@pytest.fixture(params=[drivers.firefox, drivers.webkit])
def window(request, monkeypatch, runtime_folder):
    for name, value in drivers.ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    with request.param() as driver, served(build_site(read_runtime(runtime_folder))) as (url, _):
        driver.set_window_size(800, 600)
        driver.get(url + link(SHORT_GAME))
        yield Window(driver)


def test_a_game_with_a_reload_and_then_a_class_list(window, tmp_path):
    """One story, because each start of Python costs seconds."""
    window.leave_by(*START)
    the_picture_is_under_the_buttons(window)
    a_reload_returns_to_the_same_question(window)
    while clicks := window.next_question():
        window.answer(clicks)
    window.ready_button("Home")
    assert {"Zig wins!", "Zig’s score: 14", "My score: 0"} <= set(window.words)
    window.leave_by("Home")
    a_class_list_is_imported(window, tmp_path / "clase 3ºA.csv")


def the_picture_is_under_the_buttons(window):
    window.next_question()
    box = window.driver.find_element("xpath", "//main//button[.='Pause']").rect
    middle = box["y"] + box["height"] / 2
    paper, sky = (window.colour_at(box["x"] + step, middle) for step in (5, -3))
    assert paper.r > 240 and sky.b > 200 > sky.r


def a_reload_returns_to_the_same_question(window):
    window.answer(window.next_question())
    before = window.next_question(), window.words
    window.driver.refresh()
    window.leave_by("Keep playing")
    assert (window.next_question(), window.words) == before


def a_class_list_is_imported(window, path):
    path.write_bytes(CLASS_LIST)
    window.leave_by("Settings", "For adults")
    window.answer([*"1985", "OK"])
    window.leave_by("Teacher’s pages", "Class list", "File")
    # Safari opens a picker only while it is handling the click.
    assert window.choose_file("Choose a file", path) == "pointerup"
    window.leave_by("Add to the list", "OK")
    window.wait_for_screen("pupils")
    assert {"1. José Muñoz", "2. Inés Ibáñez"} <= set(window.words)
