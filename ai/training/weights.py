"""Writes the weights files that `ai.pushpop.nash.network` describes."""

from struct import pack

import numpy as np

from ai.pushpop.nash.network import DROPPED_BITS, INPUT_UNIT, MAGIC
from ai.training.network import Network

# Far enough below a lane's limit to leave room for the weighted inputs.
_MAX_BIAS = 1 << 28


def to_bytes(network: Network) -> bytes:
    """The weights file. Each unit is scaled to fill eight bits, and the next layer undoes it."""
    parts = [MAGIC]
    units = np.full(len(network.layers[0]) - 1, 1 / INPUT_UNIT)
    for layer in network.layers:
        weights, biases = layer[:-1] * units[:, None], layer[-1]
        scales = np.maximum(np.abs(weights).max(0) / 127, np.abs(biases) / _MAX_BIAS)
        parts += [pack("<HH", *weights.shape), np.rint(biases / scales).astype("<i4").tobytes()]
        parts.append((np.rint(weights / scales) + 128).astype(np.uint8).tobytes())
        units = scales * 2**DROPPED_BITS
    return b"".join([*parts, scales.astype("<f4").tobytes()])
