"""A multilayer perceptron, and its optimiser. A layer is a matrix whose last row is the bias."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from ai.training.positions import Array

# Few enough rows for a layer's work to stay in the processor's cache.
_CHUNK = 256


class Network:
    def __init__(self, layers: Sequence[Array]) -> None:
        self.layers = [layer.astype(np.float32) for layer in layers]

    @classmethod
    def fresh(cls, sizes: Sequence[int], rng: np.random.Generator) -> "Network":
        layers = [rng.normal(0, wide**-0.5, (wide + 1, out)) for wide, out in pairwise(sizes)]
        layers[-1] *= 0.05
        return cls(layers)

    def __call__(self, inputs: Array) -> Array:
        starts = range(0, max(len(inputs), 1), _CHUNK)
        return np.concatenate([self.trace(inputs[start : start + _CHUNK])[-1] for start in starts])

    def trace(self, inputs: Array) -> list[Array]:
        """The inputs, each hidden layer's activity, and the outputs."""
        trace = [inputs]
        for layer in self.layers:
            sums = trace[-1] @ layer[:-1]
            sums += layer[-1]
            if layer is not self.layers[-1]:
                # Several times as fast as comparing with the number 0.
                np.maximum(sums, _zeros(sums.shape), out=sums)
            trace.append(sums)
        return trace

    def gradients(self, trace: list[Array], slope: Array) -> list[Array]:
        """The mean gradient of each layer, from the slope of the loss at the outputs."""
        slope = slope.astype(np.float32) / len(slope)
        gradients = []
        for depth in reversed(range(len(self.layers))):
            gradients.append(np.vstack([trace[depth].T @ slope, slope.sum(0)]))
            if depth:
                slope = slope @ self.layers[depth][:-1].T
                slope *= trace[depth] > 0
        return gradients[::-1]

    def follow(self, leader: "Network", rate: float) -> None:
        for layer, other in zip(self.layers, leader.layers, strict=True):
            layer += rate * (other - layer)


class Soap:
    """Adam, turned into the eigenbasis of the gradients' covariance (the SOAP optimiser)."""

    def __init__(self, network: Network, momentum: float = 0.9) -> None:
        self._network = network
        self._layers = [_SoapLayer(layer.shape, momentum) for layer in network.layers]

    def step(self, trace: list[Array], slope: Array, rate: float) -> None:
        gradients = self._network.gradients(trace, slope)
        for weights, state, gradient in zip(
            self._network.layers, self._layers, gradients, strict=True
        ):
            # The decay keeps the weights in a range that eight bits can hold.
            weights -= rate * (state.direction(gradient) + 0.01 * weights)


class _SoapLayer:
    def __init__(self, shape: tuple[int, ...], momentum: float) -> None:
        rows, columns = shape
        self.steps, self.momentum = 0, momentum
        self.mean, self.square = np.zeros((2, rows, columns), np.float32)
        self.covariances = [np.zeros((size, size), np.float32) for size in (rows, columns)]
        self.bases = [np.eye(size, dtype=np.float32) for size in (rows, columns)]

    def direction(self, gradient: Array) -> Array:
        # The small constant keeps dead units clear of denormal numbers, which are slow.
        gradient = gradient + 1e-9
        for covariance, side in zip(self.covariances, (gradient, gradient.T), strict=True):
            covariance += 0.01 * (side @ side.T - covariance)
        if self.steps % 40 == 0 or self.steps in (3, 10, 20):
            self._turn()
        self.steps += 1
        left, right = self.bases
        turned = left.T @ gradient @ right
        self.mean += (1 - self.momentum) * (turned - self.mean)
        self.square += 0.01 * (turned * turned - self.square)
        scale = np.sqrt(self.square / (1 - 0.99**self.steps)) + 1e-7
        direction: Array = left @ (self.mean / scale) @ right.T
        return direction

    def _turn(self) -> None:
        bases = [np.linalg.eigh(covariance)[1] for covariance in self.covariances]
        left, right = (new.T @ old for new, old in zip(bases, self.bases, strict=True))
        self.mean = left @ self.mean @ right.T
        self.square = left**2 @ self.square @ (right**2).T
        self.bases = bases


@lru_cache(maxsize=32)
def _zeros(shape: tuple[int, ...]) -> Array:
    return np.zeros(shape, np.float32)


def sigmoid(logits: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances


def log_softmax(logits: Array, legal: Array) -> Array:
    """The logarithms of the chances. An illegal choice gets -40 or less, which is no chance."""
    shifted = np.where(legal, logits, np.float32(-1e4))
    shifted = np.maximum(shifted - shifted.max(1, keepdims=True), -40)
    logs: Array = shifted - np.log(np.exp(shifted).sum(1, keepdims=True))
    return logs
