"""Trades resolution for smoothness on a slow device, but only while things move."""

_STEPS = (1.0, 0.7, 0.5)
# Slower than about 45 frames a second.
_SLOW_FRAME = 0.022
_FRAMES_JUDGED = 20
# A picture that has stood still this long is made sharp again.
_REST_SECONDS = 0.5


class Resolution:
    def __init__(self) -> None:
        self._step = 0
        self._costs: list[float] = []
        self._rested = _REST_SECONDS

    @property
    def struggling(self) -> bool:
        return self._step > 0

    @property
    def wanted(self) -> float:
        return 1.0 if self._rested >= _REST_SECONDS else _STEPS[self._step]

    @property
    def settled(self) -> bool:
        return self.wanted == 1

    def passed(self, seconds: float, moving: bool) -> None:
        self._rested = 0 if moving else self._rested + seconds

    def drew(self, cost: float, pixel_ratio: float) -> None:
        """Count what a moving frame cost. Never goes below one pixel to a CSS pixel."""
        self._costs.append(cost)
        if len(self._costs) < _FRAMES_JUDGED:
            return
        median = sorted(self._costs)[_FRAMES_JUDGED // 2]
        self._costs.clear()
        lower = _STEPS[self._step + 1 :]
        if median > _SLOW_FRAME and lower and lower[0] * pixel_ratio >= 1:
            self._step += 1
        elif self._step and median < _SLOW_FRAME / 3:
            self._step -= 1
