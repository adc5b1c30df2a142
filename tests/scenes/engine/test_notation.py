import pytest

from game.maths.exact import ExactSum
from scenes.engine import i18n
from scenes.engine.notation import card_text, spoken, sum_text


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    i18n.use("en")


@pytest.mark.parametrize(
    ("locale", "sum_", "written", "said"),
    [
        ("en", "6 48/", "48 ÷ 6 = 8", "48 divided by 6 equals 8"),
        ("en", "-3 -4", "−3 − 4 = −7", "negative 3 minus 4 equals negative 7"),
        ("es", "2 -5", "2 − 5 = −3", "2 menos 5 es igual a menos 3"),
        ("id", "2 -5", "2 − 5 = −3", "2 kurang 5 sama dengan negatif 3"),
        ("en", "12 3/4of", "3/4 of 12 = 9", "three quarters of 12 equals 9"),
        ("es", "12 3/4of", "3/4 de 12 = 9", "tres cuartos de 12 es igual a 9"),
        ("id", "12 1/2of", "1/2 dari 12 = 6", "setengah dari 12 sama dengan 6"),
        ("en", "80 25%", "25% of 80 = 20", "25 percent of 80 equals 20"),
        ("es", "80 25%", "25% de 80 = 20", "25 por ciento de 80 es igual a 20"),
        ("en", "150 /1000", "150 ÷ 1,000 = 0.15", "150 divided by 1,000 equals 0 point 1 5"),
        ("id", "150 /1000", "150 ÷ 1.000 = 0,15", "150 bagi 1.000 sama dengan 0 koma 1 5"),
        ("es", "150 /1000", "150 ÷ 1000 = 0,15", "150 entre 1000 es igual a 0 coma 15"),
        ("es-MX", "20 /1000", "20 ÷ 1,000 = 0.02", "20 entre 1,000 es igual a 0 punto 0 2"),
        ("es", "900 x100", "900 × 100 = 90 000", "900 por 100 es igual a 90000"),
    ],
)
def test_a_sum_is_written_and_said_as_the_language_does(locale, sum_, written, said):
    i18n.use(locale)
    text = sum_text(*ExactSum.from_json(sum_), solved=True)
    assert text.split() == written.split()
    assert spoken(text) == said


def test_a_card_says_on_which_side_the_balloon_goes():
    cards = (ExactSum.from_json(f"12 {card}").card for card in ("48/", "/10", "3/4of", "-0.3"))
    assert list(map(card_text, cards)) == ["48 ÷", "÷ 10", "3/4 of", "− 0.3"]


@pytest.mark.parametrize("text", ["Open 192.168.1.4:8000/1/2", "Due on 1/3/2027.", "3, 6, 9…"])
def test_what_is_no_sum_is_left_as_it_is(text):
    assert spoken(text) == text
