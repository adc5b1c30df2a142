"""Keeps a desktop game's memory level."""

import ctypes
import sys

# From glibc's malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_SPARE_BYTES, _PICTURE_BYTES = 2 << 20, 512 << 10


def keep_pictures_off_the_heap() -> None:
    """Stops glibc from putting big pictures on its heap, where they would leave holes."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _PICTURE_BYTES)
        mallopt(_M_TRIM_THRESHOLD, _SPARE_BYTES)
