"""What the room is asked on the projector. Each answer stays hidden until the teacher goes on."""

from collections.abc import Callable

from game.rummy21.odds import odds_of
from game.rummy21.view import Sight
from scenes.classroom.teacher import ClassStep
from scenes.engine.i18n import _
from scenes.engine.notation import sum_terms, sum_text
from scenes.engine.steps import Question
from scenes.rummy21.aces import AceQuestion
from scenes.rummy21.deciding import Decide
from scenes.rummy21.endings import onward
from scenes.rummy21.hint import PICTURE_SECONDS, chance_line, draw_odds
from scenes.rummy21.layout import Ground, Layout, layout_for
from scenes.rummy21.mat import Panel, under_tools
from scenes.rummy21.places import NEUTRAL
from scenes.rummy21.sums import HandStep
from scenes.rummy21.table import Table
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.maths.equation import Term, equation
from sprites.theme import GAP, HIGHLIGHT, PAPER


class RoomAce(AceQuestion, ClassStep):
    thinking = True


class RoomAdds(HandStep, ClassStep, Question[None]):
    name = "class-add"

    def __init__(self, table: Table, sight: Sight, solved: bool) -> None:
        super().__init__(table, sight)
        self._solved, self.thinking = solved, not solved

    def headline(self) -> str:
        if self._solved:
            return _("We have {total}.").format(total=self.sum.result)
        return _("What is our total?")

    def narration(self) -> str:
        return f"{self.headline()} {sum_text(*self.sum, self._solved)}"

    def draw_panel(self, ui: Ui, room: Box) -> None:
        place, paper = room.at_most(h=200).cut_bottom(60, 12)
        plate(ui, paper, PAPER, 16)
        terms = sum_terms(*self.sum, self._solved) + (
            [] if self._solved else [Term("="), Term("?")]
        )
        equation(ui, terms, paper.inset(6), 56)
        ui.descriptions.append(sum_text(*self.sum, self._solved))
        onward(ui, place, _("Next") if self._solved else _("Show the answer"), self)


class Vote(Decide, ClassStep):
    """The room's first thought, with no odds to be seen."""

    name = "class-vote"

    def __init__(self, table: Table, sight: Sight, may_stand: bool) -> None:
        super().__init__(table, sight, may_stand)
        self.thinking = may_stand

    def headline(self) -> str:
        return _("Hands up: draw or stand?") if self.may_stand else super().headline()

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.draw_choices(ui, Panel.of(layout.ground).buttons)


class Rethink(Decide, ClassStep):
    """The odds, and then the choice that counts."""

    name = "class-odds"
    moves_for = PICTURE_SECONDS

    def __init__(self, table: Table, sight: Sight, voted_to_draw: bool) -> None:
        super().__init__(table, sight, may_stand=True)
        self._odds, self.leans_to_draw = odds_of(self.hand), voted_to_draw
        self.taken_back = False

    def headline(self) -> str:
        if self.leans_to_draw:
            return _("We said draw. And now?")
        return _("We said stand. And now?")

    def narration(self) -> str:
        return f"{chance_line(self._odds)} {self.headline()}"

    def take_back(self) -> Callable[[], None]:
        def vote_again() -> None:
            self.taken_back = True
            self.answer(False)

        return vote_again

    def ground(self, ui: Ui) -> Ground:
        """The odds need the room that the animals had."""
        return under_tools(ui, layout_for(ui.box, len(self.sight.hands)).ground)

    def draw(self, ui: Ui) -> None:
        ground = self.ground(ui)
        ui.keep(self.draw_ground, ground)
        chance, picture = ground.mat.inset(5).cut_bottom(min(56, ground.mat.h * 0.2), 4)
        draw_odds(ui, picture, self._odds, self.at(0, PICTURE_SECONDS), 16)
        plate(ui, chance, NEUTRAL.fill, 12)
        ui.text(chance_line(self._odds), chance.inset(GAP, 2), 40, HIGHLIGHT)
        self.draw_cloth(ui, Panel.of(ground))
        self.draw_choices(ui, Panel.of(ground).buttons)
