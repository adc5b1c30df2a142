"""What Play does. The title loads this, so each screen is imported only when it is needed."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from game.journey.flight import is_called_for
from game.journey.starting import journey_of, played_before_journey
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.rehearsing import rehearse_route
from scenes.journey.slots import HOMEWORK, stop_in
from scenes.table.preferring import knows_star_hunt
from sprites.engine.box import Box
from sprites.engine.group import Picture


class _Next(Enum):
    LESSON = auto()
    PLACEMENT = auto()
    FLIGHT = auto()
    MAP = auto()


def unfinished(app: App) -> routes.Route | None:
    """The way back to the last game that the child sat down to, if they have not finished it."""
    player = app.player
    slot = player.journey.playing or player.preferences.game.value
    slots = app.saves.slots(player.id)
    if HOMEWORK in slots and (slot == HOMEWORK or (slot not in slots and _owes_homework(app))):
        return routes.DoHomework()
    if slot not in slots:
        return None
    if not player.journey.playing:
        return routes.SavedGame(player.preferences.game)
    stop = stop_in(slot)
    return routes.PlayStop(stop.id) if stop else routes.TodaysFlight()


def _owes_homework(app: App) -> bool:
    from game.classroom.homework_diary import read_diary

    return read_diary(app.saves.game(app.player.id, HOMEWORK)).owed(app.today()) is not None


def _next(app: App) -> _Next:
    """Where Play leads if nothing is unfinished."""
    player = app.player
    if not knows_star_hunt(player):
        return _Next.LESSON
    if player.journey.placing or not journey_of(player).at:
        return _Next.PLACEMENT
    return _Next.FLIGHT if is_called_for(player, app.today()) else _Next.MAP


def has_receipt_waiting(app: App) -> bool:
    """Whether the latest homework is finished, and its receipt has not been put away."""
    from game.classroom.homework_diary import read_diary

    latest = read_diary(app.saves.game(app.player.id, HOMEWORK)).assignments[:1]
    return any(not each.left for each in latest)


def play_on(app: App) -> None:
    if route := unfinished(app):
        app.go(route)
        return
    match _next(app):
        case _Next.LESSON if _is_due_welcome(app):
            app.go(routes.WelcomeBack())
        case _Next.LESSON:
            begin_lesson(app)
        case _Next.PLACEMENT:
            from scenes.journey.placing import placement

            app.stack.reset(placement(app, partial(_to_map, app)))
        case _Next.FLIGHT:
            app.stack.reset()
            app.go(routes.TodaysFlight())
        case _Next.MAP:
            _to_map(app)


def _is_due_welcome(app: App) -> bool:
    """A lesson that has begun shows that the welcome has been seen."""
    from scenes.starhunt.lesson import LESSON

    return played_before_journey(app.player) and LESSON not in app.saves.slots(app.player.id)


def begin_lesson(app: App) -> None:
    from scenes.starhunt.lesson import lesson

    app.stack.reset(lesson(app, partial(play_on, app), has_result=False))


def _to_map(app: App) -> None:
    from scenes.journey.story import go_to_map

    go_to_map(app)


def rehearse_next(app: App, screen: Box) -> Iterator[list[Picture]]:
    """The first screens of what Play leads to, if nothing is unfinished."""
    following = _next(app)
    if following is _Next.LESSON:
        from scenes.starhunt.opening import rehearse_lesson

        yield from rehearse_lesson(app, screen)
    if following in (_Next.LESSON, _Next.PLACEMENT):
        from scenes.journey.placing import rehearse_placement

        yield from rehearse_placement(app, screen)
    elif following is _Next.FLIGHT:
        yield from rehearse_route(app, routes.TodaysFlight(), screen)
    elif following is _Next.MAP:
        from scenes.journey.story import rehearse_arrival

        yield from rehearse_arrival(app, screen)
