"""How long Levels 5 and 6 and the coach think: python -m tests.benchmarks.thinking

Processor time, and its ratio to a throw by Level 4 in the same run.
"""

import argparse
from collections import defaultdict
from itertools import islice
from random import Random
from statistics import mean, quantiles
from time import thread_time

from ai.pushpop.coach.review import reviewing
from ai.pushpop.levels import Level3, Level4
from ai.pushpop.nash.bot import Level5
from ai.pushpop.nash.network import network
from ai.pushpop.nash.strategy import shipped_judge
from ai.pushpop.past import past_tricks
from ai.pushpop.profiler.bot import Level6
from ai.pushpop.profiler.learning import learning
from game.pushpop.rules import PRESETS
from scenes.table.presenter import THOUGHTS_A_FRAME
from tests.ai.pushpop.coaching import hint
from tests.ai.pushpop.habitual import game_of, profile_after


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    spent = defaultdict(list)

    def timed(name, work, *arguments):
        shipped_judge.cache_clear()
        started = thread_time()
        result = work(*arguments)
        spent[name].append(1_000 * (thread_time() - started))
        return result

    for name in ("classic", "general"):
        timed("loading a network", network, name)
    for rules in (PRESETS["classic"], PRESETS["tens"], PRESETS["within20"]):
        profile = profile_after(Level3, 10, rules)
        bots = {4: Level4(Random(0)), 5: Level5(Random(0)), 6: Level6(Random(0), profile)}
        spread = Level6(Random(0), profile)
        for seed in range(4):
            game = game_of(rules, (Level4, Level3), seed)
            steps = {"review": reviewing(game, 0), "learning": learning(profile, game, 1)}
            for past in past_tricks(game, 0):
                for level, bot in bots.items():
                    timed(f"Level {level}'s throw", bot.throw, past.before_throw)
                thoughts, more = spread.thinking(past.before_throw), True
                while more:
                    frame = islice(thoughts, THOUGHTS_A_FRAME)
                    more = len(timed("a frame of Level 6's throw", list, frame)) == THOUGHTS_A_FRAME
                if past.before_move.moves:
                    timed("Level 5's move", bots[5].choose, past.before_move)
                    timed("a hint for a move", hint, past.before_move)
                timed("a hint for a throw", hint, past.before_throw)
                for name, generator in steps.items():
                    timed(f"one step of {name}", next, generator)

    baseline = mean(spent["Level 4's throw"])
    for name, times in spent.items():
        usual, slow = mean(times), quantiles(times, n=100, method="inclusive")[-1]
        print(f"| {name} | {usual:.2f} ms | {slow:.2f} ms | {usual / baseline:.0f} |")


if __name__ == "__main__":
    main()
