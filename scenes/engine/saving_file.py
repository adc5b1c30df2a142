"""Tells the player when a file that they asked for cannot be saved."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from host.storage import StorageError
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import _

_log = logging.getLogger(__name__)


@contextmanager
def saving_file(app: App) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        _log.warning("Cannot save a file: %s", error)
        words = _("The file can’t be saved. Your Downloads folder is full or blocked.")
        app.stack.push(Dialog(app, words))
