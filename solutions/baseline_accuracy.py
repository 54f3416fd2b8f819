import numpy as np


def baseline_accuracy(y_true: np.ndarray) -> float:
    """Return the accuracy of always predicting the commonest class.

        baseline accuracy = samples in the commonest class / all samples

    This is the accuracy that takes no skill. A model that finds a rare class can
    score less, and still be far more useful.

    >>> baseline_accuracy(np.array([0, 0, 1, 0]))
    0.75

    What is graded:
    - y_true is a 1-D NumPy array: one sample, or several hundred.
    - There may be one class, two or many. Labels may be any whole numbers,
      negative ones too, or strings. Classes may tie for commonest.
    - Return a number from 0 to 1, not a percentage. Do not round it.
    - Compute it yourself: calling sklearn.metrics while the function runs is
      forbidden. Checking yourself with it outside the function is fine.
    """
    # Which class wins does not matter, only how large it is.
    _, class_sizes = np.unique(y_true, return_counts=True)
    return float(class_sizes.max() / len(y_true))
