import numpy as np


def brier_score(y_true: np.ndarray, y_prob: np.ndarray) -> float:
    """Return the mean squared distance of the predicted probability from the outcome.

    With p the predicted probability that a sample is positive:

        the outcome is 1 for a positive sample, and 0 for a negative one
        Brier score = the mean of (p - outcome)²

    >>> brier_score(np.array([1, 0]), np.array([0.75, 0.5]))
    0.15625

    What is graded:
    - y_true and y_prob are 1-D NumPy arrays of the same length: one sample, or
      several hundred.
    - The positive label is 1. The negative label is either 0 or -1, and its outcome
      is 0 in both cases. Either class may be absent.
    - Probabilities lie from 0 to 1, and may be exactly 0 or 1.
    - Return a number from 0 to 1. Do not round it.
    - Compute it yourself: calling sklearn.metrics while the function runs is
      forbidden. Checking yourself with it outside the function is fine.
    """
    raise NotImplementedError  # Replace this line with your code.
