from collections import Counter
from itertools import chain

import pytest

from scenes.engine.i18n import languages
from sprites.engine.box import Box
from sprites.engine.ui import Attention, Control, Ui
from sprites.widgets.buttons import button
from tests.scenes.driver import Driver
from tests.scenes.faults import contrast_faults, lay_out, layout_faults
from tests.scenes.monkey.census import census
from tests.screens import TOURS, check, recorded_stops


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_every_size(tour, language, tmp_path):
    seen, faults = check(tour, language, tmp_path)
    assert not faults, "\n".join(faults)
    assert seen == recorded_stops()[tour], "if that is meant, run tests.screens with --record"


def test_the_tours_stop_at_every_kind_of_scene_and_step():
    stops = chain.from_iterable(recorded_stops().values())
    shown = Counter(name for stop in stops for name in stop.split(": ")[1].split())
    unseen = [name for kinds in census(shown).values() for name in kinds if not kinds[name]]
    # A hold leaves the step before it on the screen.
    assert unseen == ["engine.steps.Hold"]


def test_the_check_finds_each_kind_of_fault():
    Driver()
    ui = Ui(320, 568, Attention())
    button(ui, Control("one", Box(0, 0, 100, 40), "One", print))
    button(ui, Control("two", Box(90, 0, 100, 60), "Two", print))
    ui.text("Far too many words for such a little box", Box(0, 200, 60, 16), 20)
    found = " ".join(layout_faults(ui, 1))
    assert "small target: one" in found
    assert "controls overlap" in found
    assert "clipped text" in found


def test_the_check_finds_faint_text():
    ui, frame = lay_out(Driver().app, (360, 640, 1))
    ui.text("White on sky", Box(0, 0, 200, 12), 12, "#FFFFFF")
    assert "faint text: 'White on sky'" in contrast_faults(ui, frame)
