"""The tabs of the hangar's shelves, and the card of each thing and badge on them."""

from collections.abc import Callable
from functools import partial

from game.hangar.shop import affordable, card_back, is_worn, owns, still_needed
from game.hangar.things import Shelf, Thing
from game.progress.player import Player
from game.progress.rewards import Badge, progress_toward
from scenes.engine.i18n import _, ngettext, number
from scenes.hangar.names import shelf_name, thing_name
from scenes.table.rewards.catalogue import badge_name, count_text
from sprites.characters.thumbnails import thing_art
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.lettering import width
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.journey.badges import medal, meter
from sprites.maths import cards
from sprites.props import coin
from sprites.theme import INK, LEAF, QUIET, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import tile
from sprites.widgets.icons import icon_art

# What stands for each shelf on its tab.
_SAMPLES = {
    Shelf.BALLOON: "stripes",
    Shelf.BASKET: "boat",
    Shelf.HAT: "wizard",
    Shelf.PET: "duck",
    Shelf.TRAIL: "rainbow",
    Shelf.POP: "fireworks",
    Shelf.BACK: "waves",
}
_TAG_H, _TAG_SIZE = 22, 16
_CARD_SHAPE = 1.54


def picture_of(thing: Thing, size: float) -> Picture:
    if thing.shelf is Shelf.BACK:
        return cards.back(round(size / _CARD_SHAPE), card_back(thing))
    return thing_art(thing.shelf.value, thing.name, round(size))


def price_words(thing: Thing) -> str:
    words = ngettext("{count} coin", "{count} coins", thing.price)
    return words.format(count=number(thing.price))


def thing_label(player: Player, thing: Thing) -> str:
    if is_worn(player, thing):
        state = _("Wearing")
    else:
        state = _("Yours") if owns(player, thing) else price_words(thing)
    return f"{thing_name(thing)}: {state}"


def draw_tab(
    ui: Ui, box: Box, player: Player, shelf: Shelf | None, is_open: bool, action: Callable[[], None]
) -> None:
    """None is the shelf of badges. A coin marks one that has something within reach."""
    name, label = (shelf.value, shelf_name(shelf)) if shelf else ("badges", _("Badges"))
    face = tile(ui, Control(f"tab-{name}", box, label, action, chosen=is_open))
    size = min(face.w, face.h) * (0.74 if is_open else 0.8)
    art = picture_of(Thing(shelf, _SAMPLES[shelf]), size) if shelf else medal(Badge.CHAMPION, size)
    ui.put(art, face.centre)
    if any(thing.shelf is shelf for thing in affordable(player)):
        ui.put(coin(18), (face.right - 4, face.y + 4))


def draw_thing(
    ui: Ui, box: Box, player: Player, thing: Thing, is_picked: bool, pick: Callable[[Thing], None]
) -> None:
    is_owned, is_on = owns(player, thing), is_worn(player, thing)
    label = thing_label(player, thing)
    face = tile(ui, Control(thing.id, box, label, partial(pick, thing), chosen=is_picked))
    tag, above = face.inset(3, 5).cut_bottom(_TAG_H, 1)
    room = above if is_on or not is_owned else face.inset(3, 5)
    ui.put(picture_of(thing, min(above.w, above.h) - 2), room.centre)
    if is_on:
        plate(ui, tag.at_most(36), LEAF, _TAG_H / 2)
        ui.put(icon_art(icons.tick, 15, WHITE), tag.centre)
    elif not is_owned:
        _draw_price(ui, tag, thing.price, not still_needed(player, thing))


def draw_badge(
    ui: Ui, box: Box, player: Player, badge: Badge, is_picked: bool, pick: Callable[[Badge], None]
) -> None:
    progress = progress_toward(player, badge)
    label = f"{badge_name(badge)}: {_('You did it!') if progress.earned else count_text(progress)}"
    name = f"badge-{badge.name.lower()}"
    face = tile(ui, Control(name, box, label, partial(pick, badge), chosen=is_picked)).inset(4, 6)
    if not progress.earned:
        bar, face = face.cut_bottom(10, 2)
        meter(ui, bar.inset(4, 0), progress.have / progress.need)
    ui.put(medal(badge, min(face.w, face.h), progress.earned), face.centre)


def _draw_price(ui: Ui, box: Box, price: int, is_affordable: bool) -> None:
    """Too dear has a padlock in place of the coin."""
    text, mark_w = number(price), _TAG_H - 5
    tag = box.at_most(width(text) * _TAG_SIZE + mark_w + 14)
    plate(ui, tag, INK if is_affordable else QUIET, _TAG_H / 2)
    mark, digits = tag.inset(3, 0).cut_left(mark_w)
    ui.put(coin(mark_w) if is_affordable else icon_art(icons.lock, 13, WHITE), mark.centre)
    ui.text(text, digits, _TAG_SIZE, WHITE)
