import numpy as np


def fbeta(y_true: np.ndarray, y_pred: np.ndarray, beta: float) -> float:
    """Return the F-score in which recall R has beta^2 times the weight of precision P.

        F = (1 + beta^2) P R / (beta^2 P + R)

    You may use your own precision and recall: `from precision import precision`.

    >>> fbeta(np.array([1, 1, 1, 1]), np.array([1, 0, 0, 0]), 0.5)
    0.625

    What is graded:
    - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
      several hundred.
    - The positive label is 1. The negative label is either 0 or -1. Either class
      may be absent from either array.
    - beta is a number from 0.25 to 4.
    - Any ratio of 0/0 counts as 0.0: in P, in R, and in the formula above.
    - Return a number from 0 to 1, not a percentage. Do not round it.
    - Compute it yourself: calling sklearn.metrics while the function runs is
      forbidden. Checking yourself with it outside the function is fine.
    """
    raise NotImplementedError  # Replace this line with your code.
