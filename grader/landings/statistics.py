"""The little linear algebra and probability that judging needs."""

from collections.abc import Sequence
from math import exp, lgamma, log, sqrt

from hoarding.engine.landings.chain import Matrix, Vector, dot

Counts = tuple[int, ...]


class Metric:
    """Squared Mahalanobis distance under a covariance matrix. `floor` is added to each variance."""

    def __init__(self, covariance: Matrix, floor: float = 0.0) -> None:
        self._factor: Matrix = []  # Cholesky's lower triangle
        for i, covariances in enumerate(covariance):
            row: Vector = []
            for j, above in enumerate(self._factor):
                row.append((covariances[j] - dot(row, above)) / above[j])
            row.append(sqrt(max(covariances[i] + floor - dot(row, row), floor, 1e-9)))
            self._factor.append(row)

    def distance(self, left: Sequence[float], right: Sequence[float]) -> float:
        whitened: Vector = []
        for row, a, b in zip(self._factor, left, right, strict=True):
            whitened.append((a - b - dot(row, whitened)) / row[-1])
        return dot(whitened, whitened)


def chance_of_more(chi_squared: float, degrees: int = 40) -> float:
    """The upper tail of the chi-squared distribution, for an even number of degrees of freedom."""
    half = max(chi_squared / 2, 1e-300)
    return min(1.0, sum(exp(k * log(half) - half - lgamma(k + 1)) for k in range(degrees // 2)))


def mean(tables: Sequence[Counts]) -> Vector:
    return [sum(column) / len(tables) for column in zip(*tables, strict=True)]


def _deviations(tables: Sequence[Counts]) -> Matrix:
    columns = zip(zip(*tables, strict=True), mean(tables), strict=True)
    return [[count - centre for count in column] for column, centre in columns]


def sample_covariance(tables: Sequence[Counts]) -> Matrix:
    columns = _deviations(tables)
    lower = [[dot(left, right) / (len(tables) - 1) for right in columns[: i + 1]] for i, left in enumerate(columns)]
    return [[lower[max(i, j)][min(i, j)] for j in range(len(lower))] for i in range(len(lower))]


def correlations(tables: Sequence[Counts], gaps: Sequence[int]) -> Vector:
    """For each gap, the mean correlation of the counts of two squares that lie so far apart."""
    columns = [(column, sqrt(dot(column, column)) or 1) for column in _deviations(tables)]
    return [
        sum(dot(a, b) / (p * q) for (a, p), (b, q) in zip(columns, columns[gap:] + columns[:gap], strict=True))
        / len(columns)
        for gap in gaps
    ]
