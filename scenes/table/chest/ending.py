"""Puts the chests between a game's last animation and its result."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from game.core.chest import LOCKS, Chest
from game.progress.exercise import Settled
from scenes.engine.steps import Step
from scenes.table.chest.opening import Opening
from scenes.table.maths.answering import Answering
from scenes.table.presenter import Presenter
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.ui import Rehearsal


class Ending:
    def __init__(self, presenter: Presenter[Any]) -> None:
        self._presenter, self._feed = presenter, presenter.feed
        # Of the result screen.
        self._rehearsal: Rehearsal | None = presenter.rehearse_result

    def resume(self) -> Iterator[Step]:
        """After a reload, a waiting chest comes first. In a room it may be the last game's."""
        feed = self._feed
        if feed.work.chests:
            yield from self.open_chests(is_resumed=True)
            if feed.is_over and feed.work.is_booked(feed.people[0], len(feed.events)):
                feed.shown = len(feed.events)

    def rehearsed_in(self, steps: Iterable[Step]) -> Iterator[Step]:
        """A game's last steps rehearse the chest, and the chest then rehearses the result."""
        for step in steps:
            is_last = self._feed.is_over and not isinstance(step, Answering)
            if is_last and self._presenter.ends_with_chest:
                self._rehearsal = step.rehearsal or self._rehearsal
                step.rehearsal = self._rehearse
            yield step

    def open_chests(self, is_resumed: bool = False) -> Iterator[Step]:
        while chests := self._feed.work.chests:
            yield from self._opening(chests[0]).steps(is_resumed)
            is_resumed = False

    def _opening(self, chest: Chest) -> Opening:
        presenter, is_shared = self._presenter, len(self._feed.people) > 1
        rider, world = presenter.finder(chest.seat)
        price = partial(presenter.price, chest.seat)
        return Opening(
            presenter.app, rider, world, chest, self._keep, is_shared, self._rehearsal, price
        )

    def _keep(self, chest: Chest | None, settled: Settled | None) -> None:
        work = self._feed.work
        seat, rest = work.chests[0].seat, work.with_first_chest(chest)
        if settled and settled.attempt.is_fresh:
            rest = rest.unlocking(seat)
        if settled:
            self._feed.keep(rest.earning(seat, settled.coins), (seat, settled.record))
            self._presenter.note_answer(settled)
        elif rest != work:
            self._feed.keep(rest)

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        topic = self._presenter.topic
        assert topic
        samples = [Chest(seat, topic, topic.sums[:LOCKS]) for seat in self._feed.people]
        for chest in self._feed.work.chests or samples:
            yield from self._opening(chest).rehearse_start(screen)
