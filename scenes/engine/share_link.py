"""The button that passes a link on: by a phone's share sheet, or else by the clipboard."""

import logging
from functools import partial

import pygame

from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import _
from sprites.engine.box import Box
from sprites.engine.ui import Control

_log = logging.getLogger(__name__)


def share_control(app: App, box: Box, link: str) -> Control:
    if app.host.can_share:
        return Control("share-link", box, _("Share link"), partial(app.host.share_link, link))
    return Control("share-link", box, _("Copy link"), partial(_copy, app, link))


def _copy(app: App, link: str) -> None:
    in_page = app.host.viewport() is not None
    if app.host.copy_text(link) if in_page else _copy_on_the_desktop(link):
        words = _("The link is copied. Paste it into a message.")
    else:
        words = _("The link could not be copied. Use the code instead.")
    app.stack.push(Dialog(app, words))


def _copy_on_the_desktop(link: str) -> bool:
    try:
        pygame.scrap.put_text(link)
    except pygame.error as error:
        _log.warning("Cannot copy the link: %s", error)
        return False
    return True
