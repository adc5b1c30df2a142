"""The scoreboard: a flower for each deal won."""

from collections.abc import Callable, Mapping

from game.progress.player import Player
from game.rummy21.match import leaders
from scenes.engine.dialog import sheet
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from scenes.rummy21.layout import ground_for
from scenes.rummy21.onlookers import draw_watched
from scenes.rummy21.places import one_line
from scenes.rummy21.table import Table
from scenes.table.characters import Sitter
from scenes.table.scene import ResultScene, coins_line
from sounds.cues import Cue, Music
from sprites.characters.faces import Mood, medallion, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import shortened
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp, overshoot, part, staggered
from sprites.engine.ui import Control, Ui
from sprites.props import coin
from sprites.rummy21.colours import TEAK
from sprites.rummy21.flowers import flower, shower
from sprites.stage.earnings import earnings
from sprites.theme import GAP, HIGHLIGHT, PLAYER, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.ribbon import ribbon
from sprites.widgets.surfaces import raised

# With more people than this, their coins are on the scoreboard, as their purses would not fit.
_MOST_PURSES = 2


def draw_scores(
    ui: Ui, box: Box, table: Table, t: float = 1, coins: Mapping[int, int] | None = None
) -> None:
    """`coins`, by seat, take the place of the flowers."""
    seats = sorted(range(len(table.sitters)), key=table.points, reverse=True)
    most, ahead = max(3, table.points(seats[0])), leaders(table.won)
    rows = box.at_most(560, len(seats) * min(76, box.w / 5.6)).rows(len(seats), 3)
    for seat, row in zip(seats, rows, strict=True):
        sitter, points, leads = table.sitters[seat], table.points(seat), seat in ahead
        ui.put(raised(row.w, row.h, PLAYER if seat == table.me else TEAK, 14, 3), row.centre)
        if leads:
            plate(ui, row.inset(-1), None, 15, HIGHLIGHT, 3)
        face, rest = row.inset(6, 1).moved(0, -1).cut_left(row.h, 4)
        ui.put(portrait(sitter.head, face.h, Mood.HAPPY if leads else Mood.CALM), face.centre)
        name, rest = rest.cut_left(rest.w * 0.4, 4)
        # One line high, so that a name shrinks before it breaks.
        name = name.at_most(h=34)
        figure, garland = rest.cut_right(max(34, row.h))
        ui.text(shortened(sitter.name, name.w / 12.1), name, one_line(name, 26), WHITE, LEFT)
        ui.text(str(points), figure, one_line(figure, 44), WHITE)
        size = min(row.h * 0.8, garland.w / 3)
        if coins and coins.get(seat):
            mark, count = garland.inset(GAP, 0).cut_left(size, 2)
            ui.put(coin(round(size)), mark.centre)
            ui.text(f"+{coins[seat]}", count, one_line(count, 24), HIGHLIGHT, LEFT)
        step = min(size, (garland.w - size) / (most - 1))
        for index in range(0 if coins else points):
            place = garland.x + size / 2 + step * index, row.centre[1]
            zoom = overshoot(staggered(t, index, most, 0.4))
            ui.put(flower(size), place, zoom, angle=index * 24)


class Scores(Scene):
    name = "rummy-scores"
    overlay = True

    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self._table = table

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, 420 if ui.portrait else 680, max(260, 150 + 52 * len(self._table.sitters)))
        if ui.portrait:
            title, room = room.cut_top(48, 4)
            close, room = room.cut_bottom(56, GAP)
        else:
            side, room = room.cut_right(room.w * 0.3, GAP)
            close, title = side.cut_bottom(56, GAP)
        ui.text(_("Each deal won is one point."), title, 22, WHITE)
        draw_scores(ui, room, self._table)
        button(ui, Control("close", close, _("OK"), self.back, default=True), MAIN, icons.tick)


class MatchOver(ResultScene):
    name = "rummy-result"
    music, seconds = Music.GAMELAN, 2.2

    def __init__(
        self,
        table: Table,
        again: Callable[[], None],
        coins: Mapping[int, int] | None = None,
        again_label: str = "",
        before: Player | None = None,
    ) -> None:
        super().__init__(table.app, before)
        self.again, self.again_label = again, again_label or _("Play again")
        self.table, self._coins = table, coins or {}
        self.app.speaker.play(Cue.FLOURISH)
        points = (f"{each.name} {table.points(seat)}" for seat, each in enumerate(table.sitters))
        verdict = table.winners_line(leaders(table.won))
        self.app.say(f"{verdict} {', '.join(points)}. {self._remarks()}")

    def _remarks(self) -> str:
        return coins_line([each.name for each in self.table.sitters], self._coins) or _(
            "Good game!"
        )

    def _watching(self) -> list[tuple[Sitter, Mood]]:
        """The winners first, so that they stand in the middle."""
        table, winners = self.table, leaders(self.table.won)
        seats = sorted(range(len(table.sitters)), key=table.points, reverse=True)
        return [
            (table.sitters[seat], Mood.HAPPY if seat in winners else Mood.CALM) for seat in seats
        ]

    def draw(self, ui: Ui) -> None:
        table, box = self.table, ui.box
        rows_h = min(330, 40 + 44 * len(table.sitters))
        ground = ground_for(
            box, clamp(box.w * 0.36, 244, 400), clamp(box.h * 0.3, 180, 260), rows_h
        )
        draw_watched(ui, ground, self._watching(), 14)
        mat = ground.mat.inset(GAP, 5)
        listed = self._coins if len(self._coins) > _MOST_PURSES else None
        draw_scores(ui, mat, table, part(self.progress, 0, 0.9 / self.seconds), listed)
        buttons, room = ground.panel.cut_bottom(60, GAP)
        if ground.beside and (winners := leaders(table.won)):
            faces, room = room.cut_top(room.h * 0.45)
            for seat, place in zip(winners, faces.tiles(len(winners), 1, 4, 150), strict=True):
                face = medallion(table.sitters[seat].head, place.w, HIGHLIGHT, Mood.HAPPY)
                ui.put(face, place.centre)
        headline, remarks = room.cut_top(room.h * 0.62)
        verdict = table.winners_line(leaders(table.won))
        ribbon(ui, verdict, headline.at_most(h=84), PLAYER, part(self.progress, 0, 0.16))
        earned = [(table.rider(seat), count) for seat, count in self._coins.items() if count]
        if earned and not listed:
            earnings(ui, remarks.at_most(h=46), earned, mat.centre, self.progress)
            ui.descriptions.append(self._remarks())
        else:
            ui.text(_("Good game!"), remarks, 24, WHITE)
        home, again = buttons.cut_left(buttons.w * 0.3, 6)
        button(ui, Control("home", home, _("Home"), self.home), icon=icons.home)
        button(
            ui,
            Control("again", again, self.again_label, self.again, default=True),
            MAIN,
            icons.again,
        )
        shower(ui, box, self.progress)
