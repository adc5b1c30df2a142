"""`pushpop web`: the game as a static site."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path


def _folder(text: str) -> Path:
    # An unset shell variable must not come to mean the current folder.
    if not text:
        raise ArgumentTypeError("the folder's name is empty")
    return Path(text)


def add_runtime_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--runtime",
        type=_folder,
        metavar="DIR",
        help="take Pyodide and a pygame-ce wheel from this folder, and download nothing",
    )


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=_folder, required=True, metavar="DIR", help="the folder for the site"
    )
    parser.add_argument(
        "--offline",
        action="store_true",
        help="make a self-contained site (recommended; implied by --runtime); "
        "its runtime is downloaded once",
    )
    add_runtime_argument(parser)


def run(args: Namespace) -> int:
    from cli.site.assembly import build_site
    from cli.site.folder import ITCH_ZIP, itch_zip, write_site
    from cli.site.runtime import find_runtime

    self_contained = args.offline or args.runtime is not None
    site = build_site(find_runtime(args.runtime) if self_contained else None)
    write_site(site | {ITCH_ZIP: itch_zip(site)}, args.out)
    megabytes = sum(map(len, site.values())) / 1e6
    print(f"Built the site in {args.out} ({megabytes:.1f} MB). Any static host can serve it.")
    print(f"For itch.io, upload {args.out / ITCH_ZIP}")
    if not self_contained:
        print("It loads pygbag's runtime from its CDN. For a self-contained site, add --offline.")
    return 0
