"""The rules and one deal as a code, a link and a QR code, so that all get the same cards."""

from functools import partial

from game.classroom.code import SEEDS, Deal, write_code
from game.classroom.link import ClassPage, link_to
from host.saves.planner import Planner
from scenes.classroom.site_link import NOWHERE, Button, Site, link_board, where_to_type
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.projected import Projected, class_page
from scenes.pushpop.presets import start_to_goal
from sprites.engine.box import Box
from sprites.engine.lettering import LINE
from sprites.engine.ui import Control, Ui
from sprites.theme import HIGHLIGHT, WHITE
from sprites.widgets import icons


class ShareCode(Projected):
    name = "class-code"

    def __init__(self, app: App, planner: Planner) -> None:
        super().__init__(app)
        self._planner, self._site = planner, Site(app, planner)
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
        address = self._site.address
        return address and link_to(address, self.code, self._planner.plan.hides_rummy)

    def project(self, ui: Ui) -> None:
        room = class_page(self, ui, _("Code for pupils"))
        self._draw_code(ui, link_board(ui, room, self.link, self._buttons()))

    def _draw_code(self, ui: Ui, box: Box) -> None:
        rules = self._planner.plan.rules
        advice, rest = box.cut_top(box.h * 0.3)
        ui.text(where_to_type(), advice, 20, WHITE)
        game, code = rest.cut_bottom(box.h * 0.24)
        ui.text(self.code.replace("-", " "), code, min(72, int(code.h / LINE)), HIGHLIGHT)
        ui.text(f"{start_to_goal(rules)}. {_('Everyone gets the same cards.')}", game, 18, WHITE)

    def _buttons(self) -> list[Button]:
        hides = self._planner.plan.hides_rummy
        hide = partial(self._planner.change, hides_rummy=not hides)
        # Not the default, or a stray press of the clicker would change the code as pupils type it.
        buttons: list[Button] = [
            (Control("redeal", NOWHERE, _("New deal"), self._redeal), icons.again)
        ]
        if self.link:
            hiding = Control("hide-rummy", NOWHERE, _("Hide Rummy 21"), hide, chosen=hides)
            buttons.append((hiding, icons.lock))
        return buttons + self._site.buttons(self.link)
