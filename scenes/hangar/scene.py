"""The hangar's screen: the child's balloon on its stand, and the shelves to dress it from."""

from functools import partial
from math import ceil

from game.hangar.shop import (
    balance,
    buying,
    is_worn,
    owed,
    owns,
    still_needed,
    suggestion,
    trying_on,
    wearing,
)
from game.hangar.things import Shelf, Thing, things_on
from game.progress.rewards import Badge, progress_toward
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _, number
from scenes.engine.page import margin, page
from scenes.engine.scene import Animated
from scenes.hangar import offer
from scenes.hangar.cards import draw_badge, draw_tab, draw_thing, picture_of
from scenes.hangar.layout import Layout, layout_for
from scenes.hangar.names import shelf_name, thing_name
from scenes.table.characters import player_rider
from scenes.table.rewards.catalogue import badge_name
from sounds.cues import Cue
from sprites.characters.balloons import BASKET_BOTTOM, ENVELOPE_RADIUS, ENVELOPE_Y, rig
from sprites.characters.faces import Mood
from sprites.characters.pops import pop_effect
from sprites.engine.ambient import bob, sway
from sprites.engine.box import Box
from sprites.engine.effects import burst, confetti, halo, sparkles
from sprites.engine.group import moving
from sprites.engine.tween import between, overshoot, part, smooth, staggered, there_and_back
from sprites.engine.ui import Control, Ui
from sprites.hangar.room import draw_counter, draw_room
from sprites.journey.badges import medal
from sprites.props import coin
from sprites.theme import PAPER
from sprites.widgets import icons
from sprites.widgets.boards import coin_count
from sprites.widgets.buttons import icon_button
from sprites.widgets.captions import caption

# The balloon's size against the room's, and its size when it is aloft to show a trail.
_ON_STAND, _ALOFT = 0.94, 0.66
_FLYING_COINS = 6
# The moment of a pop that stands for it, with reduced motion.
_STILL_POP = 0.45


class Hangar(Animated):
    name, seconds = "hangar", 1.3
    # A child who is trying things on stays among them.
    follows_default = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        first = suggestion(app.player) or self._worn_on(Shelf.BALLOON)
        # What is tried on, or looked at. Its shelf is the one that is open.
        self._picked: Thing | Badge = first
        # An index into the shelf, so that turning the phone keeps the place.
        self._first = self._items().index(self._picked)
        self._has_just_bought = False
        app.say(f"{_('Hangar')}. {offer.thing_reading(app.player, first)}")

    @property
    def _shelf(self) -> Shelf | None:
        return self._picked.shelf if isinstance(self._picked, Thing) else None

    def _items(self) -> list[Thing | Badge]:
        return [*(things_on(self._shelf) if self._shelf else Badge)]

    def _worn_on(self, shelf: Shelf) -> Thing:
        worn = (thing for thing in things_on(shelf) if is_worn(self.app.player, thing))
        return next(worn, Thing(shelf))

    def _open(self, shelf: Shelf | None) -> None:
        self._show(self._worn_on(shelf) if shelf else next(iter(Badge)))
        self.app.say(shelf_name(shelf) if shelf else _("Badges"))

    def _show(self, picked: Thing | Badge) -> None:
        self._picked, self._has_just_bought = picked, False
        self._first = self._items().index(picked)
        self.animate_again()

    def _pick(self, thing: Thing) -> None:
        """What is owned is put on for good, and a tap on what is on takes it off."""
        place = self._items().index(thing)
        if thing == self._picked and is_worn(self.app.player, thing):
            thing = Thing(thing.shelf)
        if owns(self.app.player, thing):
            self.app.change_player(partial(wearing, thing=thing))
        self._show(thing)
        self._first = place
        self.app.speaker.play(Cue.POP if thing.shelf is Shelf.POP else Cue.PICK)
        self.app.say(offer.thing_reading(self.app.player, thing))

    def _look_at(self, badge: Badge) -> None:
        self._show(badge)
        self.app.say(f"{badge_name(badge)}. {offer.task_words(self.app.player, badge)}")

    def _buy(self, thing: Thing) -> None:
        self.app.change_player(partial(buying, thing=thing))
        # Another window may have spent the coins.
        if owns(self.app.player, thing):
            self._show(thing)
            self._has_just_bought = True
            self.app.speaker.play(Cue.CHEER)
            self.app.say(f"{thing_name(thing)}. {_('It’s yours!')}")

    def _turn_to(self, first: int) -> None:
        self._first = first

    def hurry(self) -> None:
        self._age = self.seconds

    def backdrop(self, ui: Ui) -> None:
        layout = layout_for(ui.box, margin(ui))
        draw_room(ui, layout.stand, layout.scale)
        draw_counter(ui, layout.counter)

    def draw(self, ui: Ui) -> None:
        layout = layout_for(ui.box, margin(ui))
        if isinstance(self._picked, Thing):
            self._draw_balloon(ui, layout, self._picked)
        else:
            self._draw_medal(ui, layout, self._picked)
        ui.keep(self._draw_controls)
        if self._has_just_bought:
            self._draw_paying(ui, layout)

    def _draw_balloon(self, ui: Ui, layout: Layout, thing: Thing) -> None:
        player, t, (x, y) = self.app.player, self.progress, layout.stand
        outfit = trying_on(player.preferences, thing).outfit
        rider = player_rider(player)._replace(outfit=outfit)
        is_aloft = thing.shelf is Shelf.TRAIL
        scale = round(layout.scale * (_ALOFT if is_aloft else _ON_STAND), 2)
        hop = there_and_back(part(t, 0, 0.4)) * 14 * layout.scale
        rim = x, y - BASKET_BOTTOM * scale - hop - is_aloft * 105 * layout.scale
        pleased = t < 1 or (bool(thing.name) and owns(player, thing))
        picture = rig(rider, Mood.HAPPY if pleased else Mood.CALM, scale)
        ui.upcoming += [rig(rider, mood, scale) for mood in (Mood.HAPPY, Mood.CALM)]
        ui.put(moving(picture, (*bob(2 + 4 * is_aloft), *sway(0.8, 5.1))), rim)
        centre, radius = (x, rim[1] + ENVELOPE_Y * scale), ENVELOPE_RADIUS * scale
        if thing.shelf is Shelf.POP:
            popped = t if self.app.stack.animated else _STILL_POP
            burst(ui, centre, radius * 0.6, rider.colour, _("Pop!"), part(t, 0, 0.45))
            pop_effect(ui, thing.name, centre, radius * 0.8, popped)
        else:
            sparkles(ui, between(centre, rim, 0.5), radius * 1.8, part(t, 0, 0.6), 9)
        if thing.shelf is Shelf.BACK:
            back = picture_of(thing, 92 * layout.scale)
            for side in (-1, 1, 0):
                spread = side * overshoot(part(t, 0, 0.4))
                place = x + 44 * spread * layout.scale, y - (38 - 6 * abs(side)) * layout.scale
                ui.put(back, place, angle=16 * spread)
        ui.toys.append((Box.around(centre, radius * 2, radius * 2), self.animate_again))

    def _draw_medal(self, ui: Ui, layout: Layout, badge: Badge) -> None:
        (x, y), size = layout.stand, round(190 * layout.scale)
        is_earned = progress_toward(self.app.player, badge).earned
        art, centre = medal(badge, size, is_earned), (x, y - size * 0.85)
        if is_earned:
            ui.put(halo(round(size * 0.7)), centre)
        ui.put(moving(art, bob(4)), centre, overshoot(part(self.progress, 0, 0.3)))

    def _draw_paying(self, ui: Ui, layout: Layout) -> None:
        t, (x, y) = self.progress, layout.stand
        for index in range(_FLYING_COINS):
            if 0 < (flown := staggered(part(t, 0, 0.6), index, _FLYING_COINS, 0.5)) < 1:
                place = between(layout.purse.centre, (x, y - 120 * layout.scale), smooth(flown))
                ui.put(coin(32), place, angle=360 * flown)
        confetti(ui, ui.box, t)

    def _draw_controls(self, ui: Ui) -> None:
        layout, player, picked = layout_for(ui.box, margin(ui)), self.app.player, self._picked
        page(self, ui, "")
        ui.text(_("Hangar"), layout.title, 28, PAPER)
        since, coins = len(ui.writings), number(balance(player))
        coin_count(ui, coins, layout.purse)
        ui.read_as(since, _("My coins: {count}").format(count=coins))
        for shelf, place in zip((*Shelf, None), layout.tabs, strict=True):
            draw_tab(ui, place, player, shelf, shelf is self._shelf, partial(self._open, shelf))
        name = thing_name(picked) if isinstance(picked, Thing) else badge_name(picked)
        x, y = layout.stand
        plaque = Box.around((x, y + 21 * layout.scale), 190 * max(1, layout.scale), 26)
        caption(ui, _("It’s yours!") if self._has_just_bought else name, plaque, 16)
        self._draw_shelf(ui, layout)
        self._draw_offer(ui, layout.action)
        if owed(player):
            words = _("Some coins were spent on two devices. The next {count} make up for it.")
            place = Box.around((x, y - 200 * layout.scale), 190, 84)
            caption(ui, words.format(count=number(owed(player))), place, 15)

    def _draw_shelf(self, ui: Ui, layout: Layout) -> None:
        items, size, player = self._items(), len(layout.cards), self.app.player
        shown, pages = self._first // size, ceil(len(items) / size)
        for item, place in zip(items[shown * size :], layout.cards, strict=False):
            if isinstance(item, Thing):
                draw_thing(ui, place, player, item, item == self._picked, self._pick)
            else:
                draw_badge(ui, place, player, item, item == self._picked, self._look_at)
        if pages == 1:
            return
        turns = (
            ("previous", _("Previous"), icons.back, "page up", shown - 1),
            ("next", _("Next"), icons.onward, "page down", shown + 1),
        )
        for (name, label, icon, key, to), place in zip(turns, layout.arrows, strict=True):
            turn = partial(self._turn_to, to * size)
            control = Control(name, place, label, turn, 0 <= to < pages, keys=(key,), repeats=True)
            icon_button(ui, control, icon)

    def _draw_offer(self, ui: Ui, box: Box) -> None:
        player, picked = self.app.player, self._picked
        if isinstance(picked, Badge):
            offer.draw_task(ui, box, player, picked)
        elif owns(player, picked):
            offer.draw_done(ui, box, self.back)
        elif still_needed(player, picked):
            offer.draw_saving_up(ui, box, player, picked, partial(self.app.go, routes.PlayOn()))
        else:
            offer.draw_buy(ui, box, picked, partial(self._buy, picked))
