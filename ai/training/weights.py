"""Writes and reads the weights files that `ai.pushpop.nash.network` describes."""

from struct import pack, unpack_from

import numpy as np

from ai.pushpop.nash.network import MAGIC, WEIGHTS
from ai.training.network import Network


def to_bytes(network: Network) -> bytes:
    parts = [MAGIC]
    for layer in network.layers:
        weights, biases = layer[:-1], layer[-1]
        scales = np.maximum(np.abs(weights).max(0), 1e-6) / 127
        parts += [pack("<HH", *weights.shape), np.stack([scales, biases]).astype("<f4").tobytes()]
        parts.append((np.rint(weights / scales) + 128).astype(np.uint8).tobytes())
    return b"".join(parts)


def from_bytes(data: bytes) -> Network:
    layers, start = [], len(MAGIC)
    while start < len(data):
        inputs, outputs = unpack_from("<HH", data, start)
        scales, biases = np.frombuffer(data, "<f4", 2 * outputs, start + 4).reshape(2, -1)
        start += 4 + 8 * outputs
        weights = np.frombuffer(data, np.uint8, inputs * outputs, start).reshape(inputs, -1)
        layers.append(np.vstack([(weights - 128.0) * scales, biases]))
        start += inputs * outputs
    return Network(layers)


def shipped(name: str) -> Network:
    return from_bytes((WEIGHTS / f"{name}.bin").read_bytes())
