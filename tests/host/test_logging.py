"""Trouble that the game outlives leaves its cause in the log."""

import pytest

from host.rooms import tickets
from host.saves import Saves
from host.tolerating import Tolerating
from tests.host.saves.storages import MemoryStorage


def test_only_the_named_errors_are_tolerated(caplog):
    with Tolerating(KeyError, to="look"):
        raise KeyError("it")
    with pytest.raises(OSError, match="other"), Tolerating(KeyError, to="look"):
        raise OSError("other")
    assert caplog.messages == ["Could not look: KeyError: 'it'"]


def test_a_damaged_ticket_is_logged_and_an_absent_one_is_not(caplog):
    storage = MemoryStorage()
    assert tickets.saved_ticket(storage) is None
    assert caplog.messages == []
    storage.write("room-ticket", '{"pushpop":"room-ticket"')
    assert tickets.saved_ticket(storage) is None
    assert "cut short" in caplog.text


def test_a_damaged_save_and_forbidden_storage_are_each_logged_once(caplog):
    storage = MemoryStorage()
    storage.write("device", '{"pushpop":"device","version":1,"checksum":"0","data":{}}')
    saves = Saves(storage)
    saves.settings()
    storage.forbidden = True
    saves.settings()
    saves.settings()
    assert caplog.messages == [
        "Could not open device: its checksum does not match",
        "Could not use the saves: forbidden",
    ]
