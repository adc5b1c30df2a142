"""Divides the games of a match between processes, for any game."""

import os
import signal
import sys
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from multiprocessing import active_children, get_context, parent_process
from pathlib import Path
from threading import Thread
from time import perf_counter
from typing import TypeVar

from ai.errors import BotError
from ai.match import Batch, Match, play_batch
from cli.logs import LogWriter
from cli.output import progress_bar
from cli.watchdog import watching_bots

T = TypeVar("T")

# Long enough to make sending a batch cheap, and short enough for a smooth progress bar.
_BATCH_SECONDS = 0.1
_MAX_BATCH = 500

# A worker process's own match. Bots from a file cannot be sent to it, so it loads them again.
_match: Match | None = None


def play_match(
    make_match: Callable[[], Match], seed: int, games: int, jobs: int, log: Path | None = None
) -> Counter[str]:
    """The totals of all the games. `make_match` must be picklable. Raises BotError."""
    totals: Counter[str] = Counter()
    with (
        closing(_batches(make_match, seed, games, jobs, logged=bool(log))) as batches,
        closing(LogWriter(log)) as writer,
        progress_bar("Playing", games) as advance,
    ):
        for batch in batches:
            writer.write(batch.log)
            if batch.failure:
                raise BotError(batch.failure)
            totals.update(batch.totals)
            advance(batch.games)
    return totals


def _batches(
    make_match: Callable[[], Match], seed: int, games: int, jobs: int, logged: bool
) -> Generator[Batch, None, None]:
    """Plays every game, in order whatever `jobs` is."""
    match = make_match()
    # The first game shows whether a bot learns, and how long a game takes.
    started = perf_counter()
    first = play_batch(match, seed, [1], logged)
    seconds = max(perf_counter() - started, _BATCH_SECONDS / _MAX_BATCH)
    yield first

    size = max(1, min(int(_BATCH_SECONDS / seconds), games // jobs))
    shares = (range(start, min(start + size, games + 1)) for start in range(2, games + 1, size))
    if jobs == 1 or match.in_order:
        yield from (play_batch(match, seed, numbers, logged) for numbers in shares)
    else:
        calls = (partial(_work, make_match, seed, numbers, logged) for numbers in shares)
        yield from in_workers(calls, jobs, seed)


def in_workers(calls: Iterable[Callable[[], T]], jobs: int, seed: int) -> Generator[T, None, None]:
    """Each picklable call's result, in order. `seed` is named if a bot ends its process."""
    others = set(active_children())
    # Spawned, as on Windows and macOS, so that a bot behaves the same everywhere.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_start_worker)
    waiting: deque[Future[T]] = deque()
    try:
        for call in calls:
            # The first submissions start the workers.
            with _ctrl_c_ignored() if len(waiting) < jobs else nullcontext():
                waiting.append(pool.submit(_watched, call))
            if len(waiting) > 3 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor as error:
        raise BotError(f"a bot ended its process, in the match of seed {seed}") from error
    finally:
        # A bot may be stuck in a loop, so do not wait for the games under way.
        for worker in set(active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Ignores Ctrl-C. A process started meanwhile inherits this, so none is left half-started."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker() -> None:
    # Ctrl-C reaches every process of the terminal; the parent answers for all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    Thread(target=_end_with_parent, daemon=True).start()


def _watched(call: Callable[[], T]) -> T:
    with watching_bots():
        return call()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(make_match: Callable[[], Match], seed: int, numbers: range, logged: bool) -> Batch:
    global _match
    if _match is None:
        _match = make_match()
    return play_batch(_match, seed, numbers, logged)
