import pytest

from tests.web.hosting import served
from tests.web.monkey import WebMonkey
from tests.web.phone import SMALL, new_phone


def test_the_game_survives_a_short_outing_and_an_error_would_be_caught(browser, site):
    with served(site) as (url, _), new_phone(browser, **SMALL) as phone:
        monkey = WebMonkey(phone, url, seed=1)
        monkey.open()
        monkey.wander(50, "puzzles puzzle1")
        assert len(monkey.screens) >= 2
        phone.page.evaluate("console.error('planted')")
        with pytest.raises(AssertionError, match="planted"):
            monkey.wander(20)
