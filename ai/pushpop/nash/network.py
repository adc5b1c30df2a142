"""Runs a small neural network in plain Python.

A weights file is `MAGIC` and then its layers. A layer is its numbers of inputs and outputs (16
bits each), a scale and a bias for each output (32-bit floats), and then, input by input, each
weight plus 128 (a byte each). Everything is little-endian.
"""

from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path
from struct import Struct, unpack_from

MAGIC = b"PPW1"
WEIGHTS = Path(__file__).with_name("weights")
# Inputs and activities are whole numbers of this many parts.
_PARTS = 1024
_LANE_MIDDLE = 1 << 31


class _Layer:
    """All of one input's weights lie in one long integer, in lanes of 32 bits.

    So one multiplication does the work of a hundred, and a layer runs some ten times as fast as
    with lists of floats.
    """

    def __init__(self, data: bytes, start: int) -> None:
        inputs, outputs = unpack_from("<HH", data, start)
        numbers = unpack_from(f"<{2 * outputs}f", data, start + 4)
        start += 4 + 8 * outputs
        self.end = start + inputs * outputs
        self.scales = numbers[:outputs]
        self.biases = [
            bias * _PARTS - _LANE_MIDDLE * scale
            for scale, bias in zip(self.scales, numbers[outputs:], strict=True)
        ]
        self._lanes = Struct(f"<{outputs}I")
        size = self._lanes.size
        ones = int.from_bytes(b"\1\0\0\0" * outputs, "little")
        spread = bytearray(inputs * size)
        spread[::4] = data[start : self.end]
        self._weights = [
            int.from_bytes(spread[first : first + size], "little") - 128 * ones
            for first in range(0, len(spread), size)
        ]
        # Sums start from the middle of each lane, so that no lane borrows from the next.
        self._middles = _LANE_MIDDLE * ones

    def sums(self, inputs: list[int]) -> tuple[int, ...]:
        total: int = sum(filter(None, map(mul, inputs, self._weights)), self._middles)
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC):
            raise ValueError("this is not a weights file")
        layers = [_Layer(data, len(MAGIC))]
        while layers[-1].end < len(data):
            layers.append(_Layer(data, layers[-1].end))
        *self._hidden, self._last = layers

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        parts = [round(value * _PARTS) if value else 0 for value in inputs]
        for layer in self._hidden:
            parts = [
                round(activity) if (activity := total * scale + bias) > 0 else 0
                for total, scale, bias in zip(
                    layer.sums(parts), layer.scales, layer.biases, strict=True
                )
            ]
        last = self._last
        return [
            (total * scale + bias) / _PARTS
            for total, scale, bias in zip(last.sums(parts), last.scales, last.biases, strict=True)
        ]


@cache
def network(name: str) -> Network:
    """One of the shipped networks. It is read when first asked for."""
    return Network((WEIGHTS / f"{name}.bin").read_bytes())
