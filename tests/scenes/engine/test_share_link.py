"""Copying a link on the desktop. tests/web/test_gestures.py does it in a page."""

import pygame
import pytest

from game.pushpop.rules import PRESETS
from game.rooms.actions import Start
from game.rooms.values import Kind, Mode, Setup
from tests.scenes.online.online import join, make_table, online, reach
from tests.server.network import net

__all__ = ["net"]


@pytest.mark.parametrize("by", ["mouse", "touch", "keyboard"])
def test_a_lobby_copies_the_link_in_its_qr_code(net, by):
    game = online(net, by=by)
    room = make_table(game).room
    pygame.scrap.put_text("something else")
    game.press("share-link")
    assert "The link is copied" in game.words
    assert pygame.scrap.get_text() == f"{game.app.host.page}?room={room.invitation}"
    game.press("ok")
    assert game.where == "room-lobby"


def test_a_guest_who_has_just_copied_the_link_does_not_miss_the_start(net):
    host = net.create(Setup(Kind.PUSHPOP, 2, Mode.ALONE, PRESETS["within20"]), "Ana")
    game = online(net)
    join(game, host)
    game.press("share-link")
    net.do(host, Start())
    reach(game, "pick")
    assert "The link is copied" not in game.words


def test_a_clipboard_that_refuses_is_reported(net, monkeypatch):
    def refuse(_text):
        raise pygame.error("the clipboard is in use")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    game = online(net)
    make_table(game)
    game.press("share-link")
    assert "could not be copied" in game.words
