"""The map: an island for each operation, with a plant for each of its skills."""

from functools import partial

from game.maths.cards import Op
from game.maths.skills import SKILLS, Skill, example_of
from game.progress.mastery import growth, mastery
from game.progress.player import MAX_MASTERY, Player
from game.pushpop.rules import preset
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, sign
from scenes.engine.notation import op_word, sum_terms, sum_text
from scenes.engine.page import page
from scenes.engine.scene import Animated
from scenes.table.characters import player_rider
from scenes.table.maths.skill_words import skill_name
from scenes.table.rewards.plants import is_thirsty, plant_news
from sprites.characters.balloons import floating
from sprites.engine.ambient import sway
from sprites.engine.box import Box, Point
from sprites.engine.effects import sparkles
from sprites.engine.shapes import disc, plate, star
from sprites.engine.tween import overshoot
from sprites.engine.ui import Control, Ui
from sprites.journey import garden
from sprites.maths.cards import badge
from sprites.maths.equation import equation
from sprites.theme import FAINT, GAP, HIGHLIGHT, PAPER, WHITE, WOOD
from sprites.widgets import icons
from sprites.widgets.captions import caption
from sprites.widgets.fleet import aloft


def _skills(op: Op) -> list[Skill]:
    return [skill for skill in SKILLS if skill.op is op]


def _next_skill(player: Player) -> Skill:
    """The least known of the skills that the child's own game asks for."""
    return min(preset(player.preferences.preset).skills, key=partial(mastery, player))


def _traveller(ui: Ui, player: Player, centre: Point, height: float) -> None:
    """The child's balloon, which marks where to go next."""
    aloft(ui, player_rider(player), Box.around(centre, height, height))


def _lift(ui: Ui, control: Control) -> float:
    lift = 3 if ui.attention.hovered == control.id else 0
    return lift - 6 if ui.attention.held == control.id else lift


def sky_map(app: App, ui: Ui, box: Box) -> None:
    """Draws the islands, staggered along the longer side like a route to fly."""
    if ui.portrait:
        w = box.w / 2
        h = min(box.h * 0.4, w * 1.25)
        cells = [Box(box.x + op % 2 * w, box.y + op * (box.h - h) / 3, w, h) for op in Op]
    elif box.w > box.h * 1.7:
        w = box.w / 4
        h = min(box.h * 0.68, w * 1.3)
        cells = [Box(box.x + op * w, box.y + op % 2 * (box.h - h), w, h) for op in Op]
    else:
        cells = box.grid(4, 2, GAP)
    garden.trail(ui, [cell.centre for cell in cells], disc(9, WHITE))
    for op, cell in zip(Op, cells, strict=True):
        _draw_island(app, ui, cell, op)


def _draw_island(app: App, ui: Ui, cell: Box, op: Op) -> None:
    player, skills = app.player, _skills(op)
    count = f"{sum(growth(player, skill) for skill in skills)} / {MAX_MASTERY * len(skills)}"
    name, words = f"island-{op.name.lower()}", f"{op_word(op)}: {count}"
    control = Control(name, cell, words, lambda: app.stack.push(IslandScene(app, op)))
    ui.add(control)
    label, above = cell.cut_bottom(28)
    w = min(above.w - 4, above.h)
    ground = Box.around(above.centre, w, w).cut_bottom(w * garden.ISLAND_SHAPE)[0]
    ground = ground.moved(0, -_lift(ui, control))
    with ui.moving(floating(op, 40), ground.centre):
        ui.put(garden.island(op, w), ground.centre)
        for index, skill in enumerate(skills):
            row, column = divmod(index, 4)
            place = ground.at(0.17 + column * 0.2 + row * 0.07, -0.02 + row * 0.22)
            ui.put(garden.plant(op, growth(player, skill), w * 0.27), place)
        ui.put(badge(op, sign(op), round(w * 0.3)), ground.at(0.5, 0.7))
    caption(ui, count, label._replace(y=ground.bottom))
    if op is _next_skill(player).op:
        _traveller(ui, player, ground.at(0.9, 0.62), w * 0.56)


class IslandScene(Animated):
    name, seconds = "island", 1.0

    def __init__(self, app: App, op: Op) -> None:
        super().__init__(app)
        self._op = op
        self._seen: dict[Skill, int] = {}
        self._grown: list[Skill] = []

    def entered(self) -> None:
        """A plant that has grown since the child was last here springs up."""
        now = {skill: growth(self.app.player, skill) for skill in _skills(self._op)}
        if grown := [skill for skill, seen in self._seen.items() if now[skill] > seen]:
            self._grown = grown
            self.animate_again()
        self._seen = now

    def _tell(self, skill: Skill) -> None:
        player, example = self.app.player, sum_text(*example_of(skill), solved=True)
        choices = [
            Choice("grow", _("Practise"), partial(self._practise, skill), icons.play),
            Choice("ok", _("Close")),
        ]
        words = f"{example}\n{skill_name(skill)}\n{plant_news(player, skill)}"
        picture = garden.plant(skill.op, growth(player, skill), 84)
        self.app.stack.push(Dialog(self.app, words, choices, picture))

    def _practise(self, skill: Skill) -> None:
        self.app.go(routes.Puzzles())

    def draw(self, ui: Ui) -> None:
        meadow, skills = garden.MEADOWS[self._op], _skills(self._op)
        room = page(self, ui, op_word(self._op).capitalize())
        room = room.at_most(h=820 if ui.portrait else 480)
        garden.lawn(ui, room, meadow)
        inside = room.inset(GAP, 6).cut_bottom(14)[1]
        cells = garden.winding(inside, len(skills), 2 if ui.portrait else 4, 2)
        garden.road(ui, [cell.at(0.5, 0.5) for cell in cells], cells[0].h * 0.2)
        for index, (skill, cell) in enumerate(zip(skills, cells, strict=True)):
            growing = garden.piece(
                ("bush", "daisies", "tree")[index % 3], min(cell.w, cell.h) * 0.3
            )
            ui.put(growing, cell.at(0.18, 0.2))
            self._draw_plot(ui, cell, skill)

    def _draw_plot(self, ui: Ui, cell: Box, skill: Skill) -> None:
        player, example = self.app.player, example_of(skill)
        grown = growth(player, skill)
        label = f"{sum_text(*example, solved=False)}. {skill_name(skill)}: {grown} / {MAX_MASTERY}"
        first = skill == _skills(self._op)[0]
        control = Control(skill.key, cell, label, partial(self._tell, skill), default=first)
        ui.add(control)
        whole = cell.at_most(160, 180).inset(5, 2).moved(0, -_lift(ui, control))
        board, above = whole.cut_bottom(max(50, whole.h * 0.38))
        size = min(above.h, above.w * 0.7)
        springing = self.progress if skill in self._grown else 1
        zoom = overshoot(springing) if springing < 1 else 1
        centre = above.centre[0], board.y - size * zoom / 2 + 3
        with ui.moving(sway(2.5, 3.6, cell.y / 170), (centre[0], board.y)):
            ui.put(garden.plant(skill.op, grown, size), centre, zoom)
        sparkles(ui, centre, size, springing, 8)
        plate(ui, board, PAPER, 12, WOOD, 2, 3)
        words, stars = board.inset(6, 3).cut_top((board.h - 6) * 0.56)
        equation(ui, sum_terms(*example, solved=False), words, 26)
        for index, place in enumerate(stars.at_most(stars.h * 3.1).columns(MAX_MASTERY)):
            shade = HIGHLIGHT if index < grown else FAINT
            ui.put(
                star(round(stars.h * (0.85 if index < grown else 0.62)), shade), place.at(0.5, 0.4)
            )
        if is_thirsty(player, skill):
            ui.put(garden.piece("drop", size * 0.36), above.at(0.2, 0.7))
        if skill == _next_skill(player):
            _traveller(ui, player, above.at(0.88, 0.45), size * 1.05)
