"""The little linear algebra and probability that judging needs."""

from collections.abc import Sequence
from math import exp, lgamma, log, sqrt

from engine.landings.chain import Matrix, Vector, dot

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


def sample_covariance(tables: Sequence[Counts]) -> Matrix:
    columns = [
        [count - centre for count in column]
        for column, centre in zip(zip(*tables, strict=True), mean(tables), strict=True)
    ]
    lower = [[dot(left, right) / (len(tables) - 1) for right in columns[: i + 1]] for i, left in enumerate(columns)]
    return [[lower[max(i, j)][min(i, j)] for j in range(len(lower))] for i in range(len(lower))]


def correlation_at(covariance: Matrix, gap: int) -> float:
    """The mean correlation of the counts of two squares that lie `gap` apart."""
    size = len(covariance)
    pairs = [(i, (i + gap) % size) for i in range(size)]
    return sum(covariance[i][j] / (sqrt(covariance[i][i] * covariance[j][j]) or 1) for i, j in pairs) / size
