import shutil
from pathlib import Path

import pygame
import pytest

from scenes.table.characters import drawable_name
from sprites.engine import device_fonts, lettering
from sprites.engine.lettering import line_art, shortened, width
from sprites.engine.writing_systems import for_a_browser

FAMILY = "👩\u200d👧"
NAMES = [
    "李小龍",
    "مريم عبد-الله",
    "लक्ष्मी",
    "น้ำผึ้ง",
    f"Ayu {FAMILY}",
    "\u200d",
    "\u0301",
    "a\0\ud83d",
]


@pytest.fixture(autouse=True)
def fresh_fonts():
    pygame.font.init()
    lettering.font.cache_clear()
    device_fonts._files.cache_clear()
    yield
    device_fonts._files.cache_clear()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The device's only fonts."""
    monkeypatch.setattr(device_fonts, "folders", lambda: [tmp_path])
    return tmp_path


def painted(text):
    return line_art(text, 40, "#000000")._replace(w=600, h=100).paint(1)


def ink(text):
    image = painted(text)
    return pygame.image.tobytes(image.subsurface(image.get_bounding_rect()), "RGBA")[3::4]


def needs_a_font_with(text, emoji=False):
    if not any(device_fonts.fonts_with(text, emoji)):
        pytest.skip(f"no font here has {text}")


@pytest.mark.parametrize("name", NAMES)
def test_any_name_stays_in_its_room(name):
    art = line_art(name, 20, "#000000")
    assert width(name) > 0
    assert pygame.Rect((0, 0), art.size(2).pixels).contains(art.paint(2).get_rect())


def test_a_letter_is_a_dot_only_if_no_font_has_it(folder):
    shutil.copy(Path(pygame.__file__).with_name(pygame.font.get_default_font()), folder / "z.ttf")
    (folder / "empty.ttf").touch()
    (folder / "cut.ttf").write_bytes((folder / "z.ttf").read_bytes()[:300])
    assert list(device_fonts.fonts_with("λΩ", False)) == [folder / "z.ttf"]
    assert ink("李") == ink(FAMILY) == ink("•") != ink("λ") != ink("Ω")


def test_an_accent_typed_apart_needs_no_other_font(folder):
    assert ink("Jose\u0301") == ink("José") and width("Jose\u0301") == width("José")


def test_arabic_is_joined_and_its_first_word_is_on_the_right():
    needs_a_font_with("سلم")
    assert painted("سسس").width < 0.9 * 3 * painted("س").width
    both, first = painted("سلم م"), painted("سلم")
    right = both.subsurface(both.width - first.width, 0, first.width, both.height)
    assert right.get_bounding_rect().size == first.get_bounding_rect().size


def test_an_emoji_is_as_big_as_the_letters():
    needs_a_font_with("😀", emoji=True)
    assert max(painted("😀").get_bounding_rect().size) == pytest.approx(44, abs=2)


def test_widths_are_fair_guesses():
    assert width("李小龍") == 3
    assert width(FAMILY) == width("🇮🇩") == width("🦊") == 1.25
    assert width("مُحَمَّد") == width("محمد")


def test_a_shortened_name_has_only_whole_letters():
    assert shortened(FAMILY * 4, 4) == f"{FAMILY * 2}…"
    assert drawable_name("Ana María " + "श्री" * 9, 0, 4) == "Ana श्री"


def test_only_a_blank_name_gives_way_to_a_nickname():
    assert drawable_name("محمد", 9) == "محمد"
    assert drawable_name(" \u200d", 9) == drawable_name("", 9) != ""


def test_a_browser_is_told_to_keep_a_sum_after_an_arabic_name_in_order():
    assert for_a_browser("عبد الله: 12 − 5") == "عبد الله\u200f\u200e: 12 − 5"
    assert for_a_browser("Ana\u202e: 12 − 5") == "Ana•: 12 − 5"
