"""What all the steps of a deal share. They draw from a `Sight`, and so can show no secret."""

from functools import partial
from typing import NamedTuple

from ai.rummy21.simple import paper_level
from game.rummy21.cards import total
from game.rummy21.state import NGERTU_CARDS, Ending
from game.rummy21.view import Held, Sight
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, ngettext, pgettext
from scenes.engine.page import CORNER_W
from scenes.rummy21.layout import Ground, Layout, table_for
from scenes.rummy21.pages import Rules
from scenes.rummy21.places import Fan, Place, Tag, draw_pack, one_line, places_at
from scenes.rummy21.scores import Scores
from scenes.rummy21.table import Table
from scenes.rummy21.words import hand_words
from scenes.table.scene import TableStep, keep_if
from sounds.cues import Music
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.lettering import shortened
from sprites.engine.projection import is_projected, least_target
from sprites.engine.tween import between, clamp, ease_out, lerp
from sprites.engine.ui import Ui
from sprites.rummy21 import marks
from sprites.rummy21.cards import card_art, put_card
from sprites.rummy21.colours import BUST, INDIGO, SAFE, TRAYS
from sprites.theme import DEEP_GOLD, GAP, INK, PAPER, SMALLEST_TEXT, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import PLAIN, Style, pill
from sprites.widgets.captions import speech_bubble
from sprites.widgets.surfaces import raised

_SPREAD = 14
_MOODS = Mood.CALM, Mood.THINKING, Mood.HAPPY, Mood.SURPRISED, Mood.WORRIED
# For each card of a hand, how far it has arrived and how far it has turned.
Ways = tuple[tuple[float, float], ...]


def under_tools(ui: Ui, ground: Ground) -> Ground:
    return ground._replace(headroom=least_target(ui)) if is_projected(ui) else ground


class Panel(NamedTuple):
    """The cloth, cut up."""

    words: Box
    hand: Box
    total: Box
    buttons: Box

    @staticmethod
    def of(ground: Ground) -> "Panel":
        room = ground.panel
        buttons, room = room.cut_bottom(clamp(room.h * 0.22, 54, 72), 6)
        if ground.beside:
            words, room = room.cut_top(room.h * 0.32, 4)
            figure, hand = room.cut_bottom(clamp(room.h * 0.33, 40, 76), 4)
            return Panel(words, hand, figure.at_most(figure.h * 3.2), buttons)
        words, room = room.cut_top(max(38, room.h * 0.3), 3)
        figure, hand = room.cut_right(clamp(room.h * 0.7, 62, 84), GAP)
        return Panel(words, hand, figure.at_most(h=figure.w), buttons)


class MatStep(TableStep):
    """Draws the table. Each kind of step says how its cards move, and adds its own action."""

    scene_name, music = "rummy-table", Music.GAMELAN

    def __init__(self, table: Table, sight: Sight) -> None:
        super().__init__(table.app)
        self.table, self.sight = table, sight
        # Whose cards are on the cloth.
        self.featured = sight.seat

    def bar(self, ui: Ui) -> Box:
        return self.ground(ui).bar

    def sky(self, ui: Ui) -> Box:
        return self.ground(ui).mat

    def corner(self) -> Choice:
        look = partial(self.app.stack.push, Scores(self.table_now()))
        return Choice("scores", _("Points"), look, marks.bars)

    def menu(self) -> list[Choice]:
        if not any(sitter.bot == "paper" for sitter in self.table.sitters):
            return []
        label = _("Hide bots’ levels") if self.table.shows_levels else _("Show bots’ levels")
        return [Choice("levels", label, self._toggle_levels, icons.bulb)]

    def show_rules(self) -> None:
        self.app.stack.push(Rules(self.app))

    def _toggle_levels(self) -> None:
        self.table.shows_levels = not self.table.shows_levels
        if self.table.shows_levels:
            words = _(
                "A bold bot is at level 2 while more than half of the players are not bust: it "
                "draws on 17 and 18. After that it is at level 1, and stands."
            )
            self.app.stack.push(Dialog(self.app, words))

    def arrived(self, seat: int, index: int) -> float:
        """How far a card has come from the pack."""
        return 1

    def turned(self, seat: int, index: int) -> float:
        """How far a card that may be seen has turned face up."""
        return 1

    def jolt(self, seat: int) -> float:
        """How far a seat's tag has jumped up."""
        return 0

    def ruffle(self) -> float:
        return 0

    def headline(self) -> str:
        return ""

    def narration(self) -> str:
        return self.headline()

    def chat(self) -> tuple[int, str] | None:
        """Who has something to say, and their words, untranslated. Only an animal is heard."""
        return None

    def lit(self, seat: int) -> bool:
        return seat == self.sight.turn

    def table_now(self) -> Table:
        """With the points as they are shown."""
        return self.table

    def mood(self, seat: int) -> Mood:
        if self.sight.bust[seat]:
            return Mood.WORRIED
        return Mood.THINKING if self.lit(seat) else Mood.CALM

    def ground(self, ui: Ui) -> Ground:
        return under_tools(ui, table_for(ui.box, len(self.sight.hands)).ground)

    def total_of(self, seat: int) -> str:
        """Empty unless all of the hand lies face up, and its holder need not work it out."""
        hand = self.sight.known(seat)
        last = len(hand) - 1
        shown = hand and min(self.arrived(seat, last), self.turned(seat, last)) == 1
        secret = self.table.uncounted and seat == self.sight.seat
        if secret or not shown:
            return ""
        # Two aces win as they are, and their 12 would only puzzle.
        return "A A" if [card.is_ace for card in hand] == [True, True] else str(total(hand))

    def tag(self, seat: int) -> Tag | None:
        sight, figure = self.sight, self.total_of(seat)
        if sight.bust[seat]:
            return Tag(figure, pgettext("a hand is over 21", "Bust"), Style(BUST, WHITE))
        if sight.standing[seat]:
            return Tag(figure, pgettext("takes no more cards", "Stands"), Style(SAFE, WHITE))
        if self.table.shows_levels and self.table.sitters[seat].bot == "paper" and not figure:
            return Tag("", _("Level {level}").format(level=paper_level(sight.bust)))
        if len(sight.hands[seat]) == NGERTU_CARDS and not self.lit(seat):
            return Tag(figure, Ending.NGERTU.value.capitalize(), Style(INDIGO, WHITE))
        return Tag(figure, "") if figure else None

    def draw(self, ui: Ui) -> None:
        layout = table_for(ui.box, len(self.sight.hands))._replace(ground=self.ground(ui))
        places = places_at(layout)
        ui.keep(self.draw_ground, layout.ground)
        keep_if(not self.ruffle(), ui, draw_pack, layout, self.ruffle())
        ways = [self._ways(seat) for seat in range(len(places))]
        for seat, place in enumerate(places):
            ui.keep(self._draw_sitter, seat, place)
            jolt = self.jolt(seat)
            keep_if(
                _at_rest(ways[seat]) and not jolt,
                ui,
                self._draw_hand,
                seat,
                place,
                ways[seat],
                jolt,
            )
        self.draw_cloth(ui, Panel.of(layout.ground))
        for seat, place in enumerate(places):
            _draw_flying(ui, layout, place.fan.holding(len(ways[seat])), ways[seat])
        self.draw_action(ui, layout)
        self._draw_chat(ui, layout.ground, places)

    def _draw_chat(self, ui: Ui, ground: Ground, places: tuple[Place, ...]) -> None:
        if (chat := self.chat()) and self.table.sitters[chat[0]].bot:
            seat, words = chat
            board = places[seat].board
            room = ground.mat._replace(y=min(board.bottom + 8, ground.mat.bottom - 46), h=46)
            speech_bubble(ui, _(words), room.inset(4, 0), board.at(0.5, 0))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        """Over all the rest."""

    def draw_ground(self, ui: Ui, ground: Ground) -> None:
        ground.draw(ui)
        self.draw_deal_number(ui, ground)

    def draw_deal_number(self, ui: Ui, ground: Ground) -> None:
        table = self.table
        words = _("Deal {deal} of {deals}").format(deal=len(table.won) + 1, deals=table.length)
        size = round(clamp(ground.view.h * 0.11, 15, 20))
        tools = 2 * (CORNER_W + 7) if ground.headroom else CORNER_W + 4
        room = ground.bar.cut_left(tools)[1] if ground.headroom else ground.bar.inset(tools, 0)
        room = room.cut_top(size * 1.5)[0]
        words = _("A first deal") if table.guided else words
        pill(
            ui,
            words if room.w > 110 else f"{len(table.won) + 1} / {table.length}",
            room,
            PLAIN,
            size,
        )

    def draw_cloth(self, ui: Ui, panel: Panel) -> None:
        ui.keep(_draw_headline, self.headline(), panel.words)
        if self.featured is not None:
            ways = self._ways(self.featured)
            keep_if(_at_rest(ways), ui, self._draw_featured, self.featured, panel, ways)

    def _ways(self, seat: int) -> Ways:
        cards = range(len(self.sight.hands[seat]))
        return tuple((self.arrived(seat, index), self.turned(seat, index)) for index in cards)

    def _draw_featured(self, ui: Ui, seat: int, panel: Panel, ways: Ways) -> None:
        fan = Fan.filling(panel.hand.inset(5, panel.hand.h * 0.02).moved(0, -3), _SPREAD)
        _draw_cards(ui, self.sight.hands[seat], fan, ways, True)
        if not self.sight.known(seat):
            face = portrait(self.table.sitters[seat].head, panel.total.h, self.mood(seat))
            ui.put(face, panel.total.centre)
        elif self.arrived(seat, 1) == 1:
            self._draw_total(ui, panel.total, seat)

    def _draw_total(self, ui: Ui, box: Box, seat: int) -> None:
        """It goes under its holder's name, if it could be taken for somebody else's."""
        figure = self.total_of(seat) or "?"
        ui.put(raised(box.w, box.h, PAPER, 16, 4, DEEP_GOLD), box.centre)
        room = box.inset(5).moved(0, -2)
        label, rest = (
            room.cut_left(room.w / 2) if box.w > 2 * box.h else room.cut_top(room.h * 0.34)
        )
        label = label.at_most(h=34)
        name = shortened(self.table.sitters[seat].name, label.w / SMALLEST_TEXT)
        lit = {each for each in range(len(self.sight.hands)) if self.lit(each)}
        whose = _("Total") if seat == self.sight.seat and lit <= {seat} else name
        ui.text(whose, label, one_line(label, max(20, box.h * 0.36)), INK)
        ui.text(figure, rest, one_line(rest.inset(0, -2), 56), INK)

    def _draw_sitter(self, ui: Ui, seat: int, place: Place) -> None:
        sitter, own = self.table.sitters[seat], seat in (self.table.me, self.sight.seat)
        place.draw_tray(ui, TRAYS[seat], self.lit(seat))
        since = len(ui.writings)
        place.draw_sitter(ui, sitter, self.mood(seat), own, self.table_now().points(seat))
        # The hand's description names its holder, and the scoreboard has the points.
        ui.read_as(since, "")
        ui.upcoming += [place.character(sitter, mood) for mood in _MOODS]

    def _draw_hand(self, ui: Ui, seat: int, place: Place, ways: Ways, jolt: float) -> None:
        _draw_cards(ui, self.sight.hands[seat], place.fan.holding(len(ways)), ways, False)
        count, since = len(ways), len(ui.writings)
        held = ngettext("{count} card", "{count} cards", count).format(count=count)
        said = [f"{self.table.sitters[seat].name}: {hand_words(self.sight.known(seat)) or held}"]
        if tag := self.tag(seat):
            place.draw_tag(ui, tag, jolt)
            ui.read_as(since, "")
            said += filter(None, (tag.total, tag.word))
        ui.descriptions.append(". ".join(said))


def _at_rest(ways: Ways) -> bool:
    return all(arrived in (0, 1) and turned in (0, 1) for arrived, turned in ways)


def _draw_headline(ui: Ui, words: str, box: Box) -> None:
    ui.text(words, box, 30 if box.h > 90 else 22, WHITE)


def _draw_cards(ui: Ui, hand: Held, fan: Fan, ways: Ways, on_cloth: bool) -> None:
    count = max(2, sum(ease_out(arrived) for arrived, _turned in ways))
    for index, (card, (arrived, turned)) in enumerate(zip(hand, ways, strict=True)):
        place, angle = fan.place(index, count), fan.angle(index, count)
        if arrived == 1:
            put_card(ui, card, fan.w, place, turned, angle=angle)
        elif on_cloth:
            put_card(ui, None, fan.w, place, zoom=ease_out(arrived), angle=angle)
        if turned < 1:
            ui.upcoming.append(card_art(card, fan.w))


def _draw_flying(ui: Ui, layout: Layout, fan: Fan, ways: Ways) -> None:
    for index, (arrived, _turned) in enumerate(ways):
        if 0 < (way := ease_out(arrived)) < 1:
            place = between(layout.pack, fan.place(index, len(ways)), way, 14)
            zoom = lerp(layout.pack_w / fan.w, 1, way)
            put_card(ui, None, fan.w, place, zoom=zoom, angle=180 * (way - 1))
