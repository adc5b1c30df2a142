"""Checks that a room's news hides nothing but the top bar's own words."""

import re

from scenes.table.stage.layout import BAR
from tests.scenes.faults import SIZES, lay_out, layout_faults


def written_at_every_size(game):
    return {name: lay_out(game.app, size)[0].writings for name, size in SIZES.items()}


def covering_faults(game, news, before):
    for name, size in SIZES.items():
        ui, frame = lay_out(game.app, size)
        yield from (f"{name}: {fault}" for fault in layout_faults(ui, frame.zoom))
        [shown] = [each for each in ui.writings if news in each.text]
        if shown.box.bottom > BAR:
            yield f"{name}: the news hangs under the bar"
        numbers = [each for each in before[name] if re.fullmatch(r"−?[\d,]+", each.text)]
        left = [each.text for each in ui.writings]
        assert numbers
        for each in numbers:
            if each.box.bottom > BAR and each.text not in left:
                yield f"{name}: {each.text} is hidden"
