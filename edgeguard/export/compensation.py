"""Make up for each column's rounding error in the columns that are rounded after it.

This is the rule of GPTQ (Frantar et al., arXiv:2210.17323). It needs the inputs' second moments, which are
too large to ship, so they are taken as a diagonal plus a few main directions.
"""

from collections.abc import Callable

import numpy as np

from edgeguard.export.architecture import Floats

# A channel that the directions seem to explain in full is trusted no further than this.
_LEAST_REST = 0.03


def compensated(
    weight: Floats, power: Floats, directions: Floats, rounded: Callable[[int, Floats], Floats]
) -> Floats:
    """The matrix with every column rounded. `rounded` gives the nearest that a column can hold.

    `power` is each input channel's mean square; `directions.T @ directions` is the part that they share.
    """
    loadings = directions.T.astype(np.float64)
    rest = np.maximum(power - np.square(loadings).sum(axis=1), _LEAST_REST * power)
    order = np.argsort(-power, kind="stable")  # Loud channels go first, while most others can still give way.
    gains = np.empty_like(directions.T)
    inverse = np.eye(len(directions))
    for column in order[::-1]:
        # Sherman and Morrison's update, to the inverse over this column and all that come after it.
        pull = inverse @ loadings[column]
        gains[column] = gain = pull / (rest[column] + loadings[column] @ pull)
        inverse -= np.outer(gain, pull)
    columns = weight.T.copy()
    drift = np.zeros((len(directions), len(weight)), np.float32)
    for column in order:
        chosen = rounded(column, columns[column] - gains[column] @ drift)
        drift += np.outer(directions[:, column], chosen - columns[column])
        columns[column] = chosen
    return columns.T
