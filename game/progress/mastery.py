"""How well a skill is known, judged by the latest answers."""

_RIGHT_FOR_EACH_LEVEL = (1, 5, 9)


def mastery_from(recent: str) -> int:
    """From 0 to 3. An untried skill is 0 too."""
    return sum(recent.count("1") >= needed for needed in _RIGHT_FOR_EACH_LEVEL)
