"""The link that pupils open. A desktop has no address of its own, so it asks for the site's."""

from collections.abc import Sequence

from game.classroom.details import Details
from game.classroom.link import reaches_others, site_address
from game.classroom.plan import MAX_ADDRESS
from host.saves.planner import Planner
from scenes.classroom.rider import class_rider
from scenes.engine.app import App
from scenes.engine.ask_text import AskText
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE
from scenes.engine.share_link import share_control
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.lettering import LINE, broken
from sprites.engine.projection import least_target
from sprites.engine.ui import Control, Ui
from sprites.theme import SMALLEST_TEXT, WHITE
from sprites.widgets import file_icons
from sprites.widgets.buttons import button
from sprites.widgets.fleet import aloft
from sprites.widgets.icons import Icon
from sprites.widgets.qr import qr_art
from sprites.widgets.stamps import stamp
from sprites.widgets.surfaces import draw_board

Button = tuple[Control, Icon]
NOWHERE = Box(0, 0, 0, 0)


class Site:
    def __init__(self, app: App, planner: Planner) -> None:
        self._app, self._planner, self._own = app, planner, app.host.site_address() or ""

    @property
    def address(self) -> str:
        """Empty if none is known."""
        return self._own if self._is_public else self._planner.plan.address or self._own

    @property
    def _is_public(self) -> bool:
        return reaches_others(self._own or None)

    def buttons(self, link: str) -> list[Button]:
        """To pass the link on, and to say where the site is."""
        buttons: list[Button] = []
        if link:
            buttons.append((share_control(self._app, NOWHERE, link), file_icons.link))
        if not self._is_public:
            label = _("Site address") if link else _("Add a link and a QR code")
            buttons.append(
                (Control("address", NOWHERE, label, self.ask_address), file_icons.pencil)
            )
        return buttons

    def ask_address(self) -> None:
        self._app.stack.push(AskAddress(self._app, self._planner))


def link_board(ui: Ui, room: Box, link: str, buttons: Sequence[Button], share: float = 0.55) -> Box:
    """Draws a board with the link and its QR code, over the buttons. Returns the rest of it.

    Upright, the QR code takes `share` of the height. With no link a balloon stands in for it.
    """
    bar, room = room.cut_bottom((least_target(ui) + 4) * (2 if ui.portrait else 1) + SPACE, SPACE)
    across = (len(buttons) + 1) // 2 if ui.portrait else len(buttons)
    for (control, icon), place in zip(buttons, bar.grid(len(buttons), across, SPACE), strict=True):
        button(ui, control._replace(box=place), icon=icon, size=17)
    if not link:
        sky, room = room.cut_top(room.h * 0.36) if ui.portrait else room.cut_left(room.w * 0.2)
        aloft(ui, class_rider(Details()), sky.inset(SPACE), Mood.HAPPY)
    stamp(ui, room, draw_board)
    room = room.inset(12, 9)
    if link:
        lines = broken(link, room.w / SMALLEST_TEXT)
        if not reaches_others(link):
            lines = [*lines, _("This works only on this computer.")]
        place, room = room.cut_bottom(max(24, len(lines) * SMALLEST_TEXT * LINE + 2), 4)
        ui.text("\n".join(lines), place, 20, WHITE)
        side = min(room.w, room.h * share) if ui.portrait else min(room.h, room.w * 0.48)
        square, room = room.cut_top(side, 4) if ui.portrait else room.cut_left(side, 10)
        ui.put(qr_art(link, side), square.centre)
    return room


def where_to_type() -> str:
    where = _("Type it in PushPop: “{menu}”, then “{button}”.")
    return where.format(menu=_("Friends"), button=_("A teacher’s code"))


class AskAddress(AskText):
    name = "class-address"

    def __init__(self, app: App, planner: Planner) -> None:
        hint = _("Where do your pupils open PushPop? Type that web address.")
        # Short of the limit, since a scheme and a slash may be added.
        super().__init__(app, _("Site address"), hint, planner.plan.address, MAX_ADDRESS - 10)
        self._planner = planner

    def accept(self, text: str) -> str | None:
        address = site_address(text) if text else ""
        if address is None or len(address) > MAX_ADDRESS:
            return _("That is not a web address. One looks like school.example/pushpop/")
        self._planner.change(address=address)
        self.app.stack.pop()
        return None
