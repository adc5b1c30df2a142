"""The rules and one deal as a code, a link and a QR code, so that all get the same cards."""

from functools import partial

from game.classroom.code import SEEDS, Deal, write_code
from game.classroom.link import ClassPage, link_to, reaches_others, site_address
from game.classroom.plan import MAX_ADDRESS
from host.saves.planner import Planner
from scenes.engine.app import App
from scenes.engine.ask_text import AskText
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE, Projected, class_page
from scenes.engine.share_link import share_control
from scenes.pushpop.presets import start_to_goal
from sprites.engine.box import Box
from sprites.engine.lettering import LINE, broken
from sprites.engine.projection import BOARD, least_target
from sprites.engine.ui import Control, Ui
from sprites.theme import HIGHLIGHT, SMALLEST_TEXT, WHITE
from sprites.widgets import file_icons, icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import button
from sprites.widgets.qr import qr_art


class ShareCode(Projected):
    name = "class-code"

    def __init__(self, app: App, planner: Planner) -> None:
        super().__init__(app)
        self._planner, self._own_address = planner, app.host.site_address()
        app.host.keep_link("class", ClassPage.CODE)
        if planner.plan.code_seed is None:
            self._redeal()
        else:
            self._show(planner.plan.code_seed)

    def _redeal(self) -> None:
        seed = self.app.new_seed() % SEEDS
        self._planner.change(code_seed=seed)
        self._show(seed)

    def _show(self, seed: int) -> None:
        self.code = write_code(Deal(self._planner.plan.rules, seed))
        self.app.say(" ".join(self.code))

    @property
    def link(self) -> str:
        plan = self._planner.plan
        own = self._own_address or ""
        address = own if reaches_others(self._own_address) else plan.address or own
        return address and link_to(address, self.code, plan.hides_rummy)

    def project(self, ui: Ui) -> None:
        room, link = class_page(self, ui, _("Code for pupils")), self.link
        buttons, room = room.cut_bottom(
            (least_target(ui) + 4) * (2 if ui.portrait else 1) + SPACE, SPACE
        )
        board(ui, room, 20, BOARD)
        room = room.inset(8)
        if link:
            lines = broken(link, room.w / SMALLEST_TEXT)
            if not reaches_others(link):
                lines = [*lines, _("This works only on this computer.")]
            place, room = room.cut_bottom(max(24, len(lines) * SMALLEST_TEXT * LINE + 2), 4)
            ui.text("\n".join(lines), place, 20, WHITE)
            side = min(room.w, room.h * 0.55) if ui.portrait else min(room.h, room.w * 0.48)
            square, room = room.cut_top(side, 4) if ui.portrait else room.cut_left(side, 10)
            ui.put(qr_art(link, side), square.centre)
        self._draw_code(ui, room)
        self._draw_buttons(ui, buttons)

    def _draw_code(self, ui: Ui, box: Box) -> None:
        rules = self._planner.plan.rules
        advice, rest = box.cut_top(box.h * 0.3)
        where = _("Type it in PushPop: “{menu}”, then “{button}”.")
        where = where.format(menu=_("Friends"), button=_("A teacher’s code"))
        ui.text(where, advice, 20, WHITE)
        game, code = rest.cut_bottom(box.h * 0.24)
        ui.text(self.code.replace("-", " "), code, min(72, int(code.h / LINE)), HIGHLIGHT)
        ui.text(f"{start_to_goal(rules)}. {_('Everyone gets the same cards.')}", game, 18, WHITE)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        hides, nowhere = self._planner.plan.hides_rummy, Box(0, 0, 0, 0)
        hide = partial(self._planner.change, hides_rummy=not hides)
        # Not the default, or a stray press of the clicker would change the code as pupils type it.
        buttons = [(Control("redeal", nowhere, _("New deal"), self._redeal), icons.again)]
        if self.link:
            buttons += [
                (
                    Control("hide-rummy", nowhere, _("Hide Rummy 21"), hide, chosen=hides),
                    icons.lock,
                ),
                (share_control(self.app, nowhere, self.link), file_icons.link),
            ]
        if not reaches_others(self._own_address):
            label = _("Site address") if self.link else _("Add a link and a QR code")
            address = Control("address", nowhere, label, self._ask_address)
            buttons.append((address, file_icons.pencil))
        across = (len(buttons) + 1) // 2 if ui.portrait else len(buttons)
        for (control, icon), place in zip(
            buttons, box.grid(len(buttons), across, SPACE), strict=True
        ):
            button(ui, control._replace(box=place), icon=icon, size=17)

    def _ask_address(self) -> None:
        self.app.stack.push(AskAddress(self.app, self._planner))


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
