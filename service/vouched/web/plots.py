"""The geometry of the health screen's plots, which the templates draw as SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import floor, log10


@dataclass(frozen=True)
class Bar:
    """Positions and sizes are percentages of the plot."""

    series: str
    point: int
    value: int
    x: float
    y: float
    width: float
    height: float


def ceiling(points: Sequence[Mapping[str, int]], series: Sequence[str]) -> int:
    """A round and even number that no stack exceeds."""
    tallest = max([2, *(sum(point[name] for name in series) for point in points)])
    unit: int = 10 ** floor(log10(tallest))
    return next(
        top for step in (1, 1.2, 1.6, 2, 3, 4, 6, 8, 10) if (top := int(step * unit)) >= tallest and top % 2 == 0
    )


def stacked(points: Sequence[Mapping[str, int]], series: Sequence[str]) -> list[Bar]:
    top, slot, bars = ceiling(points, series), 100 / len(points), []
    for index, point in enumerate(points):
        y = 100.0
        for name in (name for name in series if point[name]):
            height = 100 * point[name] / top
            y -= height
            bars.append(
                Bar(
                    name,
                    index,
                    point[name],
                    *(round(each, 2) for each in ((index + 0.1) * slot, y, slot * 0.8, height)),
                )
            )
    return bars
