"""A stop as the map shows it to one child: its token, its example sum, its medals and its boss."""

from collections.abc import Callable, Iterable

from game.catalog import Kind
from game.journey.games import as_star_hunt
from game.journey.stops import Activity, Stop
from game.journey.travel import is_open, is_passed, next_stop, visit_to
from game.progress.journey import Journey
from scenes.engine.app import App
from scenes.engine.i18n import N_, _, ngettext, number
from scenes.engine.notation import spoken, sum_terms, sum_text
from scenes.journey.rivals import rival_rider
from sprites.characters.balloons import BASKET_BOTTOM, Rider, rig
from sprites.characters.faces import Mood
from sprites.engine.ambient import bob
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import Picture, Placed, group
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.journey.stops import Access, stop_medals, token
from sprites.maths.equation import Term, ems, equation
from sprites.theme import INK, PAPER, TARGET
from sprites.widgets.stamps import stamp

# In the map's units, about a token's pivot.
_TOUCHED = Box(-54, -46, 108, 98)
_LABEL = Box(-54, 22, 108, 26)
_LABEL_SIZE, _LABEL_ENDS, _FRACTION_ROOM = 19, 6, 3
_TOKEN_TOP, _TOKEN_FLOOR, _SUNK = -18, 8, 3
_OWN_SCALE, _BOSS_SCALE, _MINOR_BOSS_SCALE = 0.37, 0.52, 0.36
_ACTIVITIES = {
    Activity.HUNT: N_("Star Hunt"),
    Activity.PUZZLE: N_("Puzzle"),
    Activity.RACE: N_("Race"),
    Activity.RUMMY: N_("Rummy 21"),
}


def as_offered(app: App, stop: Stop) -> Stop:
    is_hidden = stop.activity is Activity.RUMMY and not app.offers(Kind.RUMMY21)
    return as_star_hunt(stop) if is_hidden else stop


def access_to(journey: Journey, stop: Stop) -> Access:
    if stop.id == next_stop(journey).id:
        return Access.NEXT
    if not is_open(journey, stop):
        return Access.LOCKED
    return Access.PASSED if is_passed(journey, stop) else Access.OPEN


def stop_title(stop: Stop) -> str:
    return _("Boss") if stop.is_boss else _(_ACTIVITIES[stop.activity])


def example_terms(stop: Stop) -> tuple[Term, ...]:
    return tuple(sum_terms(*stop.example, solved=False))


def medals_text(count: int) -> str:
    return ngettext("{count} medal", "{count} medals", count).format(count=number(count))


def stop_reading(journey: Journey, stop: Stop) -> str:
    """All that its picture says."""
    access, medals = access_to(journey, stop), visit_to(journey, stop).medals
    parts = [stop_title(stop), spoken(sum_text(*stop.example, solved=False))]
    parts.append(_("Locked") if access is Access.LOCKED else medals_text(len(medals)))
    return ", ".join([*parts, _("My balloon")] if access is Access.NEXT else parts)


def landed(rider: Rider, mood: Mood, times: float) -> Picture:
    """The child's balloon on a token, about its pivot. Any higher, it would reach the next row."""
    y = (_TOKEN_FLOOR - BASKET_BOTTOM * _OWN_SCALE) * times
    return group([Placed(rig(rider, mood, _OWN_SCALE * times), y=y)], bob(1.5 * times))


def boss_picture(stop: Stop, is_seated: bool, times: float) -> Picture:
    scale = _BOSS_SCALE if is_seated else _MINOR_BOSS_SCALE
    balloon = rig(rival_rider(stop), Mood.CALM, scale * times, flip=True)
    y = (_TOKEN_TOP - BASKET_BOTTOM * scale) * times
    return group([Placed(balloon, y=y)], bob(3 * times, phase=0.4))


def control_id(stop: Stop) -> str:
    return f"stop-{stop.id}"


def draw_token(ui: Ui, journey: Journey, stop: Stop, place: Point, times: float) -> None:
    sunk = _SUNK if ui.attention.held == control_id(stop) else 0
    picture = token(stop.activity, stop.is_boss, access_to(journey, stop), times)
    ui.put(picture, (place[0], place[1] + sunk))


def draw_label(
    ui: Ui,
    journey: Journey,
    stop: Stop,
    place: Point,
    times: float,
    covered: Iterable[Box],
    action: Callable[[], None],
) -> None:
    """The stop is a control as far as it is on the screen and not `covered`.

    Its sum is shown whole, or not at all.
    """
    drawn = len(ui.placed)
    name, written, label = control_id(stop), len(ui.writings), _at(_LABEL, place, times)
    stamp(ui, label, _draw_sum, example_terms(stop), times)
    box = _clear_part(_at(_TOUCHED, place, times), ui.box, covered)
    if box:
        ui.add(Control(name, box, stop_reading(journey, stop), action, pans=True))
    corners = (each.box.at(end, end) for each in ui.writings[written:] for end in (0, 1))
    if box is None or not all(box.holds(*corner) for corner in corners):
        del ui.writings[written:], ui.placed[drawn:]


def draw_medals(ui: Ui, journey: Journey, stop: Stop, place: Point, times: float) -> None:
    earned, access = visit_to(journey, stop).medals, access_to(journey, stop)
    if earned or access in (Access.OPEN, Access.PASSED):
        ui.put(stop_medals(earned, times, access is Access.NEXT and not stop.is_boss), place)


def _at(box: Box, place: Point, times: float) -> Box:
    return Box(*(each * times for each in box)).moved(*place)


def _draw_sum(canvas: Canvas, box: Box, terms: tuple[Term, ...], times: float) -> None:
    size, ends = _LABEL_SIZE * times, _LABEL_ENDS * times
    shown = box.at_most(round(ems(terms) * size + 3 * ends))
    if any(term.is_fraction for term in terms):
        shown = shown.inset(0, -_FRACTION_ROOM)
    plate(canvas, shown.inset(-1), PAPER, box.h, INK, 1.5)
    equation(canvas, terms, box.inset(ends, 0), size)


def _clear_part(box: Box, screen: Box, covered: Iterable[Box]) -> Box | None:
    """The biggest piece that is left, if a finger can still hit it."""
    box = _shared(box, screen)
    for each in covered:
        under = _shared(box, each)
        if min(under.w, under.h) > 0:
            pieces = (
                box._replace(h=under.y - box.y),
                box._replace(w=under.x - box.x),
                box.cut_top(under.bottom - box.y)[1],
                box.cut_left(under.right - box.x)[1],
            )
            box = max(pieces, key=lambda piece: min(piece.w, piece.h))
    return box if min(box.w, box.h) >= TARGET else None


def _shared(one: Box, other: Box) -> Box:
    """Its width or height is negative if they do not meet."""
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
