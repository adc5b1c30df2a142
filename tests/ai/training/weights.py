"""Reads a weights file back into a network that training can use."""

from itertools import pairwise
from struct import unpack_from

import numpy as np

from ai.pushpop.nash.network import DROPPED_BITS, INPUT_UNIT, LAYERS, MAGIC, WEIGHTS
from ai.training.network import Network


def shipped(name: str) -> Network:
    return from_bytes((WEIGHTS / f"{name}.bin").read_bytes())


def from_bytes(data: bytes) -> Network:
    """The same function as the plain-Python network's, but for its rounding."""
    layers, start = [], len(MAGIC)
    for _ in range(LAYERS):
        inputs, outputs = unpack_from("<HH", data, start)
        biases = np.frombuffer(data, "<i4", outputs, start + 4)
        start += 4 + biases.nbytes
        weights = np.frombuffer(data, np.uint8, inputs * outputs, start).reshape(inputs, -1)
        layers.append(np.vstack([weights - 128.0, biases]) / 2**DROPPED_BITS)
        start += weights.nbytes
    layers[0][:-1] *= INPUT_UNIT
    layers[-1] *= np.frombuffer(data, "<f4", offset=start) * 2**DROPPED_BITS
    return _rescaled(Network(layers))


def _rescaled(network: Network) -> Network:
    """The same function with layers of like size, as training needs and a weights file lacks."""
    layers = [layer.copy() for layer in network.layers]
    for layer, following in pairwise(layers):
        sizes = np.linalg.norm(layer[:-1], axis=0) / 2
        layer /= sizes
        following[:-1] *= sizes[:, None]
    return Network(layers)
