"""The teacher's own rules. An impossible game is refused, and a possible one is timed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ai.pushpop.length import LONGEST, trial_lengths
from game.classroom.draft import LIMITS, Draft, Flaw
from game.maths.cards import Op
from host.saves.planner import Planner
from scenes.classroom.projected import class_sheet
from scenes.classroom.teams import seats_for
from scenes.engine.app import App
from scenes.engine.i18n import N_, _, ngettext, number, sign
from scenes.engine.notation import op_word
from scenes.engine.projected import SPACE, Projected, class_page
from scenes.pushpop.presets import drop_launch_preset
from scenes.table.maths.keypad import KeypadActions, keypad
from scenes.table.maths.typed_number import TypedNumber
from sprites.characters.balloons import envelope
from sprites.engine.box import Box
from sprites.engine.projection import least_target
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import badge
from sprites.props import goal_star
from sprites.theme import HIGHLIGHT, PANEL_LIGHT, PAPER, PLAYER, QUIET, WHITE
from sprites.widgets import class_icons, icons
from sprites.widgets.advice import advise
from sprites.widgets.boards import icon_disc
from sprites.widgets.buttons import MAIN, button, chosen_mark, tile

_FIELDS = {
    "lowest": N_("Lowest card"),
    "highest": N_("Highest card"),
    "hand": N_("Cards in a hand"),
    "start": N_("Starting score"),
    "goal": N_("Goal"),
    "cap": N_("Most tricks"),
}
_ICONS = {
    "lowest": icons.downward,
    "highest": icons.upward,
    "hand": icons.cards,
    "cap": class_icons.bell,
}
_TRIALS, _TRICKS_A_FRAME = 60, 40
# Assumed, not measured: a class's time to throw, and to work out and discuss the moves.
_MINUTES_A_TRICK = 1.5


class RulesEditor(Projected):
    name = "class-rules"

    def __init__(self, app: App, planner: Planner) -> None:
        super().__init__(app)
        self._planner = planner
        self._set(Draft.of(planner.plan.own_rules or planner.plan.rules))

    def _set(self, draft: Draft) -> None:
        self.draft, self._flaw, self._has_goal = draft, draft.flaw, draft.can_reach_goal
        self._lengths: list[int] = []
        self._trials: Iterator[int] | None = None
        if self._flaw:
            self.app.say(self._verdict())
        else:
            self._trials = trial_lengths(draft.rules(), len(seats_for(self._planner.plan)), _TRIALS)

    @property
    def busy(self) -> bool:
        return self._trials is not None

    def update(self, seconds: float) -> None:
        played = 0
        while self._trials and played < _TRICKS_A_FRAME:
            length = next(self._trials, None)
            if length is None:
                self._trials = None
                self.app.say(self._verdict())
            else:
                self._lengths.append(length)
                played += length

    def _verdict(self) -> str:
        if self._flaw:
            return _why_not(self.draft, self._flaw)
        if self._trials:
            return _("Trying it out…")
        tricks = sorted(self._lengths)[_TRIALS // 2]
        if tricks >= LONGEST:
            return _("Over {count} tricks: too long! Set the most tricks.").format(count=LONGEST)
        length = ngettext(
            "About {count} trick: {minutes} minutes with a class.",
            "About {count} tricks: {minutes} minutes with a class.",
            tricks,
        ).format(count=tricks, minutes=round(tricks * _MINUTES_A_TRICK))
        return length if self._has_goal else f"{length} {_('Nobody can reach the goal, only pop.')}"

    def _toggle(self, op: Op) -> None:
        self._set(self.draft._replace(operations=self.draft.operations ^ {op}))

    def _ask(self, field: str) -> None:
        def take(value: Any) -> None:
            self._set(self.draft._replace(**{field: value}))

        self.app.stack.push(AskNumber(self.app, _(_FIELDS[field]), LIMITS[field], take))

    def _use(self) -> None:
        rules = self.draft.rules()
        drop_launch_preset(self.app)
        self._planner.change(rules=rules, own_rules=rules)
        self.app.stack.pop()

    def project(self, ui: Ui) -> None:
        room = class_page(self, ui, _("Own rules"))
        operations, room = room.cut_top(max(least_target(ui), room.h * 0.16), SPACE)
        foot, fields = room.cut_bottom(min(room.h * 0.38, 190), SPACE)
        for op, place in zip(Op, operations.columns(len(Op), SPACE), strict=True):
            self._draw_operation(ui, op, place)
        places = fields.grid(len(_FIELDS), 2 if ui.portrait else 3, SPACE)
        for (field, label), place in zip(_FIELDS.items(), places, strict=True):
            value = getattr(self.draft, field)
            shown = number(value) if value else _("No limit")
            control = Control(field, place, f"{_(label)}: {shown}", partial(self._ask, field))
            face = tile(ui, control).inset(5, 2)
            picture, face = face.cut_left(round(min(face.h - 6, face.w * 0.26, 56)), 2)
            _draw_emblem(ui, field, picture)
            name, figure = face.cut_top(face.h * 0.4)
            ui.text(_(label), name, 16, QUIET)
            ui.text(shown, figure, min(30, int(figure.h * 0.8)))
        use, note = foot.cut_bottom(56, SPACE) if ui.portrait else foot.cut_right(130, SPACE)
        advise(ui, self._verdict(), note, bool(self._flaw))
        control = Control(
            "use", use.at_most(h=84), _("Use these"), self._use, not self._flaw, default=True
        )
        button(ui, control, MAIN, icons.tick)

    def _draw_operation(self, ui: Ui, op: Op, box: Box) -> None:
        chosen, toggle = op in self.draft.operations, partial(self._toggle, op)
        face = tile(ui, Control(op.name.lower(), box, op_word(op), toggle, chosen=chosen))
        art = badge(op, sign(op), round(min(face.h - 6, 52)))
        ui.put(art, face.centre, alpha=1 if chosen else 0.35)
        if chosen:
            chosen_mark(ui, face)


def _draw_emblem(ui: Ui, field: str, box: Box) -> None:
    if field == "start":
        ui.put(envelope(box.w * 0.42, PLAYER), box.centre)
    elif field == "goal":
        ui.put(goal_star(box.w), box.centre)
    else:
        icon_disc(ui, _ICONS[field], PANEL_LIGHT, box.centre, box.w * 0.9)


def _why_not(draft: Draft, flaw: Flaw) -> str:
    words = {
        Flaw.OUT_OF_RANGE: _("One of these numbers is too big or too small."),
        Flaw.NO_OPERATION: _("Choose at least one operation."),
        Flaw.NO_NUMBER: _("The lowest card can’t be above the highest."),
        Flaw.GOAL_NOT_ABOVE_START: _("The goal must be above the starting score."),
        Flaw.NOTHING_CHANGES: _("These cards never change a score."),
        Flaw.TOO_FEW_CARDS: _(
            "The deck has {count} of the {needed} cards needed. Try a smaller hand or more numbers."
        ),
        Flaw.OUT_OF_REACH: _("Nobody can reach the goal or zero by trick {tricks}."),
    }[flaw]
    return words.format(
        needed=draft.cards_needed, count=len(draft.deck), tricks=draft.tricks_allowed
    )


class AskNumber(Projected):
    name = "class-number"
    overlay = True

    def __init__(self, app: App, title: str, allowed: range, take: Callable[[int], None]) -> None:
        super().__init__(app)
        self._title, self._allowed, self._take = title, allowed, take
        self._typed = TypedNumber(len(str(allowed[-1])) + 1)

    @property
    def _refused(self) -> bool:
        return self._typed.selected

    def _ok(self) -> None:
        value = self._typed.value
        if self._typed.is_empty:
            self.app.stack.pop()
        elif isinstance(value, int) and value in self._allowed:
            self.app.stack.pop()
            self._take(value)
        else:
            self._typed.selected = True
            self.app.say(self._limits())

    def _limits(self) -> str:
        if self._refused and self._typed.complaint:
            return self._typed.complaint
        least, most = number(self._allowed[0]), number(self._allowed[-1])
        words = _("It must be from {least} to {most}.") if self._refused else _("{least} to {most}")
        return words.format(least=least, most=most) + (
            "" if 0 not in self._allowed else f" ({_('0: no limit')})"
        )

    def project(self, ui: Ui) -> None:
        keys, above = class_sheet(ui, 420, 310).cut_bottom(166, SPACE)
        title, rest = above.cut_top(30, 2)
        ui.text(self._title, title, 22, WHITE)
        limits, field = rest.cut_bottom(32, 2)
        ui.text(self._limits(), limits, 17, HIGHLIGHT if self._refused else WHITE)
        plate(ui, field.at_most(260), PAPER, 12)
        ui.text(self._typed.shown or "?", field.at_most(250), 38)
        typed = self._typed
        keypad(ui, keys, KeypadActions(typed.type, typed.erase, self._ok, back=self.back))
