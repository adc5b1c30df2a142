"""The stage for one balloon that must hit a number exactly, as in a puzzle."""

from functools import lru_cache

from scenes.table.stage.layout import TAG_Y, Layout
from sprites.engine.box import Box, Point

# Between a wide screen's lane and its panel, at most.
_STAR_ROOM = 150


class TargetLayout(Layout):
    """The target hangs level with the tag of a balloon that has hit it, so the two compare."""

    @property
    def has_panel_aside(self) -> bool:
        """On a wide screen the panel moves over, and the target hangs close to the balloon."""
        return self._is_between_lanes and not self._projected

    def _place_panel(self) -> None:
        super()._place_panel()
        if self.has_panel_aside:
            shift = min(self.panel.x - 2, _STAR_ROOM)
            self.panel, self.inside, self.header, self.body = (
                box.moved(shift, 0) for box in (self.panel, self.inside, self.header, self.body)
            )

    def target_at(self, height: float, plate_w: float) -> Point:
        """The place of its star, which stands on the left end of its plate."""
        y = self.rim(0, height)[1] + TAG_Y * self.scale
        if self.has_panel_aside:
            return min(self.lanes[0] + self.radius + 70, self.panel.x - plate_w), y
        return self.sky.right - 100, y


@lru_cache(maxsize=8)
def target_layout(screen: Box, raised: bool, projected: bool) -> TargetLayout:
    return TargetLayout(screen, 1, raised, projected)
