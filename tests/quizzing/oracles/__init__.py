"""For each question with variants, its keys as scikit-learn computes them from the drawn numbers.

An oracle takes the drawn numbers by name, and `table`, the rows of the table that the learner sees.
"""

from tests.quizzing.oracles import evaluation, metrics, stand_ins  # noqa: F401 (each registers its oracles)
from tests.quizzing.oracles.support import ORACLES

__all__ = ["ORACLES"]
