"""Scatters a card's letters, as discs of varied sizes that do not overlap."""

from math import cos, hypot, sin, tau
from random import Random
from typing import NamedTuple

GAP = 0.06


class Disc(NamedTuple):
    x: float
    y: float
    radius: float

    def raised(self, scale: float) -> "Disc":
        """Where the disc goes when the unit circle is shrunk towards its top."""
        return Disc(scale * self.x, scale * self.y + (1 - scale), scale * self.radius)


def scatter(n: int, random: Random) -> list[Disc]:
    """`n` discs inside the unit circle, in random order. They start too large, and shrink while
    they push each other apart, so that they end up nearly as large as can be."""
    sizes = [1 - 0.42 * i / max(n - 1, 1) for i in range(n)]
    turns = [random.uniform(0, tau) for _ in sizes]
    xs, ys = [0.5 * cos(turn) for turn in turns], [0.5 * sin(turn) for turn in turns]
    scale, crowded = 0.7, True
    while crowded:
        scale *= 0.997
        crowded = False
        for i, size in enumerate(sizes):
            for j in range(i):
                dx, dy = xs[i] - xs[j], ys[i] - ys[j]
                apart = hypot(dx, dy) or 1e-9
                if (overlap := scale * (size + sizes[j]) + GAP - apart) > 0:
                    crowded, push = True, overlap / apart / 2
                    xs[i], ys[i] = xs[i] + dx * push, ys[i] + dy * push
                    xs[j], ys[j] = xs[j] - dx * push, ys[j] - dy * push
            if (out := hypot(xs[i], ys[i])) > (room := 1 - scale * size):
                crowded = True
                xs[i], ys[i] = xs[i] * room / out, ys[i] * room / out
    discs = [Disc(x, y, scale * size) for x, y, size in zip(xs, ys, sizes, strict=True)]
    random.shuffle(discs)
    return discs
