"""Takes out of the client's files what only a person reading them needs.

Python keeps its statements and their line numbers, and an SVG file its pixels.
"""

import ast
import io
import re
import tokenize
from functools import cache

_DOCUMENTED = ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef
_INDENT = 4


def shrunk(name: str, content: bytes) -> bytes:
    if name.endswith(".py"):
        return _shrunk_python(content)
    return _shrunk_svg(content.decode()).encode() if name.endswith(".svg") else content


@cache
def _shrunk_python(source: bytes) -> bytes:
    nodes = list(ast.walk(ast.parse(source)))
    lines = source.splitlines(keepends=True)
    _empty_docstrings(lines, nodes)
    _narrow_indents(lines, nodes)
    return _without_comments(b"".join(lines))


def _empty_docstrings(lines: list[bytes], nodes: list[ast.AST]) -> None:
    """They are not removed, so that a traceback's line numbers hold."""
    for node in nodes:
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node, clean=False):
            text = node.body[0]
            first, last = text.lineno - 1, (text.end_lineno or text.lineno) - 1
            before, after = lines[first][: text.col_offset], lines[last][text.end_col_offset :]
            emptied = before + b'"""' + b"\n" * (last - first) + b'"""' + after
            lines[first : last + 1] = emptied.splitlines(keepends=True)


def _narrow_indents(lines: list[bytes], nodes: list[ast.AST]) -> None:
    """To one space a level, except inside a string that runs over several lines."""
    strings = (node for node in nodes if isinstance(node, ast.Constant | ast.JoinedStr))
    in_strings = {row for each in strings for row in range(each.lineno, each.end_lineno or 0)}
    for row, line in enumerate(lines):
        if row not in in_strings:
            code = line.lstrip(b" ")
            lines[row] = b" " * ((len(line) - len(code)) // _INDENT) + code


def _without_comments(source: bytes) -> bytes:
    if b"#" not in source:
        return source
    lines = source.decode().split("\n")
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return "\n".join(lines).encode()


def _shrunk_svg(text: str) -> str:
    """Its size is dropped too, as each picture is painted at a size of its own."""
    text = re.sub(r'(<svg[^>]*?) width="[^"]*" height="[^"]*"', r"\1", text, count=1)
    for number, name in enumerate(re.findall(r' id="([^"]+)"', text)):
        text = text.replace(f'id="{name}"', f'id="_{number}"').replace(
            f"(#{name})", f"(#_{number})"
        )
    text = re.sub(r'(?<= d=")[^"]+', lambda path: _shrunk_path(path[0]), text)
    return re.sub(r">\s+", ">", text)


def _shrunk_path(path: str) -> str:
    """A minus sign needs no separator before it, and a decimal point no zero."""
    return re.sub(r"(?<![\d.])0(?=\.\d)", "", path).replace(",", " ").replace(" -", "-")
