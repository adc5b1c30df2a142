import logging

import pytest

from tests.server.network import net

__all__ = ["net"]


@pytest.fixture(autouse=True)
def no_crashes(caplog):
    """aiohttp and asyncio log an exception in a handler or a task, and carry on."""
    yield
    records = caplog.get_records("call")
    assert [each.getMessage() for each in records if each.levelno >= logging.ERROR] == []
