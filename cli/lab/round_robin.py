"""Every pair of bots plays, with the games shared out between processes."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import combinations, tee
from typing import Any, NamedTuple

from ai.lab.pairing import MatchMaker, Score, Share, play_share
from cli.batches import in_workers
from cli.lab.files import printable
from cli.output import progress_bar
from game.errors import PushPopError

MAX_BOTS, GAMES = 16, 1000
# Even, so that no deal is split. A tournament this small is over before workers could start.
_SHARE = 100

Pair = tuple[int, int]


class Tournament(NamedTuple):
    names: tuple[str, ...]
    seed: int
    # By the two bots' numbers, the lower first.
    scores: dict[Pair, Score]
    samples: dict[Pair, tuple[Any, ...]]
    has_learner: bool

    def score(self, bot: int, other: int) -> Score:
        return self.scores[bot, other] if bot < other else self.scores[other, bot].reversed()


def checked_bots(bots: Sequence[str], with_none: str) -> Sequence[str]:
    if not 2 <= len(bots) <= MAX_BOTS:
        raise PushPopError(
            f"a tournament needs 2 to {MAX_BOTS} bots, not {len(bots)}; with none, {with_none}"
        )
    for bot in bots:
        if bots.count(bot) > 1:
            raise PushPopError(f"{bot} is named twice: use pushpop match to play it against itself")
    return bots


def play_all(
    bots: Sequence[str], make_match: MatchMaker, games: int, seed: int, jobs: int
) -> Tournament:
    def share(pair: Pair, numbers: range) -> Share:
        return Share((bots[pair[0]], bots[pair[1]]), make_match, seed, numbers)

    # The first deal finds a broken bot early, shows who learns, and gives the sample games.
    pairs = list(combinations(range(len(bots)), 2))
    first = {pair: play_share(share(pair, range(min(2, games)))) for pair in pairs}

    def parts() -> Iterator[tuple[Pair, range]]:
        # A learner's games are one long share, so those start first.
        yield from ((pair, range(games)) for pair in pairs if first[pair].in_order)
        for start in range(0, games, _SHARE):
            numbers = range(start, min(start + _SHARE, games))
            yield from ((pair, numbers) for pair in pairs if not first[pair].in_order)

    sent, received = tee(parts())
    calls = (partial(play_share, share(*part)) for part in sent)
    alone = jobs == 1 or games * len(pairs) <= _SHARE
    results = (call() for call in calls) if alone else in_workers(calls, jobs, seed)
    scores = dict.fromkeys(pairs, Score())
    with closing(results), progress_bar("Playing", games * len(pairs)) as advance:
        for (pair, _), played in zip(received, results, strict=True):
            scores[pair] = scores[pair].plus(played.score)
            advance(played.score.games)
    samples = {pair: played.samples for pair, played in first.items()}
    has_learner = any(played.in_order for played in first.values())
    return Tournament(tuple(map(printable, bots)), seed, scores, samples, has_learner)
