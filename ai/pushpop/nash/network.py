"""Runs a small neural network in plain Python, in whole numbers.

A weights file is `MAGIC`, its layers, and a 32-bit float for each output, which scales it. A layer
is its numbers of inputs and outputs (16 bits each), a 32-bit bias for each output, and then, input
by input, each weight plus 128 (a byte each). Everything is little-endian.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path
from struct import Struct, unpack_from

MAGIC = b"PPW1"
WEIGHTS = Path(__file__).with_name("weights")
LAYERS = 4
# An input of 1 counts this much, and each hidden layer drops this many bits.
INPUT_UNIT, DROPPED_BITS = 1024, 7
_SIGN = 1 << 31


class _Layer:
    """All of one input's weights lie in one long integer, in lanes of 32 bits.

    So one multiplication does the work of a hundred, and a layer runs some ten times as fast as
    with lists of floats. A lane's top bit is set unless its sum is negative.
    """

    def __init__(self, data: bytes, start: int) -> None:
        inputs, self.outputs = unpack_from("<HH", data, start)
        self._lanes = Struct(f"<{self.outputs}I")
        size = self._lanes.size
        ones = int.from_bytes(b"\1\0\0\0" * self.outputs, "little")
        self._signs, self._kept = _SIGN * ones, ((_SIGN >> DROPPED_BITS) - 1) * ones
        start += 4
        self._biases = int.from_bytes(data[start : start + size], "little") ^ self._signs
        self.end = start + size + inputs * self.outputs
        spread = bytearray(inputs * size)
        spread[::4] = data[start + size : self.end]
        self._weights = [
            int.from_bytes(spread[first : first + size], "little") - 128 * ones
            for first in range(0, len(spread), size)
        ]

    def activities(self, inputs: Sequence[int]) -> Sequence[int]:
        total = self._total(inputs)
        signs = total & self._signs
        positive = total & (signs - (signs >> 31))
        return self._unpacked((positive >> DROPPED_BITS) & self._kept)

    def sums(self, inputs: Sequence[int]) -> list[int]:
        return [lane - _SIGN for lane in self._unpacked(self._total(inputs))]

    def _total(self, inputs: Sequence[int]) -> int:
        terms = map(mul, filter(None, inputs), compress(self._weights, inputs))
        total: int = sum(terms, self._biases)
        return total

    def _unpacked(self, total: int) -> Sequence[int]:
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC):
            raise ValueError("this is not a weights file")
        layers = [_Layer(data, len(MAGIC))]
        while len(layers) < LAYERS:
            layers.append(_Layer(data, layers[-1].end))
        *self._hidden, self._last = layers
        self._scales = unpack_from(f"<{self._last.outputs}f", data, self._last.end)

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        units: Sequence[int] = [int(value * INPUT_UNIT) if value else 0 for value in inputs]
        for layer in self._hidden:
            units = layer.activities(units)
        return list(map(mul, self._last.sums(units), self._scales))


@cache
def network(name: str) -> Network:
    """One of the shipped networks. It is read when first asked for."""
    return Network((WEIGHTS / f"{name}.bin").read_bytes())
