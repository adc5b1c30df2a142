"""The world, the topic or the preset to play next, and why."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.journey.advice import is_travelling, suggest_world
from game.journey.starting import journey_of
from game.journey.stops import stops_of, world_of
from game.journey.travel import next_stop
from game.journey.world import World
from game.maths.exact import AnySum
from game.maths.sums import Sum
from game.maths.topics import Topic
from game.progress.player import Player
from game.progress.report import (
    ENOUGH_ANSWERS,
    Reason,
    known_facts,
    plays_topics,
    suggest_preset,
    suggest_topic,
)
from game.pushpop.rules import PRESETS
from scenes.adults.panels import card
from scenes.adults.topics import known_line
from scenes.adults.worlds import examples_of
from scenes.engine.i18n import N_, _, number
from scenes.engine.notation import sum_terms
from scenes.journey.world_words import world_name
from scenes.pushpop.presets import OFFERS, preset_name
from scenes.pushpop.sitters import world_for
from scenes.table.topic_words import example_of, topic_name
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.journey.maps.drawing import postcard
from sprites.maths.equation import equation
from sprites.theme import FAINT, GAP, HIGHLIGHT, PANEL, QUIET, lighter
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.icons import icon_art

_NOW = lighter(FAINT, 0.5)
_ROOM_FOR_PICTURE = 215
_REASONS = {
    Reason.TOO_FEW_ANSWERS: N_("Stay with this game for now."),
    Reason.KEEP_PRACTISING: N_("This game is a good fit. Keep practising."),
    Reason.READY_FOR_MORE: N_("Ready for harder sums."),
    Reason.EASIER_FOR_NOW: N_("Easier sums would help for now."),
    Reason.AT_THE_TOP: N_("These are the hardest sums. Try a stronger opponent."),
}
_OF_TOPICS = {
    Reason.TOO_FEW_ANSWERS: N_("Stay with this topic for now."),
    Reason.KEEP_PRACTISING: N_("This topic is a good fit. Keep practising."),
}
_OF_WORLDS = {
    Reason.TOO_FEW_ANSWERS: N_("Stay in this world for now."),
    Reason.KEEP_PRACTISING: N_("This world is a good fit. Keep going."),
}


class _Offer(NamedTuple):
    # A string is a preset's name.
    choice: str | Topic | World
    name: str
    example: AnySum
    line: str

    @property
    def world(self) -> World:
        if isinstance(self.choice, World):
            return self.choice
        if isinstance(self.choice, Topic):
            return world_of(self.choice)
        return world_for(PRESETS[self.choice])


def _preset_offer(preset: str) -> _Offer:
    line = _("Numbers up to {most}").format(most=number(PRESETS[preset].goal))
    name = f"{_('Race')}\n{preset_name(preset)}"
    return _Offer(preset, name, Sum(OFFERS[preset].score, OFFERS[preset].card), line)


def _topic_offer(topic: Topic) -> _Offer:
    line = _("Ages {youngest} to {oldest}").format(youngest=topic.ages[0], oldest=topic.ages[1])
    return _Offer(topic, topic_name(topic), example_of(topic), line)


def _world_offer(world: World) -> _Offer:
    return _Offer(
        world, world_name(world), examples_of(world)[0], topic_name(stops_of(world)[0].topic)
    )


def _on_worlds(player: Player) -> tuple[_Offer, _Offer, str, str]:
    here, (world, reason, answers, right) = next_stop(journey_of(player)), suggest_world(player)
    if reason is Reason.TOO_FEW_ANSWERS:
        why = _("Advice needs {needed} answers in this world. So far: {count}.")
    else:
        why = _("Right first time: {right} of the last {count}")
    why = why.format(needed=ENOUGH_ANSWERS, count=answers, right=right)
    now = _Offer(here.world, world_name(here.world), here.example, topic_name(here.topic))
    best = now if world is here.world else _world_offer(world)
    return now, best, _((_REASONS | _OF_WORLDS)[reason]), why


def _on_presets(player: Player) -> tuple[_Offer, _Offer, str, str]:
    """What is played now, what is suggested, the verdict, and its grounds."""
    preset, reason, answers, right = suggest_preset(player)
    if reason is Reason.TOO_FEW_ANSWERS:
        why = _("Advice needs {needed} answers to this game’s new kinds of sum. So far: {answers}.")
    else:
        why = _(
            "{right} of the last {answers} answers to this game’s new sums were right first time."
        )
    why = why.format(needed=ENOUGH_ANSWERS, answers=answers, right=right)
    return _preset_offer(player.preferences.preset), _preset_offer(preset), _(_REASONS[reason]), why


def _on_topics(player: Player) -> tuple[_Offer, _Offer, str, str]:
    chosen, (topic, reason, answers, right) = player.preferences.topic, suggest_topic(player)
    if reason is Reason.TOO_FEW_ANSWERS:
        why = _("Advice needs {needed} answers in this topic. So far: {count}.")
    else:
        why = _("Right first time: {right} of the last {count}")
    why = why.format(needed=ENOUGH_ANSWERS, count=answers, right=right)
    known, facts = known_facts(player, chosen)
    if facts and reason is not Reason.TOO_FEW_ANSWERS:
        why += f"\n{known_line(known, facts)}"
    return _topic_offer(chosen), _topic_offer(topic), _((_REASONS | _OF_TOPICS)[reason]), why


def suggestion_card(
    player: Player, take: Callable[[str | Topic | World], None], ui: Ui, box: Box
) -> None:
    """It is about whichever the child plays: the journey, or their own games."""
    on_games = _on_topics if plays_topics(player) else _on_presets
    chosen, best, verdict, why = (_on_worlds if is_travelling(player) else on_games)(player)
    inside = card(ui, box.cut_top(min(box.h, 580 if ui.portrait else 320))[0]).inset(0, 5)
    if ui.portrait:
        offers, words = inside.cut_top(inside.h * 0.45, GAP)
    else:
        offers, words = inside.cut_left(inside.w * 0.54, GAP)
    is_unplayed = isinstance(chosen.choice, Topic) and chosen.choice not in player.topics
    if best == chosen:
        heading = _("Chosen, not played yet") if is_unplayed else _("Playing now")
        _draw_offer(ui, offers, heading, chosen, _NOW)
    else:
        now, suggested = offers.columns(2, 26)
        _draw_offer(ui, now, _("Playing now"), chosen, _NOW)
        ui.put(icon_art(icons.onward, 20, PANEL), offers.centre)
        _draw_offer(ui, suggested, _("Suggested"), best, lighter(HIGHLIGHT, 0.62))
        place, words = words.cut_bottom(56, GAP)
        label = _("Switch game")
        if isinstance(best.choice, Topic):
            label = _("Switch topic")
        elif isinstance(best.choice, World):
            label = _("Move there")
        button(ui, Control("take", place, label, partial(take, best.choice)), MAIN, size=20)
    top, bottom = words.cut_top(words.h * 0.42)
    ui.text(verdict, top, 22, PANEL)
    ui.text(why, bottom, 18)


def _draw_offer(ui: Ui, box: Box, heading: str, offer: _Offer, fill: str) -> None:
    box = box.at_most(240, 280)
    plate(ui, box, fill, 14)
    if box.h > _ROOM_FOR_PICTURE:
        picture, box = box.cut_top(box.h * 0.38)
        ui.put(postcard(offer.world, picture.w, picture.h), picture.centre)
    above, room = box.inset(6).cut_top(box.h * 0.16)
    name, room = room.cut_top(room.h * 0.42)
    example, line = room.rows(2)
    ui.text(heading, above, 16, QUIET)
    ui.text(offer.name, name, 24)
    equation(ui, sum_terms(offer.example.score, offer.example.card, solved=False), example, 26)
    ui.text(offer.line, line, 15, QUIET)
