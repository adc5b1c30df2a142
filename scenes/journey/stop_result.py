"""After a stop: its medals drop into place, and the way leads on."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.hangar.shop import can_afford_something
from game.journey.games import Outcome
from game.journey.starting import journey_of
from game.journey.stops import Stop
from game.journey.travel import care_at, is_passed, visit_to
from game.progress.journey import Medal
from game.progress.player import Player
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, number
from scenes.journey.story import go_to_map, rehearse_arrival
from scenes.journey.world_words import medal_name
from scenes.table.stage.result_page import ResultPage
from sounds.cues import right_answer
from sprites.characters.balloons import Rider
from sprites.engine.ambient import bob
from sprites.engine.box import Box
from sprites.engine.effects import pointing_hand, sparkles
from sprites.engine.group import Picture, moving
from sprites.engine.tween import lerp, overshoot, part
from sprites.engine.ui import Ui
from sprites.journey.medals import medal
from sprites.stage.podium import Finisher
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.boards import board

# Shares of the animation: when the first medal lands, and how long each takes.
_FIRST_MEDAL, _A_MEDAL = 0.2, 0.18
_LABEL_H = 30


class StopResult(ResultPage):
    name = "stop-result"
    prizes_share = 1.45

    def __init__(
        self,
        app: App,
        stop: Stop,
        riders: Sequence[Rider],
        outcome: Outcome,
        coins: int,
        before: Player,
    ) -> None:
        self._stop, self._outcome, self.world = stop, outcome, stop.world
        journey, earlier = journey_of(app.player), journey_of(before)
        self._had = visit_to(earlier, stop).medals
        self._new = [each for each in Medal if each in outcome.medals - self._had]
        self._rung = 0
        self._is_passed = is_passed(journey, stop)
        self._is_let_by = self._is_passed and not (outcome.has_won or is_passed(earlier, stop))
        has_care = not (stop.puzzle or stop.bot)
        self._is_eased = has_care and care_at(journey, stop) < care_at(earlier, stop)
        super().__init__(app, before, riders, {0: coins}, outcome.has_won)

    def headline(self) -> str:
        if self._stop.puzzle:
            return _("Solved!")
        if self._outcome.has_won:
            return _("You win!")
        return _("Good game!")

    def remark(self) -> str:
        if self._is_let_by:
            return _("You may fly on.")
        if self._is_eased:
            return _("{name} will go easier next time.").format(name=self.riders[1].name)
        return ""

    def colour(self) -> str:
        return self.riders[0].colour

    def finishers(self) -> list[Finisher]:
        has_won, scores = self._outcome.has_won, self._outcome.scores
        if not scores:
            return [Finisher(self.riders[0], "", True, False, True)]
        winner = 0 if has_won else max(range(1, len(scores)), key=scores.__getitem__)
        return [
            Finisher(rider, number(score), seat == winner, False, seat == 0)
            for seat, (rider, score) in enumerate(zip(self.riders, scores, strict=True))
        ]

    def choices(self) -> list[Choice]:
        app = self.app
        again = partial(app.go, routes.PlayStop(self._stop.id))
        if self._is_passed:
            main = Choice("onward", _("Fly on"), self._to_map, icons.onward)
            other = Choice("again", _("Again"), again, icons.again)
        else:
            main = Choice("again", _("Try again"), again, icons.again)
            other = Choice("map", _("Map"), self._to_map, icons.folded_map)
        if can_afford_something(app.player):
            hangar = partial(app.go, routes.Hangar())
            return [main, other, Choice("hangar", _("Hangar"), hangar, icons.balloon)]
        return [main, other, Choice("home", _("Home"), self.home, icons.home)]

    def back(self) -> None:
        self.leave_by(self._to_map)

    def _to_map(self) -> None:
        go_to_map(self.app, self._stop.id)

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse_arrival(self.app, screen)

    def _landing(self, kind: Medal) -> float:
        start = _FIRST_MEDAL + _A_MEDAL * self._new.index(kind)
        return part(self.progress, start, start + _A_MEDAL * 1.5)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._rung < len(self._new) and self._landing(self._new[self._rung]) > 0:
            self._rung += 1
            self.app.speaker.play(right_answer(2 * self._rung))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        ui.rehearsal = self._rehearse
        # A child who follows the gold button would never find out what coins are for.
        if not (self.busy or self.app.player.bought) and (hangar := ui.control("hangar")):
            # From above, as the screen's edge would push a hand below it over the word.
            tip = hangar.box.right - 26, hangar.box.y + 10
            ui.put(moving(pointing_hand(), bob(3, 1.05)), tip, angle=200)

    def draw_prizes(self, ui: Ui, box: Box) -> None:
        box = box.at_most(380)
        board(ui, box)
        for kind, place in zip(Medal, box.inset(GAP, 5).columns(len(Medal), 2), strict=True):
            words, above = place.cut_bottom(_LABEL_H)
            size, is_new = round(min(above.w, above.h)), kind in self._new
            ui.put(medal(kind, size, kind in self._had), above.centre)
            ui.upcoming.append(medal(kind, size))
            ui.text(medal_name(kind), words.inset(5, 0), 15)
            if is_new:
                t = self._landing(kind)
                zoom = lerp(2.2, 1, overshoot(t))
                ui.put(medal(kind, size), above.centre, zoom, part(t, 0, 0.3))
                sparkles(ui, above.centre, size, part(t, 0.4, 1), 8)
        ui.descriptions.append(self._medals_words())

    def _medals_words(self) -> str:
        won = [medal_name(kind) for kind in Medal if kind in self._had or kind in self._new]
        return _("Medals: {list}").format(list=", ".join(won) or number(0))

    def prizes_said(self) -> str:
        player = self.app.player
        said = [f"{self._medals_words()}."] if self._new else []
        if can_afford_something(player) and not player.bought:
            said.append(_("You have enough coins for something new."))
        return " ".join(said)
