"""All that the playthroughs take from inside the program, apart from what the Driver does."""

from unittest.mock import Mock, patch

from game.launch import Launch
from game.pushpop import record as pushpop_record
from game.rummy21 import record as rummy_record
from scenes.pushpop.replay import replay as pushpop_replay
from scenes.rummy21.replay import replay as rummy_replay
from scenes.start import _follow
from tests.scenes.driver import TODAY


def follow_link(driver, **query):
    """As when a page opens with this in its address."""
    _follow(driver.app, Launch(**query))


def open_pushpop_replay(driver, records):
    """As `pushpop replay` does. The records are JSON."""
    games = [pushpop_record.from_json(each) for each in records]
    driver.app.stack.push(pushpop_replay(driver.app, games))


def open_front_page_replay(driver, records):
    deals = [rummy_record.from_json(each) for each in records]
    driver.app.stack.push(rummy_replay(driver.app, deals))


def server_on_the_drivers_day():
    """The server dates a pupil's answers by its own calendar."""
    return patch("server.open_room.date", Mock(today=lambda: TODAY))


def lasting_part(stored):
    """A stored document without its envelope, and only saying which saved games it holds."""
    data = stored.get("data", stored)
    if "games" in data:
        data["games"] = sorted(data["games"])
    if "lesson" in data:
        data["lesson"] = data["lesson"] is not None
    return data
