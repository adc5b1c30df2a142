"""Bring the translations up to date with the source, and compile them.

python build/catalogues.py        every language
python build/catalogues.py fr     start a new one too
"""

import argparse
import ast
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

SCENES = Path(__file__).resolve().parent.parent / "scenes"


def source_messages() -> Catalog:
    """Read from the syntax tree, because Babel's own extractor misses calls inside f-strings."""
    template = Catalog()
    for path in sorted(SCENES.rglob("*.py")):
        place = [(path.relative_to(SCENES).as_posix(), 0)]
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(text))]):
                    template.add(text, None, place)
                case ast.Call(
                    ast.Name("ngettext"), [ast.Constant(str(one)), ast.Constant(str(many)), _]
                ):
                    template.add((one, many), None, place)
                case ast.Call(
                    ast.Name("pgettext") | ast.Attribute(attr="pgettext"),
                    [ast.Constant(str(context)), ast.Constant(str(text))],
                ):
                    template.add(text, None, place, context=context)
    return template


def po_path(language: str) -> Path:
    return SCENES / "locale" / language / "LC_MESSAGES" / "pushpop.po"


def read(language: str) -> Catalog:
    if not po_path(language).exists():
        return Catalog(language, project="PushPop", header_comment="# PushPop", fuzzy=False)
    with po_path(language).open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def write(language: str, catalogue: Catalog) -> None:
    path = po_path(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(
            file, catalogue, 100, sort_by_file=True, ignore_obsolete=True, include_lineno=False
        )
    path.with_suffix(".mo").write_bytes(compiled(read(language)))


def main(new_languages: list[str]) -> None:
    template = source_messages()
    known = [path.parts[-3] for path in SCENES.glob("locale/*/LC_MESSAGES/pushpop.po")]
    for language in sorted({*known, *new_languages}):
        catalogue = read(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(language, catalogue)
        missing = [each for each in catalogue if each.id and not all(_forms(each.string))]
        print(f"{language}: {len(missing)} of {len(catalogue)} messages left to translate")


def language_code(text: str) -> str:
    try:
        return str(Locale.parse(text))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a language's code") from None


def _forms(translation: object) -> tuple[object, ...]:
    return tuple(translation) if isinstance(translation, list | tuple) else (translation,)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", type=language_code, help="one to start, such as fr")
    main(parser.parse_args().new)
