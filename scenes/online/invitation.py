"""How friends get into a room: its code, its address and a QR code."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from host.rooms.address import PATH, invitation_link, socket_address
from scenes.engine.i18n import _, pgettext
from scenes.engine.share_link import share_control
from scenes.table.room.connection import Connection
from sprites.engine.box import Box
from sprites.engine.lettering import broken
from sprites.engine.ui import Ui
from sprites.theme import HIGHLIGHT, SMALLEST_TEXT, WHITE
from sprites.widgets import file_icons
from sprites.widgets.buttons import button
from sprites.widgets.qr import qr_art
from sprites.widgets.stamps import stamp
from sprites.widgets.surfaces import draw_board

_MOST_LINES = 2


class Invitation(NamedTuple):
    code: str
    # What to type in a browser, or as a desktop game's room server.
    address: str
    # None while no browser could open it.
    link: str | None
    # Whether only this computer can reach the address.
    local: bool


def is_local(address: str) -> bool:
    name = urlsplit(address).hostname or ""
    return name in ("localhost", "::1") or name.startswith("127.")


def invitation_for(connection: Connection) -> Invitation:
    host, room = connection.app.host, connection.room
    page, own = host.site_address(), host.own_server
    site, has_site, server = "http" + connection.address[2:].removesuffix(PATH), True, None
    if page:
        site = page.removesuffix("index.html")
        server = None if socket_address(page) == connection.address else connection.address
    elif own and socket_address(None, own.local_address) == connection.address:
        site, has_site = own.address or own.local_address, bool(own.has_site)
    link = invitation_link(site, room.invitation, server) if has_site else None
    typed = f"{site}?server={server}" if server else site
    typed = re.sub("^https?://", "", typed).rstrip("/")
    return Invitation(room.code, typed, link, is_local(site) or is_local(server or ""))


def draw_share_button(ui: Ui, corner: Box, connection: Connection) -> None:
    if link := invitation_for(connection).link:
        share = share_control(connection.app, corner, link)
        button(ui, share, icon=file_icons.link, caption=pgettext("a web address to share", "Link"))


def draw_invitation(ui: Ui, box: Box, connection: Connection) -> None:
    """Draws how to join: the QR code beside the words in a wide box, and else above them."""
    code, address, link, local = invitation_for(connection)
    stamp(ui, box, draw_board)
    room = box.inset(12, 10)
    if link:
        if room.w > room.h * 1.25:
            square, room = room.cut_left(min(room.h, room.w * 0.48), 8)
        else:
            square, room = room.cut_top(min(room.w, room.h - max(104, room.h * 0.36)), 4)
        ui.put(qr_art(link, min(square.w, square.h)), square.centre)
        ui.descriptions.append(link)
    room = room.at_most(h=max(130, room.w * 0.7))
    advice, room = room.cut_top(room.h * 0.3)
    place, letters = room.cut_bottom(max(32, room.h * 0.36))
    if connection.reconnecting:
        words = _("Reconnecting…")
    elif not link:
        own = connection.app.host.own_server
        if own and own.has_site is None:
            words = _("Getting ready for phones…")
        else:
            words = _("Phones can’t join until this computer has hosted once with internet.")
    elif local:
        words = _("This works only on this computer.")
    else:
        words = _("Scan it, or use this code and address.")
    ui.text(words, advice, 20, HIGHLIGHT if connection.reconnecting else WHITE)
    size = int(min(72, letters.w / 5.4, letters.h * 0.75))
    ui.text(f"{code[:3]} {code[3:]}", letters, size, HIGHLIGHT)
    lines = broken(address, place.w / SMALLEST_TEXT)
    shown = "\n".join(lines[:_MOST_LINES])
    ui.text(shown[:-3] + "…" if lines[_MOST_LINES:] else shown, place, 24, WHITE)
