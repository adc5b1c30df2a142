"""Python imports this as it starts, before Pyodide's own modules. It makes starting quick.

Pyodide ships source only, and compiling that is most of its start. The machine that builds the
site may lack this version of Python, so the browser compiles each module once and keeps the code.
"""

import gc
import marshal
from _frozen_importlib_external import SourceFileLoader
from types import CodeType
from zipimport import zipimporter

# start.js writes the file before Python starts, and reads it after each `save`.
KEPT = "/tmp/bytecode"

_codes: dict[str, bytes] = {}
# The modules that this visit had to compile.
compiled: list[str] = []


def save() -> None:
    """A module at a time: one block of several megabytes would make the heap grow for good."""
    with open(KEPT, "wb") as file:  # noqa: PTH123 (pathlib is not compiled yet)
        for entry in _codes.items():
            marshal.dump(entry, file)


def _remember_code(loader: type[SourceFileLoader] | type[zipimporter]) -> None:
    compile_module = loader.get_code

    def get_code(self: object, name: str) -> CodeType | None:
        code: CodeType | None
        if name in _codes:
            code = marshal.loads(_codes[name])
        else:
            code = compile_module(self, name)  # type: ignore[arg-type]
            _codes[name] = marshal.dumps(code)
            compiled.append(name)
        return code

    loader.get_code = get_code  # type: ignore[assignment]


def _zipped_filename(self: zipimporter, name: str) -> str:
    """zipimport's own compiles the module just to learn its path, and then compiles it again."""
    ending = "/__init__.py" if self.is_package(name) else ".py"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"


def _install() -> None:
    # Nearly all that is made while starting lives for ever. start.js turns collection on again.
    gc.disable()
    try:
        with open(KEPT, "rb") as file:  # noqa: PTH123
            while file.peek(1):
                name, code = marshal.load(file)
                _codes[name] = code
    except (OSError, EOFError, ValueError, TypeError):
        _codes.clear()
    _remember_code(SourceFileLoader)
    _remember_code(zipimporter)
    zipimporter.get_filename = _zipped_filename  # type: ignore[assignment]


if __name__ == "sitecustomize":
    _install()
