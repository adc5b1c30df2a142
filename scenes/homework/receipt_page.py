"""The end of a homework: the child's name, and then their receipt as a link and a QR code."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.classroom.homework import Homework
from game.classroom.receipt import Receipt, write_receipt
from game.classroom.results import Grade
from game.classroom.roster.names import tidy
from game.journey.stops import world_of
from game.letters import cut
from game.progress.player import MAX_NAME_LENGTH, Player
from scenes.engine.app import App
from scenes.engine.ask_text import AskText
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, ngettext
from scenes.engine.page import margin
from scenes.engine.share_link import share_control
from scenes.homework.diary import diary_of, getting_up
from scenes.table.characters import drawable_name, has_own_name, own_rider
from scenes.table.scene import ResultScene
from scenes.table.topic_words import topic_name
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.effects import confetti
from sprites.engine.tween import clamp, part
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, PLAYER, WHITE
from sprites.widgets import file_icons, icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.captions import caption
from sprites.widgets.fleet import aloft
from sprites.widgets.qr import qr_art
from sprites.widgets.ribbon import ribbon

_BUTTON_H, _WORDS_H, _LEAST_SKY = 54, 66, 90


def show_receipt(app: App, homework: Homework, swap: Choice, before: Player | None = None) -> None:
    """`before` is the player as they sat down, if they have only just finished."""

    def show() -> None:
        assignment = diary_of(app).find(homework)
        assert assignment
        receipt = Receipt(app.player.name, assignment.results)
        app.stack.reset(ReceiptPage(app, receipt, swap, before))

    if has_own_name(app.player):
        show()
    else:
        app.stack.reset(AskName(app, show))


class AskName(AskText):
    name = "homework-name"

    def __init__(self, app: App, then: Callable[[], None]) -> None:
        hint = _("All done! Type your first and last name, so your teacher knows it was you.")
        super().__init__(app, _("Your name"), hint, "", MAX_NAME_LENGTH)
        self._then = then
        app.say(hint)

    def accept(self, text: str) -> str | None:
        name = cut(tidy(text), MAX_NAME_LENGTH)
        if not name:
            return _("Type your name first.")
        self.app.change_player(partial(replace, name=name))
        self._then()
        return None


class ReceiptPage(ResultScene):
    name = "receipt"
    # New badges come at once, or they would cover the receipt just as it was being sent.
    seconds, celebrates_at = 1.8, 0.0

    def __init__(self, app: App, receipt: Receipt, swap: Choice, before: Player | None) -> None:
        super().__init__(app, before)
        self._results, self._swap, self.home = receipt.results, swap, self._go_home
        self.world = world_of(receipt.results.topic)
        self.link = (app.host.site_address() or "") + write_receipt(receipt)
        app.speaker.play(Cue.CHIME)
        app.say(f"{_('Homework done!')} {self._advice()}")

    def _go_home(self) -> None:
        """Until now Play has led back here, so that a reload does not hide the receipt."""
        self.app.change_player(getting_up)
        self.app.stack.reset()

    def back(self) -> None:
        self.home()

    def _advice(self) -> str:
        return _("Send the link to your teacher, or show them this.")

    def draw(self, ui: Ui) -> None:
        room = ui.box.inset(margin(ui)).at_most(*((440, 860) if ui.portrait else (900, 520)))
        if ui.portrait:
            headline, room = room.cut_top(clamp(room.h * 0.09, 50, 72), 4)
            buttons, room = room.cut_bottom(2 * _BUTTON_H + GAP, GAP)
            advice, room = room.cut_bottom(46, 4)
            card, sky = room.cut_bottom(min(room.h, room.w * 0.92 + _WORDS_H))
        else:
            card, side = room.cut_left(min(room.w * 0.48, room.h - _WORDS_H + 40), GAP)
            headline, side = side.cut_top(clamp(side.h * 0.16, 50, 72), 4)
            buttons, side = side.cut_bottom(2 * _BUTTON_H + GAP, GAP)
            advice, sky = side.cut_bottom(52, 4)
        confetti(ui, ui.box, self.progress)
        if sky.h > _LEAST_SKY:
            aloft(ui, own_rider(self.app.player), sky.inset(4), Mood.HAPPY)
        ribbon(ui, _("Homework done!"), headline, PLAYER, part(self.progress, 0, 0.2))
        self._draw_card(ui, card)
        caption(ui, self._advice(), advice, 18)
        self._draw_buttons(ui, buttons)

    def _draw_card(self, ui: Ui, card: Box) -> None:
        player, answers = self.app.player, self._results.answers
        board(ui, card, 22, WHITE)
        words, square = card.inset(GAP, 6).cut_top(_WORDS_H - 6)
        name, topic, score = words.rows(3)
        ui.text(drawable_name(player.name, player.avatar, name.w / 17), name, 17, PLAYER)
        ui.text(topic_name(self._results.topic), topic, 16)
        right = sum(each.grade is not Grade.MISSED for each in answers)
        line = ngettext(
            "{right} of {count} sum right", "{right} of {count} sums right", len(answers)
        )
        ui.text(line.format(right=right, count=len(answers)), score, 16)
        ui.put(qr_art(self.link, min(square.w, square.h)), square.centre)
        ui.descriptions.append(_("Your receipt, as a QR code"))

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        first, second = box.rows(2, GAP)
        share = share_control(self.app, first, self.link)._replace(default=True)
        button(ui, share, MAIN, file_icons.link)
        home, other = second.cut_left(second.w * 0.42, GAP)
        leave = partial(self.leave_by, self.home)
        button(ui, Control("home", home, _("Home"), leave), icon=icons.home, size=18)
        swap = self._swap
        button(ui, Control(swap.id, other, swap.label, swap.action), icon=swap.icon, size=16)
