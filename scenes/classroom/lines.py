"""A link has no spaces to wrap at."""

from sprites.engine.lettering import width


def broken(link: str, ems: float) -> list[str]:
    lines = [""]
    for character in link:
        if width(lines[-1] + character) > ems - 0.1:
            lines.append("")
        lines[-1] += character
    return lines
