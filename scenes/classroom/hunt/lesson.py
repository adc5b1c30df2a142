"""The class's lesson of Star Hunt, with no pupils' devices. It is saved after every entry."""

from collections.abc import Callable, Generator, Iterator, Sequence

from ai.journey import rivals_at
from ai.seated import decide_now
from game.classroom.hunt_lesson import HuntLesson
from game.classroom.link import ClassPage
from game.core.rulebook import Decision
from game.journey.stories import Part, stories_due
from game.maths.exact import ExactSum
from game.progress.journey import Journey, joined_journeys
from game.starhunt.events import Choose, Throw
from host.saves.classbook import ClassBook, class_books
from host.saves.planner import Planner
from scenes.classroom.hunt.asking import Aside, Asking, PickTile
from scenes.classroom.hunt.pictures import show_pictures
from scenes.classroom.hunt.quick import QuickSums
from scenes.classroom.hunt.rules import rules_tool
from scenes.classroom.hunt.showing import ClassDeal, ClassFinale, ClassFlight, ClassThrow
from scenes.classroom.hunt.tiles import Tile, lettered_moves, move_tiles
from scenes.classroom.hunt.travelling import ClassStory, FlyingOn
from scenes.classroom.moves import LETTERS
from scenes.classroom.review import After, Review, talk_over
from scenes.classroom.rider import class_rider
from scenes.classroom.teacher import TeacherScene
from scenes.classroom.teams import ClassTable, team_rider
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.notation import sum_text
from scenes.engine.steps import Step
from scenes.journey.rivals import rival_rider
from scenes.table.characters import face_of, told_apart
from sounds.cues import Cue
from sprites.widgets import class_icons

_RIVAL = 1


class HuntLessonScene(TeacherScene):
    def __init__(self, app: App, planner: Planner, lesson: HuntLesson) -> None:
        self.app, self.planner = app, planner
        books = [each for each in class_books(app.host.storage) if each.id == lesson.class_id]
        # None if the class has been deleted since the deal.
        self._book = books[0] if books else None
        self._sit_down(lesson)
        app.host.keep_link("class", ClassPage.LESSON)
        super().__init__(app, planner, self._play(is_dealt=lesson.can_undo))

    def _sit_down(self, lesson: HuntLesson) -> None:
        app, stop = self.app, lesson.stop
        self._rider = class_rider((self._book or ClassBook(app.host.storage)).details())
        if _RIVAL in lesson.teams:
            riders = told_apart([team_rider(self.planner.plan, seat) for seat in lesson.teams])
            self.table = ClassTable(app, riders, None, world=stop.world)
        else:
            riders, bots = (self._rider, rival_rider(stop)), {_RIVAL: face_of(stop.rival)}
            self.table = ClassTable(app, riders, 0, world=stop.world, bots=bots)
        self.world = stop.world
        self._keep(lesson)

    def _keep(self, lesson: HuntLesson) -> None:
        self.lesson = lesson
        self.planner.change(hunt=lesson, under_way=None)
        if lesson.session.is_over:
            self._move_class(lesson.journey, lesson.journey_after)

    @property
    def _journey(self) -> Journey:
        return self._book.details().journey if self._book else self.lesson.journey

    def _keep_journey(self, journey: Journey) -> None:
        if self._book and journey != self._journey:
            self._book.change_details(journey=journey)

    def _move_class(self, start: Journey, end: Journey) -> None:
        """Doing it twice changes nothing. What the class has done elsewhere since is kept."""
        now = self._journey
        if (now.at, now.stops) == (start.at, start.stops):
            self._keep_journey(end._replace(stories=now.stories))
        else:
            self._keep_journey(joined_journeys(now, end))

    def undoing(self) -> Callable[[], None] | None:
        return self._undo_entry if self.lesson.can_undo else None

    def _undo_entry(self) -> None:
        lesson = self.lesson
        if lesson.session.is_over:
            self._move_class(lesson.journey_after, lesson.journey)
        self._keep(lesson.undone())
        self.restart(self._play(is_dealt=True))

    def endings(self) -> list[Choice]:
        end_now = Choice("end-now", _("End now"), self._end_now, class_icons.flag)
        return [] if self.lesson.is_over else [rules_tool(self.app), end_now]

    def _end_now(self) -> None:
        self._keep(self.lesson.ended_now())
        self.restart(self._play(is_dealt=True))

    def _play(self, is_dealt: bool) -> Iterator[Step]:
        while True:
            if not (is_dealt or self.lesson.is_at_break):
                # A teacher who came for particular sums has no time for a story.
                if not self.lesson.wanted:
                    yield from self._tell_stories(*Part)
                yield ClassDeal(self.table, self.lesson.game)
            while not self.lesson.is_over:
                yield from self._next_entry()
            review = Review(self.table, self.lesson.game, self.lesson.sums)
            if (yield from talk_over(review)) is After.LEAVE:
                self.planner.change(hunt=None)
                self.app.stack.pop()
                return
            details = (self._book or ClassBook(self.app.host.storage)).details()
            details = details._replace(id=self.lesson.class_id, journey=self._journey)
            self._sit_down(self.lesson.again(details, self.app.new_seed()))
            is_dealt = False

    def _tell_stories(self, *parts: Part) -> Iterator[Step]:
        for story in stories_due(self._journey):
            if story.part in parts:
                yield ClassStory(self.app, story, self._rider)
                journey = self._journey
                self._keep_journey(journey._replace(stories=journey.stories | {story.id}))

    def _next_entry(self) -> Iterator[Step]:
        lesson = self.lesson
        if lesson.is_at_break:
            return self._quick_sums()
        if lesson.game.moves:
            return self._moves()
        if lesson.written < len(lesson.teams) > 1:
            return self._team_hand(lesson.written)
        return self._throw(lesson.session.waiting[0])

    def _reveal(self, *sums: ExactSum) -> None:
        self._keep(self.lesson.revealing(*sums))
        self.app.speaker.play(Cue.FLIP)

    def _quick_sums(self) -> Iterator[Step]:
        lesson, sums = self.lesson, self.lesson.quick_sums
        onward = _("Next round") if lesson.game.round > 1 else _("Deal")
        match (yield from QuickSums(self.app, sums, lesson.shown, onward).ask()):
            case int(index):
                self._reveal(sums[index].sum)
            case Aside.PICTURES:
                yield from show_pictures(self.app, lesson.shown[::-1], _("Quick sums"))
            case Aside.ONWARD:
                self._keep(lesson.after_break())
                yield ClassDeal(self.table, lesson.game)

    def _ask(self, tiles: Sequence[Tile], asking: Asking) -> Generator[Step, None, int | Aside]:
        """Shows the pictures itself, if they are asked for: the latest result's first."""
        answer = yield from PickTile(self.table, self.lesson.game, tiles, asking).ask()
        if answer is Aside.PICTURES:
            solved = [each.sum for each in tiles if each.is_solved]
            latest = [each for each in self.lesson.shown[::-1] if each in solved]
            yield from show_pictures(self.app, [*dict.fromkeys(latest + solved)], _("Star Hunt"))
        return answer

    def _hand(self, seat: int, asking: Asking) -> Generator[Step, None, int | Aside | None]:
        """`asking` is for once the hand is worked. The answer is None if a result was revealed."""
        sums, shown = self.lesson.hand_sums(seat), self.lesson.shown
        tiles = [Tile(each, seat, LETTERS[at], each in shown) for at, each in enumerate(sums)]
        if not all(each.is_solved for each in tiles):
            asking = asking._replace(name="class-hand", prompt=_("Where would each card land?"))
        answer = yield from self._ask(tiles, asking)
        if isinstance(answer, int) and not tiles[answer].is_solved:
            self._reveal(sums[answer])
            return None
        return answer

    def _team_hand(self, seat: int) -> Iterator[Step]:
        prompt = _("{name}: write your card in secret.").format(name=self.table.riders[seat].name)
        if (yield from self._hand(seat, Asking("class-write", prompt, _("Next")))) is Aside.ONWARD:
            self._keep(self.lesson.after_writing())

    def _throw(self, seat: int) -> Iterator[Step]:
        lesson, prompt = self.lesson, _("Which card shall we throw?")
        if not lesson.game.history:
            prompt = f"{_('The bigger number wins.')} {prompt}"
        if seat in lesson.teams:
            if self.table.me is None:
                prompt = _("Which card did {name} write?").format(name=self.table.riders[seat].name)
            answer = yield from self._hand(seat, Asking("class-throw", prompt))
            if not isinstance(answer, int):
                return
            lesson = self.lesson.after(seat, Throw(lesson.game.hands[seat][answer]))
        if _RIVAL not in lesson.teams:
            lesson = lesson.after(_RIVAL, _rivals_decision(lesson))
        self._keep(lesson)
        self.app.speaker.play(Cue.THROW)
        if lesson.game.moves:
            yield ClassThrow(self.table, lesson.game)

    def _moves(self) -> Iterator[Step]:
        lesson, game = self.lesson, self.lesson.game
        hidden = [each for each in lesson.new_sums if each not in lesson.shown]
        answer = yield from self._ask(move_tiles(game, not hidden), self._about_moves(hidden))
        if answer is Aside.PICTURES:
            return
        if hidden:
            self._reveal(*hidden)
            return
        if isinstance(answer, int):
            card, target, _result = lettered_moves(game)[answer]
            self._keep(lesson.after(game.trick_winner, Choose(card, target)))
        else:
            self._keep(lesson.after(_RIVAL, _rivals_decision(lesson)))
        yield ClassFlight(self.table, game, self.lesson.game.history[-1].move)
        if self.lesson.game.outcome:
            yield ClassFinale(self.table, self.lesson.game)
            yield from self._tell_stories(Part.ENDING, Part.FINALE)
            yield FlyingOn(self.app, self._rider, lesson.stop, self._journey)

    def _about_moves(self, hidden: Sequence[ExactSum]) -> Asking:
        winner, teams = self.lesson.game.trick_winner, self.lesson.teams
        name, is_rivals = self.table.riders[winner].name, winner not in teams
        if winner == self.table.me:
            prompt = _("Which move shall we play?")
        else:
            prompt = _("Which move will {name} play?").format(name=name)
        if hidden:
            sums = "; ".join(sum_text(*each, False) for each in hidden)
            prompt = f"{_('Work out {sum}.').format(sum=sums)} {prompt}"
        elif not is_rivals and not any(each.winner in teams for each in self.lesson.game.history):
            prompt = _("{name}: your balloon on a star, or theirs on a cactus?").format(name=name)
        return Asking("class-moves", prompt, _("Show its move") if is_rivals else "")


def _rivals_decision(lesson: HuntLesson) -> Decision:
    rival = rivals_at(lesson.stop, lesson.care, lesson.session.deals.seed)[_RIVAL]
    return decide_now(rival, lesson.session.state)
