import numpy as np


def brier_score(y_true, y_prob):
    return np.mean((y_prob - y_true) ** 2)
