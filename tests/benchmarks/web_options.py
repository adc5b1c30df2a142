"""The options that the web benchmarks share."""

from pathlib import Path

from tests.web.phone import find_runtime_folder


def add_runtime_option(parser):
    folder = find_runtime_folder()
    parser.add_argument(
        "--runtime",
        type=Path,
        default=folder,
        required=folder is None,
        help="default: $PUSHPOP_TEST_RUNTIME",
    )


def add_options(parser):
    add_runtime_option(parser)
    parser.add_argument("--slowdown", type=int, nargs="+", default=[1, 4])
