"""The first screen."""

from collections.abc import Iterator
from functools import partial

from game.catalog import OTHER_GAMES, Kind
from game.maths.cards import Op
from scenes.engine import routes
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, number
from scenes.engine.page import margin
from scenes.engine.rehearsing import rehearse
from scenes.engine.scene import Scene
from scenes.table.characters import (
    FRIEND,
    bot_rider,
    chosen_opponent,
    face_of,
    guest_rider,
    own_rider,
)
from scenes.table.preferring import preferred_game
from sprites.characters.faces import Mood, medallion
from sprites.engine.ambient import bob, pulse, sway
from sprites.engine.box import Box
from sprites.engine.group import Picture, moving
from sprites.engine.lettering import fit, width
from sprites.engine.shapes import plate, star
from sprites.engine.svg import svg
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import (
    DEEP_GOLD,
    GAP,
    HIGHLIGHT,
    INK,
    OP_COLOURS,
    PAPER,
    PLAYER,
    WHITE,
    lighter,
)
from sprites.widgets import icons
from sprites.widgets.boards import coin_count, icon_disc
from sprites.widgets.buttons import PLAIN, Style, button, pill, round_button, tile
from sprites.widgets.captions import caption
from sprites.widgets.fleet import aloft
from sprites.widgets.icons import icon_art
from sprites.widgets.logo import logo
from sprites.widgets.surfaces import raised

_TOP_H, _GAMES_H, _EXTRAS_H = 52, 60, 58
# A narrower tile has its name under its picture.
_ROOMY_TILE = 140
# Who flies in the distance: the first two of these that are not the child's opponent.
_PASSERS_BY = ("level4", "level6", "buddy")


class Title(Scene):
    name = "title"
    between_games = True
    # The slots that hold a game of the current player's.
    _slots: frozenset[str] = frozenset()
    # A link or the command line named a whole game, which the first Play starts.
    invited = False

    def entered(self) -> None:
        # Every way out of class mode ends here, and a reload must not lead back into it.
        self.app.host.forget_link("class")
        self.app.player = self.app.saves.current_player()
        self._slots = frozenset(self.app.saves.slots(self.app.player.id))

    @property
    def _game(self) -> Kind:
        """The game that Play leads to."""
        return Kind.PUSHPOP if self.invited else preferred_game(self.app)

    @property
    def _under_way(self) -> bool:
        return self._game.value in self._slots

    @property
    def _is_new(self) -> bool:
        return not (self.app.player.taught or self.app.player.hunt_taught)

    def _way_into(self, kind: Kind) -> routes.Route:
        """The unfinished game, or else the one that teaches, or else the choice of a new one."""
        options, player = self.app.options, self.app.player
        if kind.value in self._slots:
            return routes.SavedGame(kind)
        asked = options.preset or options.opponent or options.seed is not None
        knows = player.hunt_taught if kind is Kind.STARHUNT else player.taught or asked
        return routes.ChooseGame(kind) if knows else routes.FirstGame(kind)

    def _accept(self) -> None:
        self.invited = False
        self.app.go(routes.ChosenGame())

    def _enter(self, kind: Kind) -> None:
        self.invited = self.invited and kind is Kind.PUSHPOP
        self.app.go(self._way_into(kind))

    def _main_choice(self) -> Choice:
        enter = partial(self._enter, self._game)
        if self._under_way:
            return Choice("resume", _("Keep playing"), enter, icons.play)
        return Choice("play", _("Play"), self._accept if self.invited else enter, icons.play)

    def _games(self) -> list[tuple[Choice, str]]:
        """All but the one that Play leads to."""
        app = self.app
        puzzles = Choice("puzzles", _("Puzzles"), partial(app.go, routes.Puzzles()), icons.jigsaw)
        race = Choice(Kind.PUSHPOP.value, _("Race"), partial(self._enter, Kind.PUSHPOP), icons.flag)
        games = [(puzzles, OP_COLOURS[Op.MULTIPLY])]
        for kind in filter(app.offers, OTHER_GAMES):
            emblem = kind.module("sprites", "emblem")
            route = routes.FrontPage(kind)
            go = partial(self._enter, kind) if kind is Kind.STARHUNT else partial(app.go, route)
            choice = Choice(kind.value, _(kind.title), go, emblem.ICON)
            games.append((race, PLAYER) if kind is self._game else (choice, emblem.COLOUR))
        return games

    def _extras(self) -> list[Choice]:
        app = self.app
        return [
            Choice("rooms", _("Together"), partial(app.go, routes.Together()), icons.people),
            Choice("class", _("Class"), partial(app.go, routes.Classroom()), icons.board),
            Choice(
                "how",
                _("Rules"),
                partial(app.go, routes.HowToPlay(offers_first_game=True, kind=self._game)),
                icons.question,
            ),
            Choice("adults", _("Adults"), partial(app.go, routes.Adults()), icons.lock),
        ]

    def draw(self, ui: Ui) -> None:
        room = ui.box.inset(margin(ui), margin(ui) - 2)
        top, below = room.cut_top(_TOP_H)
        main_h = clamp(room.h * (0.125 if ui.portrait else 0.2), 66, 104)
        gap = clamp(room.h * 0.014, 6, 12)
        menu_h = main_h + _GAMES_H + _EXTRAS_H + 2 * gap
        if ui.portrait:
            menu, sky = below.at_most(440).cut_bottom(menu_h, GAP)
            name, sky = sky.cut_top(min(sky.w * 0.33, sky.h * 0.29) + 10, -16)
            sky = sky._replace(x=room.x, w=room.w)
        else:
            column, sky = room.at_most(1040).cut_right(clamp(room.w * 0.46, 296, 460))
            sky = sky.cut_top(_TOP_H)[1].cut_bottom(sky.h * 0.06)[1]
            menu, name = column.at_most(h=menu_h + 210).cut_bottom(menu_h, gap)
            menu = menu.at_most(380)
            if name.y < top.bottom - GAP:
                name = name.cut_right(_TOP_H)[1].inset(-14, 0).moved(-14, 0)
        self._draw_sky(ui, sky)
        name = logo(ui, name.cut_bottom(12)[1])
        caption(ui, _("The maths card game"), Box.around(name.at(0.56, 0.94), 220, 21), 13)
        self._draw_menu(ui, menu, main_h, gap)
        cog, top = top.cut_right(_TOP_H, 4)
        self._draw_player(ui, top if ui.portrait else top.cut_left(room.w * 0.45)[0])
        settings = partial(self.app.go, routes.Settings())
        round_button(ui, Control("settings", cog, _("Settings"), settings), icons.cog)
        ui.rehearsal = self._rehearse

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        """Where Play leads. The imports wait until now, so as not to slow the first frame."""
        app = self.app
        if self._game is Kind.PUSHPOP:
            from scenes.menus.setup import Setup
            from scenes.pushpop.opening import rehearse_opening

            if app.player.taught and not self.invited:
                yield from rehearse(Setup(app.understudy()), screen)
            yield from rehearse_opening(app, screen)
            return
        from scenes.starhunt import opening
        from scenes.starhunt.setup import HuntSetup

        if not app.player.hunt_taught:
            yield from opening.rehearse_lesson(app, screen)
        yield from rehearse(HuntSetup(app.understudy()), screen)
        yield from opening.rehearse_opening(app, screen)

    def _draw_menu(self, ui: Ui, menu: Box, main_h: float, gap: float) -> None:
        main, menu = menu.cut_top(main_h, gap)
        extras, games = menu.cut_bottom(_EXTRAS_H, gap)
        place, narrower = main.cut_right(main.w * 0.25, GAP)
        beside = self._draw_beside_play(ui, place.at_most(h=72))
        self._draw_play(ui, narrower if beside else main.inset(main.w * 0.1, 0))
        self._draw_games(ui, games.at_most(380))
        choices = self._extras()
        for choice, place in zip(choices, extras.columns(len(choices), 2), strict=True):
            _draw_extra(ui, choice, place)

    def _draw_play(self, ui: Ui, box: Box) -> None:
        play = self._main_choice()
        control = Control(play.id, box, play.label, play.action, default=True)
        ui.add(control)
        sunk = 5 if ui.attention.held == control.id else 0
        gold = lighter(HIGHLIGHT, 0.14) if ui.attention.hovered == control.id else HIGHLIGHT
        corner, key = box.h * 0.4, box.inset(4).cut_top(sunk)[1]
        face = key.cut_bottom(8 - sunk)[1]
        room = face.inset(12, 2).cut_left(face.h * 0.62)[1]
        lines, size, _clipped = fit(play.label, room.w, room.h, int(face.h * 0.72))
        spare = (room.w - max(map(width, lines)) * size) / 2
        with ui.moving(pulse(0.012, 2.2), box.centre):
            plate(ui, box, WHITE, corner)
            ui.put(raised(key.w, key.h, gold, corner - 4, 8 - sunk, DEEP_GOLD), key.centre)
            mark = room.x + spare - face.h * 0.36, face.centre[1]
            ui.put(icon_art(icons.play, round(face.h * 0.58), INK), mark)
            ui.text(play.label, room, size)

    def _draw_beside_play(self, ui: Ui, box: Box) -> bool:
        """Draws the button beside Play, and returns whether there is one."""
        app, other_game = self.app, partial(self.app.go, routes.ChooseGame(self._game))
        if self._under_way:
            button(ui, Control("new", box, _("New game"), other_game), PLAIN, icons.plus, 16)
        elif self.invited:
            button(ui, Control("new", box, _("Change"), other_game), PLAIN, icons.dots, 16)
        elif self._is_new and app.host.has_voice(app.language):
            # A child who can't read would never find it in the settings.
            on = app.settings.read_aloud
            voice = Control("read_aloud", box, _("Read aloud"), self._switch_voice, chosen=on)
            button(ui, voice, PLAIN, icons.speaker, 16, _("Listen"))
        else:
            return False
        return True

    def _switch_voice(self) -> None:
        self.app.change_settings(read_aloud=not self.app.settings.read_aloud)
        if self.app.settings.read_aloud:
            self.app.say(_("I will read to you. Tap the biggest button to play!"))

    def _draw_games(self, ui: Ui, box: Box) -> None:
        games, player = self._games(), self.app.player
        for (choice, colour), place in zip(games, box.columns(len(games), GAP), strict=True):
            control = Control(choice.id, place, choice.label, choice.action)
            face = tile(ui, control)
            if face.w < _ROOMY_TILE:
                mark, words = face.inset(4, 1).cut_top(24)
                icon_disc(ui, choice.icon or icons.cards, colour, mark.moved(0, -2).centre, 32)
            else:
                mark, words = face.inset(7, 2).cut_left(36, 4)
                icon_disc(ui, choice.icon or icons.cards, colour, mark.centre, 36)
            ui.text(choice.label, words, 17 if face.w < _ROOMY_TILE else 21)
            if (
                choice.id == "puzzles"
                and not self._is_new
                and not player.daily_coins(self.app.today())
            ):
                ui.put(moving(star(26), pulse(0.1, 1.6)), (place.right - 9, place.y + 5))
                ui.descriptions.append(_("A new puzzle is waiting today."))

    def _draw_player(self, ui: Ui, bar: Box) -> None:
        player, rider = self.app.player, own_rider(self.app.player)
        count, name = number(player.coins), rider.name if player.name else _("Who are you?")
        coins_w = clamp(width(count) * 20 + 44, 64, bar.w * 0.4)
        who, rest = bar.cut_left(min(bar.h + width(name) * 17 + 20, bar.w - coins_w - 4), 4)
        label = _("Players: {name}").format(name=player.name or rider.name)
        ui.add(Control("players", who, label, partial(self.app.go, routes.Players())))
        mark, words = who.cut_left(who.h, 2)
        plate(ui, who.cut_left(who.h / 2)[1].at_most(h=34), _pill_fill(ui, "players"), 17)
        ui.put(medallion(rider.head, who.h, rider.colour), mark.centre)
        ui.text(name, words.cut_right(GAP)[1].at_most(h=32), 17, WHITE)
        coins = rest.cut_left(coins_w)[0]
        label = _("My coins: {count}").format(count=count)
        ui.add(Control("progress", coins, label, partial(self.app.go, routes.Journey())))
        coin_count(ui, count, coins.at_most(h=34), _pill_fill(ui, "progress"))

    def _draw_sky(self, ui: Ui, box: Box) -> None:
        """The child in front, their opponent a little behind, and two more far away."""
        box = box.at_most(box.h * 1.3, box.w * 1.25)
        me, opponent = own_rider(self.app.player), chosen_opponent(self.app)
        if self._game is Kind.STARHUNT:
            opponent = face_of(
                self.app.options.hunt_opponent or self.app.player.preferences.hunt_opponent
            )
        rival = guest_rider(1, [me]) if opponent == FRIEND else bot_rider(opponent)

        def lane(across: float, down: float, share: float) -> Box:
            return Box.around(box.at(across, down), box.w * 0.56 * share, box.h * share)

        far = [bot for bot in _PASSERS_BY if bot != opponent]
        aloft(ui, bot_rider(far[0], 3), lane(0.6, 0.24, 0.26), index=2)
        aloft(ui, bot_rider(far[1], 2), lane(0.8, 0.14, 0.2), index=3)
        x, y = aloft(ui, rival, lane(0.8, 0.62, 0.68), Mood.HAPPY, 1, 5)
        if self.invited:
            # The link has chosen for the child, who should know against whom.
            caption(ui, rival.name, Box.around((x, y + 16), box.w * 0.36, 24), 14)
        aloft(ui, me, lane(0.28, 0.5, 1), lean=-4)
        times, place = round(box.h / 330, 1), box.at(0.57, 0.56)
        ui.put(moving(svg("journey/glow", times), pulse(0.12, 2.8)), place)
        ui.put(moving(svg("props/star_golden", times), bob(4, 2.8) + sway(9, 4)), place, angle=12)


def _pill_fill(ui: Ui, name: str) -> str:
    return lighter(INK, 0.16) if name in (ui.attention.hovered, ui.attention.held) else INK


def _draw_extra(ui: Ui, choice: Choice, box: Box) -> None:
    """A small disc over its name, which leaves the games to stand out."""
    ui.add(Control(choice.id, box, choice.label, choice.action))
    words, above = box.cut_bottom(19, -2)
    mark = above.moved(0, 2 if ui.attention.held == choice.id else 0)
    ui.put(raised(mark.h - 2, mark.h, PAPER, mark.h, 3), mark.centre)
    ui.put(icon_art(choice.icon or icons.dots, 22, INK), mark.moved(0, -2).centre)
    pill(ui, choice.label, words, Style(_pill_fill(ui, choice.id), WHITE), 13)
