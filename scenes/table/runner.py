"""The one loop that plays every game on screen, whoever fills the seats and wherever it is held."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from scenes.engine.steps import Step
from scenes.table.chest.ending import Ending
from scenes.table.presenter import Presenter


def run(presenter: Presenter[Any]) -> Iterator[Step]:
    """The script of a whole game. What has changed is saved before each step that shows it."""
    for step in _steps(presenter):
        presenter.feed.save()
        yield step
    presenter.feed.save()


def _steps(presenter: Presenter[Any]) -> Iterator[Step]:
    feed, ending = presenter.feed, Ending(presenter)
    yield from ending.resume()
    while not feed.is_lost:
        if update := feed.next_update(presenter.is_unfinished):
            yield from ending.rehearsed_in(presenter.show(update))
            feed.shown += 1
        elif feed.is_over:
            yield from presenter.book_result()
            yield from ending.open_chests()
            return
        elif (seat := feed.due) is None:
            yield from until(feed.watch_for_change(), presenter.wait())
        elif seat in feed.bots:
            yield from presenter.ask_bot(seat)
        else:
            yield from until(feed.watch_for_change(), presenter.ask(seat))


def until(is_overtaken: Callable[[], bool], steps: Iterable[Step]) -> Iterator[Step]:
    """The steps, cut short if a room moves on."""
    for step in steps:
        step.is_overtaken = is_overtaken
        yield step
        if is_overtaken():
            return
