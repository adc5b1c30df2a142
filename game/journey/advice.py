"""How a child's world suits them, for an adult who may move them to another."""

from dataclasses import replace
from typing import NamedTuple

from game.journey.starting import journey_of
from game.journey.stops import STOPS, stops_of
from game.journey.travel import moved_to, next_stop
from game.journey.world import World
from game.progress.player import Player
from game.progress.report import (
    ENOUGH_ANSWERS,
    READY_ACCURACY,
    STRUGGLING_ACCURACY,
    Reason,
    suggest_preset,
)

_WORLDS = list(World)


class WorldSuggestion(NamedTuple):
    world: World
    reason: Reason
    # The recent answers that it rests on, and how many were right at the first try.
    answers: int
    right: int


def is_travelling(player: Player) -> bool:
    """Whether the child has set out, and has not since left the journey for a topic of their own.

    They have left it if their last game was not one of its, and their chosen topic and most of
    their answers lie outside the worlds that they have been to.
    """
    journey = player.journey
    if not (journey.at or journey.stops or journey.placing):
        # Earlier Races that place a child say more than a preset that they have hardly played.
        is_unproven = suggest_preset(player).reason is Reason.TOO_FEW_ANSWERS
        return is_unproven and not player.topics and bool(journey_of(player).at)
    worlds = {next_stop(journey).world, *(s.world for s in STOPS if s.id in journey.stops)}
    met = {stop.topic for world in worlds for stop in stops_of(world)}
    if journey.playing or player.preferences.topic in met:
        return True
    answers = [record.answers for record in player.topics.values()]
    within = [player.topics[topic].answers for topic in met & player.topics.keys()]
    return 2 * sum(within) >= sum(answers)


def suggest_world(player: Player) -> WorldSuggestion:
    """One step at most from the child's world. The next needs every topic here to be sound."""
    world = next_stop(journey_of(player)).world
    place, topics = world.place, {stop.topic for stop in stops_of(world) if stop.hunt}
    recents = [player.topics[topic].recent if topic in player.topics else "" for topic in topics]
    answers, right = sum(map(len, recents)), sum(recent.count("1") for recent in recents)
    if answers < ENOUGH_ANSWERS:
        return WorldSuggestion(world, Reason.TOO_FEW_ANSWERS, answers, right)
    if all(recent and recent.count("1") / len(recent) >= READY_ACCURACY for recent in recents):
        if world is _WORLDS[-1]:
            return WorldSuggestion(world, Reason.AT_THE_TOP, answers, right)
        return WorldSuggestion(_WORLDS[place + 1], Reason.READY_FOR_MORE, answers, right)
    if right / answers < STRUGGLING_ACCURACY and place:
        return WorldSuggestion(_WORLDS[place - 1], Reason.EASIER_FOR_NOW, answers, right)
    return WorldSuggestion(world, Reason.KEEP_PRACTISING, answers, right)


def moved_by_adult(player: Player, world: World) -> Player:
    """Play must not lead back to a placement or a game under way, whose end would move them on."""
    journey = moved_to(journey_of(player), world)._replace(placing="", playing=None)
    return replace(player, journey=journey)
