"""The row under the stand: a thing's Buy button, or how near a child is to it or to a badge."""

from collections.abc import Callable

from game.hangar.shop import owns, still_needed
from game.hangar.things import Thing
from game.progress.player import Player
from game.progress.rewards import Badge, progress_toward
from scenes.engine.i18n import _, ngettext, number
from scenes.hangar.cards import price_words, thing_label
from scenes.hangar.names import thing_name
from scenes.table.rewards.catalogue import count_text, task
from sprites.engine.box import Box
from sprites.engine.lettering import width
from sprites.engine.ui import Control, Ui
from sprites.journey.badges import meter
from sprites.props import coin
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.boards import board, coin_count
from sprites.widgets.buttons import MAIN, button, icon_button, tile

_BUTTON_W = 230


def _more_coins(needed: int) -> str:
    return ngettext("{count} more coin", "{count} more coins", needed).format(count=number(needed))


def thing_reading(player: Player, thing: Thing) -> str:
    """What its card and this row show, for a child who can't read them."""
    label, needed = thing_label(player, thing), still_needed(player, thing)
    return f"{label}. {_more_coins(needed)}" if needed and not owns(player, thing) else label


def task_words(player: Player, badge: Badge) -> str:
    progress = progress_toward(player, badge)
    state = _("You did it!") if progress.earned else count_text(progress).replace(" ", "\xa0")
    return f"{task(progress)} {state}"


def draw_buy(ui: Ui, box: Box, thing: Thing, buy: Callable[[], None]) -> None:
    """Each thing's is a new control, so a double tap that slips from its card does not press it."""
    label = _("Buy {thing} for {price}").format(thing=thing_name(thing), price=price_words(thing))
    control = Control(f"buy-{thing.id}", box.at_most(_BUTTON_W), label, buy, default=True)
    price, face = number(thing.price), tile(ui, control, MAIN).inset(10, 2)
    tag, words = face.cut_right(width(price) * 24 + 48, 4)
    ui.text(_("Buy"), words, 30)
    coin_count(ui, price, tag.at_most(h=36))


def draw_saving_up(
    ui: Ui, box: Box, player: Player, thing: Thing, play: Callable[[], None]
) -> None:
    needed = still_needed(player, thing)
    place, rest = box.cut_right(box.h * 1.3, GAP)
    icon_button(ui, Control("play", place, _("Play"), play, default=True), icons.play, MAIN)
    board(ui, rest, 16)
    mark, rest = rest.inset(GAP, 5).cut_left(32, GAP)
    ui.put(coin(32), mark.centre)
    bar, words = rest.cut_bottom(14, 1)
    ui.text(_more_coins(needed), words, 20)
    meter(ui, bar.inset(0, 1), max(0, 1 - needed / thing.price))


def draw_done(ui: Ui, box: Box, leave: Callable[[], None]) -> None:
    control = Control("done", box.at_most(_BUTTON_W), _("Done"), leave, default=True)
    button(ui, control, MAIN, icons.tick, 28)


def draw_task(ui: Ui, box: Box, player: Player, badge: Badge) -> None:
    board(ui, box, 16)
    ui.text(task_words(player, badge), box.inset(GAP, 2), 17)
