"""Choose a topic, a rival and the twists."""

from collections.abc import Iterator
from functools import partial

from game.catalog import Kind
from game.core.session import Seat
from game.starhunt.rules import Rules, Twist, twists_for
from scenes.engine import routes
from scenes.engine.i18n import N_, _
from scenes.engine.page import top_right
from scenes.starhunt.chosen import (
    choose_rival,
    choose_topic,
    chosen_rival,
    chosen_rules,
    rivals,
    switch_twist,
)
from scenes.starhunt.games import start_game
from scenes.starhunt.opening import rehearse_opening
from scenes.starhunt.topic_picker import TopicPicker, draw_topic, topic_label
from scenes.starhunt.twists import draw_twist, twist_line, twist_name
from scenes.table.characters import character
from scenes.table.setup.layout import SetupLayout
from scenes.table.setup.scene import GameSetup, changeable_tile, draw_tray
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.buttons import chosen_mark, round_button, tile

# For a bot whose character's line in the Race would be untrue here.
_OWN_LINES = {"planner": N_("I work out every card before I throw one.")}


class HuntSetup(GameSetup):
    name, kind = "hunt-setup", Kind.STARHUNT
    # The twist that has just been switched on, which the rival explains.
    _explained: Twist | None = None

    @property
    def title(self) -> str:
        return _("Star Hunt")

    @property
    def sums(self) -> Rules:
        return chosen_rules(self.app)

    @property
    def opponent(self) -> str:
        return chosen_rival(self.app)

    def entered(self) -> None:
        self._explained = None

    def keep_opponent(self, opponent: str) -> None:
        self._explained = None
        choose_rival(self.app, opponent)

    def introduction(self) -> str:
        who = character(self.opponent)
        return f"{who.name}. {_(_OWN_LINES.get(self.opponent, who.line))}"

    def line(self) -> str:
        return twist_line(self._explained) if self._explained else super().line()

    def start(self, opponent: Seat) -> None:
        start_game(self.app, self.sums, opponent)

    def rehearse_opening(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse_opening(self.app, screen)

    def _pick_topic(self) -> None:
        self.app.stack.push(TopicPicker(self.app, self.sums.topic, partial(choose_topic, self.app)))

    def _switch(self, twist: Twist) -> None:
        switch_twist(self.app, twist)
        self._explained = twist if twist in self.sums.twists else None
        if self._explained:
            self.app.say(self.line())

    def draw_choices(self, ui: Ui, layout: SetupLayout) -> None:
        room, offered = layout.choices, rivals(self.app)
        if layout.is_low:
            topic, room = room.cut_left(room.w * 0.24, 12)
            faces, twists = room.cut_left(room.w * 0.48, 12)
        else:
            topic, faces, twists = room.rows(3, GAP)
        self._draw_topic(
            ui, draw_tray(ui, topic, _("Topic") if layout.is_low else _("Which sums?"))
        )
        self.draw_rivals(
            ui, faces, offered, (len(offered) + 1) // 2 if layout.is_low else len(offered)
        )
        self._draw_twists(ui, draw_tray(ui, twists, _("Twists")))
        facts = partial(self.app.go, routes.Facts())
        round_button(ui, Control("facts", top_right(ui), _("My pictures"), facts), icons.grid)

    def _draw_topic(self, ui: Ui, box: Box) -> None:
        topic = self.sums.topic
        label = f"{_('Which sums?')} {topic_label(topic)}"
        draw_topic(ui, changeable_tile(ui, Control("topic", box, label, self._pick_topic)), topic)

    def _draw_twists(self, ui: Ui, box: Box) -> None:
        rules = self.sums
        offered = twists_for(rules.topic)
        for twist, place in zip(offered, box.columns(len(offered), 4), strict=True):
            is_on, switch = twist in rules.twists, partial(self._switch, twist)
            label = f"{twist_name(twist)}: {twist_line(twist)}"
            face = tile(ui, Control(twist.value, place, label, switch, chosen=is_on))
            draw_twist(ui, face, twist)
            if is_on:
                chosen_mark(ui, face.moved(2, -3))
