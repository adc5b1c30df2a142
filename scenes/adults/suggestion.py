"""The preset to play next, and why."""

from collections.abc import Callable
from functools import partial

from game.progress.player import Player
from game.progress.report import ENOUGH_ANSWERS, Reason, suggest_preset
from game.pushpop.rules import PRESETS
from scenes.adults.panels import card
from scenes.engine.i18n import N_, _, number
from scenes.engine.notation import sum_terms
from scenes.pushpop.presets import OFFERS, preset_name
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import equation
from sprites.theme import FAINT, GAP, HIGHLIGHT, PANEL, QUIET, lighter
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.icons import icon_art

_NOW = lighter(FAINT, 0.5)
_REASONS = {
    Reason.KEEP_PRACTISING: N_("This game is a good fit. Keep practising."),
    Reason.READY_FOR_MORE: N_("Ready for harder sums."),
    Reason.EASIER_FOR_NOW: N_("Easier sums would help for now."),
    Reason.AT_THE_TOP: N_("These are the hardest sums. Try a stronger opponent."),
}


def suggestion_card(player: Player, take: Callable[[str], None], ui: Ui, box: Box) -> None:
    preset, reason, answers, right = suggest_preset(player)
    inside = card(ui, box.cut_top(min(box.h, 440 if ui.portrait else 300))[0]).inset(0, 5)
    if ui.portrait:
        offers, words = inside.cut_top(inside.h * 0.42, GAP)
    else:
        offers, words = inside.cut_left(inside.w * 0.54, GAP)
    if preset == player.preferences.preset:
        _draw_offer(ui, offers, _("Playing now"), preset, _NOW)
    else:
        now, suggested = offers.columns(2, 26)
        _draw_offer(ui, now, _("Playing now"), player.preferences.preset, _NOW)
        ui.put(icon_art(icons.onward, 20, PANEL), offers.centre)
        _draw_offer(ui, suggested, _("Suggested"), preset, lighter(HIGHLIGHT, 0.62))
        place, words = words.cut_bottom(56, GAP)
        label = _("Switch to {game}").format(game=preset_name(preset))
        button(ui, Control("take", place, label, partial(take, preset)), MAIN, size=20)
    if reason is Reason.TOO_FEW_ANSWERS:
        verdict = _("Stay with this game for now.")
        why = _("Advice needs {needed} answers to this game’s new kinds of sum. So far: {answers}.")
    else:
        verdict = _(_REASONS[reason])
        why = _(
            "{right} of the last {answers} answers to this game’s new sums were right first time."
        )
    top, bottom = words.cut_top(words.h * 0.42)
    ui.text(verdict, top, 22, PANEL)
    ui.text(why.format(needed=ENOUGH_ANSWERS, answers=answers, right=right), bottom, 18)


def _draw_offer(ui: Ui, box: Box, heading: str, preset: str, fill: str) -> None:
    box = box.at_most(240, 190)
    plate(ui, box, fill, 14)
    above, name, example, line = box.inset(6).rows(4)
    ui.text(heading, above, 16, QUIET)
    ui.text(preset_name(preset), name, 24)
    equation(ui, sum_terms(OFFERS[preset].score, OFFERS[preset].card, solved=False), example, 26)
    ui.text(_("Numbers up to {most}").format(most=number(PRESETS[preset].goal)), line, 15, QUIET)
