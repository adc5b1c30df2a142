"""The first screen: one huge Play, and small ways to everything else."""

from collections.abc import Iterator
from functools import partial

from game.catalog import Kind
from game.hangar.shop import balance, can_afford_something
from game.journey.starting import journey_of
from game.journey.stops import stops_of
from game.journey.travel import next_stop
from scenes.engine import routes
from scenes.engine.i18n import _, number
from scenes.engine.menu import Menu
from scenes.engine.page import margin
from scenes.engine.rehearsing import rehearse
from scenes.journey.play_on import has_receipt_waiting, rehearse_next, unfinished
from scenes.menus import title_art
from scenes.menus.title_art import DOOR_H
from scenes.table.characters import FRIEND, bot_rider, chosen_opponent, guest_rider, own_rider
from scenes.table.preferring import is_race_linked, knows_star_hunt, way_into
from scenes.table.voice import voice_switch
from sprites.characters.faces import medallion
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.lettering import width
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, INK, WHITE, lighter
from sprites.widgets import icons
from sprites.widgets.boards import coin_count
from sprites.widgets.buttons import PLAIN, button, round_button
from sprites.widgets.captions import caption
from sprites.widgets.logo import logo

_TOP_H = 52
# The least width of a landscape screen that has Class on its title.
_WIDE = 640


class Title(Menu):
    name = "title"
    between_games = True
    _is_under_way = _has_receipt = False
    # A link or the command line named a whole game, which the first Play starts.
    invited = False

    def entered(self) -> None:
        app = self.app
        # Every way out of class mode ends here, and a reload must not lead back into it.
        app.host.forget_link("class")
        app.player = app.saves.current_player()
        self.world = next_stop(journey_of(app.player)).world
        route = way_into(app, Kind.PUSHPOP) if self._leads_to_race else unfinished(app)
        self._is_under_way = (
            isinstance(route, routes.SavedGame) if self._leads_to_race else route is not None
        )
        self._has_receipt = route == routes.DoHomework() and has_receipt_waiting(app)

    @property
    def _leads_to_race(self) -> bool:
        return self.invited or is_race_linked(self.app)

    @property
    def _is_new(self) -> bool:
        player = self.app.player
        return not (player.taught or knows_star_hunt(player) or journey_of(player).at)

    def _play(self) -> None:
        app = self.app
        if not self._leads_to_race:
            app.go(routes.PlayOn())
        elif self.invited and not self._is_under_way:
            self.invited = False
            app.go(routes.ChosenGame())
        else:
            app.go(way_into(app, Kind.PUSHPOP))

    def _leave_for(self, route: routes.Route) -> None:
        """Whoever goes to choose something else has turned the link's game down."""
        self.invited = False
        self.app.go(route)

    def draw(self, ui: Ui) -> None:
        room = ui.box.inset(margin(ui), margin(ui) - 2)
        top, below = room.cut_top(_TOP_H)
        play_h = clamp(room.h * (0.15 if ui.portrait else 0.24), 76, 124)
        gap = clamp(room.h * 0.03, 16, 24)
        menu_h = play_h + gap + DOOR_H
        if ui.portrait:
            menu, sky = below.at_most(440).cut_bottom(menu_h, GAP)
            name, sky = sky.cut_top(min(sky.w * 0.33, sky.h * 0.29) + 10, -16)
            sky = sky._replace(x=room.x, w=room.w)
        else:
            column, sky = room.at_most(1040).cut_right(clamp(room.w * 0.46, 296, 460))
            sky = sky.cut_top(_TOP_H)[1].cut_bottom(sky.h * 0.06)[1]
            menu, name = column.at_most(h=menu_h + 210).cut_bottom(menu_h, GAP)
            menu = menu.at_most(400)
            if name.y < top.bottom - GAP:
                name = name.cut_right(_TOP_H)[1].inset(-14, 0).moved(-14, 0)
        self._draw_sky(ui, sky)
        name = logo(ui, name.cut_bottom(12)[1])
        caption(ui, _("The maths card game"), Box.around(name.at(0.56, 0.94), 220, 21), 13)
        play, doors = menu.cut_top(play_h, gap)
        self._draw_play(ui, play)
        self._draw_doors(ui, doors)
        cog, top = top.cut_right(_TOP_H, 4)
        self._draw_player(ui, top if ui.portrait else top.cut_left(room.w * 0.4)[0])
        settings = partial(self.app.go, routes.Settings())
        round_button(ui, Control("settings", cog, _("Settings"), settings), icons.cog)
        ui.rehearsal = self._rehearse

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        """Where Play and Games lead. The imports wait, so as not to slow the first frame."""
        app = self.app
        if self._leads_to_race:
            from scenes.menus.setup import Setup
            from scenes.pushpop.opening import rehearse_opening

            if not self.invited:
                yield from rehearse(Setup(app.understudy()), screen)
            yield from rehearse_opening(app, screen)
        elif not self._is_under_way:
            yield from rehearse_next(app, screen)
        from scenes.menus.games import Games

        yield from rehearse(Games(app.understudy()), screen)

    def _draw_play(self, ui: Ui, box: Box) -> None:
        beside, narrower = box.cut_right(box.w * 0.22, GAP)
        has_neighbour = self._draw_beside_play(ui, beside.at_most(h=72))
        place = narrower if has_neighbour else box.inset(box.w * 0.06, 0)
        name, label = ("resume", _("Keep playing")) if self._is_under_way else ("play", _("Play"))
        label = _("Receipt") if self._has_receipt else label
        title_art.play_button(ui, Control(name, place, label, self._play, default=True))

    def _draw_beside_play(self, ui: Ui, box: Box) -> bool:
        """Draws the button beside Play, and returns whether there is one."""
        app = self.app
        if self.invited and not self._is_under_way:
            change = partial(app.go, routes.ChooseGame(Kind.PUSHPOP))
            button(ui, Control("new", box, _("Change"), change), PLAIN, icons.dots, 16)
        elif self._leads_to_race and self._is_under_way:
            # Play goes on with the old Race, and this is the way to the link's.
            new = partial(app.go, routes.ChooseGame(Kind.PUSHPOP))
            button(ui, Control("new", box, _("New game"), new), PLAIN, icons.plus, 16)
        elif self._is_new and not self._is_under_way and app.host.has_voice(app.language):
            voice = voice_switch(app, box, _("I will read to you. Tap the biggest button to play!"))
            button(ui, voice, PLAIN, icons.speaker, 16, _("Listen"))
        elif self._leads_to_race or (self._is_under_way and not self._is_new):
            # Play is taken, and is the only other way to the journey.
            journey = Control("map", box, _("Map"), partial(self._leave_for, routes.Journey()))
            button(ui, journey, PLAIN, icons.folded_map, 16)
        else:
            return False
        return True

    def _draw_doors(self, ui: Ui, row: Box) -> None:
        doors: list[tuple[str, str, routes.Route, Picture]] = [
            ("games", _("Games"), routes.Games(), title_art.games_picture()),
            ("rooms", _("Friends"), routes.Together(), title_art.friends_picture()),
            ("hangar", _("Hangar"), routes.Hangar(), title_art.hangar_picture()),
        ]
        if not ui.portrait and ui.box.w >= _WIDE:
            doors.append(("class", _("Class"), routes.Classroom(), title_art.class_picture()))
        places = row.at_most(len(doors) * 108).columns(len(doors), 6)
        for (name, label, route, picture), place in zip(doors, places, strict=True):
            go = partial(self._leave_for if name == "games" else self.app.go, route)
            twinkles = name == "hangar" and can_afford_something(self.app.player)
            title_art.door(ui, Control(name, place, label, go), picture, twinkles)
            if twinkles:
                ui.descriptions.append(_("You have enough coins for something new."))

    def _draw_player(self, ui: Ui, bar: Box) -> None:
        player, rider = self.app.player, own_rider(self.app.player)
        count, name = number(balance(player)), rider.name if player.name else _("Who are you?")
        coins_w = clamp(width(count) * 20 + 44, 64, bar.w * 0.4)
        who, rest = bar.cut_left(min(bar.h + width(name) * 17 + 20, bar.w - coins_w - 4), 4)
        label = _("Players: {name}").format(name=player.name or rider.name)
        ui.add(Control("players", who, label, partial(self.app.go, routes.Players())))
        mark, words = who.cut_left(who.h, 2)
        is_lit = "players" in (ui.attention.hovered, ui.attention.held)
        fill = lighter(INK, 0.16) if is_lit else INK
        plate(ui, who.cut_left(who.h / 2)[1].at_most(h=34), fill, 17)
        ui.put(medallion(rider.head, who.h, rider.colour), mark.centre)
        ui.text(name, words.cut_right(GAP)[1].at_most(h=32), 17, WHITE)
        coin_count(ui, count, rest.cut_left(coins_w)[0].at_most(h=34))
        ui.descriptions.append(_("My coins: {count}").format(count=count))

    def _draw_sky(self, ui: Ui, box: Box) -> None:
        """Far away fly the world's boss and its other rivals."""
        me, stop = own_rider(self.app.player), next_stop(journey_of(self.app.player))
        opponent = chosen_opponent(self.app) if self._leads_to_race else stop.rival
        rival = guest_rider(1, [me]) if opponent == FRIEND else bot_rider(opponent)
        others = dict.fromkeys(bot_rider(each.rival) for each in reversed(stops_of(stop.world)))
        far = [rider for rider in others if rider.head != rival.head]
        # A link has chosen for the child, who should know against whom.
        title_art.draw_sky(ui, box, me, rival, far, names_rival=self.invited)
