"""How many sums a child types, and how useful they are: python -m tests.benchmarks.learning

Everything is played through the real screens. docs/reference/measurements.md gives the method.
"""

import os
import tempfile
from argparse import ArgumentParser
from collections import Counter
from contextlib import contextmanager
from datetime import timedelta
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from game.core.session import Seat
from game.maths.facts import fact_of, facts_of
from game.maths.topics import topic_named
from game.progress.facts import standing
from game.pushpop.rules import preset
from game.starhunt.rules import Rules
from scenes.journey.gaps import FILLED
from scenes.pushpop import games as race
from scenes.starhunt import games as hunt
from tests.scenes.driver import TODAY, Driver

SUM_SECONDS, CHOICE_SECONDS = 4, 2
TYPED = ("type", "chest")
ALWAYS_THERE = {"pause", "thrown"}
PACE_GAMES, FRAME = 12, 1 / 60

TOPIC = topic_named("times-all")
LACKED, RIGHT_TO_LEARN, GAMES_A_DAY = 10, 3, 3
MOST_GAMES = 150


@contextmanager
def new_child(seed):
    with tempfile.TemporaryDirectory() as os.environ["PUSHPOP_HOME"]:
        # Not `Driver(seed=…)`: a game with a given seed hangs no due facts.
        game = Driver()
        game.app.rng.seed(seed)
        yield game


def watch(game, frame):
    """Runs an animation with no layout, which is most of the work. Returns its length."""
    step, seconds = game.step, 0
    while game.step is step:
        game.app.stack.update(frame)
        seconds += frame
    return seconds


def has_question(game):
    return not (game.step.done or set(game.ids) <= ALWAYS_THERE)


def pace(name, start):
    """Every frame with nothing to answer counts, from the first deal until the result screen."""
    watched, asked, tricks = Counter(), Counter(), 0
    with new_child(1) as game:
        for _ in range(PACE_GAMES):
            start(game.app)
            while step := game.step:
                if step.seconds is not None:
                    watched[step.name] += watch(game, FRAME)
                    continue
                game.tick(0)
                while game.step is step and not has_question(game):
                    watched[step.name] += FRAME * 3
                    game.tick(FRAME * 3)
                if game.step is step:
                    asked[step.name] += 1
                    game.act(settle=False)
                    game.until(lambda step=step: game.step is not step)
            tricks += game.finish().trick
    sums = sum(asked[each] for each in TYPED)
    choices = asked.total() - sums
    seconds = watched.total() + SUM_SECONDS * sums + CHOICE_SECONDS * choices
    at_the_chest = watched["chest-open"] + watched["chest"]
    in_tricks = watched.total() - at_the_chest - watched["finale"]
    parts = ", ".join(f"{step} {time / PACE_GAMES:.1f}" for step, time in watched.most_common())
    print(
        f"{name}: {60 * sums / seconds:.1f} typed sums a minute. A game has "
        f"{sums / PACE_GAMES:.1f} sums and {choices / PACE_GAMES:.1f} choices, "
        f"and takes {seconds / PACE_GAMES:.0f} s. "
        f"Watching: {in_tricks / tricks:.1f} s a trick, {at_the_chest / PACE_GAMES:.1f} s a chest"
        f"\n    seconds watched in a game: {parts}"
    )


class Learner:
    """Lacks some facts, and has one for good after three right answers, at the first try or not."""

    def __init__(self, game, seed):
        self.game, self.rng = game, Random(seed)
        self.right = dict.fromkeys(self.rng.sample(sorted(facts_of(TOPIC)), LACKED), 0)
        self.missed = set()
        # The last chest's facts, and whether one that was missed was still lacking as it began.
        self.chest, self.had_open_miss = [], False

    @property
    def lacking(self):
        return {fact for fact, right in self.right.items() if right < RIGHT_TO_LEARN}

    def play(self):
        game, self.chest = self.game, []
        hunt.start_game(game.app, Rules(TOPIC), Seat("buddy"))
        while step := game.step:
            if step.seconds is not None:
                watch(game, 1)
                continue
            # With this frame, it is past the moment in which a question takes no tap.
            game.app.stack.update(0.25)
            game.tick()
            if game.step is step and step.name in TYPED:
                self._answer(step)
            elif game.step is step:
                game.act(settle=False)

    def _answer(self, step):
        sum_, fact = step.problem.sum, fact_of(step.problem.sum)
        answer = self.game.shown_answer[0]
        if step.attempt.is_fresh:
            is_in_chest = self.game.where == "chest"
            if is_in_chest and not self.chest:
                self.had_open_miss = bool(self.missed & self.lacking)
            if is_in_chest:
                self.chest.append(fact)
            if fact in self.lacking and is_in_chest:
                answer += sum_.score
            elif fact in self.lacking:
                answer = self.rng.choice(step.board.game.sky.marks)[0]
        if answer != sum_.result:
            self.missed.add(fact)
        elif fact in self.right:
            self.right[fact] += 1
        self.game.type(str(answer))
        self.game.press("ok", settle=False)


class Outcome(NamedTuple):
    # Of the chest's sums while a missed fact was still lacking: all, and those on the ten.
    chest_sums: int
    on_missed: int
    # After how many games all ten were learnt, and the picture was true. None if never.
    learnt: int | None
    true: int | None
    most_false_knowns: int
    false_gaps: int


def learn(seed):
    with new_child(seed) as game:
        game.app.change_settings(reduced_motion=True)
        child, sums, on_missed, learnt, false_knowns = Learner(game, seed), 0, 0, None, 0
        for played in range(1, MOST_GAMES + 1):
            day = TODAY + timedelta((played - 1) // GAMES_A_DAY)
            game.app.today = lambda day=day: day
            child.play()
            if child.had_open_miss:
                sums += len(child.chest)
                on_missed += sum(fact in child.right for fact in child.chest)
            filled = {each for each in facts_of(TOPIC) if standing(game.app.player, each) in FILLED}
            false_knowns = max(false_knowns, len(filled & child.lacking))
            false_gaps = len(facts_of(TOPIC).keys() - filled - child.lacking)
            learnt = learnt or (None if child.lacking else played)
            if learnt and not false_gaps:
                return Outcome(sums, on_missed, learnt, played, false_knowns, 0)
        return Outcome(sums, on_missed, learnt, None, false_knowns, false_gaps)


@contextmanager
def at_random():
    def any_five(_player, topic, _missed, _today, rng, *_keeps_to, **_of_the_game):
        return tuple(rng.sample(topic.sums, 5))

    with (
        patch("scenes.table.presenter.chest_sums", any_five),
        patch("scenes.starhunt.games.golden_sums", lambda *_: ()),
    ):
        yield


def report(name, children):
    outcomes = [learn(seed) for seed in range(1, children + 1)]
    sums, on_missed = (sum(each[field] for each in outcomes) for field in (0, 1))

    def each(field):
        values = (getattr(outcome, field) for outcome in outcomes)
        return ", ".join(f"over {MOST_GAMES}" if value is None else str(value) for value in values)

    print(
        f"{name}: {on_missed} of {sums} chest sums ({on_missed / sums:.0%}) on the ten facts. "
        f"Games until all are learnt: {each('learnt')}; until the picture is true: {each('true')}. "
        f"Most false knowns: {each('most_false_knowns')}. False gaps left: {each('false_gaps')}"
    )


def main():
    parser = ArgumentParser()
    parser.add_argument("--children", type=int, default=1, help="each takes about 40 seconds")
    children = parser.parse_args().children
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for name in ("add-10", "times-all"):
        rules = Rules(topic_named(name))
        pace(f"Star Hunt, {name}", lambda app, it=rules: hunt.start_game(app, it, Seat("buddy")))
    for name in ("within20", "within100"):
        rules = preset(name)
        pace(f"Race, {name}", lambda app, it=rules: race.start_game(app, it, (Seat("buddy"),)))
    report("The chest as it is", children)
    with at_random():
        report("Sums at random", children)


if __name__ == "__main__":
    main()
